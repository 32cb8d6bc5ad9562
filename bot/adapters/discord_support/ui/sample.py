"""A made-up table that is as full as one gets, to learn whether Discord takes it."""

import time
from collections.abc import Iterable
from dataclasses import replace

from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.api.views.table import (
    BetCall,
    HandView,
    LastRound,
    Person,
    Prompt,
    SeatResult,
    SeatView,
    TableView,
)
from bot.engine.cards import Card, parse_cards
from bot.engine.hands import Box, Hand, settle
from bot.engine.money import CHIP
from bot.engine.moves import Move
from bot.engine.rules import PRESETS

_SEATS, _HANDS = 7, 4
_NO_TABLE = 999_999_999
"""Its buttons name this table, so a press cannot reach a real one."""
_BET = 1_000_000 * CHIP
_RULES = replace(PRESETS["vegas"], max_bet=_BET)
_CARDS, _DEALER = (
    tuple(parse_cards("2S 2H 2D 2C AS AH AD AC 3S 3H")),
    tuple(parse_cards("TS 6H 2C")),
)
_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_PEOPLE = {
    seat: Person(f"sample:{seat}", "", f"Sample player number {seat}", "", seat)
    for seat in range(1, _SEATS + 1)
}


def largest_table(style: Markdown) -> tuple[Layout, Layout]:
    """Every seat split as often as it may be: during the round, and with its results."""
    hands = (_CARDS[:size] for size in range(2, len(_CARDS) + 1))
    playing, settled = zip(*map(_views, hands), strict=True)
    return _longest(playing, style), _longest(settled, style)


def _longest(views: Iterable[TableView], style: Markdown) -> Layout:
    """More cards do not always make more text, since a full table is drawn in a terser style."""
    layouts = (TableLayouts(view, style, time.time()).table() for view in views)
    return max(layouts, key=lambda layout: sum(map(len, layout.blocks)))


def _views(cards: tuple[Card, ...]) -> tuple[TableView, TableView]:
    hands = (HandView(cards, _BET, natural=False, surrendered=False, on_turn=True),) * _HANDS
    box = Box(_BET, [Hand(list(cards), _BET, split=True)] * _HANDS, _BET // 2)
    prompts = tuple(
        Prompt(seat, person, seat, False, 0, _HANDS, cards, _MOVES, (), 30, None, False)
        for seat, person in _PEOPLE.items()
    )
    results = tuple(
        SeatResult(seat, person.label, False, settle(seat, box, _DEALER, _RULES), _BET)
        for seat, person in _PEOPLE.items()
    )
    call = BetCall(1, tuple(_PEOPLE.values()), 30, None)
    return _view(hands, prompts, None, None), _view((), (), call, LastRound(1, _DEALER, results))


def _view(
    hands: tuple[HandView, ...],
    prompts: tuple[Prompt, ...],
    call: BetCall | None,
    last: LastRound | None,
) -> TableView:
    seats = tuple(
        SeatView(seat, person, _BET, 0, hands, 0, sitting_out=False, away=False, leaving=False)
        for seat, person in _PEOPLE.items()
    )
    return TableView(
        id=_NO_TABLE,
        name="sample",
        casino="sample",
        rules=_RULES,
        open=True,
        serial=1,
        dealer=(None, _DEALER[1]) if hands else (),
        seats=seats,
        prompts=prompts,
        call=call,
        last=last,
        waiting=(),
        watching=(),
        owner=None,
    )
