"""Holds requests against Discord's published schema. Both Discord rigs do so when they stop.

`requests.json` is the part of that schema which the bot needs, cut out by `extract.py`.
"""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

_COMMAND_NAME = re.compile(r"[-\w]{1,32}")
_MOST_COMMANDS = 100


def require_valid(requests):
    found = problems(requests)
    assert not found, "\n".join(["Discord would refuse:", *found[:5]])


def problems(requests):
    """What Discord would find wrong with these requests, each a method, a path and a body."""
    return [
        f"{method} {path}: {problem}"
        for method, path, body in requests
        for problem in _problems(method, path, body)
    ]


def _problems(method, path, body):
    route = next((route for route, fits in _routes() if fits(f"{method} {path}")), None)
    if route is None:
        yield "no such route is known; if Discord has it, add it to discord_spec/extract.py"
    elif _spec()["routes"][route] is None:
        yield from ["it takes no body"] if body else []
    else:
        yield from map(_explain, _validator(route).iter_errors(json.loads(json.dumps(body))))
        if route == "PUT /applications/{}/commands":
            yield from _command_problems([each for each in body if each.get("type", 1) == 1])


def _command_problems(commands):
    """Rules for slash commands that Discord's docs state, and its schema does not."""
    names = [each["name"] for each in commands]
    if len(names) > _MOST_COMMANDS or len(set(names)) < len(names):
        yield f"too many names, or one twice: {names}"
    for each in commands:
        for name in (each["name"], *(each.get("name_localizations") or {}).values()):
            if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
                yield f"{name!r} cannot name a command or an option"
        yield from _command_problems(each.get("options") or [])


def _explain(error):
    error = _likeliest_cause(error)
    return f"in {'.'.join(map(str, error.instance_path)) or 'the body'}: {error.message[-200:]}"


def _likeliest_cause(error):
    """Of the shapes that a value may have, the one that it was meant for fails furthest in."""
    shapes = getattr(error.kind, "context", None)
    if not shapes:
        return error
    of_another_type = [*error.instance_path, "type"]
    meant = [s for s in shapes if all(each.instance_path != of_another_type for each in s)]
    causes = [_likeliest_cause(each) for shape in meant for each in shape]
    return max(causes, key=lambda each: (len(each.instance_path), not _null(each)), default=error)


def _null(error):
    return error.message.endswith('of type "null"')


@cache
def _spec():
    spec = json.loads(Path(__file__).with_name("requests.json").read_bytes(), object_hook=_strict)
    spec["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]  # discord.py sends both
    return spec


def _strict(schema):
    """Discord ignores a field that it does not know, so a misspelt one would go unnoticed."""
    if "properties" not in schema:
        return schema
    known = {"tts": True, **schema["properties"]}  # discord.py sends it with edits too
    return {"additionalProperties": False, **schema, "properties": known}


@cache
def _routes():
    """Each with a test for it. One with a fixed word, such as `@original`, comes before an id."""
    routes = sorted(_spec()["routes"], key=lambda route: route.count("{}"))
    return [(route, re.compile(route.replace("{}", "[^/]+")).fullmatch) for route in routes]


@cache
def _validator(route):
    schema = {**_spec()["routes"][route], "components": {"schemas": _spec()["schemas"]}}
    return jsonschema_rs.Draft202012Validator(schema)
