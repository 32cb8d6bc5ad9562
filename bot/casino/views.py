"""The public view of a table. The hole card and the shoe's order stop here."""

from collections import Counter

from msgspec.structs import replace

from bot.api.views.crowd import Crowd, CrowdHand
from bot.api.views.table import (
    BetCall,
    Daily,
    HandView,
    LastRound,
    Prompt,
    SeatResult,
    SeatView,
    TableView,
)
from bot.casino.features import having
from bot.casino.hooks import Feature
from bot.casino.state.table import Table
from bot.casino.state.timers import For
from bot.casino.stored.table import Ask, PaidRound, Visitor
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.engine.round import Phase, Round


def view(table: Table) -> TableView:
    drawn, table.drawn = table.drawn, None
    is_current = drawn and drawn[0] == table.runtime.journal.revision
    return drawn[1] if drawn and is_current else _view(table, None)


def own_view(table: Table, player: int) -> TableView:
    """One player's part of the view, as in `TableView.own_views`, without drawing the others'."""
    if table.open_to_others:
        return _view(table, player)
    # Nobody else is at the table, so the view of the commit that follows can be this one too.
    table.drawn = table.runtime.journal.revision, _view(table, None)
    return table.drawn[1]


def _view(table: Table, only: int | None) -> TableView:
    game, owner, whole = table.round, table.mode.owner, only is None
    numbers = sorted(table.seats) if only is None else table.seats_of(only)
    dealer: tuple[Card | None, ...] = ()
    prompts = []
    if game:
        dealer = (None, game.up) if game.rules.hole_card else (game.up,)
        visitors = [table.visitors[p] for p in {table.seats[n].player: None for n in numbers}]
        prompts = [_prompt(table, game, v, v.ask) for v in visitors if v.ask]
    found = TableView(
        id=table.id,
        name=table.name,
        casino=table.casino.title,
        rules=table.rules,
        open=table.open,
        serial=table.serial,
        dealer=dealer,
        seats=tuple([_seat(table, number) for number in numbers]),
        prompts=tuple(prompts),
        call=_call(table, whole),
        last=last_round(table.last, only) if table.last else None,
        waiting=tuple(map(table.person, table.waiting)) if whole else (),
        watching=tuple(map(table.person, table.watchers())) if whole else (),
        crowd=_crowd(table) if whole and table.crowded else None,
        owner=table.casino.players[owner].name if owner else None,
        stuck=table.fault is not None,
        crowded=table.crowded,
        paused=table.paused,
        unit=table.mode.unit,
    )
    for feature in having(Feature.add_to_view):
        found = feature.add_to_view(found, table, only)
    return found


def last_round(paid: PaidRound, only: int | None = None) -> LastRound:
    """With `only`, the round has that player's seats alone."""
    shown = paid.seats if only is None else [seat for seat in paid.seats if seat.player == only]
    seats = [SeatResult(s.player, s.label, s.several_seats, s.box, s.chips) for s in shown]
    return LastRound(paid.number, paid.common, paid.dealer, tuple(seats), paid.of_tournament)


def way_back(table: Table, player: int) -> Daily | None:
    """For a seated player who holds no cards and cannot pay for any bet, when they get more."""
    if table.chips(player) >= table.rules.min_bet or table.staked(player):
        return None
    return table.mode.next_daily(table.casino.players[player])


def _seat(table: Table, number: int) -> SeatView:
    visitor = table.visitors[table.seats[number].player]
    game, ask, player = table.round, visitor.ask, table.casino.players[visitor.player]
    hands: list[HandView] = []
    insurance = 0
    if game and (box := game.boxes.get(number)):
        turn = box.turn if ask and ask.seat == number and game.phase is Phase.PLAY else None
        insurance = box.insurance or 0
        for index, hand in enumerate(box.hands):
            cards = tuple(hand.cards)
            hands.append(HandView(cards, hand.stake, hand.natural, hand.surrendered, index == turn))
    last_bet, chips = table.mode.last_bet(player), table.chips(visitor.player)
    seat = SeatView(
        number=number,
        person=table.person(visitor.player),
        chips=chips,
        bet=table.seats[number].bet,
        hands=tuple(hands),
        insurance=insurance,
        sitting_out=visitor.sitting_out,
        away=visitor.away,
        leaving=visitor.leaving is not None,
        last_bet=last_bet if table.rules.allows_bet(last_bet) else 0,
        newcomer=player.bell is None and table.mode.is_newcomer(player),
        secret=False,
        may_borrow=table.mode.lends(chips),
        daily=way_back(table, player.id) if chips < table.rules.min_bet else None,
    )
    if not table.mode.is_secret(player.id):
        return seat
    chips, unstaked = seat.chips + table.staked(player.id), [replace(h, stake=0) for h in hands]
    return replace(seat, chips=chips, bet=0, hands=tuple(unstaked), insurance=0, secret=True)


def _prompt(table: Table, game: Round, visitor: Visitor, ask: Ask) -> Prompt:
    hands, index = game.boxes[ask.seat].hands, game.hand_index(ask.seat)
    chips = table.chips(visitor.player)
    moves = game.legal(ask.seat, table.shown_chips(visitor.player))
    unaffordable = tuple(move for move in game.legal(ask.seat) if move not in moves)
    seconds, deadline = _clock(table, ask.id)
    return Prompt(
        id=ask.id,
        person=table.person(visitor.player),
        seat=ask.seat,
        several_seats=table.has_several_seats(visitor.player),
        hand=index,
        hands=len(hands),
        cards=tuple(hands[index].cards),
        moves=moves,
        unaffordable=unaffordable,
        seconds=seconds,
        deadline=deadline,
        by_dm=table.takes_private(visitor, table.rules.dm_prompts and not table.crowded),
        credit=table.mode.lends(chips),
        natural=hands[index].natural,
    )


def _clock(table: Table, ask: int) -> tuple[float | None, float | None]:
    """A prompt's time and its deadline."""
    if not table.shows_clock:
        return None, None
    if table.step is None:
        return table.timers.running(For.TURN, ask)
    seconds, deadline = table.timers.running(For.STEP, table.step.id)
    _, sooner = table.timers.running(For.LAST_CALL, table.step.id)
    return seconds, min(deadline, sooner) if deadline and sooner else deadline


def _call(table: Table, whole: bool) -> BetCall | None:
    """Only the `whole` table's view lists those who have yet to bet."""
    window = table.window
    awaited = table.yet_to_bet() if window and whole else []
    if window and (awaited or not whole):
        clock = (None, None) if window.alone else table.timers.running(For.BETS, window.id)
        return BetCall(window.id, tuple([table.person(v.player) for v in awaited]), False, *clock)
    if table.gathering:
        clock = table.timers.running(For.GATHER, table.gathering)
        return BetCall(table.gathering, (), True, *clock)
    return None


def _crowd(table: Table) -> Crowd:
    game, bets = table.round, [seat.bet for seat in table.seats.values() if seat.bet]
    stakes = [box.staked for box in game.boxes.values()] if game else []
    staked = sum(stakes or bets) if table.mode.shows_bets() else 0
    crowd = Crowd(len(table.seats), len(bets), len(stakes), staked)
    if not (game and game.steps and table.step):
        return crowd
    hands: Counter[tuple[tuple[Card, ...], tuple[Move, ...]]] = Counter()
    for seat, made in game.steps.choices.items():
        cards = made.cards if made else tuple(game.boxes[seat].hands[game.hand_index(seat)].cards)
        hands[cards, made.offered if made else game.legal(seat)] += 1
    seconds, deadline = _clock(table, 0)
    return replace(
        crowd,
        cards=game.steps.first,
        steps=tuple(game.steps.past),
        hands=_by_cards(hands),
        undecided=game.steps.undecided,
        step=table.step.id,
        seconds=seconds,
        deadline=deadline,
    )


def _by_cards(hands: Counter[tuple[tuple[Card, ...], tuple[Move, ...]]]) -> tuple[CrowdHand, ...]:
    """Players with the same cards may differ in the moves that they can pay for."""
    groups: dict[tuple[Card, ...], CrowdHand] = {}
    for (cards, moves), count in hands.items():
        other = groups.get(cards) or CrowdHand(cards, 0, ())
        groups[cards] = CrowdHand(cards, other.count + count, max(moves, other.moves, key=len))
    return tuple(sorted(groups.values(), key=lambda group: -group.count))
