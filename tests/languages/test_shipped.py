"""The catalogues that ship are complete, and fit Discord and IRC. `-k pt_BR` tests one."""

import re
import shutil
import subprocess
import sys
import zipfile
from functools import partial

import pytest
from msgspec.structs import replace
from PIL import ImageFont

from bot.adapters.discord_support.images import png
from bot.adapters.discord_support.receiving import slash
from bot.adapters.discord_support.receiving.slash import localised
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.table_kinds import side_of
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.adapters.discord_support.ui.tournament import TournamentLayouts
from bot.adapters.irc_support.output.style import IrcStyle, size
from bot.adapters.irc_support.output.target import Target
from bot.api.phrase import Style
from bot.api.views.tournament import Stack, TournamentView
from bot.casino.stored.settings import CasinoSettings
from bot.commands import registry
from bot.commands.parsing import own_words
from bot.config import IrcNetwork
from bot.engine.contest import Stage
from bot.engine.rules import Rules
from bot.languages import catalogue
from bot.languages.library import SHIPPED, Library
from bot.render import lines, words
from bot.settings.fields import declared
from bot.settings.values import description
from scripts.catalogues import POT, ROOT, entries
from tests.adapters.discord.test_layouts import LONGEST_HAND, NOTES, STYLE, fullest
from tests.rigs import discord_spec, languages

CODES = sorted(path.stem for path in SHIPPED.glob("*.po"))


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """With the pseudo-language, which shows that a complete catalogue can pass."""
    return Library(languages.folder(tmp_path_factory.mktemp("pseudo")))


@pytest.fixture(params=[languages.PSEUDO, *CODES], ids="lang_{}".format)
def language(request, library):
    return library[request.param]


def forms(language, template):
    counts = (0, 1, 2, 5, 21) if template.plural else (None,)
    return {language.translation(template.key, template.source, count) for count in counts}


def test_it_is_complete_and_sound(language, library):
    path = SHIPPED / f"{language.code}.po"
    assert not (catalogue.read(path, language.code).problems if path.exists() else library.problems)
    missing = [key for key, entry in entries().items() if None in forms(language, entry.template)]
    assert not missing, "run scripts/catalogues.py, and translate these"


def test_the_template_is_current():
    keys = re.findall(r'^msgctxt "(.*)"', POT.read_text("utf-8"), re.MULTILINE)
    assert set(keys) == set(entries()), "run scripts/catalogues.py"


def test_labels_and_descriptions_fit(language):
    too_long = {
        key: form
        for key, entry in entries().items()
        for form in filter(None, forms(language, entry.template))
        if entry.limit and len(re.sub(r"\{.*?\}", "1,000,000", form)) > entry.limit
    }
    assert too_long == {}


def test_each_move_of_the_chart_has_its_own_letter_and_the_font_has_all_letters(language):
    style, font = Style().speaking(language), ImageFont.truetype(png.FONT, 20)
    letters = {move: letter().render(style) for move, letter in words.discord.CHART_LETTERS.items()}
    assert len(set(letters.values())) >= len(letters) - 1  # no table has surrender and redeal
    drawn = [e.template for key, e in entries().items() if re.search("CHART|PLOT|MOVES", key)]
    text = "".join(form or "" for each in drawn for form in forms(language, each))
    text = text.replace("\n", "")
    blank = bytes(font.getmask("\U000f0000"))
    assert {
        c for c in set(text + language.money(10**6)) if bytes(font.getmask(c)) == blank
    } == set()


def test_its_own_words_for_the_moves_work(language):
    for meant, typed in own_words(language).items():
        for word in typed:
            assert registry.parse(word, language) == registry.parse(meant), word


def test_slash_commands_fit(library):
    def length(entry):
        """Discord counts the longest translation of each field."""
        texts = (
            [entry.get(field, ""), *entry.get(f"{field}_localizations", {}).values()]
            for field in ("name", "description", "value")
        )
        inner = (*entry.get("options", ()), *entry.get("choices", ()))
        return sum(max(map(len, each)) for each in texts) + sum(map(length, inner))

    draw = partial(slash.payload, registry.COMMANDS)
    commands = localised(draw, [library[code] for code in library.codes])
    discord_spec.require_valid([("PUT", "/applications/1/commands", commands)])
    assert max(map(length, commands)) <= 8000
    bet = next(command for command in commands if command["name"] == "bet")
    assert bet["description_localizations"]["el"] == languages.greek(bet["description"])
    assert bet["options"][0]["name_localizations"]["el"] == languages.greek("amount")


@pytest.mark.parametrize("name", ["W" * 32, "*" * 32])
def test_the_largest_table_fits_discord(language, name):
    style = STYLE.speaking(language)
    playing, betting = (TableLayouts(view, style, 2e9) for view in fullest(name, LONGEST_HAND))
    person = playing.view.seats[0].person
    layouts = [playing.table(NOTES), betting.table(NOTES), betting.reveal(betting.view.last, 16)]
    layouts.append(playing.dm_hand(person, True, "x" * 70))
    stacks = (Stack(7, 1, name, 9_999_950, True, True),) * 7
    final = TournamentView(3e9, 500, True, Stage.FINAL, 12, stacks, 7, 12, 1)
    for view in (replace(each.view, tournament=final) for each in (playing, betting)):
        layouts.append(TournamentLayouts(view, style, 2e9, final).table(NOTES))
        layouts.append(side_of(view, person.identity).layout(style, 2e9, Extras(NOTES[0])))
    assert [(each.fits, each.style.language) for each in layouts] == [(True, language)] * 8


def test_a_table_that_an_operators_words_would_burst_is_drawn_in_english(tmp_path):
    wordy = languages.folder(tmp_path, it={"discord.AWAY": "via " * 500})
    playing, _ = fullest("ann", LONGEST_HAND)
    layout = TableLayouts(playing, STYLE.speaking(Library(wordy)["it"]), 2e9).table()
    assert layout.fits and "away" in layout.blocks[1]


def test_what_irc_does_not_split_fits_a_line(language):
    network = IrcNetwork(colour=True)
    target = Target(network, IrcStyle(network), "#" + "c" * 31, "PRIVMSG", lambda: language)
    playing, _ = fullest("W" * 30, "2S 2H 2D 2C AS AH AD AC")
    prompt = playing.prompts[0]
    for phrase in (words.irc.BACK(), lines.private_prompt(playing, prompt)):
        assert size(target.style.draw(phrase)) <= target.limit
    assert max(map(size, target.draw(lines.table(playing)))) <= target.limit


def test_the_wheel_holds_the_catalogues_and_the_font(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    [wheel] = (tmp_path / "dist").iterdir()
    wanted = [POT, *SHIPPED.glob("*.po"), png.FONT, png.FONT.with_name("LICENSE")]
    with zipfile.ZipFile(wheel) as packed:
        assert {path.relative_to(ROOT).as_posix() for path in wanted} <= set(packed.namelist())


def test_every_setting_is_described_in_the_readers_language(language):
    style = Style().speaking(language)
    for settings in (Rules, CasinoSettings):  # a key that both have is translated once
        for key, (_, about) in declared(settings).items():
            assert description(key, about).render(style) != about, key
