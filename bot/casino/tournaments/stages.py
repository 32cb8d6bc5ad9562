"""A tournament from hand to hand: what its contest is told and decides, and how it stands."""

import random
from bisect import bisect_right

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.views.tournament import Stack, TournamentView
from bot.api.views.updates import Weight
from bot.casino import lifecycle
from bot.casino.play import clocks, seating
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import endings, lineup, places, signup, weekly
from bot.casino.tournaments.mode import TournamentMode, hands_dealt, late_stack
from bot.engine.contest import SILENT_HANDS, Contest, Exit, Stage
from bot.render import tournament as render
from bot.render import words

CALLING_SECONDS = 90
"""How long a stage waits for entrants who hold cards at another table."""


def note_life(table: Table) -> None:
    held_up = table.paused and not table.round
    if table.tournament and table.tournament.contest and clocks.is_heard(table) and not held_up:
        table.tournament.alive_at = table.runtime.clock.now()


def between_rounds(casino: Casino, table: Table) -> None:
    """Start, move on or end the table's tournament. Calling this twice does no harm."""
    _let_entrants_go(casino, table)
    tournament = table.tournament
    if tournament is None:
        return
    may_start = clocks.is_heard(table) and not (table.paused or casino.ending)
    if table.open and tournament.contest:
        _move_on(casino, table, tournament, tournament.contest)
    elif tournament.due and may_start and signup.may_hold(table):
        _start(casino, table, tournament)
    # A table that is to have an owner closes too, but not before a running tournament is over.
    if not (signup.may_hold(table) or (table.open and table.id in casino.taken_over)):
        _call_off_all(casino, table)


def _call_off_all(casino: Casino, table: Table) -> None:
    """The table has closed. That is said once, and a weekly tournament may open at another."""
    why, tournaments = words.tournaments.TABLE_CLOSED(), table.tournaments
    for each in tournaments:
        if not each.contest:
            weekly.release(casino, each)
            signup.cancel(casino, table, each, None)
    if table.tournament:
        endings.cancel(casino, table, why)
    elif any(each.entries or not each.weekly for each in tournaments):
        table.note(why, Weight.NEWS)


def awaits_tie_break(table: Table) -> Contest | None:
    contest = table.tournament.contest if table.tournament else None
    return contest if contest and contest.stage is Stage.TIE_BREAK else None


def is_playing(table: Table, tournament: Tournament, player: int) -> bool:
    """Whether an entrant of a tournament that has begun has a seat, or is being called to one."""
    return bool(table.seats_of(player)) or player in tournament.to_call


def stop_calling(table: Table, tournament: Tournament, player: int) -> None:
    """Stop waiting for an entrant. As they have no seat either, they then count as withdrawn."""
    tournament.to_call.remove(player)
    _draw_button(table, tournament)
    table.touch()


def seat_latecomer(casino: Casino, table: Table, player: Player, who: Who, channel: str) -> Phrase:
    """Enter someone in a qualifier that has begun, and seat them. Returns what they have."""
    tournament = table.tournament
    assert tournament and tournament.contest
    signup.enter(table, tournament, player, who, channel)
    tournament.contest.enter_late(player.id, hands_dealt(table, tournament.contest))
    if elsewhere := casino.seated_at(player.id):
        seating.leave(elsewhere, player.id, "quit")
    visitor = seating.admit(casino, table, player, who, channel)
    seating.sit(casino, table, visitor)
    visitor.active_since = 0  # so that the end of this betting window bets the minimum for them
    stack = table.mode.balance_line(player.id)
    assert stack
    return stack


def describe(table: Table, event: Tournament, only: int | None = None) -> TournamentView:
    """The tournament as players may see it. With `only`, it holds no stack but that player's."""
    found = TournamentView(event.starts_at, len(event.entries), event.for_points)
    if (contest := event.contest) is None:
        return found
    stacks = {player: contest.field[player].stack for player in contest.left()}
    ordered, in_danger = sorted(stacks.values()), set(contest.in_danger())
    rows = [
        Stack(
            rank=len(ordered) - bisect_right(ordered, stack) + 1,
            player=player,
            name=table.casino.players[player].name,
            stack=stack,
            in_danger=player in in_danger,
            may_bet_in_secret=table.mode.may_bet_in_secret(player),
        )
        for player, stack in stacks.items()
        if only in (None, player)
    ]
    return replace(
        found,
        stage=contest.stage,
        hand=contest.hands + 1,
        stacks=tuple(sorted(rows, key=lambda row: row.rank)),
        left=len(stacks),
        next_cut=contest.next_cut(),
        button=event.button if contest.stage is Stage.FINAL else None,
        late_stack=late_stack(table),
        private_hands=table.casino.settings.solo,
    )


def _let_entrants_go(casino: Casino, table: Table) -> None:
    """Wake any tournament that was waiting for one of this table's players to finish a round."""
    for other in (casino.tables[number] for number in casino.taken_over):
        if other.tournament and any(map(table.seats_of, other.tournament.to_call)):
            other.touch()


def _start(casino: Casino, table: Table, tournament: Tournament) -> None:
    entrants = [player for player in tournament.entries if _may_play(casino, table, player)]
    if len(entrants) < 2:
        signup.cancel(casino, table, tournament, words.tournaments.TOO_FEW())
        return
    if barred := [player for player in tournament.entries if player not in entrants]:
        names = [casino.players[player].name for player in barred]
        table.note(render.outs({Exit.WITHDRAWN: names}), Weight.NOTICE)
    for player in barred:
        signup.withdraw(table, tournament, player)
    for player, entry in tournament.entries.items():
        entry.was_seated = casino.seated_at(player) is not None
    tournament.contest, tournament.counted = Contest.among(entrants), table.rounds
    note_life(table)
    _move_on(casino, table, tournament, tournament.contest)


def _may_play(casino: Casino, table: Table, player: int) -> bool:
    assert table.tournament
    try:
        seating.check_allowed(casino, table, casino.players[player])
    except Refusal:
        return False
    is_free = not lineup.plays_in_another(casino, table.tournament, player)
    return is_free and table.tournament.entries[player].channel in table.places


def _move_on(casino: Casino, table: Table, tournament: Tournament, contest: Contest) -> None:
    just_out: list[int] = []
    if table.last and table.last.number > tournament.counted:
        tournament.counted = table.last.number
        just_out = _count_hand(table, tournament, contest)
    if tournament.seated_for:
        contest.hear(visitor.player for visitor in table.seated() if visitor.spoke)
    while contest.stage is not Stage.OVER:
        if contest.stage not in (tournament.seated_for, Stage.TIE_BREAK):
            just_out += [seat.player for seat in table.seats.values()]
            _begin_stage(casino, table, tournament, contest)
        if tournament.to_call:
            _call(casino, table, tournament)
        present = {*tournament.to_call, *(seat.player for seat in table.seats.values())}
        gone = [player for player in contest.left() if player not in present]
        if names := [casino.players[player].name for player in gone]:
            table.note(render.outs({Exit.WITHDRAWN: names}), Weight.NOTICE)
        contest.withdraw(*gone)
        if not gone:
            break
    places.tell(casino, table, tournament, contest, just_out)
    if contest.stage is Stage.OVER:
        endings.finish(casino, table, tournament, contest)


def _count_hand(table: Table, tournament: Tournament, contest: Contest) -> list[int]:
    """Tell the contest of the hand that is over, and return who has lost their seat by it."""
    seated, stage = table.seated(), contest.stage
    dealt_in = table.last.seats if table.last else ()
    for paid in dealt_in:
        if table.mode.is_secret(paid.player):
            shown = words.tournaments.SECRET_SHOWN(who=paid.label, amount=paid.box.bet)
            table.note(shown, Weight.NOTICE)
    outs = contest.finish_hand(
        {paid.player: table.chips(paid.player) for paid in dealt_in},
        heard={visitor.player for visitor in seated if visitor.spoke},
        leaving={visitor.player for visitor in seated if visitor.leaving},
    )
    names: dict[Exit, list[str]] = {}
    for visitor in seated:
        visitor.spoke, silent_hands = False, contest.field[visitor.player].silent_hands
        if why := outs.get(visitor.player):
            names.setdefault(why, []).append(table.label(visitor.player))
            seating.unseat(table, visitor)
            seating.dismiss(table, visitor.player)
        elif contest.stage is stage and silent_hands == SILENT_HANDS - 1:
            table.call_over(table.person(visitor.player), words.tournaments.LAST_CHANCE())
    if names and contest.stage is not Stage.OVER:
        table.note(render.outs(names), Weight.NOTICE)
    if contest.stage is Stage.TIE_BREAK:
        table.note(words.tournaments.TIE_FOR_FINAL(), Weight.NOTICE)
    if contest.stage is stage:
        tournament.button = min(table.seats, key=lambda n: (n <= tournament.button, n))
        if contest.cut_due and contest.next_cut():
            tied, awaited = words.tournaments.TIE_AT_CUT(), words.tournaments.CUT_AWAITS_ENTRANT()
            table.note(awaited if contest.awaits_someone() else tied, Weight.NOTICE)
        table.note(render.standings(describe(table, tournament)), Weight.PLAY)
    return list(outs)


def _begin_stage(casino: Casino, table: Table, tournament: Tournament, contest: Contest) -> None:
    if tournament.seated_for:
        endings.empty_seats(table)
    lifecycle.put_in_force(casino, table, contest.rules(table.rules), TournamentMode)
    players, first = contest.left(), tournament.seated_for is None
    names = [casino.players[player].name for player in players]
    table.note(render.stage(contest.stage, names), Weight.NEWS)
    if contest.stage is Stage.FINAL:
        _lot(table).shuffle(players)
    tournament.seated_for, tournament.to_call = contest.stage, players
    tournament.calling_until = 0
    for player in players:
        text = words.tournaments.STARTING() if first else words.tournaments.IN_THE_FINAL()
        table.call_over(places.person(casino, tournament, player), text)


def _call(casino: Casino, table: Table, tournament: Tournament) -> None:
    """Seat the entrants. One who holds cards at another table is given time to play them out."""
    if not clocks.is_heard(table):
        tournament.calling_until = 0
    elif not tournament.calling_until:
        tournament.calling_until = casino.clock.now() + CALLING_SECONDS
        casino.calendar_due = True
    waited_for = []
    for player in tournament.to_call:
        elsewhere, entry = casino.seated_at(player), tournament.entries[player]
        if elsewhere and elsewhere.in_round(player):
            waited_for.append(player)
            seating.return_bets(elsewhere, elsewhere.seats_of(player))
        elif _may_play(casino, table, player):
            if elsewhere:
                seating.leave(elsewhere, player, "quit")
            record = casino.players[player]
            who = Who(entry.identity, record.name, takes_private=entry.takes_private)
            seating.sit(casino, table, seating.admit(casino, table, record, who, entry.channel))
    tournament.to_call = [] if 0 < tournament.calling_until <= casino.clock.now() else waited_for
    _draw_button(table, tournament)


def _draw_button(table: Table, tournament: Tournament) -> None:
    if not tournament.to_call and table.seats:
        tournament.button = _lot(table).choice(sorted(table.seats))


def _lot(table: Table) -> random.Random:
    return random.Random(table.runtime.shoe_secret())
