"""Notices: what happened to a player while they were away, which their next command tells them."""

from bot.casino.hooks import Feature
from bot.casino.state.casino import Casino
from bot.casino.stored.notices import Gift, Notice
from bot.casino.stored.players import Player

MOST_NOTICES = 5
"""How many wait for one player, so that they fit under any reply. The oldest then go."""


def leave(casino: Casino, player: Player, *added: Notice) -> None:
    player.notices = (*player.notices, *added)[-MOST_NOTICES:]
    casino.players.save(player)


def leave_gift(casino: Casino, player: Player, giver: Player, amount: int) -> None:
    """One giver's gifts are added up, so that they cannot crowd out the other notices."""
    earlier = [each for each in player.notices if isinstance(each, Gift) and each.giver == giver.id]
    player.notices = tuple(each for each in player.notices if each not in earlier)
    leave(casino, player, Gift(giver.id, amount + sum(each.amount for each in earlier)))


def take(casino: Casino, player: Player) -> tuple[Notice, ...]:
    waiting, player.notices = player.notices, ()
    casino.players.save(player)
    return waiting


class Notices(Feature):
    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        leave(casino, kept, *take(casino, old))
