"""`shards` and `shard_count`, and what a process owns because of them."""

import pytest

from bot import cli
from bot.adapters.discord_support.client.connection import REQUESTS_PER_SECOND
from bot.api.ownership import Ownership, Shards
from bot.api.plan import StartError
from bot.config_file.loader import load

POSTGRES = 'database = "postgresql://127.0.0.1:1/holecard"\n'
ON_0, ON_1 = f"discord:{2 << 22}", f"discord:{3 << 22}"
TWO_NETWORKS = f"""{POSTGRES}
[discord]
shard_count = 2
[[irc]]
name = "home"
host = "home.example"
[[irc]]
name = "club"
host = "club.example"
[[table]]
name = "bridge"
channels = ["irc:club/#bj", "discord:77"]
[[shared_casino]]
members = ["irc:club", "{ON_1}"]
"""


@pytest.fixture
def read(tmp_path):
    def read(text, **environ):
        (tmp_path / "config.toml").write_text(text)
        return load(tmp_path / "config.toml", [], None, {"DISCORD_TOKEN": "a.b.c", **environ})

    return read


@pytest.mark.parametrize(
    ("written", "ids"),
    [
        ('"0-3"', (0, 1, 2, 3)),
        ('"0,2"', (0, 2)),
        ('" 6 - 7, 1, 7"', (1, 6, 7)),
        ("5", (5,)),
        ("0", (0,)),
        ('[4, "0-1"]', (0, 1, 4)),
        ('""', tuple(range(8))),
    ],
)
def test_a_process_on_postgres_owns_the_shards_that_it_is_given(read, written, ids):
    config = read(f"{POSTGRES}[discord]\nshards = {written}\nshard_count = 8")
    assert config.plan.ownership == Ownership(frozenset(["discord"]), Shards(ids, 8))


def test_without_shards_a_process_owns_its_outlets_and_on_sqlite_everything(read):
    assert read(POSTGRES).plan.ownership == Ownership(frozenset(["discord"]))
    assert read("").plan.ownership == Ownership()
    ownership = read('[discord]\nshards = "0-1"\nshard_count = 2').plan.ownership
    assert ownership.shards == Shards((0, 1), 2)
    assert all(map(ownership.covers, [ON_0, ON_1, "irc:home"]))


def test_the_environment_overrides_the_file(read):
    text = f"{POSTGRES}[discord]\nshards = 0\nshard_count = 2"
    config = read(text, HOLECARD_SHARDS="2-3", HOLECARD_SHARD_COUNT="4")
    assert config.plan.ownership.shards == Shards((2, 3), 4)
    with pytest.raises(StartError, match="HOLECARD_SHARDS: there is no shard 2"):
        read(text, HOLECARD_SHARDS="2")
    with pytest.raises(StartError, match=r"HOLECARD_SHARD_COUNT.*'many'"):
        read(text, HOLECARD_SHARD_COUNT="many")


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("shards = 0", "needs shard_count"),
        ('shards = "1-4"\nshard_count = 4', "no shard 4: .* from 0 to 3"),
        ('shards = "3-1"\nshard_count = 4', "3-1 is backwards; write 1-3"),
        ('shards = "0-99999999999999999999"\nshard_count = 4', "no shard 9999"),
        ("shard_count = 99999999", "from 0 to 1,?024"),
        ("shards = -1\nshard_count = 4", 'such as "0-3"'),
        ("shards = []\nshard_count = 4", 'such as "0-3"'),
        ("shards = true\nshard_count = 4", 'such as "0-3"'),
        ('shards = "0-1"\nshard_count = 100', "at least 3 of the 100 shards"),
    ],
)
def test_shards_that_cannot_be_run_are_refused(read, settings, complaint):
    with pytest.raises(StartError, match=rf"config.toml: \[discord\]: .*{complaint}"):
        read(f"{POSTGRES}[discord]\n{settings}")


def test_a_part_of_the_shards_is_refused_on_sqlite(read):
    with pytest.raises(StartError, match=r"SQLite.*`holecard copy`"):
        read("[discord]\nshards = 0\nshard_count = 2")


@pytest.mark.parametrize(("total", "each"), [(2, 1), (7, 2), (45, 1), (92, 4), (135, 3)])
def test_every_process_gets_a_share_of_the_limit_and_all_shares_fit(read, total, each):
    shares = []
    for first in range(0, total, each):
        own = f"{first}-{min(first + each, total) - 1}"
        config = read(POSTGRES, HOLECARD_SHARDS=own, HOLECARD_SHARD_COUNT=str(total))
        shares.append(config.plan.ownership.shards.share_of(REQUESTS_PER_SECOND))
    assert min(shares) >= 1
    assert sum(shares) <= REQUESTS_PER_SECOND


def test_processes_that_share_a_file_run_each_network_once(read):
    first, second = (read(TWO_NETWORKS, HOLECARD_SHARDS=each) for each in "01")
    assert [network.name for network in first.networks] == ["home"]
    assert first.plan.ownership.outlets == {"discord", "irc:home"}
    assert (first.plan.tables, first.plan.shared) == ((), ())
    assert [network.name for network in second.networks] == ["club"]
    assert second.plan.ownership.outlets == {"discord", "irc:club"}
    assert [table.name for table in second.plan.tables] == ["bridge"]
    assert len(second.plan.shared) == 1


def test_a_shared_casino_cannot_be_split_between_processes(read):
    text = f'{POSTGRES}[[shared_casino]]\nmembers = ["{ON_0}", "{ON_1}"]'
    with pytest.raises(StartError, match=rf"{ON_0} \(shard 0\) without {ON_1} \(shard 1\)"):
        read(text, HOLECARD_SHARDS="0", HOLECARD_SHARD_COUNT="2")


def test_check_says_what_the_process_will_own(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.toml").write_text(f'{POSTGRES}[discord]\nshards = "1-2,5"\nshard_count = 8')
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    assert cli.main(["check"]) == 0
    assert "shards 1-2,5 of 8; other processes must run the rest" in capsys.readouterr().out
