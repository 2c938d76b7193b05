"""Subcommands for accounts."""

import typer

commands = typer.Typer()
