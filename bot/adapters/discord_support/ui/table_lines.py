"""The lines that the layouts of tables and hands are made of, and how they are made to fit."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from bot.adapters.discord_support.ui.components import TEXT_LIMIT, Button, Layout
from bot.adapters.discord_support.ui.markdown import Markdown, length
from bot.api.phrase import Phrase, Style
from bot.api.views.table import HandView, LastRound, Prompt, SeatResult, SeatView, TableView
from bot.engine.cards import Card
from bot.render import funds, words
from bot.render.cards import dealer_total, face_up_total, hand_total, result_name
from bot.render.lines import season

FELT = 0x1F8B4C
BETTING = 0xE0A526
CLOSED = 0x747F8D

_NAME_LIMIT = 24

Block = Sequence[Phrase | None]


def fitted(
    colour: int, style: Markdown, blocks: Sequence[Block], rows: Sequence[Sequence[Button]]
) -> Layout:
    """Draw the blocks in the fullest style that fits: card faces, cards as text, or cut short."""
    for each in _ever_shorter(style):
        texts = ["\n".join([line.render(each) for line in block if line]) for block in blocks]
        if length("".join(texts)) <= TEXT_LIMIT:
            break
    return Layout(colour, each, texts, rows)


def _ever_shorter(style: Markdown) -> Iterator[Markdown]:
    yield style
    for kind in (Markdown, _Terse, _Tersest):
        yield kind(style.prefix).speaking(style.language)
    # English is the last resort, because it is known to fit and an operator's catalogue is not.
    yield _Terse(style.prefix)


class _Terse(Markdown):
    """Cuts long hands and names, for a table that overflows even with its cards as text."""

    most_cards, longest_name = 6, 12

    def cards(self, cards: Sequence[Card | None]) -> str:
        drawn = [card[0].replace("T", "10") if card else "?" for card in cards]
        if len(drawn) > self.most_cards:
            drawn = ["…", *drawn[1 - self.most_cards :]]
        return self.code(" ".join(drawn))

    def currency(self, name: str) -> str:
        """A server's emoji is given by its name, as its markup is long."""
        return Style.currency(self, name)

    def text(self, text: str) -> str:
        return super().text(name(text, self.longest_name))


class _Tersest(_Terse):
    """Cuts still more, for a full table in a language with longer words."""

    most_cards, longest_name = 3, 6


def name(text: str, limit: int = _NAME_LIMIT) -> str:
    """Shorten a name in the middle, because its end may be what tells two namesakes apart."""
    tail = limit // 3
    return text if len(text) <= limit else f"{text[: limit - tail - 1]}…{text[-tail:]}"


def name_in(result: SeatResult) -> Phrase | str:
    return result_name(replace(result, name=name(result.name)))


def dotted(facts: Iterable[Phrase | None]) -> Phrase:
    return words.general.DOTS(parts=list(filter(None, facts)))


def small(*facts: Phrase | None) -> Phrase | None:
    return words.discord.SMALL_PRINT(text=dotted(facts)) if any(facts) else None


def header(view: TableView) -> Phrase:
    pays, soft17 = view.rules.blackjack_pays, words.discord.SOFT_17[view.rules.soft17]()
    template = words.discord.HEADER_OWNED if view.owner else words.discord.HEADER
    rules, race = template(owner=name(view.owner or ""), pays=pays, soft17=soft17), season(view)
    return words.general.LINES(lines=[rules, small(race)]) if race else rules


def dm_header(view: TableView, url: str) -> Phrase:
    return words.discord.DM_HEADER(name=name(view.name), casino=name(view.casino), url=url)


def limits(view: TableView) -> Phrase:
    return words.discord.LIMITS(low=view.rules.min_bet, high=view.rules.max_bet)


def dealer(cards: Sequence[Card | None]) -> Phrase:
    return words.discord.DEALER(cards=cards, total=face_up_total(cards))


def last_dealer(last: LastRound) -> Phrase:
    total = dealer_total(last.dealer)
    return words.discord.LAST_ROUND(number=last.number, cards=last.dealer, total=total)


def own_funds(view: TableView, seat: SeatView) -> Block:
    """What a player has and has won this season and, if it is too little, how they get more."""
    numbers = words.discord_hands.FUNDS(held=funds.held(view, seat))
    block = [dotted([numbers, funds.score(seat)]), season_note(view, seat)]
    if daily := seat.daily:
        template = words.discord_hands.BROKE if daily.due else words.discord_hands.BROKE_UNTIL
        block.append(template(at=round(daily.at)))
    return block


def season_note(view: TableView, seat: SeatView) -> Phrase | None:
    """The player's count of ranked rounds, or that the table has no part in the season."""
    return small(funds.ranked(seat) or funds.apart(view))


def next_daily(seat: SeatView) -> Phrase | None:
    if seat.daily is None or seat.daily.due:
        return None
    return words.discord.NEXT_DAILY(at=round(seat.daily.at))


def staked(seats: Sequence[SeatView]) -> Phrase:
    return words.discord.BET(amount=sum(hand.stake for seat in seats for hand in seat.hands))


def total(hand: HandView) -> Phrase:
    return words.discord.SURRENDERED() if hand.surrendered else hand_total(hand.cards, hand.natural)


def hands(held: Sequence[HandView], *, own: bool = False) -> Iterator[Phrase]:
    split = words.discord_hands.YOURS_SPLIT if own else words.discord.SPLIT_HAND
    for hand in held:
        # A hand that was bet on in secret has no stake to show.
        template = split if len(held) > 1 and hand.stake else words.discord.HAND
        line = template(cards=hand.cards, total=total(hand), stake=hand.stake)
        yield words.discord.ON_TURN(hand=line) if hand.on_turn else line


def clock(seconds: float | None, deadline: float | None, now: float) -> Phrase | None:
    """A clock that has not started yet is counted from `now`."""
    if not seconds:
        return None
    return words.discord.CLOCK(seconds=seconds, deadline=round(deadline or now + seconds))


def call(view: TableView) -> Phrase:
    return words.admin.PAUSED() if view.paused else words.discord.CALL(limits=limits(view))


def betting_clock(view: TableView, now: float) -> Phrase | None:
    call = view.call
    if not (call and call.seconds):
        return None
    template = words.discord.GATHERING if call.gathering else words.discord.CALL_CLOCK
    return template(seconds=call.seconds, deadline=round(call.deadline or now + call.seconds))


def about(prompt: Prompt, now: float) -> list[Phrase | None]:
    too_dear = [words.play.MOVE_VERBS[move]() for move in prompt.unaffordable]
    return [
        words.discord.WHICH_SEAT(seat=prompt.seat) if prompt.several_seats else None,
        words.discord.WHICH_HAND(hand=prompt.hand + 1, hands=prompt.hands)
        if prompt.hands > 1
        else None,
        clock(prompt.seconds, prompt.deadline, now),
        words.discord.SHORT(moves=too_dear) if too_dear else None,
    ]


def results(seats: Sequence[SeatResult]) -> Iterator[Phrase]:
    """List what each hand and side bet has won or lost, lowest seat first."""
    for seat in reversed(seats):
        box, who = seat.box, name_in(seat)
        for hand, paid in zip(seat.hands, box.hands, strict=True):
            won = words.discord.WON_BLACKJACK if hand.natural else words.discord.WON
            template = (
                won if paid.net > 0 else words.discord.LOST if paid.net else words.discord.PUSHED
            )
            yield template(cards=hand.cards, total=total(hand), name=who, amount=abs(paid.net))
        if box.insurance:
            yield words.discord.INSURANCE_RESULT(name=who, net=box.insurance)
        if box.redeal:
            yield words.discord.REDEAL_RESULT(name=who, net=box.redeal)
