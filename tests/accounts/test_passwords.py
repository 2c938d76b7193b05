import asyncio
import threading

from structlog.testing import capture_logs

from lotcast_accounts import passwords
from lotcast_accounts.service import Community
from lotcast_protocol.errors import Code
from tests.accounts.support import PASSWORD, at, claimed, eventually, refusal, signed_in, with_accounts


def test_the_real_hash_is_what_the_page_says():
    stored = passwords.hashed("caf\u00e9 au lait")
    assert stored.startswith("$argon2id$v=19$m=65536,t=3,p=1$")
    assert passwords.matches(stored, "cafe\u0301 au lait")


async def test_an_unfit_password_is_explained(here):
    ann = await here.client()
    assert "from 8" in (await refusal(ann.account.claim("Ann", "short"))).message
    assert "your name" in (await refusal(ann.account.claim("Annabella", "ANNABELLA"))).message


async def test_a_crowd_at_one_address_holds_up_neither_the_loop_nor_anyone_else(here, monkeypatch):
    ann = await claimed(here, "Ann")
    crowd = [await here.client() for _ in range(6)]
    with at(2):
        other = await here.client()
    release, checked, real = threading.Event(), [], passwords.matches
    hashing = here.server.services[Community].gatekeeper._hashing

    def slow(stored, password):
        release.wait(30)
        checked.append(password)
        return real(stored, password)

    monkeypatch.setattr(passwords, "matches", slow)
    guesses = asyncio.gather(*(refusal(each.account.sign_in("Ann", "guess")) for each in crowd))
    await eventually(lambda: hashing._waiting == 1)
    owner = asyncio.ensure_future(other.account.sign_in("Ann", PASSWORD))
    await eventually(lambda: hashing._waiting == 2)
    await ann.save("deck", "the server still answers")
    release.set()
    await asyncio.gather(owner, guesses)
    assert checked == ["guess", PASSWORD, *["guess"] * 5]


async def test_wrong_passwords_are_remembered_across_a_restart_and_counted_by_address(here):
    for name in "ABCDEFG":
        await claimed(here, name)
    for name in "ABCDEF":
        stranger = await here.client()
        for _ in range(5):
            assert (await refusal(stranger.account.sign_in(name, "guess"))).code is Code.FORBIDDEN
    await here.start(with_accounts())
    assert (await refusal(signed_in(here, "G"))).code is Code.LIMITED
    with at(2):
        await signed_in(here, "G")


async def test_no_secret_reaches_the_log_or_the_store(here, monkeypatch):
    def broken(stored, password):
        raise RuntimeError("The hasher is broken.")

    with capture_logs() as logged:
        ann = await claimed(here, "Ann")
        code = await (await here.client()).account.recover("Ann", ann.code, "another secret")
        await refusal(signed_in(here, "Ann"))
        refused = await refusal((await here.client()).call("accounts.sign_in", name=1, password=PASSWORD))
        monkeypatch.setattr(passwords, "matches", broken)
        assert (await refusal(signed_in(here, "Ann"))).code is Code.FAULT
    stored = b"".join(each.read_bytes() for each in here.folder.iterdir() if each.is_file())
    written = f"{logged} {refused.message}".encode() + stored
    assert b"$argon2id$" in written and b"The hasher is broken" in written
    secrets = PASSWORD, "another secret", ann.code, code, code.replace("-", "")
    assert [each for each in secrets if each.encode() in written] == []
