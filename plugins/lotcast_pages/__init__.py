"""Answers HTTP GETs: every plugin's pages, the health check and the metrics."""
