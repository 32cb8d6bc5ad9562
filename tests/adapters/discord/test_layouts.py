"""Layouts and images, from views made by hand."""

import io
from dataclasses import replace

import pytest
from msgspec import structs
from PIL import Image
from simcord.components import validate_components

from bot.adapters.discord_support.images import png
from bot.adapters.discord_support.images.card_emojis import EMOJI_NAMES
from bot.adapters.discord_support.ui import chip_panel
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.api.phrase import Template
from bot.api.replies import Plot
from bot.api.views.crowd import Crowd, CrowdHand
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
from bot.engine.cards import parse_cards
from bot.engine.events import Group, Stepped
from bot.engine.hands import Box, Hand, settle
from bot.engine.money import CHIP
from bot.engine.moves import Move
from bot.engine.rules import PRESETS, Rules

FACES = {card: f"<:{name}:{10**19}>" for card, name in EMOJI_NAMES.items()}
STYLE = Markdown(faces=FACES)
MOST = 1_000_000 * CHIP
RULES = replace(PRESETS["vegas"], max_bet=MOST, seats_per_player=7, turn_seconds=3599.9)
MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
LONGEST_HAND = "AS " * 11 + "AH 2S 2H 2D 2C TS"
NOTES = [Template("{text}")(text="*" * 150)] * 6


def fullest(name, cards):
    """Seven seats of four hands: in a round, and with its results while bets are taken."""
    cards, dealer = tuple(parse_cards(cards)), tuple(parse_cards(LONGEST_HAND))
    people = [Person("discord:1", name, f"{name}@discord#{n}", "discord:2", 1) for n in range(7)]
    hands = (HandView(cards, 2 * MOST, False, False, True),) * 4
    box = Box(MOST, [Hand(list(cards), 2 * MOST, split=True)] * 4, MOST // 2, MOST // 2)

    def view(hands, dealer, prompts, call, last):
        seats = [
            SeatView(
                number=n, person=person, chips=999 * MOST + 50, bet=MOST, last_bet=0, hands=hands,
                insurance=MOST // 2, sitting_out=True, away=True, leaving=True, newcomer=False,
                secret=False, may_borrow=False,
            )
            for n, person in enumerate(people, 1)
        ]  # fmt: skip
        return TableView(
            id=10**9, name=name, casino=name * 3, owner=name, rules=RULES, open=True, serial=10**12,
            dealer=dealer, seats=tuple(seats), prompts=prompts, call=call, last=last,
            waiting=tuple(people * 3), watching=(), stuck=False, private=False, crowd=None,
            crowded=False, paused=False, tournament=None, season=None,
        )  # fmt: skip

    prompts = tuple(
        Prompt(
            id=n, person=person, seat=n, several_seats=True, hand=3, hands=4, cards=cards,
            moves=MOVES, unaffordable=MOVES[2:4], seconds=7199.8, deadline=None, by_dm=True,
            credit=False, natural=False,
        )
        for n, person in enumerate(people, 1)
    )  # fmt: skip
    results = [
        SeatResult(1, p.label, False, settle(n, box, dealer, RULES), 0)
        for n, p in enumerate(people)
    ]
    last = LastRound(number=10**9, dealer=dealer, seats=tuple(results), common=False)
    call = BetCall(id=1, awaited=tuple(people), seconds=7199.8, deadline=None, gathering=False)
    return view(hands, (None, dealer[1]), prompts, None, None), view((), (), (), call, last)


@pytest.mark.parametrize("cards", ["TS TH", "TS 2H 3D 4C", LONGEST_HAND])
@pytest.mark.parametrize("name", ["ann", "W" * 32, "*" * 32, "🂡" * 32, "<א@" * 10])
async def test_the_largest_table_fits(name, cards):
    playing, betting = (TableLayouts(view, STYLE, 2e9) for view in fullest(name, cards))
    person = playing.view.seats[0].person
    for layout in (
        playing.table(NOTES),
        betting.table(NOTES),
        betting.reveal(betting.view.last, 16),
        playing.dm_hand(person, True, "x" * 70),
        betting.dm_hand(person, True, "x" * 70),
        OwnSide(playing.view, person.identity).layout(STYLE, 2e9, Extras(NOTES[0])),
        OwnSide(betting.view, person.identity).layout(STYLE, 2e9, Extras(NOTES[0])),
    ):
        assert layout.fits
        validate_components(layout.components, flags=1 << 15)


def test_a_table_too_full_for_faces_still_shows_every_card():
    playing, _ = fullest("ann", "TS TH")
    assert TableLayouts(playing, STYLE, 0).table().blocks[1].count("`10") == 56


@pytest.mark.parametrize(
    ("rules", "chips"),
    [
        (PRESETS["chatjack"], [1, 5, 10, 25, 100]),
        (PRESETS["workbench"], [0.1, 1, 5, 25, 100]),
        (PRESETS["vegas"], [1, 5, 25, 100, 500]),
        (PRESETS["owner"], [1, 5, 10, 25]),
        (Rules(min_bet=700, max_bet=7000, bet_step=700), [7, 14, 35, 70]),
        (Rules(min_bet=500, max_bet=500, bet_step=500), [5]),
    ],
)
def test_chips_suit_the_limits(rules, chips):
    assert [chip / CHIP for chip in chip_panel.denominations(rules)] == chips


def test_the_panel_greys_out_what_the_limits_forbid():
    view = structs.replace(fullest("ann", "TS TH")[1], rules=Rules())

    def grey(total):
        rows = chip_panel.rows(view, view.seats[0], total * CHIP)
        return [str(button.label) for row in rows for button in row if button.disabled]

    assert grey(0) == ["Bet 0", "Clear"]
    assert grey(4) == ["+100", "Bet 4"]
    assert grey(95) == ["+10", "+25", "+100"]


def test_every_card_has_a_face_of_its_own_that_discord_accepts():
    faces = {png.card_face(card) for card in EMOJI_NAMES}
    assert len(faces) == 53
    for face in faces:
        assert len(face) < 256 * 1024 and Image.open(io.BytesIO(face)).size == (128, 128)


@pytest.mark.parametrize("scores", [(), (0,), (0, 0), (-500,), (MOST, -MOST, 50)])
def test_any_scores_can_be_plotted(scores):
    assert Image.open(io.BytesIO(png.plot(Plot(scores), STYLE.plain))).size == (720, 360)


@pytest.mark.parametrize("name", ["W" * 32, "*" * 32, "🂡" * 32, "<א@" * 10])
async def test_a_crowd_of_500_fits_however_it_scatters(name):
    playing, betting = fullest(name, LONGEST_HAND)
    cards, seat = playing.prompts[0].cards, playing.seats[0]
    step = Stepped(cards[0], tuple(Group(move, cards, 50) for move in (*MOVES, None) * 2))
    hands = (CrowdHand(cards, 40, MOVES),) * 12
    crowd = Crowd(500, 500, 500, 4000 * MOST, cards[:2], (step,) * 40, hands, 480, 1, 7199.8)
    won = settle(1, Box(MOST, [Hand(parse_cards("AS KS"), MOST)]), parse_cards("TS 9S"), RULES)
    last = structs.replace(
        betting.last, seats=(SeatResult(1, name, False, won, 0),) * 500, common=True
    )
    everyone = {"seats": (seat,) * 500, "waiting": (seat.person,) * 100, "crowded": True}
    playing = structs.replace(playing, crowd=crowd, **everyone)
    betting = structs.replace(betting, crowd=Crowd(500, 499, 0, MOST), last=last, **everyone)
    for layout in (
        TableLayouts(playing, STYLE, 2e9).table(NOTES),
        TableLayouts(betting, STYLE, 2e9).table(NOTES),
        TableLayouts(betting, STYLE, 2e9).reveal(last, 16),
    ):
        assert layout.fits
        validate_components(layout.components, flags=1 << 15)
