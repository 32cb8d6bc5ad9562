"""The `puzzle` command, which shows, answers and shares the daily puzzle.

Every reply but a shared result or a recap is secret, refusals too, as even the moves on offer say
something about a hand.
"""

from collections.abc import Callable

from bot.api.commands import Arg, ArgKind
from bot.api.language import Language
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request
from bot.casino import ways_to_play
from bot.casino.refusal import Refusal
from bot.commands.call import Call, Resources
from bot.commands.declaring import Answer, CommandGroup, always
from bot.commands.parsing import without_courtesies
from bot.commands.puzzle import playing, recap, views
from bot.engine.keyboard import bare
from bot.engine.moves import Move
from bot.render import words

Parse = Callable[..., Invocation | None]


def group(parse: Parse) -> CommandGroup:
    """Declare `puzzle`, which reads an answer as `parse` would read a move at a table."""
    made = CommandGroup("coach")

    @made.command(
        views.START,
        "Today's five hands, the same for everyone: find the best move in each",
        Arg(
            "answer", "Your move, share to post your score, or recap for yesterday's", ArgKind.TEXT
        ),
        under="daily",
        heard=always,
        for_strangers=True,
        casino_meant=_casino_meant,
        before_its_turn=_make_if_needed,
        needs=(lambda call: call.casino.settings.puzzle,),
    )
    def puzzle(call: Call) -> Answer:
        if not call.casino.settings.puzzle:
            raise ways_to_play.instead(call.casino, call.who.identity, words.puzzle.SWITCHED_OFF())
        call.sender()
        typed = _typed(call)
        try:
            if not typed:
                return playing.resume(call)
            if _keyword(call) == views.SHARE:
                return playing.share(call)
            if _keyword(call) == recap.WORD:
                return recap.on_request(call)
            return playing.answer(call, _read_move(parse(typed, *_languages(call))))
        except Refusal as refusal:
            return Reply(refusal.text, ok=False, secret=True, offers=refusal.offers)

    return made


def _typed(call: Call) -> str:
    typed = call.args.get("answer", "")
    return without_courtesies(typed) or typed


def _keyword(call: Call) -> str:
    return bare(_typed(call)).casefold()


async def _make_if_needed(call: Call) -> None:
    if _keyword(call) not in (views.SHARE, recap.WORD):
        await playing.make_todays(call)


def _casino_meant(resources: Resources, request: Request) -> int | None:
    step = resources.puzzles.meant(request.who.identity, request.invocation.seen)
    return step.casino if step else None


def _languages(call: Call) -> list[Language]:
    chooser, identity = call.resources.languages, call.who.identity
    return [chooser.at(call.where), chooser.around(identity), chooser.of(identity)]


def _read_move(typed: Invocation | None) -> Move:
    if typed is None or typed.command not in playing.MOVES:
        raise Refusal(words.puzzle.NOT_A_MOVE(), words.puzzle.PLAY)
    return Move(typed.command)
