"""Telling apart the name, the length and the reason in `admin ban Big Joe 7d spamming`."""

import re
from collections.abc import Sequence

from bot.api.replies import Offer
from bot.casino.refusal import Refusal
from bot.commands import naming, typed_times
from bot.commands.call import Call
from bot.commands.parsing import without_courtesies
from bot.engine.keyboard import bare
from bot.languages.times import lengths, vocabulary
from bot.render import words

MOST_DAYS = 365
MAX_REASON = 200

_MOST_WORDS = 8
"""The most words that are tried as a name, or as a length."""
_FOREVER = ("forever", "for forever")
_MINUTES_OR_MONTHS = re.compile(r"(?:\w+ )?([1-9]|1[0-2]) ?[MМ]")
_LIKE_A_LENGTH = re.compile(r"(for )?(\S+ )?(second|minute|hour|day|week|month|year)s?\b")


async def separate(call: Call) -> None:
    """Rewrite the arguments, because the parser gives one word each to the name and the length."""
    name = call.args["player"]
    length, reason = (call.args.get(key, "").split() for key in ("duration", "reason"))
    is_form = call.hidden and call.where.channel  # which has a field for each argument
    if length and not is_form:
        name, rest = await _name_and_rest(call, [name, *length, *reason])
        length, reason = _length_and_reason(call, rest)
    said = " ".join(reason).strip(" -–—:,")
    args = {"duration": " ".join(length), "reason": said if without_courtesies(said) else ""}
    call.args = {"player": name} | {key: text for key, text in args.items() if text}


async def _name_and_rest(call: Call, typed: list[str]) -> tuple[str, list[str]]:
    """The name is the longest that a player has. Otherwise it is one word, such as a mask."""
    for count in range(min(len(typed), _MOST_WORDS), 0, -1):
        if await naming.is_known(call, name := " ".join(typed[:count])):
            return name, typed[count:]
    if len(typed) > 1 and _is_length(call, typed[:1]):  # `admin ban 7d bob`
        name, rest = await _name_and_rest(call, typed[1:])
        return name, [typed[0], *rest]
    return typed[0], typed[1:]


def _length_and_reason(call: Call, typed: list[str]) -> tuple[list[str], list[str]]:
    counts = range(min(len(typed), _MOST_WORDS), 0, -1)
    for count in counts:
        if _is_length(call, typed[:count]):
            return typed[:count], typed[count:]
    # A length that cannot be read must be refused. As a reason it would make a ban without an end.
    has_number = re.match(r"(?i)(for )?[-+]?\d", " ".join(typed))
    if has_number or any(map(_LIKE_A_LENGTH.match, _in_english(call, typed))):
        return typed, []
    for count in counts:  # `spamming 7d`
        if re.search(r"\d", " ".join(typed[-count:])) and _is_length(call, typed[-count:]):
            return typed[-count:], typed[:-count]
    return [], typed


def _in_english(call: Call, typed: Sequence[str]) -> list[str]:
    text = bare(" ".join(typed))
    languages = dict.fromkeys(["en", *typed_times.languages(call)])
    return [vocabulary.length_in_english(text, language) for language in languages]


def _is_length(call: Call, typed: Sequence[str]) -> bool:
    return any(
        text in _FOREVER or lengths.seconds(text.removeprefix("for ")) is not None
        for text in _in_english(call, typed)
    )


def seconds(call: Call, command: str) -> int | None:
    """How long the ban lasts. None means that it has no end.

    `command`, such as `admin ban bob`, starts the offers that ask which of two lengths is meant.
    """
    typed = call.args.get("duration", "")
    if number := _MINUTES_OR_MONTHS.fullmatch(bare(typed)):
        short, long = f"{number[1]}m", f"{int(number[1]) * 30}d"
        rest = call.args.get("reason", "")
        offers = (
            Offer(words.times.VALUE(text=each), f"{command} {each} {rest}".strip())
            for each in (short, long)
        )
        raise Refusal(words.times.MINUTES_OR_MONTHS(minutes=short, months=long), *offers)
    for text in _in_english(call, [typed]):
        if not typed or text in _FOREVER:
            return None
        found = lengths.seconds(text.removeprefix("for "))
        if found and found <= MOST_DAYS * lengths.DAY:
            return found
    raise Refusal(words.admin.BAD_DURATION(count=MOST_DAYS))


def reason(call: Call) -> str:
    text = call.args.get("reason", "")
    if len(text) > MAX_REASON:
        raise Refusal(words.general.LONG_REASON(count=MAX_REASON))
    return text
