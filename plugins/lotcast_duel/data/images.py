"""Where the community's site keeps each card's image. The data has no field for it."""

from collections.abc import Mapping

from msgspec.structs import replace

from lotcast_duel.data.printed import Printed


def with_images(cards: Mapping[str, Printed], positions: Mapping[str, int]) -> dict[str, Printed]:
    """A folder is named after its set's position. A set that only reprints has no images of its own."""
    pictured = {card.set for card in cards.values() if not card.reprint_of} & positions.keys()

    def image(card: Printed) -> tuple[str, ...]:
        shown = card if card.set in pictured else cards.get(card.reprint_of, card)
        return (f"{positions[shown.set]:02}", shown.code) if shown.set in pictured else ()

    return {code: replace(card, image=image(card)) for code, card in cards.items()}
