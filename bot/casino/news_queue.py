"""What a casino has to announce, and where. It is stored with its cause, and kept until told."""

import secrets

from msgspec.structs import replace

from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.casino.state.casino import Casino
from bot.casino.stored.history import AdminAct
from bot.casino.stored.untold_news import Logged, NewLeader, Story, TableStory, Untold

MOST_UNTOLD = 200
"""How many stories may wait, and also how many entries for the log. The oldest then go."""


def channels(casino: Casino) -> list[str]:
    """The channels that get news: `news_channel`, and the tables' channels on other outlets."""
    chosen = _named(casino.settings.news_channel)
    tables = [table for table in casino.public_tables() if table.open]
    served = set(map(outlet_of, chosen))
    return chosen + [p for table in tables for p in table.places if outlet_of(p) not in served]


def audience(casino: Casino, story: Story) -> list[str]:
    if isinstance(story, Logged):
        return _named(casino.settings.log_channel)
    if isinstance(story, TableStory):
        table = casino.tables.get(story.table)
        at_table = table.places if table else []
        return list(dict.fromkeys([*at_table, *_named(casino.settings.news_channel)]))
    return channels(casino)


def add(casino: Casino, story: Story, to: list[str] | None = None) -> None:
    if not (to := to or audience(casino, story)):
        return
    untold, is_log = casino.news.untold, isinstance(story, Logged)
    untold.append(Untold(secrets.token_hex(8), story, to))
    alike = [each for each in untold if isinstance(each.story, Logged) == is_log]
    if len(alike) > MOST_UNTOLD:
        untold.remove(alike[0])
    casino.save()


def log(casino: Casino, act: AdminAct, remark: str, log_channel_before: str) -> None:
    """Queue an admin's act for the log channel. An act that changes that channel goes to both."""
    add(casino, Logged(act, remark), _named(log_channel_before, casino.settings.log_channel))


def reword_acts(casino: Casino, old: str, new: str) -> None:
    """Replace a word in the admins' acts, those that are stored and those yet to be logged."""
    for item in casino.news.untold:
        if isinstance(item.story, Logged):
            words = [new if word == old else word for word in item.story.act.act.split(" ")]
            item.story = replace(item.story, act=replace(item.story.act, act=" ".join(words)))
    casino.journal.changing().rewordings.append((casino.id, old, new))
    casino.save()


def mark_told(casino: Casino, item: Untold, channel: str) -> None:
    item.heard_in.append(channel)
    # The hour between two such announcements counts from the delivery, which may be late.
    if isinstance(item.story, NewLeader):
        casino.news.leader_at = casino.clock.now()
    _replace_channel(casino, item, channel, [])


def redirect(casino: Casino, item: Untold, channel: str) -> bool:
    """Pass a story on if the channel that failed to get it is no longer among its audience.

    Returns whether that was so.
    """
    meant = audience(casino, item.story)
    if channel not in meant:
        known = {*item.channels, *item.heard_in}
        _replace_channel(casino, item, channel, [each for each in meant if each not in known])
    return channel not in meant


def note_trouble(casino: Casino, trouble: Phrase) -> None:
    if trouble.template.key not in casino.news.troubles_told:
        casino.troubles[trouble.template.key] = trouble


def mark_trouble_told(casino: Casino, trouble: Phrase) -> None:
    casino.troubles.pop(trouble.template.key, None)
    casino.news.troubles_told.add(trouble.template.key)
    casino.save()


def take_troubles(casino: Casino) -> list[Phrase]:
    """The faults in posting news that no admin has been told of. The caller must tell one."""
    troubles = list(casino.troubles.values())
    for trouble in troubles:
        mark_trouble_told(casino, trouble)
    return troubles


def _replace_channel(casino: Casino, item: Untold, old: str, new: list[str]) -> None:
    item.channels = [channel for channel in item.channels if channel != old] + new
    casino.news.untold = [each for each in casino.news.untold if each.channels]
    casino.save()


def _named(*settings: str) -> list[str]:
    return [channel for channel in dict.fromkeys(settings) if channel != "none"]
