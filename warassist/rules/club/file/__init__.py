"""The rules file: its keys, reading and checking it, and the clauses and the reference that come from it."""
