from itertools import groupby

from bot.api.commands import Arg, ArgKind, Command, Role
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import viewing
from bot.casino.floor import Floor
from bot.casino.refusal import Refusal
from bot.casino.table import Table
from bot.coach.desk import CoachBusy
from bot.commands import owner, rights
from bot.commands.call import Call
from bot.commands.declaring import Group, always
from bot.commands.money import CASH_COMMANDS
from bot.engine.settings import nearest
from bot.render import figures, lines
from bot.render.rules import describe
from bot.render.words import general
from bot.render.words import table as say

GROUP = Group("table", about_table=True)
_TABLES_LISTED = 15


@GROUP.command("table", "Show the table again", aliases="redraw r")
def redraw(call: Call) -> Reply:
    table = call.table
    if call.where.channel in table.channels:
        table.redraws.add(call.channel)
        table.touch()
        return Reply()
    view = viewing.view(table)
    return Reply(lines.line([lines.table(view), lines.prompts(view)]))


@GROUP.command("who", "Who is seated, waiting and watching", aliases="w")
def who(call: Call) -> Reply:
    table = call.table
    seated = [
        say.IN_SEAT(seat=number, person=_person(table, seat.player))
        for number, seat in sorted(table.seats.items())
    ]
    waiting = [_person(table, player) for player in table.waiting]
    watching = [_person(table, player) for player in table.watchers()]
    groups = [(say.SEATED, seated), (say.WAITING, waiting), (say.WATCHING, watching)]
    found = [template(people=people) for template, people in groups if people]
    return Reply(general.LINES(lines=found) if found else say.NOBODY())


def _person(table: Table, player: int) -> Phrase:
    person = table.person(player)
    template = say.PERSON_FROM if len(table.channels) > 1 else say.PERSON
    return template(who=person.label, place=figures.place(person.channel))


@GROUP.command("rules", "This table's rules, limits and house edge")
async def rules(call: Call) -> Reply:
    name, current = call.table.name, call.table.rules
    try:
        edge = await call.resources.coach.edge(current)
    except CoachBusy:
        edge = None
    return Reply(describe(name, current, edge))


@GROUP.command("tables", "The casino's tables", heard=always)
def tables(call: Call) -> Reply:
    found = [table for table in call.casino.tables.values() if table.open or table.owner]
    found.sort(key=lambda table: -len(table.seats))
    rows = [
        (say.TABLE_ROW if table.open else say.TABLE_ROW_CLOSED)(
            name=table.name,
            places=list(dict.fromkeys(map(figures.place, table.channels))),
            low=table.rules.min_bet,
            high=table.rules.max_bet,
            money=say.MONEY[table.rules.funding],
            taken=len(table.seats),
            seats=table.rules.seats,
        )
        for table in found[:_TABLES_LISTED]
    ]
    if len(found) > _TABLES_LISTED:
        rows.append(say.MORE_TABLES(more=len(found) - _TABLES_LISTED))
    return Reply(general.LINES(lines=rows) if rows else say.NO_TABLES())


def _about_opening(floor: Floor, request: Request) -> bool:
    """Whether help is asked on what finds or opens a table."""
    topic = request.invocation.args.get("command", "")
    if topic.startswith("own"):
        return owner.in_allowed_channel(floor, request)
    return topic == "tables" or topic.startswith("admin")


@GROUP.command(
    "help",
    "The commands, or one of them",
    Arg("command", "The command to explain", ArgKind.TEXT, suggested=True),
    heard=_about_opening,
)
def explain(call: Call) -> Reply:
    commands = call.resources.commands
    asked = " ".join(call.args.get("command", "").lower().lstrip("!/").split())
    if not asked:
        return Reply(_overview(call))
    for command in commands:
        if asked in (command.name, *_aliases(command)):
            return Reply(_explanation(command))
    if family := [c.name.split()[1] for c in commands if c.name.startswith(f"{asked} ")]:
        return Reply(general.HELP_FAMILY(family=asked, names=family, first=family[0]))
    guess = nearest(asked, (command.name for command in commands))
    raise Refusal(general.DID_YOU_MEAN(guess=guess) if guess else general.NO_SUCH_COMMAND())


def _overview(call: Call) -> Phrase:
    casino = call.casino
    hidden = {"link", "say"} if not casino.shared else set()
    if call.meant and len(call.meant.channels) > 1:
        hidden.discard("say")
    if not casino.has_cash:
        hidden.update(CASH_COMMANDS, ["own"])
    if not (rights.is_admin(call) or call.who.operator):
        hidden.add("admin")
    groups = []
    for group, commands in groupby(call.resources.commands, _listed_under):
        words = dict.fromkeys(command.name.split()[0] for command in commands)
        if names := [word for word in words if word not in hidden]:
            groups.append(general.HELP_GROUP(group=group, names=names))
    return general.HELP(groups=groups)


def _listed_under(command: Command) -> str:
    return command.group if command.role is Role.ANYONE else general.MANAGING


def _aliases(command: Command) -> list[str]:
    return [alias.partition("=")[0] for alias in command.aliases]


def _explanation(command: Command) -> Phrase:
    args = [
        general.HELP_ARG(name=arg.name.upper(), about=arg.about)
        for arg in command.args
        if not arg.choices
    ]
    aliases = [general.COMMAND(command=alias) for alias in _aliases(command)]
    return general.HELP_COMMAND(
        usage=command.usage,
        about=command.about,
        args=["", *args],
        aliases=general.HELP_ALIASES(aliases=aliases) if aliases else None,
    )
