"""Which of an application's commands are Holecard's, and which are another program's.

Discord does not record who registered a command, and names such as `/help` are in every bot. The
database cannot tell either, as it may be new or restored. So each command carries a mark that any
version can read: in four locales its name is "translated" as itself, which no player can see. The
description decides which four, so the mark is void once another program has rewritten a command.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from bot.api.phrase import printable

Listed = Mapping[str, Any]
"""A command in the form in which Discord lists or takes it."""

REMEDY = (
    "Give Holecard a new application, or set `replace_commands = true` under [discord] to delete "
    "them."
)

_CHAT_INPUT, _USER, _MESSAGE, _ENTRY_POINT = 1, 2, 3, 4
_MENUS = {_USER: "user command", _MESSAGE: "message command"}
_MARK_LOCALES = ("bg", "cs", "da", "el", "fi", "hi", "hr", "hu", "lt", "no", "ro", "th", "uk", "vi")
"""Never change these or `_mark`, or one version would take another's commands for foreign."""
_TEXTS = ("name", "name_localizations", "description", "description_localizations")
_WRITABLE = ("id", "type", *_TEXTS, "handler", "contexts", "integration_types", "nsfw")


def digest(*texts: str) -> str:
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()


def marked(command: Listed) -> dict[str, Any]:
    return {**command, "name_localizations": _mark(command)}


def _mark(command: Listed) -> dict[str, Any]:
    # Discord trims a description, so the mark must not depend on spaces around it.
    name, about = command["name"], command["description"].strip()
    locales = sorted(_MARK_LOCALES, key=lambda locale: digest(locale, name, about))
    return dict.fromkeys(locales[:4], name)


def foreign(have: Sequence[Listed], wanted: Sequence[Listed]) -> list[str]:
    """The names of the commands that registering `wanted` would take from another program."""
    ours = {(each["name"], each["description"]) for each in wanted}
    theirs = (each for each in have if not (is_entry_point(each) or _is_ours(each, ours)))
    return sorted(map(_shown, theirs))


def _is_ours(command: Listed, wanted: set[tuple[str, str]]) -> bool:
    if command["type"] != _CHAT_INPUT:
        return False
    name, about = command["name"], command["description"]
    if command.get("name_localizations") == _mark(command) or (name, about) in wanted:
        return True
    # An operator may have reworded it in one language, so any of its descriptions will do.
    texts = (about, *(command.get("description_localizations") or {}).values())
    return any(digest(name, text)[:8] in _UNMARKED for text in texts)


def _shown(command: Listed) -> str:
    name = printable(command["name"])
    if command["type"] == _CHAT_INPUT:
        return f"/{name}"
    return f'the {_MENUS.get(command["type"], "command")} "{name}"'


def complaint(names: Sequence[str]) -> str:
    return f"The Discord application has commands that are not Holecard's: {', '.join(names)}"


def is_entry_point(command: Listed) -> bool:
    """Whether the command launches the application's Activity. Discord refuses to delete it."""
    return bool(command["type"] == _ENTRY_POINT)


def unchanged(entry_point: Listed) -> dict[str, Any]:
    """What to send so that a listed Entry Point command stays as it is."""
    kept = {field: entry_point[field] for field in _WRITABLE if entry_point.get(field)}
    if (permissions := entry_point.get("default_member_permissions")) is not None:
        kept["default_member_permissions"] = int(permissions)
    return kept


# The releases before 0.2 put no mark on their commands. Each word here is the start of the `digest`
# of one such command's name and its description in one language. The commands themselves are in
# `tests/adapters/discord/released`. Later versions mark their commands, so the list never changes.
_DIGESTS = """
00248c83 00aecfd6 00cf3131 030570ed 0433b5aa 0497d7fa 0555f622 05ec91d2 068b2275 097654e4 0a4a2456
0a82b15f 0bdd1bdf 0cf4abdc 10b6efa5 117eb983 11f73626 12684355 156ac252 161257c6 175f0859 1784ce08
18a165d5 18ca738e 19e3c859 1a5de8ca 1b681c02 1c4d0eb3 1ed20e69 1f2bec79 208f8f9f 20d3a076 2190b738
22053d99 23e4c422 24ca8def 24e5c496 284ff14a 28ee6a0c 29a3a95e 2a320098 2a38bca8 2ab78d15 2bad04ae
2bfe613e 2cfc2f9d 2d053539 2eaa5a7e 2ef09666 2f54ee85 30c8e305 3214d4a5 347955b1 35eaeda7 381db35a
3866e30e 39625448 3a08eb44 3a3ede28 3a8c6922 3a8d2b67 3ae2e197 3b9f4f9c 3c21e0fb 3cd0f2cb 3d7028d5
3d71c8c8 3e58c294 3f94cb2c 40ba8763 41937269 41cd6c2e 429619f6 4328c3b0 446a84d0 45280f8b 45e75c6d
47521a26 4818ed54 48454253 48ad6838 48be5eef 498dc9f1 4a60b384 4bba40e4 4bbda538 4cba114d 51031802
513fc5e3 534b42f3 550f1716 576da19a 57743593 582ee819 59337ae6 5a00f3cb 5bd52ae3 5c1d07e2 5d81420d
5fc53806 5fd1ef64 5fde6717 61039a2a 653945c9 65d1ece8 662df332 66e272b4 6736aaae 67fd3f67 68f81f0e
69500b21 697400a4 6a480f60 6a761300 6c3b56c8 6e0edefc 6eb5dda8 6f452c15 7042f40f 717a262d 7256dc5c
72d6ec81 743dfde7 7685a1ee 76d525e0 782b4360 7a367530 7c0d5d04 7cb21fdf 7dea1156 7e40674d 7eba387d
7ee77618 7ef4e2fe 802aba3d 80432fd0 80639c3b 80f09884 8312d46d 84c0d462 84f9528f 85dd9c5a 85fb6292
8656129d 86713a68 87976e90 894d0186 895f0ac1 8a6d5dfc 8b21cdd4 8cf08eea 8d0b1060 8ef42831 8fd444b0
90f06737 920ab8ff 94e154d8 94ecf3ed 95a42e5e 95b25e19 96413d71 96eba88e 988950d6 9891922b 98e3754a
9a87d6d5 9b63fb8a 9b66bdad 9d8acd20 9e5b022d 9f57ad0d a00dc64b a069573a a0a049d3 a16a09dd a2544d17
a2953a24 a3b7e66f a6f38a60 a7afb8df a8083430 a8fdfda5 a942f42e a9bb2e34 aa946003 aaa88b6a ac2bde0d
ad422a9b adc305f8 ae272dca b1ad72e1 b2b465bc b36ba510 b3d02b5e b3d6224e b52c9112 b56fe5b3 b58fbc13
b5c24a60 b94e9d4d ba6ff05e bd3ecc15 bd48ac7c bf1e46f9 bf233925 bf73736e c01c4d46 c13fb92a c1c11660
c1c147fb c2b52809 c2ca60fb c38e045d c5d09a0b c603eaaa c607fa4c c92e8c21 c9d377c5 c9fa7ad7 cb2dbdea
ce24b42d ce5d0dec cff50ab8 d001f3a4 d0250362 d1b4540f d26ae508 d2871c41 d29e6302 d363c9ab d513dd01
d59276c2 d6c68d75 d6ded060 d7d6c1b6 d8400980 d8a52455 d991a2c2 dd0984fe de3fe690 de3ff5e7 dee5a9a9
e08317f0 e0d04204 e19df08a e2a2e274 e2ff8e83 e3df8a7e e44f3d25 e4b46a8b e57fe086 e620cf8c e7ffb4b2
e83303ef e859eead e87c9ddd e87eb9bf e9a23925 e9c21eed eb40faa9 ed088eb5 ed21aa7f edce9279 ee396cd2
f220c974 f261c170 f279b1c0 f30f9bfd f3967fbf f402a34c f474b177 f4e421cc f62c31ec f6fbc400 f7b7f4f3
f8b57b8e f8edda7b f98dea5c fa033d75 fa72c0ea fb723bf4 fbc14b82 fbeff385 fce9fa63 fd3522bf fda8e048
ff04f2fc
"""
_UNMARKED = frozenset(_DIGESTS.split())
