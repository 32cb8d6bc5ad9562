"""Who may be ranked."""

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.casino.state.casino_core import CasinoCore
from bot.casino.stored.players import Player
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
    standing = player.standing
    if standing.run_went_ahead and standing.season == casino.season.id and not rules.is_open:
        return words.personal.RUN_WENT_AHEAD()
    if rules.one_per_host and _host_is_taken(casino, player):
        return words.seasons.HOST_TAKEN()
    # The player's platform has neither account ages nor roles, so those rules do not apply.
    if player.created is None:
        return None
    if casino.is_younger(player, rules.account_days):
        return words.seasons.ACCOUNT_TOO_YOUNG(count=rules.account_days)
    if rules.role == "none":
        return None
    if player.role_season != casino.season.id:
        return words.seasons.ROLE_UNSEEN()
    return None if player.role == rules.role else words.seasons.ROLE_MISSING()


def claim_host(casino: CasinoCore, player: Player) -> None:
    """Take the one rank that a guest's host has this season. `why_unranked` has allowed it."""
    if casino.ranking.one_per_host and player.address:
        casino.standing(player).has_host = True
        casino.players.save(player)
        casino.addresses.note_rank(player, casino.season.id)


def _host_is_taken(casino: CasinoCore, player: Player) -> bool:
    season, standing = casino.season.id, player.standing
    is_theirs = standing.season == season and standing.has_host
    return casino.addresses.claims(player).ranked_season == season and not is_theirs
