"""What a handler is given."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.api.commands import Command
from bot.api.requests import Where, Who, outlet_of
from bot.casino.casino import Casino
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.casino.table import Table
from bot.coach.desk import Coach
from bot.engine.money import parse_share
from bot.persistence.database import Database
from bot.render.words import general as say
from bot.render.words import money as say_money
from bot.render.words import seats as say_seats


class Resources(NamedTuple):
    db: Database
    coach: Coach
    counts: Mapping[str, Sequence[float]]
    commands: Sequence[Command]


class Call(Struct):
    resources: Resources
    casino: Casino
    who: Who
    where: Where
    args: Mapping[str, str]
    seen: int | None
    hidden: bool
    """Nobody else saw the command."""
    meant: Table | None = None
    player: Player | None = None
    """None for someone who has no record here."""
    candidates: dict[str, list[Player]] = {}
    """For each argument that names a person, the players that it could be."""
    target: Player | None = None
    """The last person that the handler looked up."""

    @property
    def table(self) -> Table:
        if self.meant is None:
            raise Refusal(say.NO_TABLE_MEANT())
        return self.meant

    @property
    def channel(self) -> str:
        """The channel of the table that the sender plays from."""
        table = self.table
        if self.where.channel in table.channels:
            return self.where.channel
        visitor = table.visitors.get(self.player.id) if self.player else None
        outlet = outlet_of(self.who.identity)
        for channel in ([visitor.channel] if visitor else []) + list(table.channels):
            if outlet_of(channel) == outlet:
                return channel
        raise Refusal(say.TABLE_GONE())

    @property
    def heard_in(self) -> str | None:
        """The channel that will see the reply, if one will."""
        return None if self.hidden else self.where.channel

    def enrol(self, *, even_if_banned: bool = False) -> Player:
        """The sender's record, for a command that is about to change something."""
        if not self.casino.realms:
            raise Refusal(say.NO_CASINO())
        if self.player and self.player.banned and not even_if_banned:
            raise Refusal(say_seats.BANNED())
        self.player = self.casino.roster.enrol(self.who)
        return self.player

    def known(self, arg: str) -> Player:
        """The player whom an argument names."""
        return self._only(
            self.candidates[arg], Refusal(say.NO_SUCH_PLAYER(name=self.args[arg][:40]))
        )

    def present(self, arg: str) -> Player:
        """The player at one of the casino's tables whom an argument names, by name or seat."""
        text, casino = self.args[arg], self.casino
        found = [player for player in self.candidates[arg] if player.id in casino.whereabouts]
        number = whole_number(text)
        if self.meant and number in self.meant.seats:
            found = [casino.roster[self.meant.seats[number].player]]
        return self._only(found, Refusal(say.NOT_PRESENT(name=text[:40])))

    def _only(self, players: list[Player], nobody: Refusal) -> Player:
        if not players:
            raise nobody
        if len(players) > 1:
            names = [
                say.NAMESAKE(name=p.name, id=p.id, identity=_kind(p.identities)) for p in players
            ]
            raise Refusal(say.WHICH_PLAYER(names=names))
        self.target = players[0]
        return self.target

    def confirmed(self, *what: object) -> bool | None:
        """For a command that asks first: None to ask, then whether `confirm` came in time."""
        asked, key = self.casino.floor.confirmations, (self.casino.id, self.who.identity, *what)
        if "confirm" in self.args:
            return asked.pop(key, False)
        asked[key] = True
        return None


def _kind(identities: list[str]) -> str:
    return "+".join("guest" if "/guest:" in key else key.partition(":")[0] for key in identities)


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def read_cash(text: str, available: int) -> int:
    try:
        amount = parse_share(text, of=available, low=0, high=available, step=1)
    except ValueError:
        amount = 0
    if not amount:
        raise Refusal(say_money.BAD_AMOUNT())
    return amount
