"""The rules files that a club can start from. Each is `NAME.toml` in this folder, with any map as `NAME.json`."""
