"""A reader who speaks to the service itself, and sees what an adapter would show of its answers."""

import itertools

from msgspec.structs import replace

from bot.api.replies import Link, Offer, Pages, Setting
from bot.coach.desk import Coach
from bot.render import lines
from tests.rigs.advice import crawl
from tests.rigs.advice.crawl import Outcome, Step
from tests.rigs.advice.situations import CARDS, FOR_ADMINS
from tests.rigs.house import DISCORD, LOBBY, MAIN, STYLE, House

WAYS = {
    "typed": (MAIN, LOBBY, {}),
    "slash": (DISCORD, "discord:11", {"hidden": True}),
    "whispered": (MAIN, MAIN, {"private": True}),
    "DM": (DISCORD, DISCORD, {"private": True}),
}
"""The table's channel, another channel, and how the reader gives commands."""


class AtTheService:
    def __init__(self, folder, coach, situation, money, way):
        self._paths = (folder / f"{number}.db" for number in itertools.count())
        self._coach, self._situation, self._name = coach, situation, situation.reader
        self._channel, other, self._how = WAYS[way]
        self._at = other if situation.aside else self._channel
        self._plan = situation.plan(money, self._channel)
        self.house = None

    async def replay(self):
        await self.stop()
        house = self.house = await House(next(self._paths), self._plan, CARDS).start()
        house.service.resources.coach = self._coach
        for name, said in self._situation.steps():
            await (house.ask(name, said, self._channel) if name else house.wait(said))
        return self._shown_since(0)

    async def stop(self):
        if self.house and self.house.service:
            self.house.service.resources.coach = Coach()  # the shared one keeps its answers
            await self.house.stop()

    async def take(self, step):
        house, service = self.house, self.house.service
        typed = service.parse(step.line)
        if typed is None:
            return None
        if step.mention:
            return Outcome("", True, True, False, False, [])
        command, name, at, how = service.command(typed), self._name, self._at, self._how
        if command.name in FOR_ADMINS and name != "boss":
            name, how = "boss", {}  # the reader has been told what an admin can do
        request = house.request(name, step.line, at, **how)
        args = {}
        if step.button:
            asked = command.args[:1] if step.asks else [a for a in command.args if a.required]
            args = {a.name: crawl.SAMPLES[a.name] for a in asked if a.name not in typed.args}
            typed = replace(typed, args={**typed.args, **args}, table=typed.table or step.table)
            request = replace(request, invocation=typed, hidden=True)
        journal, seen = house.directory.runtime.journal, len(house.updates)
        revision = journal.revision
        reply = await service.handle(request)
        await service.quiet()
        is_shown = bool(reply.text) and (request.hidden or not reply.unheard)
        return Outcome(
            reply.text.render(STYLE) if reply.text else "",
            reply.ok,
            answered=is_shown or (reply.ok and bool(reply.view or house.updates[seen:])),
            changed=journal.revision != revision,
            says_when_or_where=crawl.says_when_or_where(reply.text),
            steps=self._steps_in(reply) + self._shown_since(seen),
            asked=bool(args),
        )

    def _steps_in(self, reply):
        if self._channel != DISCORD:  # IRC has only the text
            return crawl.advice_in(reply.text, self._name)
        sheet = reply.sheet
        buttons = [offer.command for offer in crawl.found_in([reply.offers, sheet], Offer)]
        buttons += [setting.command for setting in crawl.found_in(sheet, Setting)]
        for pages in crawl.found_in(sheet, Pages):
            buttons += [f"{pages.command} {pages.number + 1}"] * pages.more
        asking = {link.offer.command for link in crawl.found_in(sheet, Link) if link.asks}
        steps = [
            Step(line, "a button", button=True, asks=line in asking, table=reply.table)
            for line in buttons
        ]
        return crawl.advice_in(sheet or reply.text, self._name) + steps

    def _shown_since(self, seen):
        """What the reader's own hand, and the table in their channel, have advised them."""
        shown, at_the_table = [], self._at == self._channel and "private" not in self._how
        updates = {update.view.id: update for update in self.house.updates[seen:]}
        for update in updates.values():
            view = update.view
            is_own = any(seat.person.name == self._name for seat in view.seats)
            if is_own if view.private else at_the_table:
                shown += [note.text for note in update.notes]
                shown += [ping.text for ping in update.pings if ping.person.name == self._name]
                shown += [lines.table(view), lines.prompts(view)]
        return crawl.advice_in(shown, self._name)
