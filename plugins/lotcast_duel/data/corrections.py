"""Corrections to the host's card data, which plugins give through `duel_corrections`."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from lotcast_duel.data.faces import link
from lotcast_duel.data.printed import Printed
from lotcast_duel.data.records import DataError


class Correction:
    """Mends one card: sets fields of `Printed`, respells a word of its text, or keeps only its first lines.

    Write it so that it is harmless once the data itself is mended.
    """

    def __init__(
        self,
        code: str,
        *,
        respell: tuple[str, str] = ("", ""),
        keep_lines: int | None = None,
        **fields: object,
    ) -> None:
        if unknown := fields.keys() - set(Printed.__struct_fields__):
            raise TypeError(f"A printed card has no field {min(unknown)!r}.")
        self.code = code
        self._respell, self._keep_lines, self._fields = respell, keep_lines, fields

    def apply(self, card: Printed) -> Printed:
        lines = card.text.replace(*self._respell).splitlines()[: self._keep_lines]
        return replace(card, **{"text": "\n".join(lines), **self._fields})


def corrected(cards: Mapping[str, Printed], corrections: Iterable[Correction]) -> dict[str, Printed]:
    """Corrections to cards that are not installed are passed over."""
    mended = dict(cards)
    for each in corrections:
        if each.code in mended:
            mended[each.code] = each.apply(mended[each.code])
    if any(card.reprint_of != cards[code].reprint_of for code, card in mended.items()):
        try:
            link(mended)
        except ValueError as error:
            raise DataError(f"After the plugins' corrections: {error}") from None
    return mended
