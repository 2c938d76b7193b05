"""Subcommands for history."""

import typer

commands = typer.Typer()
