"""No reply has English in it but names: of people, commands, settings and their values."""

from bot.api.phrase import Style
from bot.api.plan import Plan
from bot.casino.stored.settings import CasinoSettings
from bot.render.words.help import TOPICS
from bot.settings.fields import shown
from tests.rigs import languages
from tests.rigs.house import LOBBY, MAIN, SIDE, table

NAMES = (
    "ann bob boss main side lobby home irc hi lo english deks rules vegas cancel confirm auto soft"
)
SCRIPT = """ann: join, bob: watch, ann: bet 10, ann: hint, ann: advice, ann: double, ann: count
ann: shoe, ann: chart, ann: history, ann: seed, ann: verify, ann: chips
ann: bell, ann: dm, ann: sitout, ann: daily, bob: daily, ann: give bob 5, ann: balance, ann: leave
ann: top skill, ann: top cash, ann: top league, ann: top challenge, ann: season hall, ann: stats bob
boss: admin ban bob 2d, boss: admin bans, boss: admin unban bob, boss: admin pause
boss: admin resume, boss: admin grant ann 5, boss: admin audit, boss: admin log
boss: admin tournament open 2h, ann: enter, ann: tournament, boss: admin tournament cancel
boss: admin reset, boss: admin reset confirm, ann: season, ann: season 1, boss: admin set decks 99
boss: admin set deks 2, boss: admin set decks, boss: admin casino solo, ann: forget"""


class _WithoutCommands(Style):
    def command(self, command):
        return ""

    def code(self, text):
        return ""


async def test_every_command(open_house, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.languages.library.SHIPPED", tmp_path)  # or their names are listed
    tables = (table(rules="vegas"), table("side", (SIDE,), rules="lounge"))
    casino = {"language": languages.PSEUDO, "owned_tables": "anywhere"}
    house = await open_house(plan=Plan(tables, casino, languages=languages.folder(tmp_path)))
    style = _WithoutCommands().speaking(house.service.language_at(MAIN))
    said = []
    house.announce = house.tell = lambda _, text: said.append(text)
    steps = [(*step.split(": "), MAIN) for step in SCRIPT.replace("\n", ", ").split(", ")]
    steps += [("ann", "own open 500", LOBBY), ("ann", "own status", LOBBY)]
    steps += [("boss", command.name, MAIN) for command in house.service.commands]
    for name, text, place in steps:
        said.append((await house.send(name, text, place)).text)
    settings = shown(house.view.rules) | shown(CasinoSettings(**casino))
    typed = [*(command.name for command in house.service.commands), *TOPICS, *settings]
    names = " ".join([NAMES, *typed, *settings.values()])
    assert languages.english_in([text.render(style) for text in said if text], names) == {}
