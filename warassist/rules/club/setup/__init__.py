"""Starting a campaign, and changing its players or its rules."""
