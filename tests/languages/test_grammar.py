"""Words agree with the numbers before them, and each language has its own punctuation."""

import re

import pytest

from bot.api.language import ENGLISH
from bot.api.phrase import Style
from bot.api.plan import Plan
from bot.engine.moves import Move
from bot.languages.library import Library
from bot.render import words
from scripts.catalogues import entries
from tests.rigs.house import MAIN, table

LIBRARY = Library()
_AFTER_A_NUMBER = re.compile(
    r"\{(?P<name>\w+)(?::(?P<format>money|signed|,|g))?\}\** "
    r"(?:tournament |largest |more )?(?P<word>\w{3,})"
)
_NUMBERS = {
    *("count", "most", "length", "number", "chosen", "taken", "asked"),
    *("seats", "hands", "players", "entrants", "rounds", "days", "cards", "points"),
}
"""The values that have no format, and yet may count something."""


def forms(language, template):
    """For one, two and five."""
    if language is ENGLISH:
        return [template.source, *[template.plural or template.source] * 2]
    counts = (1, 2, 5) if template.plural else (None,) * 3
    return [language.translation(template.key, template.source, count) for count in counts]


def counted(form):
    """Each number's name, with the word after it."""
    found = _AFTER_A_NUMBER.finditer(form)
    return [
        (each["name"], each["word"]) for each in found if each["format"] or each["name"] in _NUMBERS
    ]


@pytest.mark.parametrize("code", LIBRARY.codes)
def test_a_word_that_changes_with_its_number_has_plural_forms_everywhere(code):
    said = {key: forms(LIBRARY[code], entry.template) for key, entry in entries().items()}
    plurals = {
        word
        for one, *several in said.values()
        for form in several
        for _, word in counted(form)
        if word not in re.findall(r"\w+", one)
    }
    assert len(plurals) > 10
    unchanging = {
        key: word
        for key, (one, *several) in said.items()
        for name, word in counted(one)
        if word in plurals and all((name, word) in counted(form) for form in several)
    }
    assert unchanging == {}


@pytest.mark.parametrize(
    ("code", "buy_in", "expected"),
    [
        ("en", 1, "1 chip,"),
        ("en", 1.5, "1.50 chips,"),
        ("es", 1, "1 ficha."),
        ("es", 2, "2 fichas."),
        ("fr", 1.5, "1,50 jeton,"),
        ("fr", 2.5, "2,50 jetons,"),
        ("ru", 21, "21 фишку."),
        ("ru", 1.5, "1,50 фишки."),
        ("ru", 100, "100 фишек."),
    ],
)
async def test_chips_are_counted_by_the_amount(open_house, code, buy_in, expected):
    tables = (table(min_bet=1, bet_step=0.5, buy_in=buy_in),)
    house = await open_house(plan=Plan(tables, {"language": code}))
    reply = await house.send("ann", "join")
    assert expected in reply.text.render(Style().speaking(house.service.language_at(MAIN)))


def test_those_who_have_chosen_govern_the_verb():
    said = [str(words.discord_hands.CHOSEN(count=count, asked=9)) for count in (1, 2)]
    assert said == ["1 of 9 has chosen", "2 of 9 have chosen"]


def test_french_has_a_space_before_a_colon():
    french = LIBRARY["fr"]
    assert words.general.SECTION(title="a", body="b").render(Style().speaking(french)) == "a\xa0: b"
    tight = [
        key
        for key, entry in entries().items()
        for form in forms(french, entry.template)
        if re.search(r"[^\xa0][:;?!](\s|$)", form)
    ]
    assert tight == []


@pytest.mark.parametrize("code", LIBRARY.codes)
def test_ircs_prompt_and_address_are_the_same_in_every_language(code):
    style = Style("!").speaking(LIBRARY[code])
    prompt = words.table.TURN(who="ann", total=13, moves=[Move.HIT, Move.STAND])
    assert prompt.render(style) == "ann (13): !hit !stand"
    assert words.irc.ADDRESSED(nick="ann", text="x").render(style) == "ann: x"
    assert (
        words.irc.ADDRESSED_TO_SEVERAL(nicks=["ann", "bob"], text="x").render(style)
        == "ann, bob: x"
    )
