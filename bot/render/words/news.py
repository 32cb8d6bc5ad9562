"""Announcements, the standings message and the log."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

PLACE = T("{place:ordinal}")


LOGGED = T("{who:listed}: {act:code}")
LOGGED_ON = T("player {target:listed}")
LOGGED_AT = T("at {table}")
LOGGED_WHEN = T("{when:%Y-%m-%d %H:%M}")

ONE_CHANNEL = T("a channel, or none")
NOT_OUR_CHANNEL = T(
    "Name one channel of this server or network that I can see, or say here or none."
)
FOREIGN_CHANNEL = T(
    "A channel of another community is set as news_channel or log_channel, and gets nothing. "
    "Choose one of your own with `admin casino`."
)
CANNOT_SPEAK = T(
    "I cannot speak in {channel}: let me in, or give me voice. What is to be said there waits."
)
ROLE_HAS_POWERS = T(
    "I don't hand out a role that lets its members moderate. Choose another with "
    "`admin casino champion_role`."
)


give_keys("news", globals())
