"""The end of a round: pay, record and tell."""

from collections import defaultdict
from functools import lru_cache

from bot.api.views import LastRound, Reason, SeatResult, Weight
from bot.casino import seating, shoes
from bot.casino.dealer import seat_label
from bot.casino.records import PlayedRound, RoundRecord
from bot.casino.table import Table
from bot.engine.cards import is_two_card_21
from bot.engine.hands import BoxResult
from bot.engine.round import Round
from bot.engine.rules import CARD_KEYS, Rules
from bot.engine.settings import shown
from bot.render import narration


def settle(table: Table, game: Round) -> None:
    boxes = game.results()
    players = {box.seat: table.seats[box.seat].player for box in boxes}
    by_player: dict[int, list[BoxResult]] = defaultdict(list)
    for box in boxes:
        _pay(table, players[box.seat], box)
        by_player[players[box.seat]].append(box)
    table.round = None
    results = tuple(
        SeatResult(player, seat_label(table, box.seat), box, table.chips(player))
        for box, player in zip(boxes, players.values(), strict=True)
    )
    table.last = LastRound(table.rounds, tuple(game.dealer), results)
    table.note(narration.settled(table.last, table.funding.goal), Weight.RESULT)
    _record(table, game, players, boxes)
    for player, theirs in by_player.items():
        _after_round(table, player, theirs, is_two_card_21(game.dealer))
    shoes.reshuffle_if_due(table)
    if table.rules.show_shoe and table.seats:
        table.note(narration.cards_seen(table.rules.decks, shoes.unseen(table)), Weight.NOTICE)


def _pay(table: Table, player: int, box: BoxResult) -> None:
    books, funding = table.casino.books, table.funding
    stake = books.account(funding.stake, player)
    books.post(funding.house(table), stake, box.net, "win" if box.net > 0 else "loss", table.id)
    table.stake(player, -(box.staked + box.net), "payout")


def _after_round(table: Table, number: int, boxes: list[BoxResult], dealer_natural: bool) -> None:
    roster, visitor = table.casino.roster, table.visitors[number]
    player = roster[number]
    visitor.net += sum(box.net for box in boxes)
    for stats in (player.stats, roster.standing(player).stats):
        stats.add_round(boxes, dealer_natural)
    roster.save(player)
    plays_on = table.funding.after_round(table, player)
    if visitor.leaving:
        seating.leave(table, number, visitor.leaving)
    elif not plays_on:
        table.ping(number, seating.unseat(table, visitor), Reason.OUT)


def _record(table: Table, game: Round, players: dict[int, int], boxes: list[BoxResult]) -> None:
    casino, shoe = table.casino, table.shoe
    assert shoe
    record = RoundRecord(
        table=table.id,
        number=table.rounds,
        settings=_card_settings(game.rules),
        funding=game.rules.funding,
        shoe=table.shoes,
        position=shoe.round_start,
        cards=shoe.dealt()[shoe.round_start :],
        dealer=game.dealer,
        up=game.up,
        players=players,
        boxes=boxes,
        decisions=game.decisions,
    )
    scores = {player: casino.books.score(player) for player in players.values()}
    now = int(table.floor.clock.now())
    table.floor.changing().rounds.append(
        PlayedRound(casino.id, casino.season.id, now, record, scores)
    )


@lru_cache(maxsize=256)
def _card_settings(rules: Rules) -> dict[str, str]:
    return {key: text for key, text in shown(rules).items() if key in (*CARD_KEYS, "turns")}
