"""The `admin casino` command, which shows and changes a casino's settings."""

from bot.api.commands import Arg, ArgKind
from bot.api.keys import channel_named
from bot.api.replies import Reply
from bot.casino import features
from bot.casino.refusal import Refusal
from bot.casino.stored.settings import FORMATS, CasinoSettings
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup
from bot.commands.managing import settings_text
from bot.commands.members import language
from bot.limits import MOST_LISTED
from bot.render import words
from bot.settings.fields import declared, groups, localised, shown
from bot.settings.values import normal_key

GROUP = CommandGroup("admin", **ADMIN)
_CHANNEL_KEYS = ("news_channel", "log_channel")


@GROUP.command(
    "admin casino",
    "Show or change the casino's settings",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value", ArgKind.TEXT, suggested=True, picks=("role", "channel")),
    completions=settings_text.completions(declared(CasinoSettings)),
)
def configure(call: Call) -> Reply:
    casino = call.casino
    key, _, attached = call.args.get("key", "").partition("=")
    key, value = normal_key(key), f"{attached} {call.args.get('value', '')}".strip(" =")
    if not value:
        return _panel(casino.settings).lookup(key)
    typed = settings_text.spaced_pairs(key, value, declared(CasinoSettings))
    changes = {name: _with_channel_keys(call, name, text) for name, text in typed.items()}
    features.configure(casino, casino.layers.from_chat(language.with_known_language(call, changes)))
    if changes.keys() & {*_CHANNEL_KEYS, "champion_role"}:
        # A trouble with the old channel or role must be reported again if the new one has it too.
        casino.troubles.clear()
        casino.news.troubles_told.clear()
    if "language" in changes:
        for table in casino.tables.values():
            table.touch()  # so that it is drawn again in the new language
    panel = _panel(casino.settings)
    keys = dict.fromkeys([*changes, *(FORMATS["fair"] if "format" in changes else ())])
    text = words.admin.CASINO_SET(changes=panel.listing(keys))
    reply = panel.after_change(key, text, hidden=call.hidden)
    return reply.with_notes(*hooks.notes_on_settings.all(call, changes))


def _with_channel_keys(call: Call, key: str, value: str) -> str:
    if key == "owned_tables":
        return _channels(call, value.lower().replace(",", " ").split())
    return _channel(call, value) if key in _CHANNEL_KEYS else value


def _channel(call: Call, typed: str) -> str:
    """The key for `here`, `#news` or a key. The channel must be in the admin's own community."""
    where = call.where
    if typed.lower() == "none":
        return "none"
    if typed.lower() == "here":
        key = where.channel or ""
    else:
        key = channel_named(where.realm, typed) or typed
    own = [where.realm] if where.realm else call.casino.realms
    if call.resources.directory.realm_of(key) not in own:
        raise Refusal(words.admin.NOT_OUR_CHANNEL())
    return key


def _panel(settings: CasinoSettings) -> settings_text.Panel:
    known, grouped = declared(CasinoSettings), groups(CasinoSettings)
    subject, values, figures = words.settings.OF_CASINO(), shown(settings), localised(settings)
    return settings_text.Panel("admin casino", subject, values, figures, known, grouped)


def _channels(call: Call, typed: list[str]) -> str:
    """Turn `here #games` into channel keys. `+here` and `-#games` amend the present list."""
    if typed in (["anywhere"], ["nowhere"]):
        return typed[0]
    relative = all(word[0] in "+-" for word in typed)
    if relative and call.casino.settings.owned_tables == "anywhere":
        raise Refusal(words.admin.ANYWHERE_IS_NO_LIST())
    channels = [c for c in call.casino.settings.owned_tables.split() if relative and ":" in c]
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
    if len(channels) > max(MOST_LISTED, len(call.casino.settings.owned_tables.split())):
        raise Refusal(words.admin.TOO_MANY_CHANNELS(count=MOST_LISTED))
    return " ".join(channels) or "nowhere"
