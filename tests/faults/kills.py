"""Killing the installed program during play over IRC, and holding it to what its players saw."""

import asyncio
import contextlib
import itertools
import random
import re
import time
from collections import Counter, defaultdict

import msgspec

from bot.api.amounts import parse_money
from bot.api.phrase import Style
from bot.casino.stored.history import RetiredShoe
from bot.engine.shoe import Shoe
from bot.persistence.audit import audit
from bot.persistence.records import decode_round
from bot.persistence.snapshot import reading
from tests.rigs.irc_client import IrcClient, until
from tests.rigs.irc_players import Player
from tests.rigs.irc_program import Program
from tests.rigs.stores import stored_tables, wait_until_unused

SEATS = {"#blackjack": ("ann", "bob", "cyrus"), "#side": ("dolores", "eve")}
NETWORK = {"burst": 0, "channels": ["#side"], "admins": ["mask:dolores!*@127.0.0.1"]}
TABLE = {"gather_seconds": 0, "buy_in": 100_000, "bet_seconds": 600, "turn_seconds": 600}
WALLETS = ("chips", "cash")
"""#blackjack plays for chips, and #side for cash."""

UNSEEN = "\u200b"
"""Keeps a listed name from highlighting its owner."""
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
TURN = re.compile(r"(\w+) \((?:soft )?\d+\): !hit")
RESULT = re.compile(r"\w+ (wins|loses|pushes) ?([\d,.]*), has ([\d,.]+)")


class Witness:
    """What an onlooker in one channel knows of its table."""

    def __init__(self, client):
        self.client, self.nicks = client, SEATS[client.channel]
        self.hands = {nick: [] for nick in self.nicks}
        self.results = defaultdict(list)
        """Net and chips, since the program last started."""
        self.turn = None
        """Whoever was prompted and has not answered."""
        self._read = 0

    def table_lines(self):
        """News that a kill has held up may come before the table."""
        return [text for text in self.client.heard() if " now leads " not in text]

    def catch_up(self):
        for line in self.client.lines[self._read :]:
            if line.command == "PRIVMSG" and line.nick == "dealer":
                self._hear(line.text)
            elif line.nick == self.turn:
                self.turn = None
        self._read = len(self.client.lines)

    def _hear(self, text):
        for part in text.replace(UNSEEN, "").split(" | "):
            nick = next((word for word in re.findall(r"\w+", part) if word in self.nicks), None)
            if result := RESULT.match(part):
                net = parse_money(result[2] or "0") * (-1 if result[1] == "loses" else 1)
                self.results[nick].append((net, parse_money(result[3])))
                self.hands[nick] = []
            elif turn := TURN.match(part):
                self.turn = turn[1]
            elif nick and (cards := CARD.findall(part)):
                self.hands[nick] = self.hands[nick] + cards if " draws " in part else cards


class Ordeal:
    def __init__(self, program, witnesses, seed):
        self.program, self.witnesses, self.tally = program, witnesses, Counter()
        self._chance = random.Random(seed)
        self._paid, self._chips, self._last_posting = defaultdict(list), Counter(), 0

    @classmethod
    @contextlib.asynccontextmanager
    async def set_up(cls, server, folder, seed, address=None):
        """Two tables whose players have begun to play, and never stop."""
        async with contextlib.AsyncExitStack() as stack:

            async def connect(nick, channel):
                client = await IrcClient(nick, channel).connect(server, user=nick)
                stack.push_async_callback(client.close)
                return client

            witnesses = [Witness(await connect(f"w_{channel[1:]}", channel)) for channel in SEATS]
            clients = {n: await connect(n, channel) for channel in SEATS for n in SEATS[channel]}
            program = stack.enter_context(Program(server, folder, NETWORK, TABLE, database=address))
            await _take_seats(clients)
            for client in clients.values():
                bet = 1 if client.channel == "#side" else 5  # so that the cash lasts
                player = Player(client, rounds=float("inf"), think=0.004, bet=bet)
                client.on_dealer = lambda text, player=player: player.read(text.replace(",", ""))
                player.read("!bet 5-100")
            await until(lambda: all(w.catch_up() or w.results for w in witnesses))
            yield cls(program, witnesses, seed)

    async def kill(self):
        await asyncio.sleep(self._chance.uniform(0, 0.6))
        self.program.kill()
        await self._check_and_resume()
        self.tally["kills"] += 1

    async def terminate(self):
        """Returns the seconds from SIGTERM to the exit."""
        began = time.perf_counter()
        self.program.process.terminate()
        assert await asyncio.to_thread(self.program.process.wait, 60) == 0
        seconds = time.perf_counter() - began
        for witness in self.witnesses:
            await witness.client.hears("stepping away")
        await self._check_and_resume()
        return seconds

    def check_history(self):
        """Every round was dealt and paid once, from its shoe's next cards. This ends the play."""
        self.program.kill()
        with reading(self.program.database) as db:
            self._read_ledger(db)
            rounds = [decode_round(r) for (r,) in db.rows("SELECT record FROM rounds ORDER BY id")]
            names = dict(db.rows("SELECT id, name FROM players"))
            shoes = {(table.id, table.shoes): table.shoe for table in _tables(db).values()}
            for (record,) in db.rows("SELECT record FROM shoes"):
                old = msgspec.json.decode(record, type=RetiredShoe)
                shoes[old.table, old.number] = Shoe(old.secret, old.decks, old.seeds, old.drawn)
        nets, dealt = defaultdict(list), defaultdict(list)
        for record in rounds:
            dealt[record.table, record.shoe] += record.cards
            for box in record.boxes:
                nets[names[record.players[box.seat]]].append(box.net)
        assert nets == {nick: [net for net, _ in paid] for nick, paid in self._paid.items()}
        assert len({(record.table, record.number) for record in rounds}) == len(rounds)
        for key, cards in dealt.items():
            assert cards == shoes[key].dealt()[: len(cards)]
        self.program.audit()
        assert "Traceback" not in self.program.log.read_text()
        self.tally["rounds"] = len(rounds)

    async def _check_and_resume(self):
        for witness in self.witnesses:
            await witness.client.expect("QUIT", nick="dealer")
            witness.catch_up()
        wait_until_unused(self.program.database)
        assert audit(self.program.database).problems == []
        with reading(self.program.database) as db:
            paid, tables = self._read_ledger(db), _tables(db)
        for witness in self.witnesses:
            self._compare(witness, paid, tables[witness.client.channel])
        heard = [len(witness.table_lines()) for witness in self.witnesses]
        self.program.start()
        for witness, before in zip(self.witnesses, heard, strict=True):
            await witness.client.expect("JOIN", nick="dealer")
            await until(lambda w=witness, before=before: len(w.table_lines()) > before)
            _check_redraw(witness.table_lines()[before], tables[witness.client.channel])

    def _compare(self, witness, paid, table):
        """The disk may be ahead of what was seen, but never behind it or different."""
        stored = _hands(table)
        for nick in witness.nicks:
            seen = witness.results.pop(nick, [])
            assert seen == paid[nick][: len(seen)], (nick, seen, paid[nick])
            self.tally["results seen"] += len(seen)
            self.tally["results saved but not yet shown"] += len(paid[nick]) - len(seen)
            if len(seen) == len(paid[nick]):
                cards = witness.hands[nick]
                assert stored.get(nick, [])[: len(cards)] == cards, (nick, cards, stored)
            witness.hands[nick] = []
        if witness.turn:
            assert _asked(table) == [witness.turn]
        witness.turn = None
        self.tally["tables resumed mid-round" if table.round else "tables resumed at bets"] += 1

    def _read_ledger(self, db):
        """Each player's results, as net and chips, from the postings that are new."""
        names, results = dict(db.rows("SELECT id, name FROM players")), defaultdict(list)
        rows = db.rows(
            "SELECT id, source_kind, target_kind, CASE WHEN source > target THEN source ELSE target"
            " END, amount, reason FROM ledger WHERE id > ? ORDER BY id",
            self._last_posting,
        )
        for player, postings in itertools.groupby(rows, lambda row: row[3]):
            nick, net = names[player], 0
            for self._last_posting, source, target, _, amount, reason in postings:
                self._chips[nick] += amount * ((target in WALLETS) - (source in WALLETS))
                if reason == "win":
                    net = amount
                elif reason in ("loss", "payout"):  # these players lose all of a stake or none
                    results[nick].append((-amount if reason == "loss" else net, self._chips[nick]))
                    net = 0
        for nick, new in results.items():
            self._paid[nick] += new
        return results


async def _take_seats(clients):
    for nick in ("ann", "dolores"):
        await clients[nick].expect("JOIN", nick="dealer")
    settings = " ".join(f"{key} {value}" for key, value in TABLE.items())
    for command in ("open", f"set {settings} funding cash min_bet 1"):
        clients["dolores"].say(f"!admin {command}")
        await clients["dolores"].hears("^dolores: ")
    for nick, client in clients.items():
        client.say("!join")
        await client.hears(f"{nick}: Welcome")


def _tables(db):
    return {next(iter(table.places)).partition("/")[2]: table for table in stored_tables(db)}


def _hands(table):
    boxes = table.round.boxes if table.round else {}
    return {
        table.visitors[table.seats[seat].player].name: list(map(Style().card, box.hands[0].cards))
        for seat, box in boxes.items()
    }


def _asked(table):
    return [visitor.name for visitor in table.visitors.values() if visitor.ask]


def _check_redraw(line, table):
    """The first line after a start shows the seats, cards and turn that were on disk."""
    dealer = [Style().card(table.round.up)] if table.round else []
    assert CARD.findall(line) == [*dealer, *itertools.chain(*_hands(table).values())], line
    assert all(v.name in line.replace(UNSEEN, "") for v in table.visitors.values()), line
    prompt = line.rpartition(" | ")[2]
    assert all(nick in prompt for nick in _asked(table) or ["!bet"]), line
