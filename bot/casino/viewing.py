"""The public view of a table. The hole card and the shoe's order stop here."""

from bot.api.views import BetCall, HandView, Person, Prompt, SeatView, TableView
from bot.casino import clocks
from bot.casino.clocks import For
from bot.casino.table import Ask, Table, Visitor
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.engine.round import Phase, Round


def view(table: Table) -> TableView:
    game = table.round
    dealer: tuple[Card | None, ...] = ()
    if game:
        dealer = (None, game.up) if game.rules.hole_card else (game.up,)
    seats, prompts, seated = [], [], set()
    for number in sorted(table.seats):
        visitor = table.visitors[table.seats[number].player]
        seats.append(seat := _seat(table, number, visitor))
        if game and visitor.ask and visitor.player not in seated:
            prompts.append(_prompt(table, game, visitor, visitor.ask, seat.chips))
        seated.add(visitor.player)
    waiting: tuple[Person, ...] = ()
    watching: tuple[Person, ...] = ()
    if len(table.visitors) > len(seated):
        waiting = tuple(map(table.person, table.waiting))
        watching = tuple(map(table.person, table.watchers()))
    return TableView(
        id=table.id,
        name=table.name,
        casino=table.casino.title,
        rules=table.rules,
        open=table.open,
        serial=table.serial,
        dealer=dealer,
        seats=tuple(seats),
        prompts=tuple(prompts),
        call=_call(table),
        last=table.last,
        waiting=waiting,
        watching=watching,
        owner=table.casino.roster[table.owner].name if table.owner else None,
    )


def takes_private(table: Table, visitor: Visitor, default: bool = True) -> bool:
    choice = table.casino.roster[visitor.player].dm
    return visitor.takes_private and default if choice is None else choice


def _seat(table: Table, number: int, visitor: Visitor) -> SeatView:
    game, ask = table.round, visitor.ask
    hands: list[HandView] = []
    insurance = 0
    if game and (box := game.boxes.get(number)):
        turn = box.turn if ask and ask.seat == number and game.phase is Phase.PLAY else None
        insurance = box.insurance or 0
        for index, hand in enumerate(box.hands):
            cards = tuple(hand.cards)
            hands.append(HandView(cards, hand.stake, hand.natural, hand.surrendered, index == turn))
    return SeatView(
        number=number,
        person=table.person(visitor.player),
        chips=table.chips(visitor.player),
        bet=table.seats[number].bet,
        hands=tuple(hands),
        insurance=insurance,
        sitting_out=visitor.sitting_out,
        away=visitor.away,
        leaving=visitor.leaving is not None,
    )


def _prompt(table: Table, game: Round, visitor: Visitor, ask: Ask, chips: int) -> Prompt:
    box, index = game.boxes[ask.seat], game.hand_index(ask.seat)
    hands, moves = box.hands, game.legal(ask.seat, chips)
    unaffordable: tuple[Move, ...] = ()
    if chips < box.bet:
        unaffordable = tuple(move for move in game.legal(ask.seat) if move not in moves)
    seconds, deadline = (None, None) if table.solo else clocks.running(table, For.TURN, ask.id)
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
        private=takes_private(table, visitor, table.rules.dm_prompts),
        credit=table.funding.lends(table, chips),
    )


def _call(table: Table) -> BetCall | None:
    window = table.window
    if window and (awaited := table.yet_to_bet()):
        clock = (None, None) if window.solo else clocks.running(table, For.BETS, window.id)
        return BetCall(window.id, tuple([table.person(v.player) for v in awaited]), *clock)
    if table.gathering:
        return BetCall(table.gathering, (), *clocks.running(table, For.GATHER, table.gathering))
    return None
