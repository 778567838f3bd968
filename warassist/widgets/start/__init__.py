"""The GM's start page, which works on a folder of campaign files, before any is open."""
