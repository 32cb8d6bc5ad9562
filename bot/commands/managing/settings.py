"""Reading settings as they are typed in chat, and `admin casino`."""

import re
from collections.abc import Container, Iterable, Mapping

from bot.api.commands import Arg, ArgKind
from bot.api.keys import channel_named
from bot.api.replies import Reply
from bot.casino import features
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.settings import CHANNEL_LISTS, FORMATS, CasinoSettings
from bot.commands import hooks, typed_times
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup, Complete, Unfinished
from bot.commands.managing import effects, money_change
from bot.commands.managing.panel import Panel
from bot.commands.members import language
from bot.languages.times import zones
from bot.limits import MOST_LISTED
from bot.render import words
from bot.settings.fields import declared, groups, localised, shown
from bot.settings.values import ValueType, normal_key

GROUP = CommandGroup("admin", ADMIN)
_CHANNEL_KEYS = ("news_channel", "log_channel")
_THOUSANDS_GAP = re.compile(r"(?<=\d)\s(?=\d{3}\b)")


def pairs(text: str) -> dict[str, str]:
    """Read alternating keys and values.

    >>> pairs("decks 2 Max-Bet=5 000")
    {'decks': '2', 'max_bet': '5000'}
    """
    typed = _THOUSANDS_GAP.sub("", text).replace("=", " ").split()
    if len(typed) % 2:
        raise Refusal(words.admin.NEEDS_VALUE(key=typed[-1][:40]))
    return dict(zip(map(normal_key, typed[::2]), typed[1::2], strict=True))


def spaced_pairs(key: str, text: str, known: Container[str]) -> dict[str, str]:
    """Read keys and values, where a value may hold spaces and runs up to the next `known` key.

    >>> spaced_pairs("times", "fri 20:00 Hints=off", {"times", "hints"})
    {'times': 'fri 20:00', 'hints': 'off'}
    """
    found: dict[str, list[str]] = {key: []}
    for word in text.split():
        name, _, attached = word.partition("=")
        if found[key] and normal_key(name) in known:
            key = normal_key(name)
            found[key] = [attached] if attached else []
        elif word != "=":
            found[key].append(word)
    if not found[key]:
        raise Refusal(words.admin.NEEDS_VALUE(key=key))
    return {name: " ".join(typed).strip("=,") for name, typed in found.items()}


def completions(known: Mapping[str, tuple[ValueType, str]]) -> dict[str, Complete]:
    """What to suggest for the `key` and the `value` of a command that changes these settings."""

    def values(typed: Unfinished) -> Iterable[str]:
        match key := normal_key(typed.args.get("key", "")):
            case "time_zone":
                return (name for name in zones.names() if not zones.is_fixed(name))
            case "language":
                return typed.resources.languages.library.codes
            case _ if key in CHANNEL_LISTS:
                return ["here", "+here", "-here", "anywhere", "nowhere"]
        return known[key][0].choices if key in known else []

    return {"key": lambda typed: known, "value": values}


@GROUP.command(
    "admin casino",
    "Show or change the casino's settings",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value", ArgKind.TEXT, suggested=True, picks=("role", "channel")),
    completions=completions(declared(CasinoSettings)),
)
def configure(call: Call) -> Reply:
    casino = call.casino
    key, _, attached = call.args.get("key", "").partition("=")
    key, value = normal_key(key), f"{attached} {call.args.get('value', '')}".strip(" =")
    if not value:
        return _panel(casino).lookup(key)
    typed = spaced_pairs(key, value, declared(CasinoSettings))
    typed = typed_times.in_settings(call, "admin casino", typed)
    if question := money_change.ask_first(call, typed):
        return question
    changes = {name: _with_channel_keys(call, name, text) for name, text in typed.items()}
    change(call, language.with_known_language(call, changes))
    panel = _panel(casino)
    keys = dict.fromkeys([*changes, *(FORMATS["fair"] if "format" in changes else ())])
    text = words.admin.CASINO_SET(changes=panel.listing(keys))
    reply = panel.after_change(key, text, hidden=call.hidden)
    notes = hooks.notes_on_settings.all(call, changes)
    in_vain = [*effects.of_casino(casino, changes), *effects.for_want_of_permission(call, changes)]
    return reply.with_notes(*in_vain, *notes)


def change(call: Call, changes: Mapping[str, str]) -> None:
    """Change the casino's settings. The admin has confirmed any change of `money`."""
    casino = call.casino
    if why := hooks.why_not_set.first(call, changes):
        raise Refusal(why)
    features.configure(casino, casino.layers.from_chat(changes), confirmed="money" in changes)
    if changes.keys() & {*_CHANNEL_KEYS, "champion_role"}:
        # A trouble with the old channel or role must be reported again if the new one has it too.
        casino.troubles.clear()
        casino.news.troubles_told.clear()
    if "language" in changes:
        for table in casino.tables.values():
            table.touch()  # so that it is drawn again in the new language


def _with_channel_keys(call: Call, key: str, typed: str) -> str:
    if key in CHANNEL_LISTS:
        present = getattr(call.casino.settings, key)
        return _channels(call, present, typed.lower().replace(",", " ").split())
    return _channel(call, typed) if key in _CHANNEL_KEYS else typed


def _channel(call: Call, typed: str) -> str:
    """The key for `here`, `#news` or a key. The channel must be in the admin's own community."""
    where = call.where
    if typed.lower() == "none":
        return "none"
    is_here = typed.lower() == "here"
    key = (where.channel or "") if is_here else channel_named(where.realm, typed) or typed
    own = [where.realm] if where.realm else call.casino.realms
    if call.resources.directory.realm_of(key) not in own:
        raise Refusal(words.admin.NOT_OUR_CHANNEL())
    return key


def _panel(casino: Casino) -> Panel:
    settings = casino.settings
    known, grouped = declared(CasinoSettings), groups(CasinoSettings)
    subject, values, figures = words.settings.OF_CASINO(), shown(settings), localised(settings)
    values["money"] = casino.next_money
    return Panel(casino, "admin casino", subject, values, figures, known, grouped)


def _channels(call: Call, present: str, typed: list[str]) -> str:
    """Turn `here #games` into channel keys. `+here` and `-#games` amend the present list."""
    if typed in (["anywhere"], ["nowhere"]):
        return typed[0]
    relative = all(word[0] in "+-" for word in typed)
    if relative and present == "anywhere":
        raise Refusal(words.admin.ANYWHERE_IS_NO_LIST())
    channels = [c for c in present.split() if relative and ":" in c]
    for word in typed:
        name = word.lstrip("+-")
        if name == "here" and call.where.channel:
            name = call.where.channel.lower()
        elif name[:1] in ("#", "&") and (key := channel_named(call.where.realm, name)):
            name = key.lower()
        elif ":" not in name:
            raise Refusal(words.admin.NO_SUCH_CHANNEL())
        channels = [channel for channel in channels if channel != name]
        channels += [] if word.startswith("-") else [name]
    if len(channels) > max(MOST_LISTED, len(present.split())):
        raise Refusal(words.admin.TOO_MANY_CHANNELS(count=MOST_LISTED))
    return " ".join(channels) or "nowhere"
