"""`lotcast moderate`, for a moderator or an administrator who has signed in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from lotcast_client.commands.running import LOCAL_URL, Url, as_account, say, when

if TYPE_CHECKING:
    from lotcast_client.client import Client

Who = Annotated[str, typer.Argument(help="An account's name, or a user's id.")]
Minutes = Annotated[int, typer.Argument(min=1, help="For how many minutes.")]
Address = Annotated[bool, typer.Option("--address", help="Everyone at their address too.")]

commands = typer.Typer(name="moderate", help="Read reports, and mute or ban.", no_args_is_help=True)


@commands.command()
def reports(url: Url = LOCAL_URL) -> None:
    """Show the open reports, each with its chat."""

    async def work(client: Client) -> None:
        found = [each async for each in client.moderation.reports()]
        for it in found:
            say(
                f"{it.id}  {when(it.at)}  {it.by.name} reports {it.about.name} ({it.about.user}): {it.reason}"
            )
            for line in it.chat:
                say(f"  {'>' if line.user == it.about.user else ' '} {line.name}: {line.text}")
        say(f"Open reports: {len(found)}")

    as_account(url, work)


@commands.command()
def close(id: Annotated[str, typer.Argument(help="From `reports`.")], url: Url = LOCAL_URL) -> None:
    """Close a report."""
    as_account(url, lambda client: client.moderation.close_report(id))
    say("Closed.")


@commands.command()
def mute(
    who: Who, minutes: Minutes, reason: str = "", address: Address = False, url: Url = LOCAL_URL
) -> None:
    """Keep someone from chatting."""
    as_account(url, lambda client: client.moderation.mute(who, minutes, reason, address=address))
    say("Muted.")


@commands.command()
def ban(who: Who, minutes: Minutes, reason: str = "", address: Address = False, url: Url = LOCAL_URL) -> None:
    """Keep someone off the server."""
    as_account(url, lambda client: client.moderation.ban(who, minutes, reason, address=address))
    say("Banned.")


@commands.command()
def sanctions(url: Url = LOCAL_URL) -> None:
    """List the mutes and bans in force."""
    found = as_account(url, lambda client: client.moderation.sanctions())
    for it in found:
        who = f"{it.person.name}{' and their address' * it.address}"
        say(f"{it.id}  {it.penalty} of {who} until {when(it.until)}  {it.reason}")
    say(f"In force: {len(found)}")


@commands.command()
def lift(id: Annotated[str, typer.Argument(help="From `sanctions`.")], url: Url = LOCAL_URL) -> None:
    """End a mute or a ban."""
    as_account(url, lambda client: client.moderation.lift(id))
    say("Lifted.")


@commands.command()
def log(limit: Annotated[int, typer.Option(min=1)] = 50, url: Url = LOCAL_URL) -> None:
    """Show what moderators and administrators have done, newest first."""

    async def work(client: Client) -> None:
        shown = 0
        async for it in client.moderation.log():
            by, about = it.by.name if it.by else "The command line", it.about.name if it.about else ""
            say(f"{when(it.at)}  {by}: {it.act} {about}  {it.detail}")
            if (shown := shown + 1) == limit:
                break

    as_account(url, work)
