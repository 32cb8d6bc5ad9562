"""What people send, made fit for a handler: names, titles and arguments."""

from bot.api.amounts import in_cash
from bot.api.commands import ArgKind, Command, Role
from bot.api.phrase import printable, visible
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.engine.keyboard import bare, unmarked
from bot.render import words

MAX_ARGUMENTS = 500
"""The most characters that a command's arguments may have together."""
MAX_NAME = 32
MAX_TITLE = 100

_SHORT_FORMS = {"y": "yes", "n": "no"}
_PLAIN = (ArgKind.WORD, ArgKind.LINK_CODE)


def clean_name(name: str) -> str:
    return visible(printable(name[: 4 * MAX_NAME]).strip()[:MAX_NAME])


def clean_title(title: str) -> str:
    return printable(title[:MAX_TITLE])


def arguments(call: Call, command: Command) -> dict[str, str]:
    """The call's arguments, cleaned. Refuses any that is too long, missing, or not a choice."""
    if not command.args:
        return {}
    typed = _ungrouped(call, command)
    too_long = sum(map(len, typed.values())) > MAX_ARGUMENTS
    if too_long and not all(arg.any_length for arg in command.args):
        raise Refusal(words.general.TOO_LONG(count=MAX_ARGUMENTS))
    args = {}
    for arg in command.args:
        text = typed.get(arg.name)
        if text is not None:
            text = args[arg.name] = printable(text[: MAX_ARGUMENTS + 1]).strip()
        if text and arg.name == "amount":  # the parser never saw a form's field
            text = args[arg.name] = in_cash(text, call.casino.settings.currency)
        if text and arg.kind in _PLAIN and not arg.as_typed:
            text = args[arg.name] = bare(text) or text
        if text is not None and arg.choices:
            text = args[arg.name] = _SHORT_FORMS.get(unmarked(text), unmarked(text))
        if (arg.required and not text) or (arg.choices and text not in (None, *arg.choices)):
            raise Refusal(words.general.USAGE(usage=command.syntax()))
    return args


def _ungrouped(call: Call, command: Command) -> dict[str, str]:
    """The arguments, with `1.000` as 1000 if the sender reads a language that prints it so."""
    languages, identity, args = call.resources.languages, call.who.identity, dict(call.args)
    for arg in command.args:
        sets_something = arg.kind is ArgKind.TEXT and command.role is not Role.ANYONE
        if arg.name in args and (arg.kind is ArgKind.WORD or sets_something):
            for language in (languages.of(identity), languages.around(identity)):
                args[arg.name] = language.ungrouped(args[arg.name])
    return args
