"""The shop, and the one mechanism that keeps bought roles and the champion's."""

from bot.casino.hooks import Feature
from bot.casino.shop import belongings
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player


class Shopping(Feature):
    def merge(self, casino: Casino, old: Player, kept: Player) -> None:
        belongings.merge(casino, old, kept)

    def identities_changed(self, casino: Casino, player: Player) -> None:
        belongings.review(casino, player)
