"""The picker's few rows, which must reach every command, and the way that advice names them."""

import json
import re
from pathlib import Path

import pytest

from bot.adapters.discord_support.receiving import slash, slash_input
from bot.adapters.discord_support.receiving.runner import COMMANDS_PER_MINUTE
from bot.adapters.discord_support.ui import picker
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.commands import ArgKind
from bot.api.phrase import CATALOGUE, Style
from bot.commands.registry import COMMANDS, parse
from bot.languages.library import Library
from tests.rigs import discord_messages as read

ROWS = """blackjack join bet hit stand double split insurance surrender chips leave balance daily
give shop top who stats tournament table coach settings own help"""
BEFORE_THE_ROWS = json.loads((Path(__file__).parent / "released" / "7fc4d12.json").read_bytes())
REGISTERED = slash.payload(COMMANDS, Style())
SUBCOMMAND, STRING = 1, 3


def overhear(server, monkeypatch):
    """The invocations that reach the service from now on."""
    heard, handle = [], server.service.handle

    def record(request):
        heard.append(request.invocation)
        return handle(request)

    monkeypatch.setattr(server.service, "handle", record)
    return heard


async def test_a_member_sees_these_rows_beside_admin(server):
    server = await server()
    listed = set(server.ann.member.available_commands(server.channel))
    admin = {name for name in listed if name.startswith("admin ")}
    assert listed - admin == set(ROWS.split()) and len(listed - admin) <= 24
    assert len(admin) <= 25, "Discord takes 25 subcommands"
    assert set(server.ann.member.user.available_commands()) == set(ROWS.split()) - {"own"}


@pytest.mark.parametrize("in_dm", [False, True])
async def test_every_command_arrives_through_its_row_with_all_its_arguments(
    server, monkeypatch, in_dm
):
    server = await server()
    heard = overhear(server, monkeypatch)
    give = server.ann.slash_in_dm if in_dm else server.ann.slash
    for command in COMMANDS:
        if in_dm and command.name.split()[0] in ("own", "admin"):
            continue
        args = {
            arg.name: (*arg.choices, "two words" if arg.kind is ArgKind.TEXT else f"1{number}")[0]
            for number, arg in enumerate(command.args)
        }
        await give(command.name, **args)
        assert (heard[-1].command, heard[-1].args) == (command.name, args)
        await server.wait(60 / COMMANDS_PER_MINUTE)


async def test_a_client_with_the_old_list_is_still_understood(server, monkeypatch):
    server = await server()
    heard = overhear(server, monkeypatch)

    async def send(name, *options):
        data = {"id": "1", "name": name, "type": 1, "options": list(options)}
        _, event = read.interaction(
            server.backend, read.SLASH, server.ann.id, server.channel.id, data
        )
        server.backend.emit("INTERACTION_CREATE", event)
        await server.wait(60 / COMMANDS_PER_MINUTE)
        await server.settle()
        return heard[-1].command, heard[-1].args

    for name in sorted({each["name"] for each in BEFORE_THE_ROWS} - {"admin", *ROWS.split()}):
        assert await send(name) == (name, {})
    code = {"name": "code", "type": STRING, "value": "de"}
    assert await send("language", code) == ("language", {"code": "de"})
    amount = {"name": "amount", "type": STRING, "value": "5"}
    deposit = {"name": "deposit", "type": SUBCOMMAND, "options": [amount]}
    assert await send("own", deposit) == ("own deposit", {"amount": "5"})


async def test_a_whisper_takes_a_member_a_name_or_a_dialog(server):
    server = await server()
    ann, bob = server.ann, server.bob
    await ann.slash("join")
    await bob.slash("join")
    await bob.slash("settings", action="dm", value="on")
    await ann.slash("table", action="whisper", member=bob.member, value="good luck")
    await ann.slash("table", action="whisper", value="bob you too")
    await ann.fill(await ann.slash("table", action="whisper"), player="bob", text="psst")
    dialog = await ann.slash("table", action="whisper", member=bob.member)
    assert "Whispered to bob" in await ann.fill(dialog, text="again")
    whispers = [
        read.text(each).rpartition(": ")[2] for each in bob.dms() if "ann" in read.text(each)
    ]
    assert whispers == ["good luck", "you too", "psst", "again"]


async def test_a_value_that_does_not_fit_gets_the_usage(server):
    server = await server()
    ann = server.ann
    assert "Usage: /settings bell [on|off]" in await ann.slash("settings", action="bell", value="x")
    await ann.slash("join")
    assert "Usage: /table quit" in await ann.slash("table", action="quit", value="smoking")
    assert "1 ann" in server.table_text()
    too_long_for_a_dialog = await ann.slash("table", action="whisper", value="x" * 200)
    assert "Usage: /table whisper PLAYER TEXT" in too_long_for_a_dialog


async def test_a_value_without_an_action_is_for_the_rows_own_command(server):
    server = await server("TS TD 9H 7C")
    await server.deal(server.bob)
    await server.bob.press("Stand")
    assert "bob" in await server.ann.slash("stats", value="bob")


async def test_private_is_a_switch_of_blackjack(server):
    server = await server("TS TD 9H 7C")
    await server.ann.slash("blackjack", amount="10", private=True)
    assert "Stand" in read.buttons(server.ann.hand()) and "ann" not in server.table_text()
    await server.bob.slash("blackjack", amount="10", private=False)
    assert "1 bob" in server.table_text()


async def test_a_value_is_completed_for_the_chosen_action(server):
    server = await server()

    async def offered(row, typed, **filled):
        found = await server.ann.member.autocomplete(server.channel, row, "value", typed, **filled)
        return [choice["value"] for choice in found]

    assert await offered("settings", "d", action="language") == ["de"]
    assert await offered("settings", "", action="bell") == ["on", "off"]
    assert "hi-lo" in await offered("coach", "hi", action="count")
    assert await offered("stats", "", action="season") == ["hall"]
    assert await offered("coach", "x", action="hint") == await offered("coach", "x") == []


def filled_in(advice):
    """What Discord sends when someone copies advice, a word into each option in turn."""
    name, *words = advice.removeprefix("/").split()
    (leaf,) = (each for each in REGISTERED if each["name"] == name)
    data = inner = {"name": name, "options": []}
    if leaf["options"] and leaf["options"][0]["type"] == SUBCOMMAND:
        subcommand = words.pop(0)
        (leaf,) = (each for each in leaf["options"] if each["name"] == subcommand)
        data["options"].append(inner := {"name": subcommand, "type": SUBCOMMAND, "options": []})
    if words and words[-1].endswith(":True"):
        switch = words.pop().partition(":")[0]
        (option,) = (each for each in leaf["options"] if each["name"] == switch)
        inner["options"].append(option | {"value": True})
    texts = [each for each in leaf["options"] if each["type"] == STRING]
    for option in texts:
        takes_the_rest = option is texts[-1] or option["name"] == picker.VALUE
        if words:
            value, words = (" ".join(words), []) if takes_the_rest else (words[0], words[1:])
            assert value in [each["value"] for each in option.get("choices", [{"value": value}])]
            inner["options"].append(option | {"value": value})
    assert not words, advice
    return data


def meaning_on_discord(line):
    advice = Markdown().command(line).strip("`")
    assert advice.startswith("/"), line
    given = slash_input.read(filled_in(advice), picker.rows(COMMANDS))
    found = parse(given.line) if given.line else given
    return found.command, found.args


def advised():
    """Every command between backticks, in every language, with 5 for each of its values."""
    library = Library()
    for key, template in CATALOGUE.items():
        texts = [template.source, template.plural]
        for code in library.codes:
            texts += [
                library[code].translation(key, template.source, 2 if template.plural else None)
            ]
        for text in filter(None, texts):
            # One that starts with a value names whichever command it is given.
            for line in re.findall(r"`([^`]+)`", text):
                if not line.startswith("{"):
                    yield re.sub(r"\{.*?\}", "5", line)


def test_every_command_in_a_sentence_does_on_discord_what_it_does_typed():
    lines = set(advised())
    assert {"chart", "solo 5", "own open 5", "tournament withdraw confirm"} <= lines
    for line in sorted(lines):
        typed = parse(line)
        assert meaning_on_discord(line) == (typed.command, typed.args), line


def test_so_does_every_name_and_alias():
    for command in COMMANDS:
        for word in (command.name, *(alias.partition("=")[0] for alias in command.aliases)):
            typed = parse(word)
            args = {"answer": "yes"} if word == "insure" else typed.args
            assert meaning_on_discord(word) == (typed.command, args), word


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("hint", "/coach hint"),
        ("table", "/table show"),
        ("language de", "/settings language de"),
        ("own deposit 100", "/own deposit 100"),
        ("solo 10", "/blackjack 10 private:True"),
        ("decline", "/insurance no"),
        ("hit @3", "hit @3"),
        ("karte", "karte"),
    ],
)
def test_how_advice_is_drawn(line, drawn):
    assert Markdown().command(line) == f"`{drawn}`"
    assert Markdown("!").command(line) == f"`!{line}`"


async def test_help_gives_the_pickers_form(server):
    server = await server()
    assert "/table whisper PLAYER TEXT" in await server.ann.slash("help", command="whisper")
    assert "/coach hint" in await server.ann.slash("help", command="coach")
    assert "/coach hint:" in await server.ann.slash("help", command="/coach hint")


async def test_without_the_intent_a_mention_is_not_advised_to_use_the_prefix(server):
    server = await server(lounge={"message_content": False})
    await server.ann.type(f"<@{server.backend.bot_user.id}> give")
    assert "Usage: /give PLAYER AMOUNT" in server.said()[-1]
