"""What `import warassist` offers."""

from warassist.api.campaigns import Campaign, create, demo, load

__all__ = ["Campaign", "create", "demo", "load"]
