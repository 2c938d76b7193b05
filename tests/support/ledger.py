"""Ledger: a drop-in room that keeps shelves, answers queries, observes matches and has a code of its own."""

import msgspec

from lotcast import Game, GameType
from lotcast_protocol.errors import Code, Refused


class Write(msgspec.Struct):
    lines: dict[str, str | None]


class Follow(msgspec.Struct):
    """Copy the line that the line `key` names."""

    key: str


class Stake(msgspec.Struct):
    room: str


class Renew(msgspec.Struct):
    pass


class Read(msgspec.Struct):
    after: str | None = None
    before: str | None = None
    limit: int = 100
    reverse: bool = False


class Report(msgspec.Struct):
    reference: str
    reason: str | None = None
    seat: int | None = None
    result: dict | None = None
    absent: dict[int, str] | None = None


class Ledger(Game):
    stepping = False

    def __init__(self, table, log):
        super().__init__(table)
        self.log = log

    def save(self):
        return msgspec.json.encode(self.log)

    def view(self, audience):
        return {"log": list(self.log)}

    def knows_code(self, code):
        return code == "sesame"

    def admit(self, seat, entry):
        self.log.append(self.table.code)

    def needs(self, seat, command):
        if isinstance(command, Follow):
            yield "lines", command.key
            if named := self.table.loaded.get(("lines", command.key)):
                yield "lines", named.decode()

    async def command(self, seat, command):
        table = self.table
        if isinstance(command, Write):
            table.writes |= {("lines", key): text and text.encode() for key, text in command.lines.items()}
            if "forbidden" in command.lines:
                raise Refused(Code.ILLEGAL, "That line is forbidden.")
        elif isinstance(command, Follow):
            self.log.append(table.loaded["lines", table.loaded["lines", command.key].decode()].decode())
        elif isinstance(command, Stake):
            table.observe(command.room, seat, "stake")
        elif isinstance(command, Renew):
            table.renew_code = True
        else:
            self.log.append(msgspec.json.decode(msgspec.json.encode(command)))

    async def query(self, audience, query, shelves):
        page = await shelves.page("lines", query.after, query.before, query.limit, query.reverse)
        return {"audience": audience, "keys": "".join(key for key, _ in page)}


class LedgerType(GameType):
    name, title, min_seats, max_seats, drop_in = "ledger", "Ledger", 1, 3, True

    def __init__(self):
        self.commands = {"write": Write, "follow": Follow, "stake": Stake, "renew": Renew}
        self.letters = dict.fromkeys(("observing", "observed", "unobserved"), Report)
        self.room_queries = {"read": Read}

    def start(self, table, options, entries):
        return Ledger(table, [])

    def load(self, table, state, version):
        return Ledger(table, msgspec.json.decode(state))
