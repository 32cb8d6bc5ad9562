"""All that Discord shows is drawn from a keyed template, with a style of the adapter's own."""

import pytest
from PIL import ImageDraw

from bot.adapters.discord_support.images.attachments import attachment
from bot.adapters.discord_support.receiving import slash
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import dialog
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase, Template
from bot.api.replies import Chart, ChartRow, Plot
from bot.engine.moves import Move
from bot.table_service import TableService
from tests.rigs import discord_messages as read

MARK = "§"


@pytest.fixture
def mark_keyed_text(monkeypatch):
    """Call it to stand in for a translation, which `str(phrase)` and bare strings would miss."""

    def render(phrase, style):
        text = phrase.template.fill(phrase.values, style)
        return text + MARK if phrase.template.key else text

    def start():
        monkeypatch.setattr(Phrase, "render", render)
        monkeypatch.setattr(Phrase, "__str__", lambda phrase: "drawn too early")

    return start


def unmarked(texts):
    assert texts
    return [text for text in texts if not text.endswith(MARK)]


async def test_the_buttons_of_a_round(server, mark_keyed_text):
    server = await server("TS TD 9H 7C", rules="vegas")
    mark_keyed_text()
    labels = set()
    for command, options in [("table", {}), ("join", {}), ("bet", {"amount": "10"})]:
        await server.ann.slash(command, **options)
        labels |= set(read.buttons(server.table()))
    await server.ann.slash("stand")
    labels |= set(read.buttons(server.table())) | set(read.buttons(server.ann.hand()))
    (panel,) = (await server.ann.press(f"Pick a bet{MARK}")).messages
    labels |= set(read.buttons(panel))
    assert {f"{label}{MARK}" for label in ("Help", "Repeat bet", "Hit", "Clear")} <= labels
    assert unmarked(labels) == []


async def test_slash_commands_and_dialogs(mark_keyed_text):
    mark_keyed_text()
    style, texts = Markdown(), []
    entries = slash.payload(TableService.commands, style.plain)
    while entries:
        entry = entries.pop()
        entries += entry.get("options", [])
        texts.append(entry["description"])
    bet = next(command for command in TableService.commands if command.name == "bet")
    form = dialog(bet, bet.args[:1], Action(ActionType.ASK, "bet"), style)
    (field,) = form.children
    texts += [form.title, field.text, field.description]
    assert unmarked([text for text in texts if not text.endswith("…")]) == []


async def test_the_words_in_images(mark_keyed_text, monkeypatch):
    mark_keyed_text()
    texts = []
    monkeypatch.setattr(
        ImageDraw.ImageDraw, "text", lambda _, at, text, *a, **k: texts.append(text)
    )
    chart = Chart(Template("")(), (ChartRow("hard", "11", ((Move.DOUBLE, Move.HIT),) * 10),))
    for subject in (chart, Plot((0, 500))):
        texts.append((await attachment(subject, Markdown().plain)).alt)
    assert unmarked([text for text in texts if text != "A" and not text.isdecimal()]) == []
