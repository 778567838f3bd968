"""Culdor: the bots that play it, and the invariants that they check."""
