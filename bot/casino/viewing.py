"""The public view of a table. The hole card and the shoe's order stop here."""

from bot.api.views import BetCall, HandView, Prompt, SeatView, TableView
from bot.casino import clocks
from bot.casino.clocks import For
from bot.casino.table import Ask, Table, Visitor
from bot.engine.cards import DECK, Card
from bot.engine.round import Phase, Round


def view(table: Table) -> TableView:
    game, shoe = table.round, table.shoe
    dealer: tuple[Card | None, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    if game:
        dealer = (None, game.up) if game.rules.hole_card else (game.up,)
        prompts = tuple(_prompt(table, game, v, v.ask) for v in table.seated() if v.ask)
    return TableView(
        id=table.id,
        name=table.name,
        casino=table.casino.title,
        rules=table.rules,
        open=table.open,
        serial=table.serial,
        dealer=dealer,
        seats=tuple(_seat(table, number) for number in sorted(table.seats)),
        prompts=prompts,
        call=_call(table),
        last=table.last,
        waiting=tuple(map(table.person, table.waiting)),
        watching=tuple(map(table.person, table.watchers())),
        cards_left=max(0, shoe.size - shoe.drawn) if shoe else len(DECK) * table.rules.decks,
        owner=table.casino.roster[table.owner].name if table.owner else None,
    )


def takes_private(table: Table, visitor: Visitor, default: bool = True) -> bool:
    choice = table.casino.roster[visitor.player].dm
    return visitor.takes_private and default if choice is None else choice


def _seat(table: Table, number: int) -> SeatView:
    seat, game = table.seats[number], table.round
    visitor = table.visitors[seat.player]
    hands: tuple[HandView, ...] = ()
    insurance = 0
    if game and (box := game.boxes.get(number)):
        asked = visitor.ask and visitor.ask.seat == number and game.phase is Phase.PLAY
        turn = box.turn if asked else None
        insurance = box.insurance or 0
        hands = tuple(
            HandView(tuple(hand.cards), hand.stake, hand.natural, hand.surrendered, index == turn)
            for index, hand in enumerate(box.hands)
        )
    return SeatView(
        number=number,
        person=table.person(seat.player),
        chips=table.chips(seat.player),
        bet=seat.bet,
        hands=hands,
        insurance=insurance,
        sitting_out=visitor.sitting_out,
        away=visitor.away,
        leaving=visitor.leaving is not None,
    )


def _prompt(table: Table, game: Round, visitor: Visitor, ask: Ask) -> Prompt:
    hands, index = game.boxes[ask.seat].hands, game.hand_index(ask.seat)
    legal, chips = game.legal(ask.seat), table.chips(visitor.player)
    moves = tuple(move for move in legal if game.cost(ask.seat, move) <= chips)
    seconds, deadline = (None, None) if table.solo else clocks.running(table, For.TURN, ask.id)
    return Prompt(
        id=ask.id,
        person=table.person(visitor.player),
        seat=ask.seat,
        several_seats=len(table.seats_of(visitor.player)) > 1,
        hand=index,
        hands=len(hands),
        cards=tuple(hands[index].cards),
        moves=moves,
        unaffordable=tuple(move for move in legal if move not in moves),
        seconds=seconds,
        deadline=deadline,
        private=takes_private(table, visitor, table.rules.dm_prompts),
        credit=table.funding.lends(table, chips),
    )


def _call(table: Table) -> BetCall | None:
    window = table.window
    if window and (awaited := table.yet_to_bet()):
        clock = (None, None) if window.solo else clocks.running(table, For.BETS, window.id)
        return BetCall(window.id, tuple(table.person(v.player) for v in awaited), *clock)
    if table.gathering:
        return BetCall(table.gathering, (), *clocks.running(table, For.GATHER, table.gathering))
    return None
