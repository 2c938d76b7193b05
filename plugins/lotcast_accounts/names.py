"""When two names are the same name."""

import re
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from unicodedata import normalize

from msgspec import Struct, json

from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.text import checked_line, shows

LONGEST = 40
GUEST_SUFFIX = " (guest)"

_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_GUESTS = re.compile(r"guest[\dol]*|.*\(guest\)")
"""Over a skeleton, in which 0 and 1 have become letters."""


class _Partner(Struct, gc=False):
    c: str


@cache
def _prototypes() -> dict[int, str]:
    """The character or sequence that each look-alike of Unicode's `confusables.txt` stands for.

    The package lists each pair both ways. A look-alike has one partner, and its prototype may have many.
    """
    table = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    partners = json.decode(table, type=dict[str, tuple[_Partner, ...]])
    prototypes = {}
    for marked, (first, *others) in partners.items():
        # Right-to-left characters come between direction marks.
        character, partner = marked.strip("\u200e"), first.c.strip("\u200e")
        is_prototype = len(partners[first.c]) == 1 and len(partner) == 1 and character < partner
        if len(character) == 1 and not others and not is_prototype:
            prototypes[ord(character)] = partner
    return prototypes


def skeleton(name: str) -> str:
    """How a name looks, with no case, accent, space or invisible character."""
    prototypes = _prototypes()
    for step in str, str, str.casefold:
        name = normalize("NFKD", normalize("NFD", step(name)).translate(prototypes))
    return "".join(filter(shows, _ACCENTS.sub("", name)))


@lru_cache(maxsize=1024)
def keys(name: str) -> tuple[str, ...]:
    """Two names are the same if they share a key.

    Case and looks do not combine into one key: Greek's capital nu looks like N and its small one like v,
    so Nan would be Van. The first key needs no table, so a newer Unicode locks nobody out.
    """
    folded = normalize("NFKC", name).casefold()
    forms = dict.fromkeys([f"spelt {folded}", f"looks {skeleton(folded)}", f"looks {skeleton(name)}"])
    return tuple(sha256(form.encode()).hexdigest()[:32] for form in forms)


def claimable(name: str) -> str:
    """The name without the spaces around it, or `Refused`."""
    name = checked_line(name, "A name")
    if len(name) > LONGEST or not (looks := skeleton(name)):
        raise Refused(Code.ILLEGAL, f"A name must have from 1 to {LONGEST} characters that can be seen.")
    if _GUESTS.fullmatch(looks):
        raise Refused(Code.ILLEGAL, "That name would pass for a guest's. Choose another.")
    return name


def as_guest(name: str) -> str:
    """What a guest is called while an account holds their name."""
    return name[: LONGEST - len(GUEST_SUFFIX)] + GUEST_SUFFIX
