"""Subcommands of `lotcast` that talk to a server. Each imports what it needs when it runs."""
