"""What becomes of a command from someone who is banned."""

from bot.api.replies import Reply
from bot.api.requests import Where, Who
from bot.casino import flow
from bot.casino.state.casino import Casino
from bot.casino.stored.bans import Ban
from bot.commands import rights
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.commands.managing import banning
from bot.render import figures, words

SILENCE = Reply(ok=False, unheard=True)


def ban_on(casino: Casino, who: Who, where: Where) -> Ban | None:
    """An admin is always heard, so that no ban can lock a casino's admins out."""
    ban = casino.bans.covering(who)
    return None if ban is None or rights.runs(casino, who, where) else ban


def turn_away(call: Call, declared: Declared, ban: Ban) -> Reply | None:
    """None for the little that they may still do, where nobody sees it."""
    casino, who, limit = call.casino, call.who, call.resources.banned_commands
    if declared.despite_ban and call.hidden and limit.allows((casino.id, ban.id)):
        return None
    if player := casino.players.with_identity(who.identity):
        banning.send_off(casino, player.id)  # only now may a mask be seen to fit them
        flow.proceed(casino)
    if not casino.bans.note_told(ban, who):
        return SILENCE
    text = words.admin.YOU_ARE_BANNED(casino=casino.title)
    if ban.until:
        left = figures.duration(ban.until - casino.clock.now())
        text = words.admin.YOU_ARE_BANNED_FOR(casino=casino.title, left=left)
    if call.hidden:
        return Reply(text, ok=False, secret=True)
    # A secret reply that cannot be delivered would be apologised for in the channel.
    casino.journal.tell(who.identity, text)
    return SILENCE
