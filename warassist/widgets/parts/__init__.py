"""The pieces that every panel and page is made of."""
