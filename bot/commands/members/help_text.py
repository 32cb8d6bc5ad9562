"""The `help` command: how to play, a topic's commands, one command, or what a word means."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from bot.api.commands import Arg, ArgKind, Command
from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Menu, Offer, Option, Reply, Sheet
from bot.casino import cash
from bot.casino.refusal import Refusal
from bot.commands import hooks, play_channels, rights
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, Declared, always, an_open_table
from bot.commands.members import glossary
from bot.engine.keyboard import bare
from bot.engine.money import CHIP
from bot.render import figures, funds, words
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
        completions={"command": lambda typed: _subjects(declared)},
    )
    def explain(call: Call) -> Reply:
        return _explain(call, declared.values())

    return made


def _subjects(commands: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*commands, *words.help.TOPICS, *glossary.TERMS]))


def _explain(call: Call, declared: Collection[Declared]) -> Reply:
    commands = [each.command for each in declared]
    allowed = [each for each in declared if rights.has_role(call, each)]
    topics = _topics([each.command for each in allowed if all(need(call) for need in each.needs)])
    typed = call.args.get("command", "").strip()
    asked = " ".join(bare(typed).lower().lstrip("!/").split())
    meaning = glossary.explain(call.casino, typed) or glossary.explain(call.casino, asked)
    # A topic that the menu leaves out is still explained on request.
    if asked in words.help.TOPICS and asked != _BASICS:
        listed = _topic(asked, topics.get(asked) or _topics(commands)[asked], topics)
        return _after(meaning, listed)
    if meaning:
        useful = (command for listed in topics.values() for command in listed)
        command = next((command for command in useful if command.name == asked), None)
        blank = Reply(sheet=Sheet(words.help.TOPICS["money"](), (), menus=(_menu(topics),)))
        return _after(meaning, _command(call, command, topics) if command else blank)
    if asked in ("", _BASICS):
        return _basics(call, topics)
    for each in declared:
        synonyms = [word for word in each.synonyms.split(", ") if "=" not in word]
        in_picker = f"{each.command.under} {each.command.choice}"
        if asked in (each.command.name, in_picker, *_aliases(each.command), *synonyms):
            return _command(call, each.command, topics)
    if guess := nearest(asked, (command.name for command in commands)):
        raise Refusal(words.general.DID_YOU_MEAN(guess=guess))
    raise Refusal(words.general.NO_SUCH_COMMAND())


def _after(meaning: Phrase | None, reply: Reply) -> Reply:
    """Put a word's meaning before the help for the topic or command of that name."""
    if not (meaning and reply.sheet):
        return reply
    sheet = replace(reply.sheet, parts=(meaning, *reply.sheet.parts))
    return replace(reply, text=words.general.LINES(lines=[meaning, reply.text]), sheet=sheet)


def _topics(commands: list[Command]) -> Topics:
    topics = {name: [each for each in commands if each.topic == name] for name in words.help.TOPICS}
    return {name: found for name, found in topics.items() if found}


def _basics(call: Call, topics: Topics) -> Reply:
    casino, names = call.casino, {command.name for command in topics["moves"]}
    at_table = call.table_if_any and call.table.open
    rules = (None if at_table else hooks.rules_without_table.first(call)) or call.rules
    if elsewhere := play_channels.pointer(casino, call.where.channel):
        names -= {"solo", "blackjack"}
    amount = 10 * CHIP if rules.allows_bet(10 * CHIP) else rules.min_bet
    steps = [
        words.help.START(amount=amount) if "bet" in names else None,
        words.help.START_SOLO(amount=amount) if "solo" in names else None,
        words.help.MOVES() if names & {"bet", "solo"} else None,
        words.help.VALUES(),
    ]
    parts = words.help.GOAL(), Items(tuple(Item(step) for step in steps if step))
    notes = () if an_open_table(call) else (elsewhere or words.table.NO_TABLE_HERE(),)
    daily = (
        words.help.FREE_DAILY(cash=figures.unit_name(casino.unit)) if casino.has_wallet else None
    )
    subtitle = daily or words.help.PLAY_MONEY()
    sheet = Sheet(words.help.TITLE(), parts, subtitle, notes, (_menu(topics),))
    lines, families = [], []
    for name, commands in topics.items():
        if " " in commands[0].name:
            families.append(words.general.COMMAND(command=f"help {name}"))
        else:
            listed = list(dict.fromkeys(command.name.split()[0] for command in commands))
            lines.append(words.help.TOPIC(topic=words.help.SHORT_TOPICS[name](), names=listed))
    more = words.general.WORDS(words=families) if families else None
    offers = [Offer(words.help.PLAY(), "blackjack")] * ("blackjack" in names)
    if casino.has_wallet and cash.daily_is_due(casino, call.cash_holder()):
        offers.append(funds.claim(casino.cash_unit))
    opening = words.general.WORDS(words=[_summary(names, amount), daily])
    text = words.general.LINES(lines=[opening, *lines, more, *sheet.notes])
    reply = Reply(text, offers=tuple(offers), sheet=sheet)
    return hooks.on_first_help.first(call, reply) or reply


def _summary(names: Collection[str], amount: int) -> Phrase:
    if "bet" in names:
        return words.help.SUMMARY(amount=amount)
    if "solo" in names:
        return words.help.SUMMARY_SOLO(amount=amount)
    return words.help.SUMMARY_ELSEWHERE()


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
