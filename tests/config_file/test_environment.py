"""Secrets as operators paste and save them."""

from pathlib import Path

import pytest

from bot.api.plan import StartError
from bot.config_file.environment import with_dotenv
from bot.config_file.loader import load


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "pasted",
    ['"a.b-c"', "'a.b-c'\r", "“a.b-c”", "`a.b-c`", "<a.b-c>", "Bot a.b-c", "\u200ba.b-c\xa0"],
)
def test_a_token_as_it_is_pasted(pasted):
    assert load(None, [], None, {"DISCORD_TOKEN": pasted}).discord.token == "a.b-c"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_dotenv_file_is_read_and_the_real_environment_wins(encoding):
    text = 'export DISCORD_TOKEN = "a.b.c" # renouvelé\r\nPASS=${pa}ss\r\nOTHER=filed\r\n'
    Path(".env").write_bytes(text.encode(encoding))
    found = with_dotenv({"OTHER": "real"}, None, pytest.fail)
    assert found == {"DISCORD_TOKEN": "a.b.c", "PASS": "${pa}ss", "OTHER": "real"}


@pytest.mark.parametrize(
    ("password", "encoding"), [("пароль", "cp1251"), ('"a #é"', "cp1252"), ("mamá", "cp850")]
)
def test_a_value_that_depends_on_the_code_page_is_refused(password, encoding):
    Path(".env").write_bytes(f"A=1\n\nPASS={password}\n".encode(encoding))
    with pytest.raises(StartError, match=r"\.env: line 3 is not UTF-8"):
        with_dotenv({}, None, pytest.fail)


def test_a_no_break_space_from_a_web_page_is_a_space():
    Path(".env").write_text('PASS\xa0=\xa0"two\xa0words"', "utf-8")
    assert with_dotenv({}, None, pytest.fail) == {"PASS": "two words"}


def test_the_file_beside_the_config_comes_before_the_current_folders():
    Path("etc").mkdir()
    Path(".env").write_text("A=here\nB=here")
    Path("etc/.env").write_text("A=beside")
    assert with_dotenv({}, Path("etc/config.toml"), pytest.fail) == {"A": "beside", "B": "here"}


def test_what_is_of_no_use_is_named_but_never_quoted():
    Path(".env").write_text("BOT_TOKEN=secret\n\nDISCORD_TOKEN: secret\nsecret\n")
    warnings = []
    with_dotenv({}, None, warnings.append)
    assert warnings == [
        ".env: line 3 is skipped, as it is not NAME=VALUE",
        ".env: line 4 is skipped, as it is not NAME=VALUE",
        ".env sets BOT_TOKEN, but Discord's token is read from DISCORD_TOKEN",
    ]
