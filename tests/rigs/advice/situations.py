"""The moments at which a member or an admin may turn to the bot, and what they may say."""

from dataclasses import dataclass, field

from bot.api.commands import Role
from bot.api.plan import Plan
from bot.commands.members.glossary import TERMS
from bot.commands.registry import COMMANDS
from tests.rigs.house import SIDE, table

CARDS = "TS TS 9S TS " + "TS " * 40
"""One player alone has 19 against 20."""

FOR_ADMINS = [each.name for each in COMMANDS if each.role in (Role.ADMIN, Role.OPERATOR)]
ALL_COMMANDS = [each.name for each in COMMANDS if each.name not in FOR_ADMINS]
ALL_COMMANDS += ["bet 10", "bet 1", "solo 10", "give bob 10", *(f"help {word}" for word in TERMS)]
FIRST_TRIES = ["help", "blackjack", "bet 10", "join", "stand", "leave", "balance", "tournament"]
"""What someone who wants to play is likeliest to say."""


@dataclass(frozen=True)
class Situation:
    script: str = ""
    """What has been said at the table, as in "bob: bet 10". A number is a wait in seconds."""
    rules: dict | None = field(default_factory=dict)
    """The table's settings, or None for a casino without a table."""
    casino: dict = field(default_factory=dict)
    aside: bool = False
    """True if the reader is in another channel, which has no table."""
    reader: str = "ann"

    def plan(self, money, channel):
        tables = () if self.rules is None else (table("main", [channel], **self.rules),)
        return Plan(tables, {"money": money, **self.casino})

    def openings(self, commands):
        """What the reader says unasked: these commands or, as an admin, all of an admin's."""
        as_admin = [*FOR_ADMINS, "help", "admin tournament open", "admin open owner"]
        return as_admin if self.reader == "boss" else commands

    def steps(self):
        """Each is a name and a command, or None and the seconds to wait."""
        for said in filter(None, self.script.split(", ")):
            yield (None, int(said)) if said.isdigit() else tuple(said.split(": "))


SIGN_UP = "boss: admin tournament open, bob: enter, cy: enter"
START = "boss: admin tournament start"
FIELD = ", ".join(f"p{number}: enter" for number in range(6))
CROWD = ", ".join(f"p{number}: join" for number in range(8))
ENDING = "bob: bet 10, boss: admin reset, boss: admin reset confirm"
BROKE = {"start_cash": "100"}
PUZZLE_DAY = ", ".join(
    f"{name}: puzzle{answer}" for name in ("bob", "ann") for answer in ["", *[" stand"] * 5]
)
WALLET = {"money": "wallet"}
STOCKED = ", ".join(f"boss: admin shop add {item}" for item in ("Fish 5", "Cod 9 1d", "Whale 9000"))
WEEKLY = {"tournament_times": "fri 20:00"}
NO_SOLO = {"solo": "off"}

SITUATIONS = {
    "no table": Situation(rules=None),
    "no table, solo off": Situation(rules=None, casino=NO_SOLO),
    "another channel": Situation(rules={"min_bet": 25}, aside=True),
    "another channel, solo off": Situation(casino=NO_SOLO, aside=True),
    "another channel, seated": Situation("ann: join", aside=True),
    "another channel, after a private hand": Situation("ann: solo 10, ann: stand", aside=True),
    "outside the channels for play": Situation(
        casino={"play_channels": f"discord:12 {SIDE}"}, aside=True
    ),
    "newcomer": Situation(),
    "closed": Situation("ann: join, boss: admin close"),
    "closed, solo off": Situation("boss: admin close", casino=NO_SOLO),
    "paused": Situation("bob: join, boss: admin pause"),
    "paused, seated": Situation("ann: join, boss: admin pause"),
    "full": Situation("bob: join", {"seats": 1}),
    "crowd": Situation(f"{CROWD}, ann: join", {"seats": 50}),
    "seated": Situation("bob: join, ann: join"),
    "sent away": Situation("ann: join, bob: bet 10, 200"),
    "mid-hand": Situation("ann: bet 10"),
    "another's hand": Situation("bob: bet 10"),
    "broke": Situation("ann: bet 100, ann: stand", casino=BROKE),
    "broke, after the daily": Situation(
        "ann: daily, ann: bet 200, ann: stand", {"max_bet": 200}, BROKE | {"money": "wallet"}
    ),
    "in a private hand": Situation("ann: solo 10"),
    "after a private hand": Situation("ann: solo 10, ann: stand"),
    "broke in private": Situation("ann: solo 100, ann: stand", None, BROKE),
    "sign-up": Situation(SIGN_UP),
    "entered": Situation(f"{SIGN_UP}, ann: enter"),
    "entered, another channel": Situation(f"{SIGN_UP}, ann: enter", aside=True),
    "weekly, entered": Situation("ann: enter", casino=WEEKLY),
    "weekly, behind another": Situation(f"{SIGN_UP}, ann: enter", casino=WEEKLY),
    "weekly, behind a final": Situation(f"ann: enter, {SIGN_UP}, {START}", casino=WEEKLY),
    "weekly, admin": Situation(SIGN_UP, casino=WEEKLY, reader="boss"),
    "qualifier": Situation(f"{SIGN_UP}, {FIELD}, ann: enter, {START}"),
    "beside a qualifier": Situation(f"{SIGN_UP}, {FIELD}, {START}"),
    "beside a late qualifier": Situation(f"{SIGN_UP}, {FIELD}, {START}, 105"),
    "out of a qualifier": Situation(f"{SIGN_UP}, {FIELD}, {START}, ann: join, ann: leave"),
    "final": Situation(f"{SIGN_UP}, ann: enter, {START}"),
    "final, to bet": Situation(f"{SIGN_UP}, ann: enter, {START}, cy: bet 20, bob: bet 20"),
    "final, absent": Situation(f"{SIGN_UP}, ann: enter, {START}, cy: bet 20, bob: bet 20, 100"),
    "beside a final": Situation(f"{SIGN_UP}, {START}"),
    "beside a final, solo off": Situation(f"{SIGN_UP}, {START}", casino=NO_SOLO),
    "season ending": Situation(f"ann: solo 10, ann: stand, {ENDING}"),
    "new season": Situation(f"ann: solo 10, ann: stand, {ENDING}, bob: stand"),
    "long after a private hand": Situation("ann: solo 10, ann: stand, 400"),
    "kicked": Situation("bob: join, ann: join, boss: admin kick ann"),
    "offered a seat": Situation("bob: join, ann: join, bob: leave", {"seats": 1}),
    "fair season": Situation(casino={"format": "fair"}),
    "challenge": Situation(rules={"funding": "challenge"}),
    "ownerless": Situation(rules={"rules": "owner"}),
    "owner": Situation("ann: own open 700", {"rules": "owner"}),
    "shop": Situation(f"{STOCKED}, ann: buy 1", casino=WALLET),
    "shop, another channel": Situation(STOCKED, casino=WALLET, aside=True),
    "admin, shop": Situation(STOCKED, casino=WALLET, reader="boss"),
    "admin, no table": Situation(rules=None, reader="boss"),
    "admin": Situation("bob: bet 10", reader="boss"),
    "admin, closed": Situation("boss: admin close", reader="boss"),
    "recap": Situation(f"{PUZZLE_DAY}, 86400"),
    "recap, no table": Situation(f"{PUZZLE_DAY}, 86400, {PUZZLE_DAY}", None),
    "mid-puzzle": Situation("ann: puzzle, ann: puzzle stand"),
    "puzzle done": Situation(PUZZLE_DAY, None),
    "yesterday's puzzle": Situation("ann: puzzle, ann: puzzle stand, 86400", aside=True),
    "puzzle off": Situation("ann: puzzle, boss: admin casino puzzle off"),
}
