"""Whether an operator's entry translates something that the dealer says today."""

import difflib
import functools
from pathlib import Path

from bot.api.phrase import CATALOGUE
from bot.languages.catalogue import forms_of, parse

_TEMPLATE = Path(__file__).parent / "catalogues" / "holecard.pot"


def mismatch(key: str | None, english: tuple[str, ...]) -> str | None:
    """Why an entry with this msgctxt and this English would never be said."""
    if not key:
        return "it has no msgctxt, which is its key" + _guess("", english)
    known = _originals(key)
    if not known:
        return "Holecard has no such msgctxt" + _guess(key, english)
    # An entry may give one form for a sentence that has two in English.
    if any(english == each[: len(english)] for each in known):
        return None
    now = " and ".join(map(repr, known[0]))
    return f"its msgid differs from today's English, which is {now}"


def _originals(key: str) -> list[tuple[str, ...]]:
    """The English of a key. Loaded sentences count too, as the .pot file omits wordless ones."""
    found = [_template()[key]] if key in _template() else []
    if loaded := CATALOGUE.get(key):
        found.append((loaded.source, loaded.plural) if loaded.plural else (loaded.source,))
    return found


def _guess(key: str, english: tuple[str, ...]) -> str:
    """The likeliest key among those with the same English, or else one that is spelt alike."""
    if same := [each for each, forms in _template().items() if forms[0] == english[0]]:
        near = difflib.get_close_matches(key, same, 1, cutoff=0)
    else:
        # Comparing every key with every other would take seconds for another program's file.
        module, _, name = key.partition(".")
        akin = [x for x in _template() if x.startswith(f"{module}.") or x.endswith(f".{name}")]
        near = difflib.get_close_matches(key, akin, 1, cutoff=0.8)
    return f" (did you mean {near[0]!r}?)" if near else ""


@functools.cache
def _template() -> dict[str, tuple[str, ...]]:
    """The English by key, from the .pot file, since many sentences are made only on first use."""
    return {each.context: forms_of(each.id) for each in parse(_TEMPLATE, "en") if each.context}
