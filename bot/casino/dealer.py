"""Running a round at a table: the deal, the prompts and the players' moves."""

from functools import partial

from bot.api.phrase import Phrase
from bot.api.views import Reason, Weight
from bot.casino import betting, shoes
from bot.casino.refusal import Refusal
from bot.casino.table import Ask, Table, Visitor
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.round import Dealt, Event, Phase, Played, Round
from bot.render import narration
from bot.render.words import play as say


def deal(table: Table) -> None:
    bets = betting.bets(table)
    shoes.begin_round(table)
    table.round, events = Round.deal(table.rules, bets, partial(shoes.draw, table))
    for number in bets:
        table.seats[number].bet = 0
    for visitor in table.seated():
        visitor.absences = int(visitor.away)
    table.rounds += 1
    table.dealt_at = table.next_serial()
    table.idle, table.gathering, table.window = False, 0, None
    _narrate(table, table.round, events)


def move(table: Table, visitor: Visitor, wanted: Move, seen: int | None) -> None:
    """Make a player's move. `seen` is the serial on the button, or None if it was typed."""
    game, ask = table.round, visitor.ask
    if seen is None and visitor.late:
        raise Refusal(say.TOO_LATE())
    if game is None or ask is None:
        raise Refusal(_why_not_asked(table, visitor))
    if ask.id > (table.shown_serial if seen is None else seen):
        raise Refusal(say.OLD_PROMPT())
    wanted, chips = game.meaning(wanted), table.chips(visitor.player)
    if wanted not in game.legal(ask.seat):
        raise Refusal(narration.not_on_offer(game, ask.seat, wanted, chips))
    if game.cost(ask.seat, wanted) > chips:
        raise table.funding.short(table, visitor.player, game.cost(ask.seat, wanted))
    visitor.late = False
    _play(table, game, ask.seat, wanted, forced=False)


def time_out(table: Table, visitor: Visitor) -> None:
    assert table.round and visitor.ask
    visitor.late = True
    table.note(say.OUT_OF_TIME(who=table.label(visitor.player)), Weight.NOTICE)
    _stand_for(table, table.round, visitor.ask.seat)


def stand_for_leavers(table: Table, game: Round) -> list[int]:
    """Returns the seats that are still awaited. Without any, the round is over."""
    while True:
        awaited = game.awaited()
        for seat in awaited:
            if table.visitors[table.seats[seat].player].leaving:
                _stand_for(table, game, seat)
                break
        else:
            return awaited


def ask_players(table: Table, game: Round, awaited: list[int]) -> None:
    """Prompt for each awaited seat, but for only one of a player's seats at a time."""
    for seat in awaited:
        visitor = table.visitors[table.seats[seat].player]
        if visitor.ask is None:
            visitor.ask = Ask(table.next_serial(), seat)
            if wants_bell(table, visitor) and not _is_midway(game, seat):
                table.ping(visitor.player, say.YOUR_TURN(), Reason.TURN)


def _is_midway(game: Round, seat: int) -> bool:
    return any(made.seat == seat and made.move not in INSURANCE_ANSWERS for made in game.decisions)


def wants_bell(table: Table, visitor: Visitor) -> bool:
    return table.casino.roster[visitor.player].wants_bell and not table.solo


def _stand_for(table: Table, game: Round, seat: int) -> None:
    passive = Move.DECLINE if game.phase is Phase.INSURANCE else Move.STAND
    _play(table, game, seat, passive, forced=True)


def _play(table: Table, game: Round, seat: int, chosen: Move, *, forced: bool) -> None:
    draw = partial(shoes.draw, table)
    player, cost = table.seats[seat].player, game.cost(seat, chosen)
    events = game.play(seat, chosen, draw, table.chips(player), forced=forced)
    table.stake(player, cost, chosen)
    table.visitors[player].ask = None
    _narrate(table, game, events)


def _narrate(table: Table, game: Round, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Dealt):
            labels = {seat: seat_label(table, seat) for seat in game.boxes}
            table.note(narration.dealt(game, event, labels), Weight.PLAY)
        elif isinstance(event, Played):
            text = narration.played(game, event, seat_label(table, event.seat))
            table.note(text, Weight.MINOR if event.move in INSURANCE_ANSWERS else Weight.PLAY)
        else:
            table.note(say.INSURANCE_LOST(), Weight.PLAY)


def seat_label(table: Table, seat: int) -> str:
    player = table.seats[seat].player
    several = table.has_several_seats(player)
    return narration.seat_label(table.label(player), seat if several else None)


def _why_not_asked(table: Table, visitor: Visitor) -> Phrase:
    if table.round is None:
        return say.NO_CARDS_YET() if table.stakes()[visitor.player] else say.BET_FIRST()
    if not table.in_round(visitor.player):
        return say.NOT_IN_ROUND()
    return say.NOT_YOUR_TURN(who=[table.label(v.player) for v in table.seated() if v.ask])
