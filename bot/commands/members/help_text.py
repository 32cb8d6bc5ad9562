"""The `help` command: how to play, a topic's commands, or one command."""

from bot.api.commands import Arg, ArgKind, Command
from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Menu, Offer, Option, Reply, Sheet
from bot.casino.refusal import Refusal
from bot.commands.available import has_table, is_available, rules_meant
from bot.commands.call import Call
from bot.commands.declaring import Group, always
from bot.commands.reading.spellings import SYNONYMS
from bot.engine.keyboard import bare
from bot.engine.money import CHIP
from bot.render import words
from bot.settings.values import nearest

GROUP = Group("table", about_table=True, heard=always)
_BASICS = "basics"
_TOPIC_OF_GROUP = {
    "play": "moves",
    "seat": "seats",
    "table": "seats",
    "insight": "coach",
    "owner": "own",
}
"""Any other group is the topic of its own name."""

Topics = dict[str, list[Command]]


@GROUP.command(
    "help",
    "How to play, and the commands",
    Arg("command", "A command or a topic to explain", ArgKind.TEXT, suggested=True),
    introduces=True,
)
def explain(call: Call) -> Reply:
    commands = call.resources.commands
    topics = _topics([command for command in commands if is_available(call, command)])
    asked = " ".join(bare(call.args.get("command", "")).lower().lstrip("!/").split())
    if asked in ("", _BASICS):
        return _basics(call, topics)
    if asked in words.help.TOPICS:  # one that the menu leaves out is still explained on request
        return _topic(asked, topics.get(asked) or _topics(list(commands))[asked], topics)
    for command in commands:
        if asked in (command.name, *_aliases(command), *SYNONYMS.get(command.name, ())):
            return _command(call, command, topics)
    guess = nearest(asked, (command.name for command in commands))
    raise Refusal(
        words.general.DID_YOU_MEAN(guess=guess) if guess else words.general.NO_SUCH_COMMAND()
    )


def _topics(commands: list[Command]) -> Topics:
    topics: Topics = {name: [] for name in words.help.TOPICS}
    for command in commands:
        topics[_TOPIC_OF_GROUP.get(command.group, command.group)].append(command)
    return {name: found for name, found in topics.items() if found}


def _basics(call: Call, topics: Topics) -> Reply:
    rules, names = rules_meant(call), {command.name for command in topics["moves"]}
    amount = 10 * CHIP if rules.allows_bet(10 * CHIP) else rules.min_bet
    steps = [
        words.help.START(amount=amount) if "bet" in names else None,
        words.help.START_SOLO(amount=amount) if "solo" in names else None,
        words.help.MOVES() if names & {"bet", "solo"} else None,
        words.help.VALUES(),
    ]
    sheet = Sheet(
        words.help.TITLE(),
        (words.help.GOAL(), Items(tuple(Item(step) for step in steps if step))),
        subtitle=words.help.PLAY_MONEY(),
        notes=() if has_table(call) else (words.table.NO_TABLE_HERE(),),
        menus=(_menu(topics),),
    )
    summary = (
        words.help.SUMMARY_SOLO if names & {"bet", "solo"} == {"solo"} else words.help.SUMMARY
    )(amount=amount)
    lines = [
        words.help.TOPIC(
            topic=words.help.SHORT_TOPICS[name](),
            names=list(dict.fromkeys(c.name.split()[0] for c in commands)),
        )
        for name, commands in topics.items()
        if " " not in commands[0].name
    ]
    families = [name for name, commands in topics.items() if " " in commands[0].name]
    more = words.general.WORDS(
        words=[words.general.COMMAND(command=f"help {name}") for name in families]
    )
    offers = (Offer(words.help.PLAY(), "blackjack"),) if "blackjack" in names else ()
    text = words.general.LINES(lines=[summary, *lines, more if families else None, *sheet.notes])
    return Reply(text, offers=offers, sheet=sheet)


def _topic(name: str, commands: list[Command], topics: Topics) -> Reply:
    title = words.help.TOPICS[name]()
    lines = [words.help.LISTED(command=each.name, about=each.description()) for each in commands]
    names = [command.name.split()[-1] for command in commands]
    text = words.help.TOPIC_ALONE(topic=title, names=names, first=commands[0].name)
    return Reply(
        text, sheet=Sheet(title, (words.general.LINES(lines=lines),), menus=(_menu(topics),))
    )


def _command(call: Call, command: Command, topics: Topics) -> Reply:
    args = [
        words.help.ARG(name=command.label(arg), about=command.description(arg))
        for arg in command.args
        if not arg.choices
    ]
    aliases = [words.general.COMMAND(command=alias) for alias in _aliases(command)]
    also = words.help.ALIASES(aliases=aliases) if aliases else None
    usage = words.help.USAGE(usage=command.syntax(), about=command.description())
    # A platform that hides commands has a picker for them, in which there are no aliases.
    typed_forms = [also] if also and not call.hidden else []
    parts: list[Phrase | Items] = [usage, *([Items(tuple(map(Item, args)))] if args else [])]
    title = words.help.TOPICS[_TOPIC_OF_GROUP.get(command.group, command.group)]()
    sheet = Sheet(title, tuple(parts), notes=tuple(typed_forms), menus=(_menu(topics),))
    return Reply(words.general.WORDS(words=[usage, *args, also]), sheet=sheet)


def _menu(topics: Topics) -> Menu:
    offers = [Offer(words.help.TOPICS[name](), f"help {name}") for name in (_BASICS, *topics)]
    return Menu(words.help.MORE(), tuple(map(Option, offers)))


def _aliases(command: Command) -> list[str]:
    return [alias.partition("=")[0] for alias in command.aliases]
