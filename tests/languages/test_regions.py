"""An operator's files for a region, such as `es-ES.po`, and who reads them."""

from functools import partial

import pytest

from bot.adapters.discord_support.receiving import slash
from bot.adapters.discord_support.receiving.slash import localised
from bot.api.phrase import Style
from bot.commands.registry import COMMANDS
from bot.languages.library import Library
from bot.render import words
from tests.rigs import languages

SHIPPED = Library()
WINS, LOSES = (each(who="ann", amount=500) for each in (words.play.WINS, words.play.LOSES))


def library_of(folder, names, key="play.WINS", text="{who} FILE {amount:money}"):
    """Each file rewords one sentence, and puts its own name into it."""
    for name in names.split():
        entries = {key: text.replace("FILE", name.replace("_", "-"))}
        (folder / f"{name}.po").write_text(languages.po(name[:2], entries), "utf-8")
    library = Library(folder)
    assert library.problems == []
    return library


def said(library, code, phrase):
    return phrase.render(Style().speaking(library[code]))


@pytest.mark.parametrize(
    ("files", "asked", "read"),
    [
        ("es-ES", "es es-ES es-419", "es-ES"),
        ("en_US", "en en-US en-GB", "en-US"),
        ("en_GB", "en en-GB", "en-GB"),
        ("es_MX", "es es-MX es-419", "es-MX"),
        ("es_ES es_MX", "es es-ES", "es-ES"),
        ("es_ES es_MX", "es-MX", "es-MX"),
        ("es es_ES", "es es-419", "es"),
        ("es es_ES", "es-ES", "es-ES"),
        ("es_AR es_MX", "es es-ES", None),
        ("pt_PT", "pt pt-PT", "pt-PT"),
        ("pt_PT", "pt-BR", None),
        ("pt", "pt pt-BR pt-PT", "pt"),
        ("pt_BR pt_PT", "pt pt-BR", "pt-BR"),
        ("it_CH it_IT", "it", "it-IT"),
        ("zh_Hans zh_Hant", "zh-TW", "zh-Hant"),
    ],
)
def test_it_lies_over_the_language_that_ships(tmp_path, files, asked, read):
    library = library_of(tmp_path, files)
    for code in asked.split():
        assert said(library, code, WINS) == (f"ann {read} 5" if read else said(SHIPPED, code, WINS))
        assert said(library, code, LOSES) == said(SHIPPED, code, LOSES)


def test_the_operators_plain_file_lies_between(tmp_path):
    library_of(tmp_path, "de", "play.LOSES")
    library = library_of(tmp_path, "de_AT")
    assert [said(library, "de-AT", each) for each in (WINS, LOSES)] == ["ann de-AT 5", "ann de 5"]


def test_only_an_unusual_region_is_a_choice_of_its_own(tmp_path):
    library = library_of(tmp_path, "en_US de_DE es_MX")
    assert set(library.codes) == {*SHIPPED.codes, "es_MX"}
    assert [library[code].money(1_234_550) for code in ("es", "es-MX")] == [
        "12.345,50",
        "12,345.50",
    ]


def test_slash_commands_are_described_from_it_too(tmp_path):
    library = library_of(tmp_path, "es-ES it_IT", "command.hit", "FILE")
    commands = localised(partial(slash.payload, COMMANDS), [library[x] for x in library.codes])
    about = {each["name"]: each["description_localizations"] for each in commands}
    assert [about["hit"][each] for each in ("es-ES", "es-419", "it")] == ["es-ES", "es-ES", "it-IT"]
    assert about["stand"]["es-ES"] == about["stand"]["es-419"]
