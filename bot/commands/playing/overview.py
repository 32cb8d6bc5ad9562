"""Looking at a table, and at the list of them."""

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import views, ways_to_play
from bot.casino.state.table import Table
from bot.coach.desk import CoachBusy
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, always, an_open_table, other_people
from bot.render import figures, lines, words
from bot.render.rules import describe, laid_out

GROUP = CommandGroup("seats", about_table=True)
_TABLES_LISTED = 15
_PEOPLE_LISTED = 20


@GROUP.command(
    "table",
    "Show the table again",
    aliases="redraw r",
    public_answer=True,
    redraws=True,
    under="table",
    choice="show",
    needs=(an_open_table,),
)
def redraw(call: Call) -> Reply:
    table = call.table
    in_crowd = table.crowded and bool(table.seats_of(call.player_id))
    shown_to_sender = call.where.channel in table.places or table not in call.casino.public_tables()
    if shown_to_sender and not in_crowd:
        table.redraw(call.channel)
        return Reply()
    view = views.own_view(table, call.sender().id) if in_crowd else views.view(table)
    text = lines.line([lines.summary(view), lines.prompts(view)])
    return Reply(text, secret=in_crowd)


@GROUP.command(
    "who",
    "Who is seated, waiting and watching",
    aliases="w",
    never_private=True,
    synonyms="players",
    needs=(an_open_table, other_people),
)
def who(call: Call) -> Reply:
    table = call.table
    seated = [
        words.table.IN_SEAT(seat=number, person=_person(table, seat.player))
        for number, seat in sorted(table.seats.items())
    ]
    waiting = [_person(table, player) for player in table.waiting]
    watching = [_person(table, player) for player in table.watchers()]
    lists = [
        (words.table.SEATED, seated),
        (words.table.WAITING, waiting),
        (words.table.WATCHING, watching),
    ]
    found = [template(people=_first(people)) for template, people in lists if people]
    return Reply(words.general.LINES(lines=found) if found else words.table.NOBODY())


def _first(people: list[Phrase]) -> list[Phrase]:
    listed, more = people[:_PEOPLE_LISTED], len(people) - _PEOPLE_LISTED
    return [words.table.MORE_PEOPLE(people=listed, count=more)] if more > 0 else listed


def _person(table: Table, player: int) -> Phrase:
    person = table.person(player)
    template = words.table.PERSON_FROM if len(table.places) > 1 else words.table.PERSON
    return template(who=person.label, place=figures.place(person.channel))


@GROUP.command("rules", "This table's rules, limits and house edge", heard=always, under="table")
async def rules(call: Call) -> Reply:
    table, current = call.table_if_any, call.rules
    name = table.name if table else call.casino.settings.default_rules
    try:
        edge = await call.resources.coach.edge(current)
    except CoachBusy:
        edge = None
    return Reply(describe(name, current, edge), sheet=laid_out(name, current, edge))


@GROUP.command("tables", "The casino's tables", heard=always, under="table", choice="list")
def tables(call: Call) -> Reply:
    found = [table for table in call.casino.public_tables() if table.open or table.mode.owner]
    found.sort(key=lambda table: -len(table.seats))
    rows = list(map(_row, found[:_TABLES_LISTED]))
    if len(found) > _TABLES_LISTED:
        rows.append(words.table.MORE_TABLES(count=len(found) - _TABLES_LISTED))
    return Reply(words.general.LINES(lines=rows) if rows else ways_to_play.no_tables(call.casino))


def _row(table: Table) -> Phrase:
    # Some platforms give all their channels one name, which is listed only once.
    places = {str(place): place for place in map(figures.place, table.places)}
    return (words.table.TABLE_ROW if table.open else words.table.TABLE_ROW_CLOSED)(
        name=table.name,
        places=list(places.values()),
        low=table.rules.min_bet,
        high=table.rules.max_bet,
        played_for=words.money.PLAYED_FOR(money=figures.unit_name(table.mode.unit)),
        taken=len(table.seats),
        count=table.rules.seats,
    )
