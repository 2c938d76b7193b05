"""Makes up commands from their declared types, since bots only answer prompts."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import inspect

from lotcast.testing import Runner
from lotcast_authoring.moves import Move

MAX_DEPTH = 4


def random_command(runner: Runner, rng: Random) -> Move:
    """Its values are small numbers and things in the sender's view, so that the game accepts some."""
    seat = rng.choice([each for each in range(len(runner.table.names)) if each not in runner.table.absent])
    name, shape = rng.choice(sorted(runner.kind.commands.items()))
    seen = ["word", *_scalars(runner.game.shown((seat,)))]
    return Move("command", seat, (name, _value(inspect.type_info(shape), seen, rng, 0)))


def _value(shape: inspect.Type, seen: list[Any], rng: Random, depth: int) -> Any:
    def of(inner: inspect.Type) -> Any:
        return _value(inner, seen, rng, depth + 1) if depth < MAX_DEPTH else None

    match shape:
        case inspect.Metadata():
            return _value(shape.type, seen, rng, depth)
        case inspect.UnionType():
            return _value(rng.choice(shape.types), seen, rng, depth)
        case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType():
            fields = {it.encode_name: of(it.type) for it in shape.fields if it.required or rng.random() < 0.5}
            tag = getattr(shape, "tag_field", None)
            return fields | ({tag: getattr(shape, "tag", None)} if tag else {})
        case inspect.CollectionType():
            return [of(shape.item_type) for _ in range((shape.min_length or 0) + rng.randrange(3))]
        case inspect.TupleType():
            return [of(each) for each in shape.item_types]
        case inspect.DictType():
            return {str(of(shape.key_type)): of(shape.value_type)}
        case inspect.LiteralType():
            return rng.choice(shape.values)
        case inspect.EnumType():
            return rng.choice([each.value for each in shape.cls])
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            small = (shape.ge or 0) + rng.randrange(6)
            return (
                rng.choice([each for each in seen if type(each) is int] or [small])
                if rng.random() < 0.5
                else small
            )
        case inspect.StrType():
            return rng.choice([each for each in seen if isinstance(each, str)])
    return None


def _scalars(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        for each in value:
            yield from _scalars(each)
    else:
        yield value
