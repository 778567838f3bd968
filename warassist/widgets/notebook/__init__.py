"""The widgets that show a campaign in a notebook, where the server and its scripts are absent."""
