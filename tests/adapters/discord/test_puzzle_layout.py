"""The daily puzzle's cards, from views made by hand."""

from datetime import date
from types import SimpleNamespace

import pytest
from discord import MessageFlags
from simcord.components import validate_components

from bot.adapters.discord_support.images.card_emojis import EMOJI_NAMES
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Template
from bot.api.replies import Reply
from bot.api.views.puzzle import Graded, PuzzleView, Question
from bot.engine.cards import DECK
from bot.engine.moves import Move
from bot.render import words
from tests.rigs import discord_messages as read

FACES = {card: f"<:{name}:{10**19}>" for card, name in EMOJI_NAMES.items()}
EIGHTS = "8S", "8H"
VALUES = {
    Move.SURRENDER: -0.5,
    Move.SPLIT: 0.12,
    Move.DOUBLE: -1.07,
    Move.STAND: 0.11,
    Move.HIT: -0.1,
}


def saying(text):
    return Template("{text}")(text=text)


async def card(faces=FACES, *, seen=(), offers=(), **parts):
    answers = {move: f"puzzle {move}" for move in VALUES}
    question = Question(EIGHTS, "TD", seen, (saying("6 decks"),), answers)
    view = PuzzleView(date(2027, 3, 10), (True, False, None, None, None), question, 7, **parts)
    reply = Reply(saying("As text"), puzzle=view, offers=offers)
    message = await OutgoingMessage.of(reply, Markdown(faces=faces))
    return SimpleNamespace(content="", components=message.layout.components)


async def test_the_buttons_have_one_order_and_one_colour():
    buttons = read.buttons(await card())
    assert list(buttons) == ["Hit", "Stand", "Double", "Split", "Surrender"]
    assert len({button["style"] for button in buttons.values()}) == 1
    assert buttons["Hit"]["custom_id"] == "answer::7:puzzle hit"


async def test_a_move_that_costs_more_has_a_shorter_bar():
    graded = Graded(EIGHTS, "6D", (), Move.STAND, VALUES, saying("Two 8s are better than 16."))
    lines = read.text(await card(graded=graded)).replace("\N{MINUS SIGN}", "-").splitlines()
    assert lines[:9] == [
        "❌ Split was better",
        "8♠ 8♥ 16 against 6♦ ",
        "████████ +12 Split ⭐",
        "███████· +11 Stand ← you",
        "███····· -10 Hit",
        "█······· -50 Surrender",
        "█······· -107 Double",
        "Average win or loss on a bet of 100",
        "Two 8s are better than 16.",
    ]


@pytest.mark.parametrize("faces", [FACES, {}], ids=["emojis", "text"])
async def test_the_fullest_message_is_within_discords_limits(faces):
    seen, long = tuple(DECK[:16]), saying("word " * 80)
    graded = Graded(EIGHTS, "6D", tuple(DECK[16:32]), Move.HIT, VALUES, long)
    parts = {"graded": graded, "above": long, "notes": (long, long)}
    shown = await card(faces, seen=seen, offers=(words.offers.PLAY,), **parts)
    validate_components(shown.components, flags=MessageFlags(components_v2=True).value)
    assert all(Markdown(faces=faces).card(each) in read.markdown(shown) for each in DECK[:32])
