"""The plugin's `lotcast admin` commands. They work on the store alone, beside any running server."""

from __future__ import annotations

import time
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from lotcast_ops.api import on_store, write
from lotcast_ops.options import DatabaseOption, DataDirOption
from lotcast_protocol.errors import Code, Refused

if TYPE_CHECKING:
    from lotcast_accounts.storage import Transaction, Work

T = TypeVar("T")
AccountName = Annotated[str, typer.Argument(help="An account's name.")]

commands = typer.Typer(name="admin")


class RoleName(StrEnum):
    """What `grant` and `revoke` accept."""

    ADMINISTRATOR = "administrator"
    MODERATOR = "moderator"
    ORGANISER = "organiser"


@commands.command()
def grant(
    name: AccountName,
    role: RoleName,
    create: Annotated[
        bool, typer.Option("--create", help="Make the account too. It asks for a password.")
    ] = False,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Give an account a role. This makes the first administrator."""
    from secrets import token_hex

    from lotcast_accounts import acts, directory, passwords

    password = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True) if create else ""

    async def make(transaction: Transaction) -> str:
        passwords.check_new(password, name)
        account = await directory.create(transaction, token_hex(8), name, passwords.hashed(password))
        code = directory.renew_code(account)
        directory.save(transaction, account)
        return code

    async def give(transaction: Transaction) -> None:
        if await directory.holder(transaction, name) is None:
            raise Refused(
                Code.NOT_FOUND, "No account has that name. Claim it in the browser, or add --create."
            )
        await acts.set_role(transaction, None, name, role.value, granted=True)

    if create:
        typer.echo(f"Keep this recovery code: {_commit(data_dir, database, make)}")
    _commit(data_dir, database, give)
    typer.echo(f"{name} has the role {role}.")


@commands.command()
def revoke(
    name: AccountName, role: RoleName, data_dir: DataDirOption = None, database: DatabaseOption = None
) -> None:
    """Take a role from an account."""
    from lotcast_accounts import acts

    _commit(data_dir, database, lambda it: acts.set_role(it, None, name, role.value, granted=False))
    typer.echo(f"{name} does not have the role {role}.")


@commands.command()
def recover(name: AccountName, data_dir: DataDirOption = None, database: DatabaseOption = None) -> None:
    """Print a new recovery code, for someone who has lost both theirs and their password."""
    from lotcast_accounts import acts, directory

    async def renew(transaction: Transaction) -> str:
        code = directory.renew_code(account := await directory.named(transaction, name))
        directory.save(transaction, account)
        acts.log(transaction, None, "recover", account.person, "")
        return code

    typer.echo(_commit(data_dir, database, renew))


@commands.command()
def notice(
    text: Annotated[str, typer.Argument(help="Empty text takes the notice down.")],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
) -> None:
    """Post a notice in the lobby."""
    from lotcast_accounts import acts

    _commit(data_dir, database, lambda it: acts.set_notice(it, None, text))
    typer.echo("Posted." if text.strip() else "The lobby has no notice.")


def _commit(data_dir: Path | None, database: str | None, work: Work[T]) -> T:
    from lotcast_accounts.storage import transact

    return on_store(
        data_dir, database, lambda store: transact(store, partial(write, store), time.time(), work)
    )
