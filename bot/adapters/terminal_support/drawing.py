"""A table view as cards on green cloth, or as a few lines where those do not fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.align import Align
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from bot.adapters.terminal_support.shortcuts import Shortcut
from bot.api.phrase import Phrase, Template
from bot.api.views.table import HandView, TableView
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.render import funds, lines, narration, words
from bot.render.cards import dealer_total, face_up_total, hand_total, result_name, seat_name

NARROWEST, WIDEST = 28, 72
"""The fewest and the most columns in which a table is drawn with cards."""
_CARD_WIDTH = 6
_CLOTH, GOLD = "grey93 on dark_green", "light_goldenrod1"
CARDS = Template("{cards:cards}")


class Hand(NamedTuple):
    caption: Phrase
    cards: Sequence[Card | None]
    on_turn: bool = False


class Drawing:
    def __init__(self, draw: Callable[[Phrase], str]) -> None:
        self._draw = draw

    def text(self, phrase: Phrase, style: str = "") -> Text:
        return Text.from_ansi(self._draw(phrase), style=style)

    def table(self, view: TableView, width: int) -> RenderableType:
        width = min(width, WIDEST)
        inside = width - 4
        dealer, hands = _dealer(view), _hands(view)
        rows: list[RenderableType] = [Align.center(self.hand(dealer, inside)), Text()]
        drawn = [self.hand(hand, inside, marked=len(hands) > 1) for hand in hands]
        rows.append(Align.center(Columns(drawn, padding=(0, 3))))
        rows += [Align.center(outcome) for outcome in self._outcomes(view)]
        return Panel(
            Group(*rows) if hands else Align.center(self._cards([None, None], inside)),
            title=self.text(words.terminal.TITLE(odds=view.rules.blackjack_pays), GOLD),
            subtitle=self._funds(view, GOLD),
            style=_CLOTH,
            border_style="green4",
            width=width,
            padding=1,
        )

    def summary(self, view: TableView) -> RenderableType:
        """The table in one line for each hand, for a screen that has no room for cards."""
        hands = _hands(view)
        rows = [
            self.text(words.general.WORDS(words=[CARDS(cards=hand.cards), hand.caption]))
            for hand in ([_dealer(view), *hands] if hands else [])
        ]
        for row, hand in zip(rows[1:], hands, strict=True):
            if hand.on_turn and len(hands) > 1:
                row.append(" <")
        return Group(*rows, *self._outcomes(view), *filter(None, [self._funds(view)]))

    def choices(self, view: TableView, shortcuts: dict[str, Shortcut]) -> RenderableType:
        """What the table asks, and the keys that answer it."""
        ranked = funds.ranked(view.seats[0]) if view.seats else None
        asked = map(self.text, filter(None, [ranked or funds.apart(view), _question(view)]))
        return Group(*asked, self.keys(shortcuts))

    def keys(self, shortcuts: dict[str, Shortcut]) -> RenderableType:
        space = self._draw(words.terminal.SPACE())
        keys = [
            Text.assemble((f"[{key.strip() or space}] ", "cyan"), self.text(shortcut.label))
            for key, shortcut in shortcuts.items()
        ]
        return Columns(keys, padding=(0, 3))

    def hand(self, hand: Hand, room: int, *, marked: bool = False) -> RenderableType:
        caption = self.text(hand.caption)
        if marked and hand.on_turn:
            caption = Text.assemble("> ", caption, " <", style=GOLD)
        return Group(Align.center(caption), Align.center(self._cards(hand.cards, room)))

    def _cards(self, cards: Sequence[Card | None], room: int) -> RenderableType:
        """Draw cards side by side, or overlapping like a fan if there are many."""
        fanned = len(cards) * (_CARD_WIDTH + 1) > room // 2 + _CARD_WIDTH
        rows = [Text(no_wrap=True) for _ in range(4)]
        for number, card in enumerate(cards, 1):
            face, style = self._face(card)
            for row, line in zip(rows, face, strict=True):
                if number == len(cards):
                    row.append(line, style)
                elif fanned:
                    row.append(line[:3], style)
                else:
                    row.append(line, style).append(" ")
        return Text("\n").join(rows)

    def _face(self, card: Card | None) -> tuple[list[str], str]:
        if card is None:
            middle, style = ["░░░░"] * 2, "light_steel_blue on dodger_blue3"
        else:
            name = self.text(CARDS(cards=[card])).plain
            rank, suit = name[:-1], name[-1]
            middle = [f"{rank:<3}{suit}", f"{suit}{rank:>3}"]
            style = f"bold {'red3' if card[1] in 'HD' else 'grey0'} on grey100"
        return ["╭────╮", *(f"│{line}│" for line in middle), "╰────╯"], style

    def _funds(self, view: TableView, style: str = "") -> Text | None:
        if not view.seats:
            return None
        facts = [funds.held(view, view.seats[0]), funds.score(view.seats[0])]
        return self.text(words.general.DOTS(parts=facts), style)

    def _outcomes(self, view: TableView) -> list[Text]:
        results = view.last.seats if view.last and not view.dealer else ()
        return [
            self.text(narration.outcome(seat), f"bold {GOLD}" if seat.box.net > 0 else "bold")
            for seat in results
        ]


def _dealer(view: TableView) -> Hand:
    cards, total = view.dealer, face_up_total(view.dealer)
    if view.last and not cards:
        cards, total = view.last.dealer, dealer_total(view.last.dealer)
    who = words.terminal.DEALER()
    return Hand(words.terminal.WITH_TOTAL(who=who, total=total) if total else who, cards)


def _hands(view: TableView) -> list[Hand]:
    """The hands in play or, between rounds, those of the last round."""
    if view.last and not view.dealer:
        return [_held(result_name(seat), hand) for seat in view.last.seats for hand in seat.hands]
    several = len(view.seats) > 1
    return [
        _held(seat_name(seat.person.label, seat.number if several else None), hand)
        for seat in view.seats
        for hand in seat.hands
    ]


def _held(who: Phrase | str, hand: HandView) -> Hand:
    total = hand_total(hand.cards, hand.natural)
    caption = words.terminal.HAND(who=who, total=total, stake=hand.stake)
    return Hand(caption, hand.cards, hand.on_turn)


def _question(view: TableView) -> Phrase | None:
    if view.prompts:
        return words.terminal.INSURANCE() if Move.DECLINE in view.prompts[0].moves else None
    if not view.open:
        return words.table.CLOSED()
    if view.paused or (view.call and not view.call.awaited):
        return lines.prompts(view)
    if view.seats and view.seats[0].daily:
        return funds.way_back(view.seats[0])
    return words.terminal.TYPE_A_BET(low=view.rules.min_bet, high=view.rules.max_bet)
