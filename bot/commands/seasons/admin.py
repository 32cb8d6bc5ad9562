"""What admins do to a season: strike a player from it, end it, or change its settings."""

from collections.abc import Collection

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import prizes
from bot.casino.refusal import Refusal
from bot.casino.seasons import season_end
from bot.casino.stored.casino import Strike
from bot.casino.stored.history import Season
from bot.casino.stored.settings import FORMATS
from bot.commands import hooks
from bot.commands.call import Call, whole_number
from bot.commands.declaring import ADMIN, CONFIRM, PLAYER, CommandGroup
from bot.render import figures, words

SCORES_GROUP = CommandGroup("admin", ADMIN)

_SEASON = Arg("season", "A season's number; this season if left out")


async def _find_season(call: Call) -> None:
    casino, asked = call.casino, call.args.get("season", "").removeprefix("#")
    number = whole_number(asked) if asked else casino.season.number
    if number == casino.season.number:
        call.prepared = casino.season
    elif past := await call.store.seasons.with_number(casino.id, number or 0):
        call.prepared = past.season


STRIKES_GROUP = CommandGroup("admin", ADMIN, prepare=_find_season)


def _disqualification(call: Call) -> tuple[Strike, Phrase | str, int]:
    player, season = call.known("player"), call.prepared
    if not isinstance(season, Season):
        raise Refusal(words.seasons.NOT_A_SEASON(last=call.casino.season.number))
    # The record of the admin's act should name the season, even if the admin did not.
    call.args = {**call.args, "season": str(season.number)}
    return Strike(season.id, player.id, "disqualified"), figures.name(player.name), season.number


@STRIKES_GROUP.command(
    "admin disqualify", "Strike a player from a season's standings", PLAYER, _SEASON
)
def disqualify(call: Call) -> Reply:
    strike, name, season = _disqualification(call)
    if strike in call.casino.bans.strikes:
        raise Refusal(words.seasons.ALREADY_DISQUALIFIED(who=name, season=season))
    call.casino.bans.strike(strike, True)
    return call.tell_casino(
        words.seasons.DISQUALIFIED(admin=call.who.name, who=name, season=season)
    )


@STRIKES_GROUP.command("admin requalify", "Undo a disqualification", PLAYER, _SEASON)
def requalify(call: Call) -> Reply:
    strike, name, season = _disqualification(call)
    bans = call.casino.bans
    found = {strike} & bans.strikes
    # A ban strikes a player too. `admin unban` undoes that, but only in the current season.
    if strike.season != call.casino.season.id:
        found |= {strike._replace(why="banned")} & bans.strikes
    if not found:
        raise Refusal(words.seasons.NOT_DISQUALIFIED(who=name, season=season))
    for each in found:
        bans.strike(each, False)
    return call.tell_casino(words.seasons.REQUALIFIED(admin=call.who.name, who=name, season=season))


@SCORES_GROUP.command(
    "admin reset", "End the season: archive the standings and start from zero", CONFIRM
)
def reset(call: Call) -> Reply:
    casino, season = call.casino, call.casino.season
    confirmed = call.confirmed("reset", season.id)
    if confirmed is None:
        template = words.seasons.RESET_ASK if season.played else words.seasons.RESET_ASK_UNPLAYED
        template = words.seasons.RESET_ASK_WALLET if casino.has_wallet else template
        reply = Reply(template(season=season.number), offers=(words.seasons.OFFER_CONFIRM_RESET,))
        pays = season.played and prizes.offered(casino, "season")
        return reply.with_notes(words.prizes.RESET_PAYS() if pays else None, _fair_hint(call))
    if not confirmed:
        raise Refusal(words.seasons.RESET_NOT_ASKED())
    season_end.begin_end(casino)
    if season_end.may_end(casino):
        return Reply(words.seasons.RESET_DONE(season=season.number))
    if casino.taken_over:
        return call.tell_casino(words.tournaments.SEASON_AWAITS_TOURNAMENT(season=season.number))
    return call.tell_casino(words.seasons.RESET_BEGUN(season=season.number))


@hooks.notes_on_settings.add
def _note_on_settings(call: Call, changed: Collection[str]) -> Phrase | None:
    """Tell an admin what their change of the casino's settings means for the season."""
    casino = call.casino
    if casino.held_ranking and {"format", "ranked_role", *FORMATS["fair"]}.intersection(changed):
        return words.seasons.WAITS(season=casino.season.number)
    if "monthly_reset" in changed and casino.settings.monthly_reset:
        return _fair_hint(call)
    return None


def _fair_hint(call: Call) -> Phrase | None:
    is_fair = call.casino.settings.season_rounds or call.casino.settings.format == "fair"
    return None if is_fair else words.seasons.FAIR_HINT()
