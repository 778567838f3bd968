"""Advanced: a battle, from its declaration to its result."""
