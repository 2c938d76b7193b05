"""The limits on what people type. Commands and imported files share them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

# In Python a bare `$` also matches before a last newline.
_ONE_LINE = r"^(?=.*\S)[^\x00-\x1f\x7f]*$(?!\n)"
_PARAGRAPHS = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*$"

Id = Annotated[str, Meta(pattern=r"^[a-z][1-9][0-9]{0,8}$(?!\n)")]
Name = Annotated[str, Meta(max_length=120, pattern=_ONE_LINE)]
Line = Annotated[str, Meta(max_length=300, pattern=_ONE_LINE)]
Text = Annotated[str, Meta(max_length=2_000, pattern=_PARAGRAPHS)]
FullText = Annotated[str, Meta(max_length=2_000, pattern=r"^(?=\s*\S)" + _PARAGRAPHS[1:])]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Change = Annotated[int, Meta(ge=-100_000, le=100_000)]
Total = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Serial = Annotated[int, Meta(ge=1, lt=10**9)]
Time = Annotated[float, Meta(ge=0, le=10**11)]
RoomId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$(?!\n)")]

Pool = Literal["aspect", "domain", "persona", "treasure"]
POOLS: tuple[Pool, ...] = get_args(Pool)
