"""A table view as lines of text, for IRC and the terminal."""

from collections.abc import Iterable, Sequence

from bot.api.phrase import Phrase
from bot.api.views.table import BetCall, Prompt, SeatView, TableView
from bot.engine.moves import Move
from bot.render import crowd, funds, own_hands, tournament, words
from bot.render.cards import hand_total


def line(parts: Iterable[Phrase | None]) -> Phrase:
    return words.general.PARTS(parts=tuple(parts))


def prompts(view: TableView, only: Sequence[Prompt] | None = None) -> Phrase | None:
    """What closes a line: the prompts (or `only` some), or the call for bets."""
    if only is None and view.crowd and view.crowd.hands:
        return _with_details(crowd.choices(view.crowd), seconds=view.crowd.seconds)
    shown = view.prompts if only is None else only
    if view.paused and not view.dealer:
        return words.admin.PAUSED()
    if not shown:
        return _call(view, view.call) if view.call else None
    if Move.DECLINE in shown[0].moves:
        return _insurance(shown)
    return line(map(_turn, shown)) if len(shown) > 1 else _turn(shown[0])


def private_prompt(view: TableView, prompt: Prompt) -> Phrase:
    asked = line([funds.standing(view, prompt.person.player), prompts(view, [prompt])])
    return words.table.PRIVATE(
        table=view.name, cards=prompt.cards, up=view.dealer[-1:], prompt=asked
    )


def table(view: TableView) -> Phrase:
    """The whole table, without its prompts."""
    if not view.seats:
        empty = words.table.EMPTY(low=view.rules.min_bet, high=view.rules.max_bet)
        return empty if view.open else words.table.CLOSED()
    if _is_own_view(view):
        seat = view.seats[0]
        return own_hands.table(view) or line([_state(view, seat), funds.way_back(seat)])
    shown = view.seats
    if view.crowd:
        shown = () if view.crowd.cards else tuple(seat for seat in shown if seat.hands)
    seats = [words.table.SEAT(number=s.number, state=_state(view, s)) for s in shown]
    dealer = words.play.DEALER(cards=view.dealer) if view.dealer else None
    event = view.tournament
    title = tournament.hand(event) if event and event.stage else None
    return line([title, dealer, *seats, crowd.counted(view.crowd) if view.crowd else None])


def _is_own_view(view: TableView) -> bool:
    """Whether it shows a private hand, or one player's own view of a crowd."""
    return view.private or (view.crowded and not view.crowd)


def own_standing(view: TableView) -> Phrase | None:
    """For a view that is one player's own, how they stand in the season."""
    return funds.standing(view, view.seats[0].person.player) if view.seats else None


def summary(view: TableView) -> Phrase:
    """The whole table with its season, for someone who has asked to see it."""
    return line([table(view), own_standing(view) if _is_own_view(view) else None, season(view)])


def season(view: TableView) -> Phrase | None:
    """The season and its leader, or that the table has no part in it."""
    if view.season is None:
        return funds.apart(view)
    if view.season.number == 1 and not view.season.leader:
        return None  # it would only puzzle a newcomer
    template = words.seasons.SEASON_AND_LEADER if view.season.leader else words.seasons.SEASON
    return template(season=view.season.number, who=view.season.leader)


def _state(view: TableView, seat: SeatView) -> Phrase:
    who = seat.person.label
    if seat.hands:
        hand = words.play.SECRET_HAND if seat.secret else words.table.HAND
        hands = [
            hand(cards=h.cards, total=hand_total(h.cards, h.natural), stake=h.stake)
            for h in seat.hands
        ]
        holds, ranked = words.table.HOLDS(who=who, hands=hands), funds.ranked_in_short(seat)
        return words.general.DOTS(parts=[holds, ranked])
    if seat.secret:
        return words.play.HAS_SECRET_BET(who=who, chips=seat.chips)
    if seat.bet:
        return words.table.HAS_BET(who=who, bet=seat.bet, chips=seat.chips)
    if seat.away:
        return words.table.AWAY(who=who, chips=seat.chips)
    template = words.table.SITTING_OUT if seat.sitting_out else words.table.HAS
    return template(who=who, chips=seat.chips)


def _turn(prompt: Prompt) -> Phrase:
    total = hand_total(prompt.cards)
    turn = words.table.TURN(who=prompt.person.label, total=total, moves=prompt.moves)
    seat = words.table.WHICH_SEAT(seat=prompt.seat) if prompt.several_seats else None
    hand = words.table.WHICH_HAND(hand=prompt.hand + 1, hands=prompt.hands)
    details = seat, hand if prompt.hands > 1 else None, _needs_chips([prompt])
    return _with_details(turn, *details, seconds=prompt.seconds)


def _insurance(shown: Sequence[Prompt]) -> Phrase:
    times = [prompt.seconds for prompt in shown if prompt.seconds]
    seats = [words.table.WHICH_SEAT(seat=prompt.seat) for prompt in shown if prompt.several_seats]
    may_insure = any(Move.INSURE in prompt.moves or prompt.credit for prompt in shown)
    asked = words.table.INSURANCE(
        who=[prompt.person.label for prompt in shown],
        moves=[Move.INSURE] * may_insure + [Move.DECLINE],
    )
    return _with_details(asked, *seats, _needs_chips(shown), seconds=min(times, default=None))


def _call(view: TableView, call: BetCall) -> Phrase | None:
    if seat := view.bettor:
        return _with_details(tournament.call_to_bet(view, seat), seconds=call.seconds)
    if view.private and any(seat.daily for seat in view.seats):
        return None  # the result has said how to get more
    if view.private:  # a `bet` typed in a channel would go to the table there
        return words.private_hands.AGAIN(low=view.rules.min_bet, high=view.rules.max_bet)
    awaits_bets = call.awaited or (view.crowded and not view.crowd)  # own views omit `awaited`
    template = words.table.BET_CALL if awaits_bets and not call.gathering else words.table.GATHER
    asked = template(low=view.rules.min_bet, high=view.rules.max_bet)
    return _with_details(asked, seconds=call.seconds)


def _needs_chips(shown: Sequence[Prompt]) -> Phrase | None:
    moves = {move: None for prompt in shown if prompt.credit for move in prompt.unaffordable}
    verbs = [words.play.MOVE_VERBS[move]() for move in moves]
    return words.table.NEEDS_CHIPS(moves=verbs) if verbs else None


def _with_details(*parts: Phrase | None, seconds: float | None) -> Phrase:
    clock = words.table.SECONDS(seconds=seconds) if seconds else None
    return words.general.WORDS(words=[*parts, clock])
