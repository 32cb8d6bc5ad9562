"""A typed line, read as a command and its arguments."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.api.amounts import in_cash, is_share, parse_share
from bot.api.commands import Arg, ArgKind, Command
from bot.api.language import Language
from bot.api.phrase import Style
from bot.api.requests import Invocation
from bot.commands.declaring import Declared
from bot.engine.keyboard import DOUBLE_QUOTES, END_PUNCTUATION, SINGLE_QUOTES, bare, plain, unmarked
from bot.render.words.personal import TYPED

COURTESIES = frozenset({"please", "pls", "plz", "thanks", "thank", "you", "thx", "ty", "dealer"})
_ASIDES = COURTESIES | {"me", "it", "them", "now", "again", "on", "in", "cards", "game", "lol"}
"""Words that may follow a move. With any other, as in `hit bob with a trout`, it is only chat."""

_PLEASE = re.compile(r"^\s*(?:please|pls|plz),?\s", re.IGNORECASE)
_TABLE = re.compile(r"@([0-9]{1,9})")
_EMOJI = re.compile(r"<a?:\w+:\d+>|:\w+:?|[:;]-?\w|xd|[^\w@]*")
_NUMBER = re.compile(r"\$?\d[\d.,]*s?")
_QUOTED = "|".join(
    rf"[{marks}]([^{marks}]*)[{marks}][.,:;!?]*(?!\S)" for marks in (DOUBLE_QUOTES, SINGLE_QUOTES)
)
_WORD = re.compile(rf"(?:{_QUOTED}|(\S+))\s*")
_BARE_WORD = re.compile(r"\s*(\S+)\s*")
_WITH_NUMBER = re.compile(r"([^\W\d]+)[:=]?(\$?\d[\d.,]*[kк%$]?)")
_MOST_WORDS_IN_AMOUNT = 5


class Meaning(NamedTuple):
    declared: Declared
    fixed: str = ""
    """The arguments that the word itself gives, as `decline` gives `no`."""


def own_words(language: Language) -> dict[str, list[str]]:
    """Map `bet` and each move to the words that a language's speakers may type for it."""
    found = {}
    for meant, template in TYPED.items():
        listed = plain(template().render(Style().speaking(language)))
        words = (" ".join(bare(each).casefold().split()) for each in listed.split(","))
        if others := [word for word in words if word not in ("", meant)]:
            found[meant] = others
    return found


class Spellings:
    """Every way to type each command. Where a word of `languages` is also English, English wins."""

    def __init__(self, declared: Collection[Declared], languages: Iterable[Language]) -> None:
        self._meanings: dict[str, Meaning] = {}
        for each in declared:
            for synonym in filter(None, each.synonyms.split(", ")):
                typed, _, fixed = synonym.partition("=")
                for gap in (" ", "", "-", "_"):
                    self._meanings[typed.replace(" ", gap)] = Meaning(each, fixed)
        for each in declared:
            for alias in (each.command.name, *each.command.aliases):
                word, _, fixed = alias.partition("=")
                self._meanings[word] = Meaning(each, fixed)
        # The picker's `coach hint` works typed too, unless the row's own command takes arguments.
        for each in declared:
            row = self._meanings.get(each.command.under)
            if row and each.command.choice and not row.declared.command.args:
                self._meanings[f"{each.command.under} {each.command.choice}"] = Meaning(each)
        for language in languages:
            for meant, words in own_words(language).items():
                for word in (*words, *map(unmarked, words)):
                    self._meanings.setdefault(word, self._meanings[meant])
        self._most_words = max(len(words.split()) for words in self._meanings)
        # A family's word, such as `admin`, asks for help if none of its commands follows it.
        [explain] = (each for each in declared if each.command.introduces)
        for each in declared:
            family, _, member = each.command.name.partition(" ")
            if member:
                self._meanings.setdefault(family, Meaning(explain, family))

    def find(self, line: str) -> tuple[Meaning, str] | None:
        """Find the longest spelling that starts a line. Return its meaning and the line's rest."""
        found, words, at = None, list[str](), 0
        while len(words) < self._most_words and (word := _BARE_WORD.match(line, at)):
            words.append(bare(word[1]).casefold())
            at = word.end()
            if meaning := self._meaning(" ".join(words)):
                found = meaning, line[at:]
        return found or self._run_together(line)

    def _meaning(self, words: str) -> Meaning | None:
        """A Turkish keyboard makes `DAİLY` of `daily`, and a phone may add an accent."""
        return self._meanings.get(words) or self._meanings.get(unmarked(words))

    def _run_together(self, line: str) -> tuple[Meaning, str] | None:
        """Read `bet10` or `j4`. A command must opt in, as `e4` and `d20` belong to other games."""
        word, _, rest = plain(line).strip().partition(" ")
        parts = _WITH_NUMBER.fullmatch(unmarked(word).rstrip(END_PUNCTUATION))
        if parts and (meaning := self._meanings.get(parts[1])):
            pattern = meaning.declared.attached
            if pattern and re.fullmatch(pattern, parts[2]):
                return meaning, f"{parts[2]} {rest}"
        return None


def read(line: str, spellings: Spellings, currency: str) -> Invocation | None:
    """Read a line as a command. None if it is not one, or is chat that only starts like one."""
    found = spellings.find(_PLEASE.sub("", line))
    if found is None:
        return None
    (declared, fixed), rest = found
    command, table = declared.command, None
    if all(arg.kind is not ArgKind.TEXT for arg in command.args):
        rest, table = _without_table(rest)
    acts_at_once = command.at_table and (fixed or not command.args)
    if acts_at_once and not all(map(_is_aside, rest.split())):
        return None
    rest = (fixed or rest).strip()
    if any(arg.name == "amount" for arg in command.args):
        rest = in_cash(rest, currency)
    if declared.pays:
        rest = _without_to(rest)
        if args := _amount_first(rest):
            return Invocation(command.name, args, table)
    return Invocation(command.name, _arguments(command, _choice_first(command, rest)), table)


def is_amount(text: str) -> bool:
    try:
        parse_share(text, of=0, low=0, high=0, step=1)
    except ValueError:
        return False
    return True


def without_courtesies(text: str) -> str:
    """Drop polite words and emoji from the end of a line.

    >>> without_courtesies("10, please! 🙏")
    '10,'
    """
    words = text.split()
    while words and (bare(words[-1]).casefold() in COURTESIES or _is_emoji(words[-1])):
        words.pop()
    return " ".join(words)


def _is_emoji(word: str) -> bool:
    """Whether a word is only an emoji or punctuation. A bare `?` or `%` does not count."""
    word = plain(word).casefold()
    return word not in ("?", "%") and bool(_EMOJI.fullmatch(word))


def _is_aside(word: str) -> bool:
    word = bare(word).casefold()
    return word in _ASIDES or _is_emoji(word) or bool(_NUMBER.fullmatch(word))


def _without_table(rest: str) -> tuple[str, int | None]:
    """Take off the table's number that may end a command, as in `hit @3`."""
    before, _, last = without_courtesies(rest).rpartition(" ")
    table = _TABLE.fullmatch(bare(last))
    return (before, int(table[1])) if table else (rest, None)


def _without_to(rest: str) -> str:
    """Drop the `to` of `give to bob 50`, but not of `give to 50`, where it is a player's name."""
    first, _, after = rest.partition(" ")
    if first.lower() != "to":
        return rest
    return rest if _looks_like_amount(without_courtesies(after).split()) else after.strip()


def _choice_first(command: Command, rest: str) -> str:
    """Move a choice that was typed last to the front, so that `top 2 cash` is `top cash 2`."""
    before, _, last = without_courtesies(rest).rpartition(" ")
    if len(command.args) > 1 and before:
        first = command.args[0]
        if _is_left_out(first, before.split()[0]) and not _is_left_out(first, last):
            return f"{last} {before}"
    return rest


def _amount_first(rest: str) -> dict[str, str] | None:
    """Read a payment whose amount comes first, as in `give 50 bob` or `give 50 to 3`.

    Return None for `give 3 50`, which pays seat 3, and for `give max 5`, where `max` is a name.
    """
    words = without_courtesies(rest).split() or [""]
    if words[0].isalpha() and not is_share(words[0]):
        return None
    if _looks_like_amount(words[1:]):
        return None
    for count in range(min(len(words) - 1, _MOST_WORDS_IN_AMOUNT), 0, -1):
        if _looks_like_amount(words[:count]):
            name = re.sub(r"(?i)^to ", "", " ".join(words[count:]))
            quoted = re.fullmatch(_QUOTED, name)
            name = (quoted[1] or quoted[2] or name) if quoted else name
            return {"player": name, "amount": " ".join(words[:count])}
    return None


def _looks_like_amount(words: list[str]) -> bool:
    """Like `is_amount`, but also accept a sign, and forms such as `1.000` from other languages."""
    text = " ".join(words).lstrip("+-")
    return is_amount(text) or bool(_NUMBER.fullmatch(text))


def _arguments(command: Command, rest: str) -> dict[str, str]:
    """Give each argument a word or a quoted phrase, and the last one all that is left."""
    args = {}
    for arg in command.args:
        if arg.kind is not ArgKind.PERSON and command.args[-1].kind is not ArgKind.TEXT:
            rest = _trimmed(arg, rest)
        word = _WORD.match(rest)
        if word is None:
            break
        is_last, text = arg is command.args[-1], word[1] or word[2] or word[3] or ""
        if arg.kind is ArgKind.TEXT or (is_last and word.end() < len(rest)):
            args[arg.name] = rest
            break
        if is_last or not _is_left_out(arg, text):
            args[arg.name], rest = text, rest[word.end() :]
    return args


def _trimmed(arg: Arg, rest: str) -> str:
    """Drop courtesies and emoji, unless an emoji stands where the amount should be.

    `bet 💯` must be refused. If the emoji were dropped, it would repeat the last bet.
    """
    if trimmed := without_courtesies(rest):
        return trimmed
    is_polite = any(bare(word).casefold() in COURTESIES for word in rest.split())
    return rest if arg.name == "amount" and not is_polite else ""


def _is_left_out(arg: Arg, word: str) -> bool:
    """Whether the word is for a later argument, as in `top me`, which names no board."""
    return bool(arg.choices) and not arg.required and unmarked(bare(word)) not in arg.choices
