import pytest

from bot.api.commands import ArgKind
from bot.commands.registry import COMMANDS, DECLARED, parse
from bot.render import words


def test_no_spelling_shadows_another():
    spellings = [
        word.partition("=")[0]
        for name, each in DECLARED.items()
        for word in (name, *each.command.aliases, *filter(None, each.synonyms.split(", ")))
    ]
    assert len(spellings) == len(set(spellings))


def test_traits_name_only_what_exists():
    for each in DECLARED.values():
        command = each.command
        assert command.topic in words.help.TOPICS
        assert command.fallback in (None, *DECLARED)
        assert each.completions.keys() <= {arg.name for arg in command.args if arg.suggested}


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_a_declaration_can_be_typed_and_fits_a_slash_command(command):
    assert parse(command.name.upper()).command == command.name
    assert all(len(text.about) <= 100 for text in (command, *command.args))
    required = [arg.required for arg in command.args]
    assert required == sorted(required, reverse=True)
    assert all(arg.kind is not ArgKind.TEXT for arg in command.args[:-1])


@pytest.mark.parametrize(
    ("text", "command", "args", "table"),
    [
        ("J4", "join", {"seat": "4"}, None),
        ("decline", "insurance", {"answer": "no"}, None),
        ("  bj\t10 ", "bet", {"amount": "10"}, None),
        ("hit @12", "hit", {}, 12),
        ('give "Ann Lee" 5', "give", {"player": "Ann Lee", "amount": "5"}, None),
        ("stats Ann Lee", "stats", {"player": "Ann Lee"}, None),
        ("p 2 see you @5", "whisper", {"player": "2", "text": "see you @5"}, None),
        ("Admin  SET decks 2 seats 3", "admin set", {"key": "decks", "value": "2 seats 3"}, None),
        ("admin dance", "help", {"command": "admin"}, None),
    ],
)
def test_typed_lines(text, command, args, table):
    invocation = parse(text)
    assert (invocation.command, invocation.args, invocation.table) == (command, args, table)


@pytest.mark.parametrize("text", ["", "weather", "hitman", "j44", '"hit"'])
def test_other_words_are_not_commands(text):
    assert parse(text) is None


async def test_help_explains_every_command_and_guesses_at_a_slip(open_house):
    house = await open_house()
    for command in COMMANDS:
        explained = await house.ask("ann", f"help {command.name}")
        # A topic of the same name lists the commands on its card.
        topic = words.help.TOPICS.get(command.name) if command.opens_card else None
        assert (str(topic()) if topic else command.about) in explained
    assert "!double" in await house.ask("ann", "help dd")
    assert "Did you mean !balance?" in await house.refused("ann", "help balanse")
    assert "Usage: !give PLAYER AMOUNT" in await house.refused("ann", "give")
    assert "Usage: !bell [on|off]" in await house.refused("ann", "bell loud")
    assert "too long" in await house.refused("ann", "help " + "x" * 501)


async def test_suggestions_follow_what_has_been_typed(open_house):
    house = await open_house()

    def suggest(text, arg):
        request = house.request("ann", text)
        return house.service.suggest(request.where, request.invocation, arg)

    assert suggest("bet 5", "amount") == ["5", "50", "25"]
    assert suggest("admin set soft17", "value") == ["hit", "stand"]
    assert suggest("admin casino time_zone berl", "value") == ["Europe/Berlin"]
    assert suggest("admin set max", "key") == ["max_hands", "max_bet"]
