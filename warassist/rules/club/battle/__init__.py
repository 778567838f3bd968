"""A battle, from its declaration to its result."""
