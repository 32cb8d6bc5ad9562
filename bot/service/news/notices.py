"""Putting a player's notices into words, under the reply to their next command."""

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import cash, notices
from bot.casino.stored import notices as stored
from bot.commands import typed_times
from bot.commands.call import Call
from bot.render import tournament, words
from bot.service.committer import Committer
from bot.service.news.announcer import name_of


async def with_notices(reply: Reply, call: Call, committer: Committer) -> Reply:
    player = call.player
    if not (player and player.name and player.notices) or reply.unheard or not reply.ok:
        return reply
    waiting = notices.take(call.casino, player)
    await committer.committed()
    told = [await _word(call, notice) for notice in waiting]
    return replace(reply.with_notes(*told), lasting=True)


async def _word(call: Call, notice: stored.Notice) -> Phrase:
    casino = call.casino
    match notice:
        case stored.Placed():
            return tournament.placed_earlier(notice.rank, notice.points)
        case stored.TournamentMoved():
            return words.sign_up.WAS_MOVED(moment=typed_times.shown(casino, notice.starts_at))
        case stored.TournamentCancelled():
            return words.sign_up.WAS_CANCELLED(moment=typed_times.shown(casino, notice.starts_at))
        case stored.Gift():
            giver = await name_of(call.store, casino, notice.giver)
            return words.money.GIFT_CAME(who=giver, cash=cash.named(casino, notice.amount))
        case stored.Refund():
            return words.shop.REFUNDED(name=notice.role, cash=cash.named(casino, notice.amount))
        case stored.PrizeWon():
            template = words.prizes.WON_IN[notice.event]
            won = cash.named(casino, notice.amount)
            return template(number=notice.number, place=notice.place, cash=won)
