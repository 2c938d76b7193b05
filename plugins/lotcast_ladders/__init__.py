"""Seasons of rated matches, and the page of matches to watch."""
