"""A club's own rules, played from a TOML file. docs/club-rules-reference.md describes the file."""
