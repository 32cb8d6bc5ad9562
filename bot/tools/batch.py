"""One JSON line in, one out, for the subcommands that work through a file of cases."""

import codecs
import json
from collections.abc import Callable
from typing import Any

from bot.engine.rules import DEFAULT_PRESET, Rules, build_rules

Case = dict[str, Any]

_JSON_NAMES: dict[type, str] = {str: "a string", list: "a list", dict: "an object"}


def answer_lines(source: str, answer: Callable[[Case], Case]) -> None:
    """Print `answer` for each line of a file, or of stdin for `-`. A bad line stops nothing."""
    with open(0 if source == "-" else source, "rb") as stream:
        wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        for line in codecs.getreader("utf-16")(stream, "replace") if wide else stream:
            if line.strip():
                print(json.dumps(_answer_line(line, answer)), flush=True)


def _answer_line(line: str | bytes, answer: Callable[[Case], Case]) -> Case:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"error": f"not JSON: {error}"}
    if not isinstance(case, dict):
        return {"error": "a line must be a JSON object"}
    try:
        return answer(case)
    except ValueError as error:
        return {"error": str(error)}


def expect(case: Case, key: str, kind: type, default: Any = None) -> Any:
    """`case[key]`, or a ValueError that says what is wrong with it."""
    found = case.get(key, default)
    if not isinstance(found, kind):
        raise ValueError(
            f"{key} must be {_JSON_NAMES[kind]}" if key in case else f"{key} is missing"
        )
    return found


def rules_of(case: Case) -> Rules:
    return build_rules({"rules": case.get("rules", DEFAULT_PRESET)} | expect(case, "set", dict, {}))
