"""`--irc`, `--admin` and `--db`, alone and over a config file."""

from pathlib import Path

import pytest

from bot.api.plan import StartError
from bot.config_file.loader import load

HOME = """
[[irc]]
name = "home"
host = "IRC.example.org"
password_env = "SECRET"
admins = ["account:ann"]
[[table]]
channels = ["irc:home/#a"]
max_bet = 50
"""
AWAY = '[[irc]]\nname = "away"\nhost = "irc.example.net"\n'


@pytest.fixture
def read(tmp_path):
    def reader(text, *urls, admins=(), database=None):
        (tmp_path / "config.toml").write_text(text)
        return load(tmp_path / "config.toml", urls, database, {"SECRET": "hunter2"}, admins)

    return reader


@pytest.mark.parametrize(
    "server", ["ircs://irc.example.org", "irc://irc.example.org", "irc://irc.example.org:6667"]
)
def test_an_address_on_a_configured_host_adds_its_channels_to_that_network(read, server):
    config = read(HOME, f"{server}/#a,#b")
    [home] = config.networks
    assert (home.name, home.tls, home.port, home.password) == ("home", True, 6697, "hunter2")
    assert [(table.channels, table.settings) for table in config.plan.tables] == [
        (("irc:home/#a",), {"max_bet": "50"}),
        (("irc:home/#b",), {}),
    ]


def test_an_address_may_add_tls_and_change_the_nick_but_not_the_account(read):
    plain = HOME.replace("admins", "tls = false\nadmins")
    [home] = read(plain, "ircs://jeeves@irc.example.org/#a").networks
    assert (home.tls, home.port, home.nick, home.account) == (True, 6697, "jeeves", "dealer")


def test_another_server_on_the_same_host_is_another_network(read):
    config = read(HOME, "irc://irc.example.org:40000/#a")
    assert [(each.name, each.password) for each in config.networks] == [
        ("home", "hunter2"),
        ("irc.example.org", ""),
    ]


def test_two_addresses_on_one_host_are_one_network(read):
    config = read("", "ircs://irc.example.org/#a", "ircs://irc.example.org/#b,#a")
    assert len(config.networks) == 1
    assert [table.name for table in config.plan.tables] == ["#a", "#b"]


@pytest.mark.parametrize(
    ("typed", "admin"),
    [
        ("bob", "account:bob"),
        ("Account:Bob", "account:Bob"),
        ("bob!*@staff.example.org", "mask:bob!*@staff.example.org"),
        ("mask:bob!~b@2001:db8::1", "mask:bob!~b@2001:db8::1"),
        ("irc:home/account:bob", "account:bob"),
    ],
)
def test_an_admin_is_added_to_those_of_the_file(read, typed, admin):
    assert read(HOME, admins=[typed, "ann"]).networks[0].admins == ("account:ann", admin)


def test_an_admin_is_for_the_network_of_the_address_alone(read):
    config = read(AWAY, "ircs://irc.example.org/#a", admins=["bob"])
    assert [each.admins for each in config.networks] == [(), ("account:bob",)]


@pytest.mark.parametrize(
    ("text", "typed", "cause"),
    [
        (HOME, "bob!*@*", "with a real host"),
        (HOME, "YOUR_ACCOUNT", "Allowed: account:NAME"),
        (HOME, "", "Allowed: account:NAME"),
        (HOME, "irc:away/bob", "no network is named away"),
        (HOME, "discord:123", "Manage Server"),
        ("", "bob", "is for an IRC network"),
        (AWAY + HOME, "bob", "as in irc:away/bob"),
    ],
)
def test_a_bad_admin_is_refused(read, text, typed, cause):
    with pytest.raises(StartError, match=f"^--admin: .*{cause}"):
        read(text, admins=[typed])


def test_the_example_makes_nobody_an_admin(read):
    config = read((Path(__file__).parents[2] / "config.example.toml").read_text())
    assert [each.admins for each in config.networks] == [()] and not config.plan.shared
    assert "--admin YOUR_ACCOUNT" in config.warnings[0]


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        ('password_env = "SECRET"', False),
        ("tls = false", False),
        ('tls = false\npassword_env = "SECRET"', True),
        ('tls = false\non_connect = ["PRIVMSG Q :AUTH dealer hunter2"]', True),
    ],
)
def test_a_password_without_tls_is_warned_of(read, keys, warned):
    warnings = " ".join(read(AWAY + keys).warnings)
    assert ("without TLS" in warnings) == warned and "hunter2" not in warnings


def test_backups_lie_beside_the_database_unless_they_are_moved_or_off(read, tmp_path):
    assert read("").backups == read("backups = true").backups == tmp_path / "backups"
    assert read("", database=tmp_path / "data/x.db").backups == tmp_path / "data/backups"
    assert read('backups = "safe"', database=Path("x.db")).backups == tmp_path / "safe"
    assert read("backups = false").backups is None
