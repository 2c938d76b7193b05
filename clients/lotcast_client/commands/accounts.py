"""`account`, `lobby` and `moderate`. Each imports what it needs when it runs, to keep `--help` quick."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from lotcast_client.commands import moderation
from lotcast_client.commands.running import LOCAL_URL, Name, Url, as_account, run_client, say, when

if TYPE_CHECKING:
    from lotcast_client.client import Client

T = TypeVar("T")
AccountName = Annotated[str, typer.Argument(help="The account's name.")]
Ticket = Annotated[str | None, typer.Option(help="From `lotcast play`: keep what that guest has.")]

commands = typer.Typer()
account = typer.Typer(name="account", help="Your name, password and data on a server.", no_args_is_help=True)
commands.add_typer(account)
commands.add_typer(moderation.commands)


@commands.command()
def lobby(name: Name = "Guest", url: Url = LOCAL_URL) -> None:
    """Chat in the lobby, and see its notice and how many are online."""
    from lotcast_client.terminal.lobby import chat

    run_client(chat(url, name))


@account.command()
def claim(name: AccountName, ticket: Ticket = None, url: Url = LOCAL_URL) -> None:
    """Claim a name with a password. `lotcast play` then plays as that account."""
    password = _ask("Password", twice=True)
    _show_code(_enter(url, ticket, lambda client: client.account.claim(name, password)))


@account.command()
def sign_in(name: AccountName, ticket: Ticket = None, url: Url = LOCAL_URL) -> None:
    """Sign in. `lotcast play` then plays as that account."""
    password = _ask("Password")
    _enter(url, ticket, lambda client: client.account.sign_in(name, password, merge=bool(ticket)))


@account.command()
def recover(name: AccountName, url: Url = LOCAL_URL) -> None:
    """Set a new password with your recovery code."""
    code, password = _ask("Recovery code"), _ask("New password", twice=True)
    _show_code(_enter(url, None, lambda client: client.account.recover(name, code, password)))


@account.command()
def sign_out(url: Url = LOCAL_URL) -> None:
    """End this terminal's session."""
    as_account(url, lambda client: client.account.sign_out(), forget=True)
    say("Signed out.")


@account.command()
def show(url: Url = LOCAL_URL) -> None:
    """Show your name, roles, sessions and blocks."""

    async def work(client: Client) -> None:
        profile = await client.account.me()
        say(f"{profile.name} ({', '.join(profile.roles)})")
        for each in await client.account.sessions():
            used = "this one" if each.current else f"used {when(each.seen)}"
            say(f"Session {each.id}  {each.label or 'Paired device'}, {used}")
        for person in profile.blocked:
            say(f"Blocked {person.user}  {person.name}")

    as_account(url, work)


@account.command()
def end_session(id: Annotated[str, typer.Argument(help="From `show`.")], url: Url = LOCAL_URL) -> None:
    """Sign another device out."""
    as_account(url, lambda client: client.account.end_session(id))
    say("That session has ended.")


@account.command()
def rename(name: AccountName, url: Url = LOCAL_URL) -> None:
    """Change your name. Anyone may then claim the old one."""
    as_account(url, lambda client: client.rename(name))
    say(f"You are now {name}.")


@account.command()
def password(url: Url = LOCAL_URL) -> None:
    """Change your password, and end your other sessions."""
    old, new = _ask("Password"), _ask("New password", twice=True)
    as_account(url, lambda client: client.account.change_password(old, new))
    say("Changed. Your other sessions have ended.")


@account.command()
def new_code(url: Url = LOCAL_URL) -> None:
    """Replace your recovery code."""
    password = _ask("Password")
    _show_code(as_account(url, lambda client: client.account.new_code(password)))


@account.command()
def export(file: Annotated[Path, typer.Argument(help="A new file.")], url: Url = LOCAL_URL) -> None:
    """Write all that the server keeps about you, as JSON."""
    from msgspec import json

    async def work(client: Client) -> None:
        parts = json.format(json.encode(await client.account.export()))
        with file.open("xb") as written:
            written.write(parts)

    as_account(url, work)
    say(f"Wrote {file}.")


@account.command()
def delete(url: Url = LOCAL_URL) -> None:
    """Delete your account and its decks for good, and concede its unfinished games."""
    password = _ask("This cannot be undone. To delete your account, give its password")
    as_account(url, lambda client: client.account.delete(password), forget=True)
    say("Your account is deleted.")


@account.command()
def block(
    who: moderation.Who,
    undo: Annotated[bool, typer.Option("--undo", help="Unblock them.")] = False,
    url: Url = LOCAL_URL,
) -> None:
    """Keep someone from your tables, and their lines from your lobby."""
    as_account(url, lambda client: client.account.block(who, blocked=not undo))
    say("Unblocked." if undo else "Blocked.")


@account.command()
def report(
    who: moderation.Who,
    reason: str,
    room: Annotated[str, typer.Option(help="The table's invitation, to send its chat.")] = "",
    url: Url = LOCAL_URL,
) -> None:
    """Report someone to the moderators."""
    as_account(url, lambda client: client.moderation.report(who, reason, at=room))
    say("The moderators have your report.")


def _ask(label: str, *, twice: bool = False) -> str:
    """Never an argument, which the shell's history and other users' process lists would show."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt(label, hide_input=True, confirmation_prompt=twice, err=True))


def _show_code(code: str) -> None:
    say(f"Your recovery code: {code}\nKeep it safe. It is the only way back in without your password.")


def _enter(url: str, ticket: str | None, work: Callable[[Client], Awaitable[T]]) -> T:
    """Do work that signs a guest in, and keep the session."""
    from secrets import token_urlsafe
    from socket import gethostname

    from lotcast_client.client import Client
    from lotcast_client.terminal import seats
    from lotcast_protocol.accounts import Device

    token = ticket and seats.recall(url, ticket)
    if ticket and token is None:
        raise typer.BadParameter("this machine has no such ticket for that server", param_hint="--ticket")

    async def enter() -> T:
        seats.remember(url, seats.DEVICE, key := seats.recall(url, seats.DEVICE) or token_urlsafe())
        async with Client(url, token=token) as client:
            client.account.device = Device(f"Terminal on {gethostname()}"[:60], key)
            value = await work(client)
            seats.remember(url, seats.ACCOUNT, client.welcome.token)
            say(f"Signed in as {client.welcome.name}.")
            return value

    return run_client(enter())
