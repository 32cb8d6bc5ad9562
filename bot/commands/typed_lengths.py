"""Lengths of time that are typed in a command, in any language that the sender may write."""

import re
from collections.abc import Callable, Sequence

from bot.api.phrase import Phrase
from bot.api.replies import Offer
from bot.casino.refusal import Refusal
from bot.commands import typed_times
from bot.commands.call import Call
from bot.engine.keyboard import bare
from bot.languages.times import lengths, vocabulary
from bot.render import words

MOST_DAYS = 365

_FOREVER = ("forever", "for forever")
_MINUTES_OR_MONTHS = re.compile(r"(?:\w+ )?([1-9]|1[0-2]) ?[MМ]")


def in_english(call: Call, typed: Sequence[str]) -> list[str]:
    text = bare(" ".join(typed))
    languages = dict.fromkeys(["en", *typed_times.languages(call)])
    return [vocabulary.length_in_english(text, language) for language in languages]


def is_length(call: Call, typed: Sequence[str]) -> bool:
    return any(
        text in _FOREVER or lengths.seconds(text.removeprefix("for ")) is not None
        for text in in_english(call, typed)
    )


def seconds(call: Call, typed: str, command_for: Callable[[str], str], bad: Phrase) -> int | None:
    """Read a length, or refuse it with `bad`. None means that there is no end.

    `command_for` writes the command again with a length, to ask which of two is meant.
    """
    if number := _MINUTES_OR_MONTHS.fullmatch(bare(typed)):
        short, long = f"{number[1]}m", f"{int(number[1]) * 30}d"
        offers = (Offer(words.times.VALUE(text=each), command_for(each)) for each in (short, long))
        raise Refusal(words.times.MINUTES_OR_MONTHS(minutes=short, months=long), *offers)
    for text in in_english(call, [typed]):
        if not typed or text in _FOREVER:
            return None
        found = lengths.seconds(text.removeprefix("for "))
        if found and found <= MOST_DAYS * lengths.DAY:
            return found
    raise Refusal(bad)
