"""A campaign's past: going back and forward in it, and amending a step."""
