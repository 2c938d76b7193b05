"""Tools for the author of any game: simulation, checks, a test kit and a project template."""
