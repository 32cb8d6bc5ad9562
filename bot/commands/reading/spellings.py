"""Which command the first words of a line stand for."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.api.language import Language
from bot.api.phrase import Style
from bot.commands.declaring import Declared
from bot.engine.keyboard import END_PUNCTUATION, bare, plain
from bot.render.words.personal import TYPED

_WORD = re.compile(r"\s*(\S+)\s*")
_WITH_NUMBER = re.compile(r"([^\W\d]+)[:=]?(\$?\d[\d.,]*[k%$]?)")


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


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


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
        for language in languages:
            for meant, words in own_words(language).items():
                for word in (*words, *map(_without_accents, words)):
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
        while len(words) < self._most_words and (word := _WORD.match(line, at)):
            words.append(bare(word[1]).casefold())
            at = word.end()
            if meaning := self._meanings.get(" ".join(words)):
                found = meaning, line[at:]
        return found or self._run_together(line)

    def _run_together(self, line: str) -> tuple[Meaning, str] | None:
        """Read `bet10` or `j4`. A command must opt in, as `e4` and `d20` belong to other games."""
        word, _, rest = plain(line).strip().casefold().partition(" ")
        parts = _WITH_NUMBER.fullmatch(word.rstrip(END_PUNCTUATION))
        if parts and (meaning := self._meanings.get(parts[1])):
            pattern = meaning.declared.attached
            if pattern and re.fullmatch(pattern, parts[2]):
                return meaning, f"{parts[2]} {rest}"
        return None
