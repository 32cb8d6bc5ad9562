"""Write bot/languages/catalogues/holecard.pot from the code, and bring each .po up to date.

Run it after changing a sentence. `python scripts/catalogues.py it` also starts a catalogue for
Italian. The bot reads the .po files themselves, so nothing is compiled.

Most card terms in glossary.csv were checked against excerpts of casinos' and guides' pages in each
language. Those for the redeal, seasons and tournaments are a model's own choice.
"""

import ast
import importlib
import io
import pkgutil
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import bot
from bot.adapters.discord_support.receiving import slash
from bot.api.language import language_code
from bot.api.phrase import CATALOGUE, Style, Template
from bot.casino.stored.settings import CasinoSettings
from bot.commands.managing.admin_table import TABLE_SETTINGS
from bot.commands.registry import COMMANDS
from bot.languages.library import SHIPPED
from bot.render import words
from bot.render.words.discord import dialog_title, option_name
from bot.settings.fields import declared
from bot.settings.values import description

ROOT = Path(bot.__file__).parent.parent
POT = SHIPPED / "holecard.pot"
HEADER = """\
# Holecard's sentences. docs/operating.md#translations has the rules, and glossary.csv the terms.
# The catalogues that ship are model-translated, and not reviewed by native speakers."""

_BUTTON = "A button. It should be about as short as the English, for phones.", 80
_KINDS: list[tuple[str, str, int | None]] = [
    (r"command\.[^.]+", "What a command does, in help and in Discord's list. No full stop.", 100),
    (r"command\..+", "What an argument of a command is for. No full stop.", 100),
    (r"argument\..+", "An argument's name in a form, a slash command and, in capitals, help.", 32),
    (r"dialog\..+", "The title of the form that asks for a command's arguments.", 45),
    (r"setting\..+", "What a setting is for. Names and values of settings stay English.", 100),
    (r"discord\.GROUPS\..+", "What a family of slash commands is for.", 100),
    (
        r"discord_sheets\.PICKERS\..+|cards\.(ACTION|VALUE|MEMBER)",
        "What an option of a slash command is for.",
        100,
    ),
    (r"discord_sheets\.(NEW_VALUE|INSTEAD)", "The label of a field in a form.", 45),
    (r"settings\.GROUPS\..+", "A page of the settings.", 45),
    (r"discord\.CHART_LETTERS\..+", "A move in a cell of the chart. Each needs its own.", 1),
    (r"offers?\..+|discord\.MOVES\..+|cards\.(BUTTONS|STATES)\..+", *_BUTTON),
]
_VALUES = {
    "money": "an amount",
    "signed": "an amount with + or -",
    "ordinal": "a rank such as 3rd",
    "cards": "playing cards",
    "list": "a list with commas (:and or :or may replace :list)",
    "date": "a date",
}
SAME_EVERYWHERE = ("table.TURN", "irc.ADDRESSED", "irc.ADDRESSED_TO_SEVERAL")
"""Scripts read the prompt `ann (13): !hit !stand`, and IRC clients look for `ann:`."""
_LABELLED = ("Button", "Offer", "any_time", "buttons.any_time")


class Entry(NamedTuple):
    template: Template
    place: str
    note: str
    """What is particular to it, if anything."""
    limit: int | None
    """In characters, with its values filled in."""


@cache
def entries() -> dict[str, Entry]:
    """Every template that has something to translate, by key, in the order of the source."""
    places = dict(_declared())
    for found in pkgutil.walk_packages(bot.__path__, "bot."):
        if found.name != "bot.__main__":
            importlib.import_module(found.name)
    comments, labels = dict(_comments()), _button_labels()
    found_entries = {}
    for key, template in sorted(CATALOGUE.items(), key=lambda item: item[0].partition(".")[0]):
        if not _needs_translating(template):
            continue
        place, comment = comments.get(template) or (
            places.get(key, "bot/render/words/offers.py"),
            "",
        )
        kinds = (kind[1:] for kind in _KINDS if re.fullmatch(kind[0], key))
        note, limit = next(kinds, _BUTTON if template in labels else ("", None))
        found_entries[key] = Entry(template, place, note or comment, limit)
    return found_entries


def _declared() -> Iterator[tuple[str, str]]:
    """Texts that are part of a declaration get their templates when they are first asked for."""
    for command in COMMANDS:
        phrases = [command.description(), *map(command.description, command.args)]
        if command.args:
            phrases += [dialog_title(command.name), *map(command.label, command.args)]
        yield from ((phrase.template.key, "bot/commands") for phrase in phrases)
    options = slash.payload(COMMANDS, Style())
    while options:
        option = options.pop(0)
        options += option.get("options", [])
        if "options" not in option:
            yield option_name(option["name"]).template.key, "bot/commands"
    for place, settings in (
        ("bot/settings/rules.py", TABLE_SETTINGS),
        ("bot/casino/stored/settings.py", declared(CasinoSettings)),
    ):
        for key, (_, about) in settings.items():
            yield description(key, about).template.key, place


def _needs_translating(template: Template) -> bool:
    """It has a word, or a colon, before which some languages put a space."""
    has_colon = ": " in _own_text(template) and template.key not in SAME_EVERYWHERE
    return has_colon or _has_words(template)


def _has_words(template: Template) -> bool:
    return any(map(str.isalpha, _own_text(template)))


def _own_text(template: Template) -> str:
    return re.sub(r"`[^`]*`|<t:.*?>|\{.*?\}", "", template.source)


def _sources() -> Iterator[tuple[Path, str]]:
    return ((path, path.read_text("utf-8")) for path in sorted((ROOT / "bot").rglob("*.py")))


def _comments() -> Iterator[tuple[Template, tuple[str, str]]]:
    """Each template with its file, and its docstring or the comment over its paragraph."""
    for path, text in _sources():
        if path.parent.name != "words":
            continue
        body, lines = ast.parse(text).body, text.splitlines()
        for statement, after in zip(body, [*body[1:], None], strict=True):
            if not isinstance(statement, ast.Assign | ast.AnnAssign):
                continue
            if not re.search(r"\b(T|Template)\(", ast.unparse(statement)):
                continue
            paragraph = "\n".join(lines[: statement.lineno]).rpartition("\n\n")[2]
            comment = " ".join(re.findall(r"^# (.*)", paragraph, re.MULTILINE))
            if isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant):
                comment = " ".join(str(after.value.value).split())
            for name in re.findall(r"\w+", lines[statement.lineno - 1].partition("=")[0]):
                found = getattr(getattr(words, path.stem), name)
                for each in found.values() if isinstance(found, dict) else [found]:
                    yield each, (path.relative_to(ROOT).as_posix(), comment)


def _button_labels() -> set[Template]:
    """The templates that are written out in the making of a button."""
    found = set()
    for _, text in _sources():
        if not any(f"{maker}(" in text for maker in _LABELLED):
            continue
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in _LABELLED:
                for owner, name in re.findall(r"(\w+)\.([A-Z_]+)\(", ast.unparse(call)):
                    found.add(getattr(getattr(words, owner, None), name, None))
    return {each for each in found if isinstance(each, Template)}


def _notes(entry: Entry) -> Iterator[str]:
    source = entry.template.source
    yield entry.note or f"Said in chat, on the subject of {Path(entry.place).stem}."
    if entry.limit:
        yield f"At most {entry.limit} characters."
    for name, spec in dict(re.findall(r"\{(\w+):(\w+)\}", source)).items():
        if spec in _VALUES:
            yield f"{name} is {_VALUES[spec]}."
    if not _has_words(entry.template):
        yield "It has no words. Only its punctuation may need changing."
    if "`" in source:
        yield "What is between backticks is a command, and stays as it is."


def template() -> Catalog:
    catalog = Catalog(
        header_comment=HEADER,
        project="Holecard",
        version="",
        msgid_bugs_address="the project's issue tracker",
        fuzzy=False,
    )
    for key, entry in entries().items():
        source, plural = entry.template.source, entry.template.plural
        message = catalog.add(
            (source, plural) if plural else source,
            locations=[(entry.place, 0)],
            auto_comments=list(_notes(entry)),
            flags=[f"max-length:{entry.limit}"] if entry.limit else [],
            context=key,
        )
        message.flags.discard("python-format")
    return catalog


def load(code: str) -> Catalog:
    """A language's catalogue, or a new one, with the entries of today's code.

    A translation whose English has changed is kept and marked fuzzy, so it is not used.
    """
    path, new = SHIPPED / f"{code}.po", template()
    old = read_po(io.StringIO(path.read_text("utf-8")), code) if path.exists() else None
    new.locale = Locale.parse(code)
    if old:  # its plural rule, which may not be that of today's Babel
        new.mime_headers = [each for each in old.mime_headers if each[0] == "Plural-Forms"]
    new.last_translator = old.last_translator if old else "model-translated"
    new.language_team = old.language_team if old else "none"
    before = {message.context: message for message in old or () if message.id}
    for message in new:
        if not message.id:
            continue
        if message.pluralizable:
            message.string = ("",) * new.num_plurals
        was = before.get(message.context)
        if was and was.pluralizable == message.pluralizable and any(was.string or ()):
            message.string, message.user_comments = was.string, was.user_comments
            if was.fuzzy or was.id != message.id:
                message.flags.add("fuzzy")
    return new


def save(catalog: Catalog, path: Path) -> None:
    """Without the dates, which would change the file at every run."""
    file = io.BytesIO()
    write_po(file, catalog, width=100, include_lineno=False)
    text = re.sub(
        r'(?m)^"(POT-Creation-Date|PO-Revision-Date|Generated-By): .*\n',
        "",
        file.getvalue().decode(),
    )
    path.write_text(text.rstrip() + "\n", "utf-8")


def main(new_codes: list[str]) -> None:
    save(template(), POT)
    for code in sorted({*map(language_code, new_codes), *(p.stem for p in SHIPPED.glob("*.po"))}):
        catalog = load(code)
        save(catalog, SHIPPED / f"{code}.po")
        left = sum(bool(each.id and (each.fuzzy or not any(each.string or ()))) for each in catalog)
        print(f"{code}: {left} of {len(catalog)} entries to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
