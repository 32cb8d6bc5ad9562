"""What tournaments add to general commands, such as `leave`, `admin kick` and `top`."""

from collections.abc import Collection

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.tournaments import lineup, signup, weekly
from bot.commands import hooks, rights, typed_times
from bot.commands.call import Call
from bot.commands.leaderboards import Chosen, Listing
from bot.commands.tournaments import choosing, entering
from bot.persistence.queries import tournaments
from bot.render import words


@hooks.notes_on_settings.add
def _first_weekly(call: Call, keys: Collection[str]) -> Phrase | None:
    """Show how weekly times were read, and in which zone."""
    casino, changed = call.casino, "tournament_times" in keys or "time_zone" in keys
    if (start := weekly.next_start(casino) if changed else None) is None:
        return None
    when = words.tournaments.FIRST_WEEKLY(moment=typed_times.shown(casino, start))
    is_open = any(map(signup.may_hold, casino.tables.values()))
    return words.general.WORDS(words=[when, words.sign_up.WEEKLY_IS_OPEN() if is_open else None])


@hooks.instead_of_leaving.add
def _leave_sign_up(call: Call) -> Reply | None:
    """Withdraw from a sign-up. None if there is none, or a seat or a line to leave first.

    Long before the start, `leave` is more likely meant for a table, so its sender is asked.
    """
    casino, player = call.casino, call.player_id
    found = next(iter(lineup.signed_up_for(casino, player)), None)
    tables = casino.tables_of(player)
    if found is None or any(t.seats_of(player) or player in t.waiting for t in tables):
        return None
    if not lineup.is_near(casino, found.tournament):
        return None if tables else entering.ask_to_withdraw(call, found)
    signup.withdraw(*found, player)
    text = words.general.WORDS(
        words=[words.tournaments.WITHDRAWN(), words.tournaments.ENTER_AGAIN()]
    )
    return Reply(text, offers=(choosing.offer_to_enter(found.tournament),))


@hooks.instead_of_kicking.add
def _remove_entry(call: Call) -> Reply | None:
    """Take out an entrant who is at no shared table. Like any kick, it lasts five minutes."""
    casino, candidates = call.casino, call.candidates["player"]
    expected = {
        each.id: (table, tournament)
        for table, tournament in reversed(lineup.scheduled(casino))
        for each in candidates
        if each.id in (tournament.to_call if tournament.contest else tournament.entries)
        and all(at.private for at in casino.tables_of(each.id))
    }
    if not expected:
        return None
    call.candidates["player"] = [
        each for each in candidates if each.id in expected or casino.table_of(each.id)
    ]
    player = call.known("player")
    table, tournament = expected[player.id]
    entered_here = tournament.entries[player.id].channel == call.where.channel
    if not (entered_here or rights.may_moderate(call)):
        raise Refusal(words.admin.OPERATORS_OWN_CHANNEL())
    seating.keep_out(table, player)
    entering.take_out(table, tournament, player.id)
    text = words.tournaments.ENTRY_REMOVED(who=player.name, admin=call.who.name)
    table.note(text, Weight.NEWS, call.heard_in)
    return Reply(text)


@hooks.notes_on_leaving.add
def _still_entered(call: Call) -> Phrase | None:
    """Remind someone who leaves a table shortly before the start that they remain signed up."""
    entered = lineup.signed_up_for(call.casino, call.player_id)
    is_soon = entered and lineup.is_near(call.casino, entered[0].tournament)
    return words.tournaments.STILL_ENTERED() if is_soon else None


@hooks.notes_on_pause.add
def _held_by_pause(table: Table) -> Phrase | None:
    """Warn an admin who pauses a table that its tournament waits too."""
    is_soon = table.tournament and lineup.is_near(table.casino, table.tournament)
    return words.tournaments.PAUSE_HOLDS_TOURNAMENT() if is_soon else None


def as_points(points: int) -> Phrase:
    return words.tournaments.POINTS(count=points)


async def _league(call: Call) -> Chosen:
    board = tournaments.LeagueBoard(call.casino.id, call.casino.season.id)
    return Chosen(board, words.boards.NAMES["league"](), as_points)


LEAGUE = Listing(_league, lambda casino: casino.tournaments > 0)
