"""The five questions, with what each answer would change in a casino as it now stands."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.api.phrase import Phrase
from bot.casino import money
from bot.casino.modes.registry import mode_for
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.settings import CasinoSettings
from bot.commands.call import Call
from bot.engine.rules import DEFAULT_PRESET, MOST_SEATS, ORDINARY_SEATS, PRESETS, Rules
from bot.render import words

_USUAL_TIME = "fri 20:00"


class Answer(NamedTuple):
    word: str
    """How it is written in the command. No two questions share a word."""
    label: Phrase
    about: Phrase | None
    casino: Mapping[str, str] = {}
    """The casino's settings that it changes."""
    table: Mapping[str, str] = {}
    """The settings that it changes at the channel's table, or gives to a new one."""
    opens: bool = False

    def commands(self) -> list[str]:
        """The ordinary commands that do the same."""
        if "rules" in self.table:
            return [f"admin open {self.table['rules']}"]
        commands = ["admin open"] if self.opens else []
        for command, changes in (("admin casino", self.casino), ("admin set", self.table)):
            if changes:
                commands.append(" ".join([command, *map(" ".join, changes.items())]))
        return commands


class Question(NamedTuple):
    name: str
    answers: tuple[Answer, ...]
    present: str
    """The word of the answer that describes the casino as it is."""
    hint: Phrase | None = None

    def answer(self, word: str) -> Answer | None:
        return next((each for each in self.answers if each.word == word), None)

    @property
    def present_answer(self) -> Answer:
        return next(each for each in self.answers if each.word == self.present)


def ask(call: Call) -> list[Question]:
    casino = call.casino
    table = _table(casino, call.table_if_any)
    return [_money(casino), table, _season(casino), _weekly(casino.settings), _language(call)]


def _answer(word: str, about: Phrase, casino: Mapping[str, str] | None = None) -> Answer:
    return Answer(word, words.setup.ANSWERS[word](), about, casino or {})


def _money(casino: Casino) -> Question:
    def answer(word: str, about: Phrase) -> Answer:
        is_so = casino.decided_money == casino.next_money == word
        return _answer(word, about, None if is_so else {"money": word})

    answers = answer("bank", words.setup.BANK()), answer("wallet", words.setup.WALLET())
    return Question("money", answers, casino.money)


def _table(casino: Casino, table: Table | None) -> Question:
    """An open table is never closed from here, as that would cut its players' hands short."""
    hint = words.setup.OTHER_CHANNEL()
    if table and (table.mode.needs_owner or mode_for(table.own_rules).needs_owner):
        leave_it = Answer("no-table", words.setup.LEAVE_IT(), words.setup.OWNED())
        return Question("table", (leave_it,), leave_it.word, hint)
    answers = [
        _answer("seven", words.setup.SEVEN()),
        _answer("crowd", words.setup.CROWD()),
    ]
    is_open = bool(table and table.open)
    answers = [
        each._replace(table=_table_settings(casino, table, each.word), opens=not is_open)
        for each in answers
    ]
    if table and is_open:
        return Question("table", tuple(answers), _size(table.own_rules), hint)
    none = _answer("no-table", words.setup.NO_TABLE())
    return Question("table", (*answers, none), none.word, hint)


def _size(rules: Rules) -> str:
    return "crowd" if rules.seats > ORDINARY_SEATS else "seven"


def _table_settings(casino: Casino, table: Table | None, size: str) -> dict[str, str]:
    """A table keeps all but its seats. A new one has the casino's preset, if that will do."""
    if table:
        seats = MOST_SEATS if size == "crowd" else ORDINARY_SEATS
        return {} if _size(table.own_rules) == size else {"seats": str(seats)}
    usual = casino.settings.default_rules
    if _size(PRESETS[usual]) == size and money.of_rules(PRESETS[usual]):
        return {"rules": usual}
    return {"rules": "crowd" if size == "crowd" else DEFAULT_PRESET}


def _season(casino: Casino) -> Question:
    settings = casino.settings

    def monthly(format: str) -> dict[str, str]:
        # Setting `format` again would undo what an admin has adjusted of it.
        changes = {} if settings.monthly_reset else {"monthly_reset": "on"}
        return changes | ({} if settings.format == format else {"format": format})

    rounds = CasinoSettings.read(casino.layers.from_chat(monthly("fair")).current).season_rounds
    fair = words.setup.FAIR(count=rounds) if rounds else words.setup.FAIR_WITHOUT_LIMIT()
    stop = {"monthly_reset": "off"} if settings.monthly_reset else None
    answers = (
        _answer("open", words.setup.OPEN(), monthly("open")),
        _answer("fair", fair, monthly("fair")),
        _answer("no-season", words.setup.NO_SEASON(), stop),
    )
    return Question("season", answers, settings.format if settings.monthly_reset else "no-season")


def _weekly(settings: CasinoSettings) -> Question:
    is_held = settings.tournament_times != "none"
    times = settings.tournament_times if is_held else _USUAL_TIME
    days = [words.setup.WEEKDAYS[each[:3]](time=each[4:]) for each in times.split(", ")]
    when = words.setup.WEEKLY(times=days, zone=settings.time_zone)
    start, stop = {"tournament_times": times}, {"tournament_times": "none"}
    answers = (
        _answer("weekly", when, None if is_held else start),
        _answer("no-weekly", words.setup.NO_WEEKLY(), stop if is_held else None),
    )
    present = "weekly" if is_held else "no-weekly"
    return Question("weekly", answers, present, words.setup.OTHER_TIME())


def _language(call: Call) -> Question:
    library, setting = call.resources.languages.library, call.casino.settings.language
    present = library[setting].code
    answers = tuple(
        Answer(
            code,
            words.general.WORDS(words=[library.name(code)]),
            None,
            {} if code == present else {"language": code},
        )
        for code in library.codes
    )
    return Question("language", answers, present, words.setup.OWN_LANGUAGE())
