"""A reader on Discord, who taps and gives slash commands through the real discord.py client."""

import itertools

from simcord.components import walk_components

from bot.adapters.discord_support.ui import picker
from bot.adapters.discord_support.ui.actions import Action
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.replies import Reply
from bot.api.requests import Request, Where, Who
from bot.coach.desk import Coach
from bot.commands.registry import COMMANDS
from tests.rigs import discord_messages as read
from tests.rigs.advice import crawl
from tests.rigs.advice.crawl import SAMPLES, Outcome, Step
from tests.rigs.advice.situations import CARDS, FOR_ADMINS
from tests.rigs.discord_server import ServerWithPlayers

ROWS = picker.rows(COMMANDS)
TEXT_INPUT = 4
TURNED_DOWN = ("That is out of date", "Something went wrong")
"""How the adapter refuses a click that it does not pass on to the service."""


def as_filled_in(shown):
    """The row and the options for a slash command as it is shown. None if it is in no row."""
    words = shown.removeprefix("/").split()
    length = 2 if " ".join(words[:2]) in ROWS else 1
    name, words = " ".join(words[:length]), words[length:]
    if not shown.startswith("/") or name not in ROWS:
        return None
    row = ROWS[name]
    if words and words[0] in row.choices:
        value = {picker.VALUE: " ".join(words[1:])} if words[1:] else {}
        return name, {picker.ACTION: words[0], **value}
    options = {word.removesuffix(":True"): True for word in words if word.endswith(":True")}
    values = [word for word in words if not word.endswith(":True")]
    if set(row.command.args) & set(row.args_of_choices) and values and values[-1].isdecimal():
        options[picker.VALUE] = values.pop()
    return name, options | dict(zip((arg.name for arg in row.command.args), values, strict=False))


def controls(message):
    """Its buttons and its menus' options, by a name that stays the same from turn to turn."""
    found, where = {}, "own" if message.ephemeral else "public"
    for each in walk_components(message.components):
        action = Action.read(each.get("custom_id", ""))
        if each["type"] == read.BUTTON and action and not each.get("disabled"):
            found[f"{where} {action.type} {action.text}"] = each, None
        elif each["type"] == read.MENU:
            found |= {f"{where} menu {o['value']}": (each, o) for o in each["options"]}
    return found


class OnDiscord:
    def __init__(self, folder, coach, situation, money, way):
        self._paths = (folder / f"{number}.db" for number in itertools.count())
        self._coach, self._situation, self._money = coach, situation, money
        self._in_dm = way == "DM"
        self.server, self._replies = None, []

    async def replay(self):
        await self.stop()
        server = self.server = ServerWithPlayers(next(self._paths), CARDS)
        server.plan = self._situation.plan(self._money, server.key)
        guests = {"ann": server.ann, "bob": server.bob, "boss": server.boss}
        for name in dict.fromkeys(name for name, _ in self._situation.steps()):
            if name and name not in guests:
                guests[name] = server.guest(name)
        self._guest = guests[self._situation.reader]
        aside = self._situation.aside and server.guild.create_text_channel("general")
        await server.start()
        self._listen(server.service)
        if self._situation.rules is None:
            await server.invite()
        for name, said in self._situation.steps():
            if guests.get(name) is self._guest:
                await self._slash(self._guest, said, in_dm=self._in_dm)
            elif name:  # The others go straight to the service, which is much quicker.
                who = Who(guests[name].identity, name, manager=name == "boss")
                where, typed = Where(server.realm, server.key), server.service.parse(said)
                await server.service.handle(Request(who, where, typed, hidden=True))
            else:
                await server.wait(said)
            assert self._replies[-1].ok, said
        await server.settle()
        self._guest.channel = aside or server.channel
        self._standing = self._screen()
        return self._buttons(self._standing)

    def _listen(self, service):
        """Note the service's replies, which tell a refusal from an answer."""
        handle, service.resources.coach = service.handle, self._coach

        async def noting(request):
            self._replies.append(await handle(request))
            return self._replies[-1]

        service.handle = noting

    async def stop(self):
        if server := self.server:
            self.server, server.service.resources.coach = None, Coach()
            await server.stop()

    async def take(self, step):
        journal, before = self.server.service.directory.runtime.journal, self._screen()
        revision, self._replies = journal.revision, []
        if step.mention:
            exists = as_filled_in(Markdown().command(step.line).strip("`"))
            return exists and Outcome("", True, True, False, False, [])
        answer = await (self._press(step.line) if step.button else self._give(step.line))
        if answer is None:
            return None
        if form := answer.result.modal:
            answer = await self._fill_in(answer, form)
        now, reply = self._screen(), self._replies[-1] if self._replies else Reply()
        new = {id: seen for id, seen in now.items() if before.get(id) != seen}
        # What the situation showed must stay on the screen, for its other buttons to be pressed.
        changed = journal.revision != revision or not self._standing.items() <= now.items()
        # A hand that has been called up follows its table from then on.
        changed |= any(read.has_layout(each) for each in self._messages() if each.id not in before)
        if changed:
            self._standing = now
        buttons = self._buttons(new)
        if not reply.ok:  # The buttons of the hand on which a refusal is shown are no way on.
            offered = tuple(f" {offer.command}" for offer in reply.offers)
            buttons = [button for button in buttons if button.line.endswith(offered)]
        return Outcome(
            answer.text,
            ok=reply.ok and not any(words in answer.text for words in TURNED_DOWN),
            answered=bool(new or answer.text or answer.result.response),
            changed=changed,
            says_when_or_where=crawl.says_when_or_where(reply.text),
            steps=crawl.advice_in(reply.sheet or reply.text, self._situation.reader) + buttons,
            asked=bool(form),
        )

    def _messages(self):
        guest = self._guest
        return guest.sees(guest.member.user.dm_channel if self._in_dm else None)

    def _screen(self):
        return {each.id: repr((each.content, each.components)) for each in self._messages()}

    def _buttons(self, ids):
        return [
            Step(name, (option or control)["label"], button=True)
            for message in self._messages()
            if message.id in ids
            for name, (control, option) in controls(message).items()
        ]

    async def _press(self, name):
        actor = self._guest.member.user if self._in_dm else self._guest.member
        for message in reversed(self._messages()):
            if found := controls(message).get(name):
                id, option = found[0]["custom_id"], found[1]
                is_public = not (message.ephemeral or self._in_dm)
                if is_public and self._is_for_admins(Action.read(id).text):
                    actor = self.server.boss.member
                if option:
                    press = actor.select(message, [option["value"]], custom_id=id)
                else:
                    press = actor.click(message, custom_id=id)
                return await self._guest.answered(press)
        return None

    async def _fill_in(self, answer, form):
        values = {}
        for each in walk_components(form["components"]):
            if each["type"] == TEXT_INPUT:
                values[each["custom_id"]] = each.get("value") or SAMPLES[each["custom_id"]]
            elif each["type"] == read.MENU and each.get("required"):
                values[each["custom_id"]] = [each["options"][0]["value"]]
        actor = self._guest.member.user if self._in_dm else self._guest.member
        return await self._guest.answered(actor.submit_modal(answer.result, values))

    async def _give(self, line):
        if self._is_for_admins(line):
            return await self._slash(self.server.boss, line, in_dm=False)
        return await self._slash(self._guest, line, in_dm=self._in_dm)

    def _is_for_admins(self, line):
        """Such a step is taken by an admin, unless it is a button that only the reader has."""
        typed = self.server.service.parse(line)
        return bool(typed) and typed.command in FOR_ADMINS

    async def _slash(self, guest, line, *, in_dm):
        """Give a command in the form in which Discord's members are shown it."""
        if not (filled_in := as_filled_in(Markdown().command(line).strip("`"))):
            return None
        name, options = filled_in
        for arg in ROWS[name].command.args:
            if arg.required:  # Discord does not send a command until these are filled in
                options.setdefault(arg.name, arg.choices[0] if arg.choices else SAMPLES[arg.name])
        if in_dm:
            return await guest.answered(guest.member.user.slash(name, **options))
        return await guest.answered(guest.member.slash(guest.channel, name, **options))
