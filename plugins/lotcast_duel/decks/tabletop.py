"""Writes a deck as a saved object for Tabletop Simulator, laid out as SWDestinyDB's is."""

from typing import Any

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import Build
from lotcast_duel.decks.documents import OUTSIDE_BAG
from lotcast_duel.decks.site_exports import lists_outside, titled

CARD_BACK = (
    "http://cloud-3.steamusercontent.com/ugc/102850418890247821/C495C2DA41D081A5CD513AC62BE8F69775DC5ADB/"
)
"""The one that SWDestinyDB's exports name."""
_CARD_SCALE = 1.42055011

_Object = dict[str, Any]


def tabletop_json(name: str, build: Build, images: str) -> _Object:
    """`images` is an address with `{folder}` and `{code}`. Each card is a sheet of one picture."""
    sheets: dict[str, int] = {}

    def piece(card: Printed, dice: int = 0) -> _Object:
        sheet = sheets.setdefault(card.code, len(sheets) + 1)
        face = images.format(folder=card.image[0], code=card.image[1]) if card.image else CARD_BACK
        picture = {"FaceURL": face, "BackURL": CARD_BACK, "NumWidth": 1, "NumHeight": 1, "BackIsHidden": True}
        sideways = card.type == "battlefield"
        return _object("Card", titled(card), turned=270 if sideways else 180) | {
            "Description": "elite " * (dice > 1) + f"{card.set} {card.position}",
            "GMNotes": f"dice {dice}" if dice and len(card.points) > 1 else "",
            "CardID": 100 * sheet,
            "SidewaysCard": sideways,
            "CustomDeck": {str(sheet): picture},
        }

    contents = [piece(card) for card in build.battlefields]
    contents += [piece(each.card, each.dice) for each in (*build.plots, *build.characters)]
    contents += _pile([piece(card) for card, copies in build.cards for _ in range(copies)])
    if lists_outside(build):
        outside = [piece(card) for card, copies in build.outside for _ in range(copies)]
        contents.append(_bag(OUTSIDE_BAG, outside))
    return {"SaveName": name, "ObjectStates": [_bag(name, contents)]}


def _pile(cards: list[_Object]) -> list[_Object]:
    """One card is no deck to the simulator."""
    if len(cards) < 2:
        return cards
    pile = {
        "DeckIDs": [each["CardID"] for each in cards],
        "CustomDeck": {sheet: picture for each in cards for sheet, picture in each["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
    return [_object("Deck", "Deck", face_down=True) | pile]


def _bag(nickname: str, contents: list[_Object]) -> _Object:
    return _object("Bag", nickname, scale=1) | {"ContainedObjects": contents}


def _object(
    name: str, nickname: str, *, scale: float = _CARD_SCALE, turned: int = 180, face_down: bool = False
) -> _Object:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": turned, "rotZ": 180 * face_down}
    size = {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": name, "Nickname": nickname, "Transform": place | size}
