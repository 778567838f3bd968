"""The pages that Voila serves."""
