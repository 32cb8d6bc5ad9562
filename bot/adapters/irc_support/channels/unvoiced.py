"""Telling the service whose lines the server may drop.

Solanum lets all unvoiced speakers of a channel share about one line a second, and drops the rest.
It tells only the speaker, so the bot cannot know who has chosen already. Any server may have
such a limit, so none is trusted to have none.
"""

import asyncio

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.users import UserList
from bot.api.keys import outlet_of
from bot.engine.rules import ORDINARY_SEATS
from bot.render import words
from bot.table_service import TableService


def report_unvoiced(
    channel: Channel, users: UserList, service: TableService, can_voice: bool
) -> None:
    view = channel.table_queue.view
    if view is None:
        return
    seats = view.seats if view.crowded else ()
    players = (
        users.playing_as(s.person.identity) for s in seats if s.person.channel == channel.key
    )
    at_risk = {
        user.identity
        for user in players
        if user and not (user.plays_privately or user.channels.get(channel.key))
    }
    soon = asyncio.get_running_loop().call_soon  # the service may be publishing this very view
    soon(service.may_drop_lines, channel.key, at_risk)
    if len(at_risk) > ORDINARY_SEATS and not can_voice:
        trouble = words.irc.CANNOT_VOICE(channel=channel.target.name)
        soon(service.report_trouble, outlet_of(channel.key), trouble)
