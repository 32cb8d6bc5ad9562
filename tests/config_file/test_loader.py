import re
from pathlib import Path

import pytest

from bot.api.plan import StartError
from bot.casino.stored.settings import CasinoSettings
from bot.config import DiscordSettings, General, IrcNetwork, Monitoring
from bot.config_file.loader import load
from bot.engine.rules import Rules
from bot.settings.fields import amend, build_rules, declared

EXAMPLE = (Path(__file__).parents[2] / "config.example.toml").read_text()
RELEASED = Path(__file__).with_name("released_example.toml")
"""The example of the first release, which operators have copied. Never edit it."""
IRC = '[[irc]]\nname = "home"\nhost = "localhost"\n'
TABLE = IRC + '[[table]]\nchannels = ["irc:home/#a"]\n'


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def reader(text, *urls, **environ):
        path = tmp_path / "settings.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(path, urls, None, environ)

    return reader


@pytest.mark.parametrize(
    "settings", [General, DiscordSettings, IrcNetwork, CasinoSettings, Rules, Monitoring]
)
def test_the_example_has_every_key(settings):
    assert set(declared(settings)) <= set(re.findall(r"^#? ?(\w+) = ", EXAMPLE, re.M))


def test_the_examples_comments_show_the_true_defaults(read):
    clean, spelt_out = read(EXAMPLE), read(re.sub(r"^# (?=\w+ = )", "", EXAMPLE, flags=re.M))
    assert (spelt_out.networks, spelt_out.log_level) == (clean.networks, clean.log_level)
    assert build_rules(spelt_out.plan.tables[0].settings) == Rules(max_bet=20000)
    assert amend(CasinoSettings(), spelt_out.plan.casino) == CasinoSettings()


def test_the_released_example_loads_unchanged(read):
    config = read(RELEASED.read_bytes())
    [network], [table] = config.networks, config.plan.tables
    assert (network.name, network.host, network.port) == ("home", "irc.example.org", 6697)
    assert network.admins == ("account:ann", "mask:bob!*@staff.example.org")
    assert (table.name, table.channels) == ("main", ("irc:home/#blackjack",))
    assert build_rules(table.settings) == Rules(max_bet=20000)
    assert config.database.name == "holecard.db" and config.warnings == ()


def test_every_key_that_the_released_example_shows_is_still_taken(read):
    text = re.sub(r"^#(?=\S)|^# (?=\w+ = )", "", RELEASED.read_text(), flags=re.M)
    config = read(text, DISCORD_TOKEN="t0ken")
    assert config.discord.privacy_url == "https://example.org/privacy"
    assert config.monitoring == Monitoring() and "ace-five" in config.plan.counts
    assert config.plan.shared[0].admins == ("discord:234567890123456789",)


def test_the_examples_optional_sections_work(read):
    config = read(re.sub(r"^#(?=\S)", "", EXAMPLE, flags=re.M))
    assert config.monitoring == Monitoring() and len(config.plan.counts["ace-five"]) == 10
    assert config.plan.shared[0].realms == ("irc:home", "discord:123456789012345678")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"# Zoë's café\n{text}".encode("cp1252"),
        lambda text: text.replace("6697", '6697 # "порт"').encode("cp1251"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" = ", "\xa0=\t").replace("\n", "  \n"),
        lambda text: text.replace('"chatjack"', '" ChatJack "').replace('"UTC"', '"utc"'),
        lambda text: text.replace("= true", "= True").replace("= false", '= "No"'),
        lambda text: text.replace("6697", '"6697"').replace("= 200", '= "$200.00"'),
        lambda text: text.replace("max_bet", "Max-Bet").replace("[[irc]]", "[IRC]"),
        lambda text: text.replace('["irc:home/#blackjack"]', '"IRC:Home/#BlackJack"'),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(read, saved):
    assert read(saved(EXAMPLE)) == read(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('databse = "x"', "no setting called databse. Did you mean database?"),
        ("[[tables]]", "no setting called tables. Did you mean table?"),
        (
            TABLE + "max_bets = 5",
            "[[table]] 1: There is no setting called max_bets. Did you mean max_bet?",
        ),
        (TABLE + 'rules = "vagas"', "rules cannot be 'vagas'. Allowed: one of chatjack"),
        (TABLE + "decks = 2.5", "decks cannot be '2.5'. Allowed: a whole number from 1 to 8"),
        (TABLE + "decks = [2]", "decks cannot be '[2]'. Allowed: a whole number"),
        (TABLE + 'max_bet = "1.000"', "max_bet cannot be '1.000'. Allowed: an amount"),
        (TABLE + 'rules = "european"\nsurrender = "late"', "surrender needs hole_card"),
        (TABLE + '[[table]]\nchannels = ["irc:home/#A"]', "irc:home/#a has the table main"),
        (TABLE.replace("irc:home", "irc:hmoe"), "did you mean home?"),
        (IRC + "[[table]]", "channels: is missing"),
        (IRC + IRC, "two networks"),
        (
            IRC + 'admins = ["ann"]',
            "[[irc]] home: admins cannot be 'ann'. Allowed: account:NAME or mask:",
        ),
        (IRC + 'admins = ["mask:ann!*@*"]', "anyone can take a nick"),
        (IRC + 'password_env = "NO_SUCH"', "variable NO_SUCH is not set"),
        (IRC + 'password_file = "gone"', "No such file"),
        ("[[irc]]", "host: is missing"),
        ('[[irc]]\nhost = "localhost:6667"', "the port goes in port"),
        ('[[table]]\nchannels = ["discord:1"]', "DISCORD_TOKEN is not set"),
        (
            '[casino]\ntime_zone = "Mars"',
            "[casino]: time_zone cannot be 'Mars'. Allowed: a time zone",
        ),
        ("[counts]\nmine = [1, 2]", "needs 10 tags"),
        ("casino = 5", "must be a section"),
        ("database = “x.db”", "straight quotes"),
        ("database = x.db", 'Text needs "quotes"'),
        ('database = "C:\\Users"', "single quotes"),
        ((IRC + 'channels = ["#казино"]').encode("cp1251"), "line 4 is not UTF-8"),
        ((IRC + "channels = '''\n#café'''").encode("cp1252"), "line 4 is not UTF-8"),
        ("database = “x.db”".encode("cp1252"), "straight quotes"),
        (IRC.encode("utf-16-le"), "save the file as UTF-8"),
    ],
)
def test_a_bad_setting_is_named_with_its_file_and_cause(read, text, message):
    with pytest.raises(StartError, match=r"settings\.toml: .*" + re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    "text",
    ['[discord]\ntoken = "hunter2"', IRC + 'password = "hunter2"', IRC + "password = hunter2",
     IRC + 'password_env = "hunter2"'],
)  # fmt: skip
def test_a_misplaced_secret_is_refused_and_not_repeated(read, text):
    with pytest.raises(StartError) as refusal:
        read(text)
    assert "hunter2" not in str(refusal.value)


def test_what_will_not_start_is_warned_of(read):
    assert read(EXAMPLE.replace("# admins = []", 'admins = ["account:me"]')).warnings == ()
    assert "DISCORD_TOKEN" in read(TABLE + "[discord]").warnings[0]
    assert "No [[table]] or channels are set for home" in read(IRC).warnings[-1]


def test_secrets_come_from_the_environment_or_a_file_and_are_not_shown(read, tmp_path):
    (tmp_path / "secret").write_bytes(b"\xef\xbb\xbfhunter2\r\n")
    config = read(IRC + 'password_file = "secret"', DISCORD_TOKEN="t0ken\n")
    assert (config.networks[0].password, config.discord.token) == ("hunter2", "t0ken")
    assert "hunter2" not in repr(config) and "t0ken" not in repr(config)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_password_file_as_people_save_it(read, tmp_path, encoding):
    (tmp_path / "secret").write_bytes("пароль\r\n".encode(encoding))
    assert read(IRC + 'password_file = "secret"').networks[0].password == "пароль"


def test_a_password_that_depends_on_the_code_page_is_refused(read, tmp_path):
    (tmp_path / "secret").write_bytes("пароль".encode("cp1251"))
    with pytest.raises(StartError, match=r"password_file: .*secret: line 1 is not UTF-8"):
        read(IRC + 'password_file = "secret"')


@pytest.mark.parametrize(
    ("url", "port", "tls", "nick", "channels"),
    [
        ("ircs://LocalHost/#Cards", 6697, True, "dealer", ["#cards"]),
        ("irc://jeeves@localhost:7000/cards,%23b", 7000, False, "jeeves", ["#cards", "#b"]),
        ("irc://localhost/##a,#b", 6667, False, "dealer", ["##a", "#b"]),
    ],
)
def test_an_address_is_enough(read, url, port, tls, nick, channels):
    config = read("", url)
    [network] = config.networks
    assert (network.port, network.tls, network.nick) == (port, tls, nick)
    assert [t.channels for t in config.plan.tables] == [(f"irc:localhost/{c}",) for c in channels]


@pytest.mark.parametrize(
    "url", ["ircs://host/", "https://host/#a", "irc://h:x/#a", "irc://n:p@h/#a"]
)
def test_a_bad_address_is_refused(read, url):
    with pytest.raises(StartError, match="--irc: "):
        read("", url)


@pytest.mark.parametrize("written", ["[1500, 250]", '["1.5k", 250.0]', '"1,500, 250"'])
def test_prizes_are_a_list_or_a_line_of_text(read, written):
    casino = read(f"{IRC}[casino]\nseason_prizes = {written}\ntournament_prizes = 100").plan.casino
    assert casino == {"season_prizes": "1500 250", "tournament_prizes": "100"}
