"""Links between records: reprints, and the faces of double-sided cards."""

from collections import defaultdict

from msgspec.structs import replace

from lotcast_duel.data.printed import Printed


class Circle(ValueError):
    """A card is a reprint of itself, perhaps through others."""

    def __init__(self, code: str) -> None:
        super().__init__(f"card {code}: `reprint_of` goes round in a circle")
        self.code = code


def first_printing(card: Printed) -> str:
    return card.reprint_of or card.code


def is_back(card: Printed) -> bool:
    return bool(card.other_faces) and not first_printing(card).endswith("A")


def link(cards: dict[str, Printed]) -> None:
    """Follows `reprint_of` to its end, and finds faces by code: the data's `flip_card` is patchy."""
    faces = defaultdict(list)
    for code in cards:
        if code[-1] in "ABCD" and code[-2:-1].isdigit():
            faces[code[:-1]].append(code)
    for codes in faces.values():
        for code in codes:
            cards[code] = replace(cards[code], other_faces=tuple(sorted(set(codes) - {code})))
    for card in [card for card in cards.values() if card.reprint_of]:
        chain = [card.code, card.reprint_of]
        while (original := cards.get(chain[-1])) and original.reprint_of:
            if original.reprint_of in chain:
                raise Circle(card.code)
            chain.append(original.reprint_of)
        # Some reprints are one face with no letter; they flip to the original's other faces.
        other_faces = card.other_faces or (original.other_faces if original else ())
        cards[card.code] = replace(card, reprint_of=chain[-1], other_faces=other_faces)
