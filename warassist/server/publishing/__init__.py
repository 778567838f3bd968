"""The GM's switch that keeps a campaign's pages published, and the process that obeys it."""
