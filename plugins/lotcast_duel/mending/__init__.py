"""Putting a wrong board right by hand."""
