"""A .po file, read into the entries that may be used."""

import gettext
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from bot.languages.checking import fault
from bot.text_files import to_text

MAX_BYTES = 2_000_000

Mismatch = Callable[[str | None, tuple[str, ...]], str | None]
"""Given an entry's key and its English, it says why the entry is for none of our sentences."""


class CatalogueError(Exception):
    """The whole file is of no use. The message gives the cause."""


@dataclass(frozen=True)
class Catalogue:
    entries: Mapping[str, tuple[str, tuple[str, ...]]]
    """By key: the English that was translated, and the forms of its translation."""
    plural: Callable[[int], int]
    problems: tuple[str, ...]
    """One for each entry that was left out as faulty."""
    fuzzy: int
    """How many entries were left out because they are marked as needing work."""

    def form(self, key: str, source: str, count: float | None) -> str | None:
        english, forms = self.entries.get(key, (None, ()))
        if english != source:
            return None
        if count is None or len(forms) == 1:
            return forms[0]
        try:
            # gettext has no rule for fractions. In most languages they take the same form as 2.
            return forms[self.plural(abs(int(count)) if count % 1 == 0 else 2)]
        except (ArithmeticError, IndexError):
            return None


def read(path: Path, code: str, mismatch: Mismatch = lambda key, english: None) -> Catalogue:
    catalog = parse(path, code)
    plural = _plural_rule(catalog)
    entries, problems, fuzzy = {}, [], 0
    for message in catalog:
        key, english, forms = message.context, forms_of(message.id), forms_of(message.string)
        if not message.id or not any(form.strip() for form in forms):
            continue
        if message.fuzzy:
            fuzzy += 1
        elif problem := mismatch(key, english) or _unusable(english, forms, catalog.num_plurals):
            problems.append(f"line {message.lineno}, {key or english[0]!r}: {problem}")
        elif key:
            entries[key] = english[0], forms
    return Catalogue(entries, plural, tuple(problems), fuzzy)


def forms_of(text: str | Sequence[str] | None) -> tuple[str, ...]:
    """Babel gives a msgid or a msgstr as one text, or as several if it has plural forms."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _unusable(english: Sequence[str], forms: Sequence[str], plurals: int) -> str | None:
    if not all(form.strip() for form in forms):
        return f"it needs all {plurals} plural forms"
    return next(filter(None, (fault(english, form) for form in forms)), None)


def parse(path: Path, code: str) -> Catalog:
    try:
        Locale.parse(code)
        if path.stat().st_size > MAX_BYTES:
            raise CatalogueError(f"it is larger than {MAX_BYTES:,} bytes")
        text = _text(path)
        _require_closing_quotes(text)
        catalog = read_po(io.StringIO(text), code, ignore_obsolete=True, abort_invalid=True)
    except UnknownLocaleError:
        raise CatalogueError(f"no language is known by the code {code}") from None
    except OSError as error:
        raise CatalogueError(error.strerror) from None
    except PoFileError as error:
        raise CatalogueError(f"line {error.lineno + 1} is not gettext's .po format") from None
    except (ValueError, LookupError) as error:
        raise CatalogueError(f"it is not gettext's .po format ({error})") from None
    if not len(catalog):
        raise CatalogueError("it has no entries")
    return catalog


def _text(path: Path) -> str:
    """A catalogue can be in any language, so a guess at its code page would garble it."""
    with suppress(ValueError):
        text, guessed = to_text(path.read_bytes())
        if not guessed:
            return io.StringIO(text, newline=None).read()
    raise CatalogueError("it is not saved as UTF-8")


def _require_closing_quotes(text: str) -> None:
    """Babel drops a line's last character unseen, taking it for the closing quote."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("msg", '"')) and not line.endswith('"'):
            raise CatalogueError(f'line {number} must end with its closing "')


def _plural_rule(catalog: Catalog) -> Callable[[int], int]:
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if all(0 <= rule(count) < catalog.num_plurals for count in range(200)):
            return rule
    except (ValueError, ArithmeticError):
        pass
    raise CatalogueError("the Plural-Forms in its header is not a rule for nplurals forms")
