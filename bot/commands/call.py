"""What a handler is given."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from cachetools import TTLCache
from msgspec import Struct

from bot.api.amounts import parse_share
from bot.api.keys import goes_by_nicks, is_guest, outlet_of, platform_of, read_identity, realm_in
from bot.api.phrase import Phrase, Template
from bot.api.replies import Reply
from bot.api.requests import Where, Who
from bot.api.views.updates import Weight
from bot.casino import money, ways_to_play
from bot.casino.play import seating
from bot.casino.puzzle.desk import PuzzleDesk
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.table import Visitor
from bot.coach.desk import Coach
from bot.commands.language_chooser import LanguageChooser
from bot.engine.keyboard import bare
from bot.engine.rules import Rules
from bot.limits import MAX_TRACKED, RateLimit
from bot.persistence.store import Store
from bot.render import words

CONFIRM_SECONDS = 60
LINK_SECONDS = 300
POINTER_SECONDS = 600

_KEY = re.compile(r"[a-z]+:[0-9]+")


class Resources:
    """What handlers share, whichever casino they serve."""

    def __init__(
        self,
        store: Store,
        directory: Directory,
        counts: Mapping[str, Sequence[float]],
        languages: LanguageChooser,
    ) -> None:
        self.store, self.directory, self.languages = store, directory, languages
        self.counts = counts
        """The card-counting systems, by name."""
        self.coach = Coach()
        time = directory.runtime.clock.steady
        self.puzzles = PuzzleDesk(time)
        self.confirmations = TTLCache[tuple[object, ...], bool](MAX_TRACKED, CONFIRM_SECONDS, time)
        self.link_codes = TTLCache[str, tuple[int, str]](MAX_TRACKED, LINK_SECONDS, time)
        self.link_attempts = RateLimit(5, 600, time)
        self.banned_commands = RateLimit(4, 3600, time)
        self.messages = RateLimit(6, 60, time)
        self.pointers = RateLimit(1, POINTER_SECONDS, time)
        """Limits the lines in a channel that only point someone to a private hand."""

    def issuer_of(self, code: str) -> tuple[int, str] | None:
        """The id of a link code's casino and the identity that got it, unless it has expired."""
        return self.link_codes.get(bare(code).upper())


class Call(Struct):
    resources: Resources
    casino: Casino
    who: Who
    where: Where
    args: Mapping[str, str]
    seen: int | None
    hidden: bool
    """True if nobody else saw the command, as with a slash command or a private message."""
    table_if_any: Table | None = None
    """The channel's table or, in private, the one that the sender most likely means."""
    mentioned: Mapping[str, str] = {}
    """What the platform calls each person or role whose key is among the arguments."""
    names_table: bool = False
    """True if the command came with a table's number, as a button's does, and means no other."""
    player: Player | None = None
    """The sender's record, or None if they have none in this casino."""
    candidates: dict[str, list[Player]] = {}
    """For each argument that names a person, the players that it could be."""
    target: Player | None = None
    """The last player that the handler looked up, who is named in the record of an admin's act."""
    prepared: object = None
    """What the command's `prepare` or `before_its_turn` has found out for its handler."""
    banned: bool = False
    """True if a ban covers the sender. An admin's command gets to its handler even so."""

    @property
    def store(self) -> Store:
        return self.resources.store

    @property
    def player_id(self) -> int:
        """The id of the sender's record. Without one it is 0, which no table or board knows."""
        return self.player.id if self.player else 0

    @property
    def table(self) -> Table:
        if self.table_if_any is None:
            self._check_has_played()
            raise Refusal(words.general.NO_TABLE_MEANT())
        return self.table_if_any

    @property
    def rules(self) -> Rules:
        """The table's rules or, without a table, those that the casino gives a new one."""
        table, casino = self.table_if_any, self.casino
        return table.rules if table else money.rules_for(casino, money.default_settings(casino))

    @property
    def channel(self) -> str:
        """The channel of the table that the sender plays from."""
        table = self.table
        if self.where.channel in table.places:
            return self.where.channel
        visitor = table.visitors.get(self.player_id)
        outlet = outlet_of(self.who.identity)
        for channel in ([visitor.channel] if visitor else []) + list(table.places):
            if outlet_of(channel) == outlet:
                return channel
        raise Refusal(words.general.TABLE_GONE())

    @property
    def heard_in(self) -> str | None:
        """The channel that will see the reply, if one will."""
        return None if self.hidden else self.where.channel

    def tell_table(self, text: Phrase) -> Reply:
        """Return the text as the reply, and say it at the table wherever that is not seen."""
        self.table.note(text, Weight.NEWS, self.heard_in)
        return Reply(text)

    def tell_casino(self, text: Phrase) -> Reply:
        self.casino.announce(text, self.heard_in)
        return Reply(text)

    def sender(self, *, even_if_banned: bool = False) -> Player:
        """The sender's record, or a blank one, to check a command with. It stores nothing."""
        self._check_has_played()
        if not self.casino.realms:
            raise Refusal(words.general.NO_CASINO())
        if self.banned and not even_if_banned:
            raise Refusal(words.admin.YOU_ARE_BANNED(casino=self.casino.title))
        return self.player or self.casino.as_enrolled(None, self.who)

    def _check_has_played(self) -> None:
        if not (self.casino.realms or realm_in(self.who.identity)):
            if not self.casino.settings.solo:
                raise Refusal(words.general.NO_CASINO())
            raise Refusal(words.general.NOT_PLAYED_YET(), words.offers.SOLO)

    def cash_holder(self) -> Player:
        """Copy the sender's record as `enrol` would leave it, so that their cash can be checked."""
        return self.casino.as_enrolled(self.player, self.who)

    def enrol(self, *, even_if_banned: bool = False) -> Player:
        """Store the sender's name and identity. Call it once nothing more can be refused."""
        self.sender(even_if_banned=even_if_banned)
        self.player = self.casino.enrol(self.who)
        return self.player

    def seat(self) -> Visitor:
        """Return the sender as a visitor of the table, and refuse if they have no seat there."""
        if not (self.table.open or self.table.seats_of(self.player_id)):
            raise ways_to_play.instead(self.casino, self.who.identity, words.seats.CLOSED())
        return seating.require_seat(self.casino, self.table, self.player)

    def known(self, arg: str) -> Player:
        """The player whom an argument names."""
        return self._only(arg, self.candidates[arg], words.general.NO_SUCH_PLAYER)

    def present(self, arg: str) -> Player:
        """The player at one of the casino's tables whom an argument names, by name or seat."""
        found = [player for player in self.candidates[arg] if self.casino.table_of(player.id)]
        return self._only(arg, found, words.general.NOT_PRESENT)

    def as_named(self, typed: str) -> Phrase | str:
        """Repeat a typed name for an answer, with a person's name in place of their key."""
        text = _KEY.sub(lambda key: self.mentioned.get(key[0], key[0]), typed)
        identity = read_identity(self.where.realm or self.who.identity, text)
        is_key = identity == text and not goes_by_nicks(text)
        return words.general.IDENTITY(key=text) if is_key else text[:40]

    def _only(self, arg: str, players: list[Player], nobody: Template) -> Player:
        if not players:
            raise Refusal(nobody(name=self.as_named(self.args[arg])))
        if len(players) > 1:
            raise Refusal(words.general.WHICH_PLAYER(names=list(map(_namesake, players))))
        self.target = players[0]
        return self.target

    def confirmed(self, *what: object) -> bool | None:
        """Run a two-step confirmation of `what`.

        Without `confirm`, return None: the caller should ask. With it, return whether the sender
        was asked recently enough.
        """
        if "confirm" in self.args:
            return self.was_asked(*what)
        self.note_asked(*what)
        return None

    def note_asked(self, *what: object) -> None:
        """Remember for a minute that the sender has been asked about `what`."""
        self.resources.confirmations[self.casino.id, self.who.identity, *what] = True

    def was_asked(self, *what: object) -> bool:
        """Whether the sender was asked about `what` just now. One question allows one answer."""
        return self.resources.confirmations.pop((self.casino.id, self.who.identity, *what), False)


def _namesake(player: Player) -> Phrase:
    guest = words.general.GUEST()
    platforms = [guest if is_guest(key) else platform_of(key).name for key in player.identities]
    return words.general.NAMESAKE(name=player.name, id=player.id, platforms=platforms)


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def read_cash(text: str, available: int) -> int:
    with suppress(ValueError):
        if amount := parse_share(text, of=available, low=0, high=available, step=1):
            return amount
    raise Refusal(words.money.BAD_AMOUNT())
