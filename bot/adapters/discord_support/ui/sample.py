"""A made-up table that is as full as one gets, to learn whether Discord takes it."""

import time
from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.api.units import Unit
from bot.api.views import table
from bot.api.views.table import Person, TableView
from bot.engine.cards import Card, parse_cards
from bot.engine.hands import Box, Hand, settle
from bot.engine.money import CHIP
from bot.engine.moves import Move
from bot.engine.rules import PRESETS

_SEATS, _HANDS = 7, 4
_NO_TABLE = 999_999_999
"""The sample's buttons name this table, so that a press cannot reach a real one."""
_BET = 1_000_000 * CHIP
_RULES = replace(PRESETS["vegas"], max_bet=_BET)
_LONG_CURRENCY = Unit("cash", "sample casino tokens")
_CARDS = tuple(parse_cards("2S 2H 2D 2C AS AH AD AC 3S 3H"))
_DEALER = tuple(parse_cards("TS 6H 2C"))
_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_PEOPLE = tuple(
    Person(f"sample:{seat}", "", f"Sample player number {seat}", "", seat)
    for seat in range(1, _SEATS + 1)
)


def largest_table(style: Markdown) -> tuple[Layout, Layout]:
    """Lay out a table with every seat split four ways: during the round, and with its results."""
    hands = (_CARDS[:size] for size in range(2, len(_CARDS) + 1))
    playing, settled = zip(*map(_views, hands), strict=True)
    return _longest(playing, style), _longest(settled, style)


def _longest(views: Iterable[TableView], style: Markdown) -> Layout:
    """Pick the layout with the most text. More cards can mean less, as the style gets terser."""
    layouts = (TableLayouts(view, style, time.time()).table() for view in views)
    return max(layouts, key=lambda layout: sum(map(len, layout.blocks)))


def _views(cards: tuple[Card, ...]) -> tuple[TableView, TableView]:
    """Return the table during a round in which every hand holds `cards`, and after it."""
    hand = table.HandView(cards, _BET, natural=False, surrendered=False, on_turn=True)
    box = Box(_BET, [Hand(list(cards), _BET, split=True)] * _HANDS, _BET // 2)
    seats = tuple(map(_seat, _PEOPLE))
    results = tuple(_result(person, box) for person in _PEOPLE)
    settled = TableView(
        id=_NO_TABLE, name="sample", casino="sample", owner=None, rules=_RULES, serial=1,
        open=True, paused=False, stuck=False, private=False, crowded=False, crowd=None,
        dealer=(), seats=seats, prompts=(), waiting=(), watching=(), unit=_LONG_CURRENCY,
        call=table.BetCall(id=1, awaited=_PEOPLE, seconds=30, deadline=None, gathering=False),
        last=table.LastRound(number=1, dealer=_DEALER, seats=results, common=False),
    )  # fmt: skip
    dealt = tuple(structs.replace(seat, hands=(hand,) * _HANDS) for seat in seats)
    playing = structs.replace(settled, dealer=(None, _DEALER[1]), seats=dealt, call=None, last=None)
    prompts = tuple(_prompt(person, cards) for person in _PEOPLE)
    return structs.replace(playing, prompts=prompts), settled


def _seat(person: Person) -> table.SeatView:
    return table.SeatView(
        number=person.player, person=person, chips=_BET, bet=0, last_bet=0, hands=(), insurance=0,
        secret=False, may_borrow=False, newcomer=False, sitting_out=False, away=False,
        leaving=False, standing=table.StandingView(_BET, counts=True, rounds=999, limit=1000),
    )  # fmt: skip


def _result(person: Person, box: Box) -> table.SeatResult:
    paid = settle(person.player, box, _DEALER, _RULES)
    return table.SeatResult(person.player, person.label, several_seats=False, box=paid, chips=_BET)


def _prompt(person: Person, cards: tuple[Card, ...]) -> table.Prompt:
    return table.Prompt(
        id=person.player, person=person, seat=person.player, several_seats=False, hand=0,
        hands=_HANDS, cards=cards, natural=False, moves=_MOVES, unaffordable=(), credit=False,
        seconds=30, deadline=None, by_dm=False,
    )  # fmt: skip
