"""How members come across the puzzle: with `daily`, in help, on leaving, or by a stray move."""

from msgspec.structs import replace

from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import days
from bot.casino.puzzle import attempts
from bot.casino.puzzle.desk import Step
from bot.casino.refusal import Refusal
from bot.coach.puzzles import LENGTH
from bot.commands import hooks, play_channels
from bot.commands.call import Call, Resources
from bot.commands.declaring import Answer
from bot.commands.puzzle import playing
from bot.render import words

_REGULAR_ROUNDS = 10


def comes_with_daily(call: Call) -> bool:
    """Whether `daily` opens the puzzle, as it does where the picker has no row to spare for it.

    A button under a hand only claims the bonus, since its player wants to go on with the game.
    """
    is_picked = call.hidden and platform_of(call.who.identity).has_picker and not call.names_table
    return is_picked and bool(call.casino.realms) and attempts.is_open(call.casino)


async def before_daily(call: Call) -> None:
    if comes_with_daily(call):
        await playing.make_todays(call)


def after_daily(call: Call, bonus: Reply, *, has_bonus: bool) -> Answer:
    """Add the puzzle, or the way to it, to the answer about the daily bonus."""
    if not comes_with_daily(call):
        reply = _pointing_to_it(call, bonus)
        if reply.text and not reply.ok:
            raise Refusal(reply.text, *reply.offers)
        return reply
    try:
        return playing.resume(call, bonus.text if has_bonus else None, bonus.offers)
    except Refusal as no_puzzle:
        bonus = (
            bonus.with_notes(no_puzzle.text) if has_bonus else replace(bonus, text=no_puzzle.text)
        )
        return replace(bonus, offers=bonus.offers + no_puzzle.offers)


def _pointing_to_it(call: Call, reply: Reply) -> Reply:
    is_silenced = not call.hidden and play_channels.pointer(call.casino, call.where.channel)
    if is_silenced or not attempts.is_waiting(call.casino, call.player):
        return reply
    offers = (*reply.offers, words.puzzle.PLAY)
    return replace(reply.with_notes(words.puzzle.WAITS()), offers=offers)


hooks.on_first_help.add(_pointing_to_it)


@hooks.notes_on_leaving.add
def _mention_to_regular(call: Call) -> Phrase | None:
    """Someone who never asks for `daily` or help hears of it weekly, until they have tried it."""
    casino, player = call.casino, call.player
    if not player or player.attempt or player.stats.rounds < _REGULAR_ROUNDS:
        return None
    is_due = attempts.is_open(casino) and call.resources.puzzles.mentions.allows(
        (casino.id, player.id)
    )
    return words.puzzle.WAITS() if is_due else None


@hooks.instead_of_refusal.add
def _point_move_to_puzzle(resources: Resources, request: Request, refusal: Reply) -> Reply | None:
    """Tell someone who makes a move without cards how to give it as their answer."""
    identity, where, move = request.who.identity, request.where, request.invocation
    step = resources.puzzles.shown.get(identity)
    if not step or step.answered == LENGTH or move.command not in playing.MOVES or move.seen:
        return None
    if (casino := resources.directory.casinos.get(step.casino)) is None:
        return None
    player = casino.players.with_identity(identity)
    table = casino.seated_at(player.id) if player else None
    is_open = step == Step.of(casino, days.today(casino), step.answered)
    if not (
        is_open and attempts.is_waiting(casino, player) and where.realm in (None, *casino.realms)
    ):
        return None
    if casino.bans.covering(request.who) or (player and table and table.in_round(player.id)):
        return None
    # Without a table, the word may be meant for another bot, so it is not answered every time.
    if refusal.unheard and not request.hidden:
        is_silenced = play_channels.pointer(casino, where.channel)
        if is_silenced or not resources.pointers.allows((identity, where.channel, "puzzle")):
            return None
    text = words.general.WORDS(words=[words.puzzle.TO_ANSWER(move=move.command), refusal.text])
    return replace(refusal, text=text, unheard=False)
