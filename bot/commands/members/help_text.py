"""The `help` command: how to play, a topic's commands, or one command."""

from collections.abc import Collection, Mapping

from bot.api.commands import Arg, ArgKind, Command
from bot.api.replies import Item, Items, Menu, Offer, Option, Reply, Sheet
from bot.casino.refusal import Refusal
from bot.commands import rights
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, Declared, always, an_open_table
from bot.engine.keyboard import bare
from bot.engine.money import CHIP
from bot.render import words
from bot.settings.values import nearest

_BASICS = "basics"

Topics = dict[str, list[Command]]


def group(declared: Mapping[str, Declared]) -> CommandGroup:
    """Declare `help`, which explains whatever `declared` holds at the time that it is asked."""
    made = CommandGroup("seats", heard=always, about_table=True)

    @made.command(
        "help",
        "How to play, and the commands",
        Arg("command", "A command or a topic to explain", ArgKind.TEXT, suggested=True),
        introduces=True,
        synonyms="commands",
        completions={"command": lambda typed: [*declared, *words.help.TOPICS]},
    )
    def explain(call: Call) -> Reply:
        return _explain(call, declared.values())

    return made


def _explain(call: Call, declared: Collection[Declared]) -> Reply:
    commands = [each.command for each in declared]
    allowed = [each for each in declared if rights.has_role(call, each)]
    topics = _topics([each.command for each in allowed if all(need(call) for need in each.needs)])
    asked = " ".join(bare(call.args.get("command", "")).lower().lstrip("!/").split())
    if asked in ("", _BASICS):
        return _basics(call, topics)
    # A topic that the menu leaves out is still explained on request.
    if asked in words.help.TOPICS:
        return _topic(asked, topics.get(asked) or _topics(commands)[asked], topics)
    for each in declared:
        synonyms = [word for word in each.synonyms.split(", ") if "=" not in word]
        if asked in (each.command.name, *_aliases(each.command), *synonyms):
            return _command(call, each.command, topics)
    if guess := nearest(asked, (command.name for command in commands)):
        raise Refusal(words.general.DID_YOU_MEAN(guess=guess))
    raise Refusal(words.general.NO_SUCH_COMMAND())


def _topics(commands: list[Command]) -> Topics:
    topics = {name: [each for each in commands if each.topic == name] for name in words.help.TOPICS}
    return {name: found for name, found in topics.items() if found}


def _basics(call: Call, topics: Topics) -> Reply:
    rules, names = call.rules, {command.name for command in topics["moves"]}
    amount = 10 * CHIP if rules.allows_bet(10 * CHIP) else rules.min_bet
    steps = [
        words.help.START(amount=amount) if "bet" in names else None,
        words.help.START_SOLO(amount=amount) if "solo" in names else None,
        words.help.MOVES() if names & {"bet", "solo"} else None,
        words.help.VALUES(),
    ]
    parts = words.help.GOAL(), Items(tuple(Item(step) for step in steps if step))
    notes = () if an_open_table(call) else (words.table.NO_TABLE_HERE(),)
    sheet = Sheet(words.help.TITLE(), parts, words.help.PLAY_MONEY(), notes, (_menu(topics),))
    summary = words.help.SUMMARY_SOLO if names & {"bet", "solo"} == {"solo"} else words.help.SUMMARY
    lines, families = [], []
    for name, commands in topics.items():
        if " " in commands[0].name:
            families.append(words.general.COMMAND(command=f"help {name}"))
        else:
            listed = list(dict.fromkeys(command.name.split()[0] for command in commands))
            lines.append(words.help.TOPIC(topic=words.help.SHORT_TOPICS[name](), names=listed))
    more = words.general.WORDS(words=families) if families else None
    offers = (Offer(words.help.PLAY(), "blackjack"),) if "blackjack" in names else ()
    text = words.general.LINES(lines=[summary(amount=amount), *lines, more, *sheet.notes])
    return Reply(text, offers=offers, sheet=sheet)


def _topic(name: str, commands: list[Command], topics: Topics) -> Reply:
    title = words.help.TOPICS[name]()
    lines = [words.help.LISTED(command=each.name, about=each.description()) for each in commands]
    names = [command.name.split()[-1] for command in commands]
    text = words.help.TOPIC_ALONE(topic=title, names=names, first=commands[0].name)
    sheet = Sheet(title, (words.general.LINES(lines=lines),), menus=(_menu(topics),))
    return Reply(text, sheet=sheet)


def _command(call: Call, command: Command, topics: Topics) -> Reply:
    args = [
        words.help.ARG(name=command.label(arg), about=command.description(arg))
        for arg in command.args
        if not arg.choices
    ]
    aliases = [words.general.COMMAND(command=alias) for alias in _aliases(command)]
    also = words.help.ALIASES(aliases=aliases) if aliases else None
    usage = words.help.USAGE(usage=command.syntax(), about=command.description())
    # A hidden command was chosen from a picker, where aliases do not work, so none is listed.
    typed_forms = (also,) if also and not call.hidden else ()
    parts = (usage, Items(tuple(map(Item, args)))) if args else (usage,)
    title = words.help.TOPICS[command.topic]()
    sheet = Sheet(title, parts, notes=typed_forms, menus=(_menu(topics),))
    return Reply(words.general.WORDS(words=[usage, *args, also]), sheet=sheet)


def _menu(topics: Topics) -> Menu:
    offers = [Offer(words.help.TOPICS[name](), f"help {name}") for name in (_BASICS, *topics)]
    return Menu(words.help.MORE(), tuple(map(Option, offers)))


def _aliases(command: Command) -> list[str]:
    return [alias.partition("=")[0] for alias in command.aliases]
