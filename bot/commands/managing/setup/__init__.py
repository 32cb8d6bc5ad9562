"""`admin setup`: five questions, a review, and then all of the changes or none.

Nothing is remembered between the steps. Each is the same command with one more answer, as in
`admin setup wallet seven`, so its buttons still work after a restart.
"""

import re

from bot.api.commands import Arg, ArgKind
from bot.api.replies import Reply
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup
from bot.commands.managing.setup import pages, questions
from bot.commands.managing.setup.plan import Plan
from bot.commands.managing.setup.questions import Answer
from bot.render import words

GROUP = CommandGroup("admin", ADMIN)
_GO_AHEAD = re.compile(r"confirm|end-[0-9]+")


@GROUP.command(
    pages.COMMAND,
    "Set up the casino in five questions",
    Arg("answers", "Leave this out to be asked", ArgKind.TEXT),
    opens_table=True,
)
def set_up(call: Call) -> Reply:
    if call.where.channel is None:
        raise Refusal(words.setup.IN_A_CHANNEL())
    asked, typed = questions.ask(call), _words(call)
    answers: dict[str, Answer] = {}
    for question in asked:
        # An answer may no longer be on offer, as when a table has opened. It is then asked again.
        if not (found := [each for each in map(question.answer, typed) if each]):
            break
        answers[question.name] = found[-1]
    # Planning at every step refuses an answer that cannot be carried out as soon as it is given.
    as_now = {each.name: each.present_answer for each in asked}
    plan = Plan(call, as_now | answers)
    if len(answers) < len(asked):
        return pages.question(call, asked, [each.word for each in answers.values()])
    # Only a review that warned of this very season's end can confirm that end.
    go_ahead = f"end-{call.casino.season.number}" if plan.ends_season else "confirm"
    if go_ahead not in typed:
        return pages.review(call, asked, answers, plan, go_ahead)
    return pages.done(call, plan, plan.carry_out())


def _words(call: Call) -> list[str]:
    """The words that follow the command, with a language's code in its usual form."""
    library, found = call.resources.languages.library, []
    for word in call.args.get("answers", "").lower().replace(",", " ").split():
        is_known = word in words.setup.ANSWERS or _GO_AHEAD.fullmatch(word)
        if not (read := word if is_known else library.nearest(word)):
            raise Refusal(words.setup.NOT_AN_ANSWER(word=word[:40]))
        found.append(read)
    return found
