"""The cards that lead to the commands under a row, for a platform whose picker has few rows.

A card lists a command only if its sender could use it there and then. Typed, the command of a
card answers with one line that names the commands.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Link, Menu, Offer, Option, Reply, Sheet
from bot.api.requests import Invocation, Request
from bot.casino import ways_to_play
from bot.casino.refusal import Refusal
from bot.commands import play_channels, rights
from bot.commands.call import Call
from bot.commands.declaring import (
    CommandGroup,
    Declared,
    always,
    an_open_table,
    if_hidden,
    is_asked,
)
from bot.commands.managing.owner import has_owned_tables, why_not_owning
from bot.render import words


class Cards:
    """Makes each card from whatever `declared` holds at the time that it is asked for."""

    def __init__(self, declared: Mapping[str, Declared]) -> None:
        self._declared = declared
        self.group = CommandGroup("seats", heard=always)
        self._declare()

    def _declare(self) -> None:
        command = self.group.command

        @command(
            "menu",
            "The table's rules, sitting out, whispers, fair shuffles and more",
            under="table",
            choice="",
            about_table=True,
            heard=if_hidden,
        )
        def table(call: Call) -> Reply:
            note = None if an_open_table(call) else words.table.NO_TABLE_HERE()
            return self._reply(call, "table", note)

        @command(
            "coach",
            "A hint for your hand, the strategy chart, the count and what to bet",
            topic="coach",
            under="coach",
            prefers_private=True,
            awaited=is_asked,
            needs=(lambda call: call.rules.hints,),
        )
        def coach(call: Call) -> Reply:
            if not call.rules.hints:
                raise Refusal(words.insight.NO_HINTS())
            if call.table_if_any:
                return self._reply(call, "coach")
            why = words.cards.NO_HAND()
            if elsewhere := play_channels.pointer(call.casino, call.where.channel):
                return self._reply(call, "coach", words.general.WORDS(words=[why, elsewhere]))
            return self._reply(
                call, "coach", ways_to_play.instead(call.casino, call.who.identity, why).text
            )

        @command(
            "settings",
            "Your alerts, language and privacy",
            topic="personal",
            under="settings",
            despite_ban=True,
        )
        def settings(call: Call) -> Reply:
            call.sender(even_if_banned=True)  # settings are kept by a casino, so there must be one
            return self._reply(call, "settings")

        @command(
            "own",
            "What you can do with a table of your own",
            topic="own",
            under="own",
            never_private=True,
            about_table=True,
            needs=(has_owned_tables,),
        )
        def own(call: Call) -> Reply:
            return self._reply(call, "own", why_not_owning(call))

    def completed(self, reply: Reply, call: Call, declared: Declared) -> Reply:
        """Put on its card the reply to a slash command or a click, if it belongs on one."""
        command = declared.command
        if declared.shows and reply.ok:
            # The card shows the new value. Its menu must outlive the table that the sender is at.
            return replace(reply, sheet=self._sheet(call, command.under, reply.text), table=None)
        if not command.opens_card or call.args:
            return reply
        if command.name in self.group.declared:
            return replace(reply, table=None)
        title = words.cards.TITLES[command.under]()
        sheet = reply.sheet or Sheet(title, (reply.text,) if reply.text else ())
        # An offer may end in a number, which says what it is about.
        offered = {offer.command.rstrip("0123456789 ") for offer in reply.offers}
        usable = self._usable(call, command.under)
        links = tuple(_link(call, each) for each in usable if each.command.name not in offered)
        return replace(reply, sheet=replace(sheet, links=links + sheet.links))

    def _reply(self, call: Call, row: str, note: Phrase | None = None) -> Reply:
        names = [each.command.name for each in self._listed(call, row)]
        title = words.cards.TITLES[row]()
        line = words.cards.COMMANDS(title=title, commands=names, first=names[0]) if names else None
        return Reply(words.general.LINES(lines=[note, line]), sheet=self._sheet(call, row, note))

    def _sheet(self, call: Call, row: str, note: Phrase | None) -> Sheet:
        usable, links, switches, menus = list(self._usable(call, row)), [], [], []
        for each in usable:
            command, now = each.command, each.shows(call) if each.shows else None
            if now is None:
                links.append(_link(call, each))
            elif isinstance(now, Menu):
                menus.append(now)
            else:
                state = words.cards.STATES[now](setting=words.cards.BUTTONS[command.choice]())
                flip = Offer(state, f"{command.name} {'off' if now else 'on'}")
                switches.append(Option(flip, chosen=now))
        if usable and not note:
            note = words.cards.SHORTCUT(command=usable[0].command.name)
        return Sheet(
            words.cards.TITLES[row](),
            (note,) if note else (),
            menus=tuple(menus),
            buttons=tuple(switches),
            links=tuple(links),
        )

    def _listed(self, call: Call, row: str) -> Iterator[Declared]:
        """The commands under a row that are of use in this casino and place."""
        for each in self._declared.values():
            is_under = each.command.under == row and each.command.choice
            if is_under and all(need(call) for need in each.needs):
                yield each

    def _usable(self, call: Call, row: str) -> Iterator[Declared]:
        """Those of them that the sender could use just now."""
        for each in self._listed(call, row):
            if _gets_through(call, each) and (each.ready is None or each.ready(call)):
                yield each


def _link(call: Call, declared: Declared) -> Link:
    offer = Offer(words.cards.BUTTONS[declared.command.choice](), declared.command.name)
    return Link(offer, asks=bool(declared.asks and declared.asks(call)))


def _gets_through(call: Call, declared: Declared) -> bool:
    """Whether the command would get as far as its handler, with the table that it needs."""
    try:
        rights.require(call, declared)
    except Refusal:
        return False
    table = call.table_if_any
    if call.banned and not (declared.despite_ban or rights.is_admin(call)):
        return False
    if table and (table.open or table.mode.needs_owner):
        return not (table.private and declared.never_private)
    request = Request(call.who, call.where, Invocation(declared.command.name), call.hidden)
    return bool(declared.heard and declared.heard(call.resources, request))
