"""The end of a round. It is paid and recorded as one step, or not at all."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from bot.api.units import TOURNAMENT_CHIPS
from bot.casino.play import betting, dealer
from bot.casino.state.table import Table
from bot.casino.stored.accounts import Account
from bot.casino.stored.history import PlayedRound, RoundRecord
from bot.casino.stored.table import PaidRound, PaidSeat
from bot.engine.hands import BoxResult
from bot.engine.round import Round
from bot.engine.rules import CARD_KEYS, Rules
from bot.settings.fields import shown


class RoundSettled(Struct, frozen=True):
    """The outcome of a round that has been paid."""

    paid: PaidRound
    boxes: Mapping[int, list[BoxResult]]
    """The results of each player's seats, by the player's id."""


def settle(table: Table, game: Round) -> RoundSettled:
    """Pay and record a finished round. If this raises, nobody is paid and nothing changes."""
    books = table.casino.books
    record = _round_record(table, game)
    payments = list(_payments(table, record))
    with books.all_or_none():
        for payment in payments:
            books.post(*payment, table.id)
        settled = _outcome(table, record, game.steps is not None)
        _record(table, record, settled.paid)
    return settled


def void(table: Table) -> int:
    """Give back every stake at the table and drop its round. Returns their sum."""
    books, returned = table.casino.books, 0
    with books.all_or_none():
        # The amounts come from the books, as a fault may have left the round's figures wrong.
        for visitor in table.seated():
            staked = table.staked(visitor.player)
            table.stake(visitor.player, -staked, "void")
            returned += staked
        betting.take_bets(table)
        for visitor in table.visitors.values():
            visitor.ask, visitor.late = None, False
        dealer.end_round(table)
        table.touch()
    return returned


def forget_name(table: Table, player: int) -> None:
    if table.last and any(seat.player == player for seat in table.last.seats):
        seats = (replace(s, label="") if s.player == player else s for s in table.last.seats)
        table.last = replace(table.last, seats=tuple(seats))
        table.touch()


def _round_record(table: Table, game: Round) -> RoundRecord:
    shoe, boxes = table.shoe, game.results()
    assert shoe
    return RoundRecord(
        table=table.id,
        number=table.rounds,
        settings=_card_settings(game.rules, game.steps is not None),
        funding=game.rules.funding,
        shoe=table.shoes,
        position=shoe.round_start,
        cards=shoe.dealt()[shoe.round_start :],
        dealer=game.dealer,
        up=game.up,
        players={box.seat: table.seats[box.seat].player for box in boxes},
        boxes=boxes,
        decisions=game.decisions,
    )


def _payments(table: Table, record: RoundRecord) -> Iterator[tuple[Account, Account, int, str]]:
    books, mode = table.casino.books, table.mode
    for player, riding in table.stakes().items():
        if riding != table.staked(player):
            raise ArithmeticError(f"the books and the round differ on the stake of {player}")
    for box in record.boxes:
        player = record.players[box.seat]
        stake, wallet = books.account(mode.stake, player), books.account(mode.wallet, player)
        yield mode.house_for(player), stake, box.net, "win" if box.net > 0 else "loss"
        yield stake, wallet, box.staked + box.net, "payout"


def _outcome(table: Table, record: RoundRecord, common: bool) -> RoundSettled:
    seats, boxes = [], defaultdict(list)
    for box in record.boxes:
        player = record.players[box.seat]
        several = table.has_several_seats(player)
        seats.append(PaidSeat(player, table.label(player), box, table.chips(player), several))
        boxes[player].append(box)
    of_tournament = table.mode.unit is TOURNAMENT_CHIPS
    paid = PaidRound(record.number, tuple(record.dealer), tuple(seats), common, of_tournament)
    return RoundSettled(paid, boxes)


def _record(table: Table, record: RoundRecord, paid: PaidRound) -> None:
    casino = table.casino
    scores = {player: casino.won(player) for player in record.players.values()}
    hinted = {v.player: v.hinted_at for v in table.visitors.values() if v.hinted_at is not None}
    now = int(casino.clock.now())
    played = PlayedRound(casino.id, casino.season.id, now, record, scores, hinted)
    history = casino.journal.changing().rounds
    # These three lines end the round for good, so nothing that can fail may come between them.
    dealer.end_round(table)
    table.last = paid
    history.append(played)


@lru_cache(maxsize=256)
def _card_settings(rules: Rules, common: bool) -> dict[str, str]:
    settings = {key: text for key, text in shown(rules).items() if key in CARD_KEYS}
    return settings | {"turns": "common" if common else rules.turns}
