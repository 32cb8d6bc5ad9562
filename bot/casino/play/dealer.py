"""Running a round at a table: the deal, the prompts and the players' moves."""

from functools import partial

from bot.api.phrase import Phrase
from bot.api.views.updates import Reason, Weight
from bot.casino.play import betting, clocks, shoes, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Ask, Step, Visitor
from bot.engine.common import Steps
from bot.engine.events import Dealt, Event, Played, Stepped
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.round import Phase, Round
from bot.render import crowd, narration, words
from bot.render.cards import seat_name


def deal(table: Table) -> None:
    bets, draw = betting.bets(table), partial(shoes.draw, table)
    shoes.begin_round(table)
    table.round, events = Round.deal(table.round_rules, bets, draw, table.mode.first_seat())
    betting.take_bets(table)
    waiting.count_deal(table)
    for visitor in table.seated():
        visitor.absences, visitor.timed_out = int(visitor.away), False
        visitor.hinted_at = None
    table.rounds += 1
    table.dealt_at = table.next_serial()
    _narrate(table, table.round, events)


def end_round(table: Table) -> None:
    table.round = table.step = None


def move(table: Table, visitor: Visitor, wanted: Move, seen: int | None) -> None:
    """Make a player's move. `seen` is the serial on the button, or None if it was typed."""
    game, ask = table.round, visitor.ask
    if seen is None and visitor.late:
        raise Refusal(words.play.TOO_LATE())
    if game is None or ask is None:
        raise Refusal(_why_not_asked(table, visitor))
    if ask.id > (table.shown_serial if seen is None else seen):
        raise Refusal(words.play.OLD_PROMPT())
    wanted, chips = game.meaning(wanted), table.chips(visitor.player)
    if wanted not in game.legal(ask.seat):
        shown = table.shown_chips(visitor.player)
        raise Refusal(narration.not_on_offer(game, ask.seat, wanted, shown))
    if game.cost(ask.seat, wanted) > chips:
        raise table.mode.short(visitor.player, game.cost(ask.seat, wanted))
    visitor.late, visitor.timed_out, visitor.spoke = False, False, True
    _play(table, game, ask.seat, wanted, forced=False)


def note_hint(table: Table, visitor: Visitor) -> None:
    """Note that the player had a hint, so that their later moves in this round are not graded."""
    if table.round and visitor.hinted_at is None:
        visitor.hinted_at = len(table.round.decisions)
        table.touch_seat(visitor.player)


def time_out(table: Table, visitor: Visitor) -> None:
    assert table.round and visitor.ask
    visitor.late, visitor.timed_out = True, table.mode.casual
    text = words.play.OUT_OF_TIME(who=table.label(visitor.player))
    table.note_about(visitor.player, text, Weight.NOTICE)
    _stand_for(table, table.round, visitor.ask.seat, forced=not clocks.saw_prompt(table, visitor))


def end_step(table: Table) -> None:
    """End a step of a common hand by timing out every player who has not chosen."""
    slow = [visitor for visitor in table.seated() if visitor.ask]
    if table.crowded:
        table.note(words.crowd.OUT_OF_TIME(count=len(slow)), Weight.NOTICE)
    for visitor in slow:
        time_out(table, visitor)


def stand_for_leavers(table: Table, game: Round) -> list[int]:
    """Stand the hands of players who are leaving, and return the seats that are still awaited."""
    while True:
        awaited = game.awaited()
        for seat in awaited:
            if (visitor := table.visitors[table.seats[seat].player]).leaving:
                _stand_for(table, game, seat, forced=visitor.sent_off)
                break
        else:
            return awaited


def ask_players(table: Table, game: Round, awaited: list[int]) -> None:
    """Prompt for each awaited seat, but for only one of a player's seats at a time."""
    for seat in awaited:
        visitor = table.visitors[table.seats[seat].player]
        if visitor.ask is None:
            visitor.ask = Ask(table.next_serial(), seat)
            wants_bell = table.wants_bell(visitor.player) and not table.mode.are_absent([visitor])
            if wants_bell and not _is_midway(game, seat):
                table.ping(visitor.player, words.play.YOUR_TURN(), Reason.TURN)
    if has_new_step(table):
        assert game.steps
        number, step = len(game.steps.past), table.step
        serial = step.id if step and step.number == number else table.next_serial()
        table.step = Step(serial, number, _is_last_call(table, game.steps))


def has_new_step(table: Table) -> bool:
    """Whether a common hand has got to another step, or to the last call of this one."""
    steps, step = table.round.steps if table.round else None, table.step
    if steps is None or step is None:
        return steps is not None
    return (step.number, step.last_call) != (len(steps.past), _is_last_call(table, steps))


def _is_last_call(table: Table, steps: Steps) -> bool:
    undecided = (table.visitors[table.seats[n].player] for n in steps.choices if steps.awaits(n))
    return steps.nearly_over or table.mode.are_absent(undecided)


def _is_midway(game: Round, seat: int) -> bool:
    return any(made.seat == seat and made.move not in INSURANCE_ANSWERS for made in game.decisions)


def _stand_for(table: Table, game: Round, seat: int, *, forced: bool) -> None:
    passive = Move.DECLINE if game.phase is Phase.INSURANCE else Move.STAND
    _play(table, game, seat, passive, forced=forced)


def _play(table: Table, game: Round, seat: int, chosen: Move, *, forced: bool) -> None:
    draw = partial(shoes.draw, table)
    player, cost = table.seats[seat].player, game.cost(seat, chosen)
    events = game.play(seat, chosen, draw, table.chips(player), forced=forced)
    table.stake(player, cost, chosen)
    table.visitors[player].ask = None
    table.touch_seat(player)
    _narrate(table, game, events)


def _narrate(table: Table, game: Round, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Dealt) and game.steps:
            table.note(crowd.dealt(game), Weight.PLAY)
        elif isinstance(event, Stepped):
            table.note(crowd.stepped(event), Weight.PLAY)
        elif isinstance(event, Dealt):
            labels = {seat: _seat_name(table, seat) for seat in game.boxes}
            secret = [n for n in game.boxes if table.mode.is_secret(table.seats[n].player)]
            table.note(narration.dealt(game, event, labels, secret), Weight.PLAY)
        elif isinstance(event, Played):
            hidden = table.mode.is_secret(table.seats[event.seat].player)
            text = narration.played(game, event, _seat_name(table, event.seat), secret=hidden)
            table.note(text, Weight.MINOR if event.move in INSURANCE_ANSWERS else Weight.PLAY)
        else:
            table.note(words.play.INSURANCE_LOST(), Weight.PLAY)


def _seat_name(table: Table, seat: int) -> Phrase | str:
    player = table.seats[seat].player
    return seat_name(table.label(player), seat if table.has_several_seats(player) else None)


def _why_not_asked(table: Table, visitor: Visitor) -> Phrase:
    if table.round is None:
        return words.play.NO_CARDS_YET() if table.staked(visitor.player) else words.play.BET_FIRST()
    if not table.in_round(visitor.player):
        return words.play.NOT_IN_ROUND()
    if table.round.steps:
        return words.crowd.OTHERS_CHOOSE(count=table.round.steps.undecided)
    return words.play.NOT_YOUR_TURN(who=[table.label(v.player) for v in table.seated() if v.ask])
