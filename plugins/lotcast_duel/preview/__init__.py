"""`lotcast cards preview`: a server for a set's author, which starts again when a file changes."""
