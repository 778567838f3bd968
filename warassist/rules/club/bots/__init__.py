"""Bots for any club's rules, the invariants that they check, and the trial of a new file."""
