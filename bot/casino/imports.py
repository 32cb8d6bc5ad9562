"""Paying a balance from another bot, and taking it back.

A player has at most one import that stands. What an undo cannot take back is noted as *kept* and
withheld from their next import, so undoing and importing again never pays the same money twice.
"""

from typing import NamedTuple

from msgspec.structs import replace

from bot.casino import cash
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import ImportShare, Player


class Reversal(NamedTuple):
    """How one share of an import is taken back."""

    record: int
    """The player who was paid."""
    holder: int
    """The player who has their cash now, which after a merge is another."""
    share: ImportShare
    taken: int
    sharers: tuple[int, ...]
    """The other players for whom the share counts, through a merge or an unlink."""
    idle: bool
    """Nothing but this import has ever moved the holder's cash."""

    @property
    def shortfall(self) -> int:
        return self.share.paid - self.taken


def bring_in(casino: Casino, identity: str, name: str, share: ImportShare) -> None:
    """Pay one person's imported balance. A player who was forgotten stays without a name."""
    player = casino.find_player(identity)
    if player is None:
        player = casino.new_player(name, guest=False)
        casino.players.attach(player, identity)
        casino.bans.renew(player)
    # The file may have named the same player already, by a linked identity.
    so_far = player.import_share or ImportShare(share.number, share.at, 0, 0, not player.has_cash)
    player.import_share = replace(
        so_far, paid=so_far.paid + share.paid, withheld=so_far.withheld + share.withheld
    )
    player.imported |= {player.id}
    cash.receive(casino, player, casino.books.account(AccountKind.MINT), share.paid, "import")


def take_back(casino: Casino, reversal: Reversal) -> None:
    """Undo one share of an import. All the players whom the reversal names must be in memory."""
    players, share = casino.players, reversal.share
    paid, holder = players[reversal.record], players[reversal.holder]
    if reversal.taken:
        mint = casino.books.account(AccountKind.MINT)
        cash.spend(casino, holder, mint, reversal.taken, "import undone")
    paid.import_share, paid.unnumbered_import = None, False
    paid.import_kept += share.withheld + reversal.shortfall
    players.save(paid)
    if not paid.import_kept:
        for player in (paid, *(players[number] for number in reversal.sharers)):
            player.imported -= {paid.id}
            players.save(player)
    if reversal.idle:
        holder.moved_money = False
        players.save(holder)
        if share.opened:
            cash.return_start(casino, holder)
            _drop_if_stranger(casino, holder)


def _drop_if_stranger(casino: Casino, player: Player) -> None:
    """Erase the name and identity of a player whose record only the import had made."""
    in_use = casino.tables_of(player.id) or casino.bans.of_player(player)
    if player.is_bare and not (in_use or casino.bans.is_struck(player)):
        player.name = ""
        for identity in list(player.identities):
            casino.players.detach(player, identity)
