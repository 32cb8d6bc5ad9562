"""Reading and showing settings in chat, for a table or a casino."""

from collections.abc import Mapping

from bot.api.phrase import Phrase
from bot.engine.settings import Kind, SettingError, normal_key, unknown_key
from bot.render.words import admin as say


def pairs(text: str) -> dict[str, str]:
    """
    >>> pairs("decks 2 Max-Bet=500")
    {'decks': '2', 'max_bet': '500'}
    """
    words = text.replace("=", " ").split()
    if len(words) % 2:
        raise SettingError(words[-1][:40], "needs a value, as in decks 2")
    return dict(zip(map(normal_key, words[::2]), words[1::2], strict=True))


def listing(values: Mapping[str, str]) -> list[Phrase]:
    return [say.SETTING(key=key, value=value) for key, value in values.items()]


def lookup(key: str, values: Mapping[str, str], known: Mapping[str, tuple[Kind, str]]) -> Phrase:
    """One setting explained or, without a key, all of them."""
    if not key:
        return say.SETTINGS(rows=listing(values))
    if key not in known:
        raise unknown_key(key, known)
    kind, about = known[key]
    return say.SETTING_ABOUT(key=key, value=values[key], about=about, expects=kind.expects)
