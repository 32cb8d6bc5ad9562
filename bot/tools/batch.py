"""One JSON line in, one out, for the subcommands that work through a file of cases."""

import difflib
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TextIO

from bot.config_file.text import MOST_LEVELS, is_too_deep
from bot.engine.rules import DEFAULT_PRESET, Rules
from bot.settings.fields import build_rules, declared
from bot.settings.values import normal_key
from bot.text_files import to_text_stream

Case = dict[str, Any]
Shape = Mapping[str, tuple[str, ...]]
"""The keys that a line may have. A key that holds a list of objects maps to their keys."""

ROUND: Shape = {"rules": (), "set": (), "cards": (), "seats": ("bet", "moves"), "order": ()}
HAND: Shape = {"rules": (), "set": (), "hand": (), "up": (), "unseen": ()}

LONGEST_LINE = 1_000_000
_LONGEST_SKIPPED = 50 * LONGEST_LINE
"""A line that is longer than this may never end, so the whole run stops there."""
_TOO_LONG = f"a line has at most {LONGEST_LINE:,} characters"
_OTHER_WORDS = {"settings": "set", "options": "set", "preset": "rules"}
_JSON_NAMES: dict[type, str] = {str: "a string", list: "a list", dict: "an object"}


def answer_lines(source: str, answer: Callable[[Case], Case], shape: Shape = ROUND) -> None:
    """Print `answer` for each line of a file, or of stdin for `-`. A bad line stops nothing."""
    with open(0 if source == "-" else source, "rb") as stream:
        for number, line in enumerate(_lines(to_text_stream(stream)), 1):
            if not line.strip():
                continue
            try:
                case = _case(line)
                for slip in _slips(case, shape):
                    print(f"holecard: line {number}: {slip}", file=sys.stderr)
                result = answer(case)
            except ValueError as error:
                result = {"error": str(error)}
            print(json.dumps(result), flush=True)


def _lines(text: TextIO) -> Iterator[str]:
    """Yield each line. One that is too long is cut just past the limit, and its rest is skipped."""
    while line := text.readline(LONGEST_LINE + 1):
        yield line
        length = len(line)
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
            length += len(line)
            if length > _LONGEST_SKIPPED:
                raise ValueError(_TOO_LONG)


def _case(line: str) -> Case:
    if len(line.removesuffix("\n")) > LONGEST_LINE:
        raise ValueError(_TOO_LONG)
    if is_too_deep(line):
        raise ValueError(f"a line is nested at most {MOST_LEVELS} deep")
    try:
        case = json.loads(line.removeprefix("\ufeff"))
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    if not isinstance(case, dict):
        raise ValueError("a line must be a JSON object")
    return case


def _slips(case: Case, shape: Shape) -> Iterator[str]:
    """Warn of keys that look misspelt or misplaced. Other unknown keys are often just notes."""
    for key, found in case.items():
        if key in shape:
            for item in found if shape[key] and isinstance(found, list) else ():
                if isinstance(item, dict):
                    yield from _slips(item, dict.fromkeys(shape[key], ()))
        elif meant := next((known for known in shape if _is_near(key, known)), None):
            yield f'{json.dumps(key)} is ignored; did you mean "{meant}"?'
        elif "set" in shape and "set" not in case and normal_key(key) in declared(Rules):
            yield f'{json.dumps(key)} is ignored; a rule goes inside "set"'


def _is_near(key: str, known: str) -> bool:
    key = normal_key(key[:40])
    if sorted(key) == sorted(known) or _OTHER_WORDS.get(key) == known:
        return True
    return bool(difflib.get_close_matches(key, [known], cutoff=0.75))


def expect(case: Case, key: str, kind: type, default: Any = None) -> Any:
    """Return `case[key]`, or raise a ValueError if it is missing or of the wrong kind."""
    found = case.get(key, default)
    if not isinstance(found, kind):
        fault = f"must be {_JSON_NAMES[kind]}" if key in case else "is missing"
        raise ValueError(f"{key} {fault}")
    return found


def rules_of(case: Case) -> Rules:
    return build_rules({"rules": case.get("rules", DEFAULT_PRESET)} | expect(case, "set", dict, {}))
