"""What `admin casino` has to check or undo for the keys of news, the log and the champion."""

from bot.api.keys import irc_channel, platform_of
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.render import words

CHANNEL_KEYS = ("news_channel", "log_channel")
KEYS = (*CHANNEL_KEYS, "champion_role")


def channel(call: Call, typed: str) -> str:
    """The key for `here`, `#news` or a key. The channel must be in the admin's own community."""
    where, key = call.where, typed
    if typed.lower() == "none":
        return "none"
    if typed.lower() == "here":
        key = where.channel or ""
    elif where.realm and platform_of(where.realm).has_networks:
        key = irc_channel(where.realm.partition(":")[2], typed.removeprefix(f"{where.realm}/"))
    own = [where.realm] if where.realm else call.casino.realms
    if call.resources.directory.realm_of(key) not in own:
        raise Refusal(words.news.NOT_OUR_CHANNEL())
    return key


def changed(call: Call) -> None:
    """What stood in the way of the old choice may stand in the way of the new one too."""
    call.casino.troubles.clear()
    call.casino.news.troubles_told.clear()
