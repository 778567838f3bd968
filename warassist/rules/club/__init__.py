"""A club's own rules, played from a TOML file. docs/reference/club-rules-reference.md describes the file."""
