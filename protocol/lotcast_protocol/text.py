"""The one rule for what people type: names, chat, titles and notes.

It lists what stays out, so it does not depend on which characters this Python knows. `str.isprintable` does,
and also refuses the joiners and spaces that emoji, Persian, French and Japanese are written with.
"""

import re

from lotcast_protocol.errors import Code, Refused

_UNFIT = re.compile(
    "["
    "\x00-\x1f\x7f-\x9f\u2028\u2029"  # Control codes and line breaks.
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # Unicode's Bidi_Control.
    "\u206a-\u206f\ufff9-\ufffb"  # These too change how the text after them is drawn.
    "\ud800-\udfff"  # Half of a character.
    "]"
)
_VISIBLE = re.compile(
    "[^\\s\u2800"  # Spaces and the blank of Braille, and then Unicode's Default_Ignorable_Code_Point.
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def unfit(text: str, keep: str = "") -> str | None:
    """Why the text may not be shown to others, as the end of a sentence. It may hold what is in `keep`."""
    for character in _UNFIT.findall(text):
        if character not in keep:
            return f"may not hold control or direction-changing characters, such as U+{ord(character):04X}"
    return None


def shows(text: str) -> bool:
    """Whether any of it can be seen."""
    return _VISIBLE.search(text) is not None


def checked_line(text: str, what: str) -> str:
    """A name or a line without the spaces around it, or `Refused`. `what` begins the refusal's sentence."""
    if problem := unfit(text) or (None if shows(text) else "must show something"):
        raise Refused(Code.ILLEGAL, f"{what} {problem}.")
    return text.strip()


def cleaned(text: str, keep: str = "", instead: str = "") -> str:
    """For text that nobody can be asked to type again: each unfit character gives way to `instead`."""
    return _UNFIT.sub(lambda found: found[0] if found[0] in keep else instead, text)
