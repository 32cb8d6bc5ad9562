"""Who may be ranked, and which of a player's rounds count. In an open season, all do.

Otherwise a player has one *ranked run*. It begins with the first round that is dealt while they may
be ranked, and ends with their rounds or their bankroll. They may play before and after it, with the
same money: what those rounds win or lose is kept apart, as `Standing.uncounted`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.views.updates import Weight
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.table import Table
from bot.casino.stored.players import Player, Standing
from bot.engine.hands import BoxResult
from bot.render import words


def why_unranked(
    casino: CasinoCore, player: Player | None, who: Who | None = None
) -> Phrase | None:
    """Why someone may not be ranked this season, if there is a reason. It stores nothing.

    `who` is what their platform says of them now. Without it, what it last said is used.
    """
    if who:
        player = casino.as_enrolled(player, who)
    assert player
    rules = casino.ranking
    if player.guest and not rules.guests:
        return words.seasons.NO_PLACE_FOR_GUESTS()
    season = casino.season.id
    standing = player.standing if player.standing.season == season else Standing(season)
    if standing.run_went_ahead and not rules.is_open:
        return words.personal.RUN_WENT_AHEAD()
    host_is_taken = casino.claims_of(player).ranked_season == season and not standing.has_host
    if rules.one_per_host and host_is_taken:
        return words.seasons.HOST_TAKEN()
    # The player's platform has neither account ages nor roles, so those rules do not apply.
    if player.created is None:
        return None
    if casino.is_younger(player, rules.account_days):
        return words.seasons.ACCOUNT_TOO_YOUNG(count=rules.account_days)
    if rules.role == "none":
        return None
    if player.role_season != season:
        return words.seasons.ROLE_UNSEEN()
    return None if player.role == rules.role else words.seasons.ROLE_MISSING()


def claim_host(casino: CasinoCore, player: Player) -> None:
    """Take the one rank that a guest's host has this season. `why_unranked` has allowed it."""
    if casino.ranking.one_per_host and player.address:
        casino.standing(player).has_host = True
        casino.players.save(player)
        claims = replace(casino.claims_of(player), ranked_season=casino.season.id)
        casino.save_claims(player, claims)


def is_yet_to_begin(casino: CasinoCore, player: Player) -> bool:
    """Whether the next round that the player is dealt starts their run."""
    standing = casino.standing(player)
    has_begun = standing.began is not None or standing.finished
    return not (casino.ranking.is_open or has_begun or why_unranked(casino, player))


def terms(casino: CasinoCore) -> Phrase:
    """What to tell a player whose bet starts their run."""
    rules = casino.ranking
    template = words.funds.RUN_BEGINS if rules.rounds else words.funds.RUN_BEGINS_UNLIMITED
    bankroll = words.funds.RUN_HAS_BANKROLL(bankroll=rules.bankroll) if rules.bankroll else None
    return words.general.WORDS(words=[template(count=rules.rounds), bankroll])


def begin(casino: CasinoCore, player: Player) -> None:
    """Start the player's run if they may be ranked.

    This happens at the deal, so that nobody can see their cards and then choose to be ranked.
    """
    standing = casino.standing(player)
    if casino.ranking.is_open or standing.finished:
        return
    if is_yet_to_begin(casino, player):
        standing.began, standing.told = casino.clock.now(), False
        casino.players.save(player)
    if standing.began is not None:
        claim_host(casino, player)


def count_round(casino: CasinoCore, player: Player, boxes: Sequence[BoxResult]) -> None:
    """Take note of a round that has been paid, with a box for each of the player's seats."""
    rules, standing = casino.ranking, casino.standing(player)
    counted = sorted(boxes, key=lambda box: box.seat)
    if not rules.is_open and (standing.began is None or standing.finished):
        counted = []
    if rules.rounds:
        counted = counted[: rules.rounds - standing.rounds]
    standing.rounds += len(counted) if rules.rounds else bool(counted)
    standing.uncounted += sum(box.net for box in boxes) - sum(box.net for box in counted)
    score = casino.won(player.id) - standing.uncounted
    standing.finished |= bool(counted) and rules.ends_run(standing.rounds, score)
    casino.save_standing(player)


def join(casino: CasinoCore, old: Player, kept: Player) -> None:
    """Add up the runs of two merged players. If they are too long for one, the earlier stands."""
    rules, runs = casino.ranking, (casino.standing(kept), casino.standing(old))
    first, second = sorted(runs, key=lambda run: (run.began is None, run.began or 0))
    rounds, score = first.rounds + second.rounds, first.score + second.score
    uncounted = first.uncounted + second.uncounted
    if second.rounds and (first.finished or 0 < rules.rounds < rounds):
        rounds, uncounted, finished = first.rounds, uncounted + second.score, first.finished
    else:
        finished = first.finished or second.finished or rules.ends_run(rounds, score)
    run = kept.standing
    run.began, run.rounds, run.uncounted, run.finished = first.began, rounds, uncounted, finished
    run.has_host = first.has_host or second.has_host
    run.run_went_ahead = first.run_went_ahead and second.run_went_ahead


def why_uncounted(casino: CasinoCore, player: Player) -> Phrase | None:
    """Why the player's next round would not count, if it would not."""
    rules, standing = casino.ranking, casino.standing(player)
    if rules.is_open:
        return None
    if standing.finished:
        played_all = standing.rounds == rules.rounds
        template = words.seasons.ROUNDS_PLAYED if played_all else words.seasons.BANKROLL_LOST
        return template(count=standing.rounds, score=standing.score, bankroll=rules.bankroll)
    return why_unranked(casino, player) if standing.began is None else None


def progress(casino: CasinoCore, player: Player) -> list[Phrase]:
    """What is left of the player's run, or why they have none."""
    if why := why_uncounted(casino, player):
        return [why]
    rules, standing = casino.ranking, casino.standing(player)
    left = []
    if rules.rounds:
        left.append(words.seasons.ROUNDS_LEFT(count=rules.rounds - standing.rounds))
    if rules.bankroll:
        left.append(words.seasons.BANKROLL_LEFT(bankroll=max(0, rules.bankroll + standing.score)))
    return left


# Telling a player, once, that their play does not count


def take_notice(casino: CasinoCore, player: Player) -> Phrase | None:
    """Why the player's rounds do not count, unless they know already. The caller must tell them."""
    standing = casino.standing(player)
    if standing.told or not (why := why_uncounted(casino, player)):
        return None
    standing.told = True
    casino.players.save(player)
    return words.seasons.PLAY_ON(why=why)


def tell_privately(table: Table, player: Player) -> None:
    """Tell the player privately that their rounds do not count, if they take private messages.

    A crowd is not told this way, because that many messages would delay the table.
    """
    casino, visitor = table.casino, table.visitors[player.id]
    by_message = table.open_to_others
    if by_message and (table.crowded or not table.takes_private(visitor)):
        return
    if (notice := take_notice(casino, player)) and by_message:
        casino.journal.tell(visitor.identity, notice)
    elif notice:
        table.note(notice, Weight.NEWS)


def tell_crowd(table: Table, players: Sequence[Player]) -> None:
    """Say in one line how many players' rounds did not count. Each can ask for their own reason."""
    if untold := sum(take_notice(table.casino, player) is not None for player in players):
        table.note(words.seasons.CROWD_UNCOUNTED(count=untold), Weight.NOTICE)
