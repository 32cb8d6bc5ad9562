"""The `puzzle` command, which shows, answers and shares the daily puzzle.

Every reply but a shared result or a recap is secret, refusals too, as even the moves on offer say
something about a hand.
"""

from collections.abc import Callable

from bot.api.commands import Arg, ArgKind
from bot.api.language import Language
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request
from bot.casino.puzzle.desk import Step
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
        before_its_turn=playing.make_todays,
        needs=(lambda call: call.casino.settings.puzzle,),
    )
    def puzzle(call: Call) -> Answer:
        if not call.casino.settings.puzzle:
            raise Refusal(words.puzzle.SWITCHED_OFF())
        call.sender()
        typed = without_courtesies(call.args.get("answer", "")) or call.args.get("answer")
        try:
            if not typed:
                return playing.resume(call)
            if bare(typed).casefold() == views.SHARE:
                return playing.share(call)
            if bare(typed).casefold() == recap.WORD:
                return recap.on_request(call)
            return playing.answer(call, _read_move(parse(typed, *_languages(call))))
        except Refusal as refusal:
            return Reply(refusal.text, ok=False, secret=True, offers=refusal.offers)

    return made


def _casino_meant(resources: Resources, request: Request) -> int | None:
    seen = request.invocation.seen
    step = resources.puzzles.shown.get(request.who.identity) if seen is None else Step.read(seen)
    return step.casino if step else None


def _languages(call: Call) -> list[Language]:
    chooser, identity = call.resources.languages, call.who.identity
    return [chooser.at(call.where), chooser.around(identity), chooser.of(identity)]


def _read_move(typed: Invocation | None) -> Move:
    if typed is None or typed.command not in playing.MOVES:
        raise Refusal(words.puzzle.NOT_A_MOVE(), words.puzzle.PLAY)
    return Move(typed.command)
