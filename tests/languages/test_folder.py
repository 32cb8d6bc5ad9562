"""An operator's own catalogues, good and bad."""

import subprocess
import sys

import pytest

from bot.api.phrase import Style
from bot.languages.checking import fault
from bot.languages.library import Library
from bot.render import words
from tests.rigs import languages

WINS, LOSES = (each(who="ann", amount=100_000) for each in (words.play.WINS, words.play.LOSES))
GOOD = languages.po("it", {"play.WINS": "{who} vincerà {amount:money}"})
POEDIT_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: \n"
"POT-Creation-Date: \n"
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: it\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Generator: Poedit 3.4.2\n"

"""


def said(library, code, phrase):
    return phrase.render(Style().speaking(library[code]))


def test_english_can_be_reworded(tmp_path):
    library = Library(languages.folder(tmp_path, en={"play.WINS": "{who} nets {amount:money}"}))
    assert [said(library, "en", x) for x in (WINS, LOSES)] == ["ann nets 1,000", "ann loses 1,000"]


def test_a_broken_entry_is_english_and_is_reported_once(tmp_path):
    entries = {"play.WINS": "{who} vince {amount:money}", "play.LOSES": "{who.__class__} perde"}
    library = Library(languages.folder(tmp_path, it=entries))
    assert [said(library, "it", x) for x in (WINS, LOSES)] == ["ann vince 1.000", "ann loses 1.000"]
    [problem] = library.problems
    assert "it.po, line" in problem and "'play.LOSES': its placeholders must be" in problem


@pytest.mark.parametrize(
    "stale", [GOOD.replace("wins", "has won"), GOOD.replace("msgctxt", "#, fuzzy\nmsgctxt")]
)
def test_a_translation_of_other_words_is_not_used(tmp_path, stale):
    (tmp_path / "it.po").write_text(stale, "utf-8")
    library = Library(tmp_path)
    assert said(library, "it", WINS) == "ann wins 1.000" and len(library.problems) == 1


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("IT.PO", GOOD.encode("utf-8-sig")),
        ("it.po", GOOD.replace("\n", "\r\n").encode()),
        ("it.po", GOOD[GOOD.index("msgctxt") :].encode()),
        ("it.po", (POEDIT_HEADER + GOOD[GOOD.index("msgctxt") :]).encode()),
        ("it.po", GOOD.encode("utf-16")),
    ],
)
def test_a_file_as_editors_save_it(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved)
    library = Library(tmp_path)
    assert said(library, "it", WINS) == "ann vincerà 1.000" and library.problems == []


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("it.po", GOOD.encode("cp1252"), "not saved as UTF-8"),
        ("it.po", b"", "no entries"),
        ("it.po", b'msgid "Hit"\nmsgstr "Carta\n', "line 2 must end with"),
        ("it.po", b'msgid "Hit"\nmsgstr "Carta" # to check\n', "line 2 must end with"),
        ("it.po", b"key,text\n", "line 1 is not"),
        ("it.po", GOOD.replace("plural=", "plural=5 + ").encode(), "Plural-Forms"),
        ("it.po", b"#" * 2_000_001, "larger than"),
        ("italian.po", GOOD.encode(), "as in de.po"),
        ("it.po.txt", GOOD.encode(), "as in de.po"),
        ("holecard.po", GOOD.encode(), "must give a language's code"),
        ("holecard.pot", GOOD.encode(), "is a template"),
        ("it.mo", b"", "is compiled"),
        ("README", b"", "must end in .po"),
        ("xx.po", GOOD.encode(), "no language is known"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, saved, cause):
    (tmp_path / name).write_bytes(saved)
    library = Library(tmp_path)
    [problem] = library.problems
    assert name in problem and cause in problem and "it" not in library.codes


def save(folder, name, text=GOOD):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")


@pytest.mark.parametrize(
    "name",
    [
        "it/holecard.po",
        "it/messages.po",
        "it/app.po",
        "it/it.po",
        "it/LC_MESSAGES/holecard.po",
        "it-IT/holecard.po",
        "holecard-it.po",
        "holecard_it_IT.po",
        "messages.it.po",
    ],
)
def test_a_file_where_translation_tools_put_it(tmp_path, name):
    save(tmp_path, name)
    save(tmp_path, ".git/config")
    library = Library(tmp_path)
    assert said(library, "it", WINS) == "ann vincerà 1.000" and library.problems == []


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("it/backup.po", "holecard.po is for it too"),
        ("it/LC_MESSAGES/holecard.po", "holecard.po is for it too"),
        ("it/fr.po", "its name says fr, but its folder says it"),
        ("old/it.po", "old is not used: a folder must be named for a language"),
        ("it/old/it.po", "old is not used"),
        ("a\nb.po", "must give a language's code"),
    ],
)
def test_a_file_beside_the_one_that_is_used_is_named(tmp_path, name, note):
    save(tmp_path, "it/holecard.po")
    save(tmp_path, name, GOOD.replace("vincerà", "vinse"))
    library = Library(tmp_path)
    [problem] = library.problems
    assert note in problem and problem.isprintable()
    assert said(library, "it", WINS) == "ann vincerà 1.000"


@pytest.mark.parametrize(
    ("written", "instead", "note"),
    [
        ("play.WINS", "play.WIN", "no such msgctxt (did you mean 'play.WINS'?)"),
        ("play.WINS", "wins", "no such msgctxt (did you mean 'play.WINS'?)"),
        ('S"\nmsgid "{who} wins', '"\nmsgid "{who} won', "(did you mean 'play.WINS'?)"),
        ('play.WINS"\nmsgid "', 'zzz"\nmsgid "So ', "'zzz': Holecard has no such msgctxt. It"),
        ('msgctxt "play.WINS"\n', "", "no msgctxt, which is its key (did you mean 'play.WINS'?)"),
        ("wins", "has won", "today's English, which is '{who} wins {amount:money}'"),
        ("msgctxt", "#, fuzzy\nmsgctxt", '("needs work") are not used: 1'),
        ("{who} vincerà {amount:money}", "", "every msgstr in it is empty"),
    ],
)
def test_an_entry_that_would_never_be_said_is_named(tmp_path, written, instead, note):
    save(tmp_path, "it.po", GOOD.replace(written, instead))
    [problem] = Library(tmp_path).problems
    assert "it.po" in problem and note in problem


def test_an_outdated_entry_does_not_displace_the_current_one(tmp_path):
    save(tmp_path, "it.po", GOOD + GOOD[GOOD.index("msgctxt") :].replace("wins", "has won"))
    assert said(Library(tmp_path), "it", WINS) == "ann vincerà 1.000"


def test_check_names_every_entry_and_the_log_only_some(tmp_path, caplog):
    entries = (f'msgctxt "play.NO{n}"\nmsgid "No"\nmsgstr "Ma no"\n' for n in range(40))
    save(tmp_path, "languages/it.po", "\n".join(entries))
    save(tmp_path, "config.toml", 'languages = "languages"')
    command = [sys.executable, "-m", "bot", "check"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert run.stdout.count("no such msgctxt") == 40
    Library(tmp_path / "languages").log_problems()
    assert len(caplog.messages) == 11 and "`holecard check` names 30 more" in caplog.messages[-1]


@pytest.mark.parametrize(
    "translated",
    [
        "{who} `bet 5` @everyone",
        "{who} `bet 5` <@1>",
        "**{who}** `bet 5`",
        "_{who}_ `bet 5`",
        "# {who} `bet 5`",
        "- {who} `bet 5`",
        "{who}\n`bet 5`",
        "{who}\r`bet 5`",
        "{who}\u2028`bet 5`",
        "{who} | `bet 5`",
        "\x01{who} `bet 5`",
        "\u202e{who} `bet 5`",
        "{who} `bet 5` https://x",
        "{who} `bet 5` example.org",
        "example.{who}org `bet 5`",
        "[{who}](x) `bet 5`",
        "{who} `bet 500`",
        "{who} `bet 5` `forget confirm`",
        "{who} `bet 5` !leave",
        "/quit {who} `bet 5`",
        "{who} `bet 5",
        "{who `bet 5`",
        "{who.__class__} `bet 5`",
        "{who[0]} `bet 5`",
        "{who!r} `bet 5`",
        "{who:s} `bet 5`",
        "{who:>999999} `bet 5`",
        "{who} {} `bet 5`",
        "`bet 5`",
    ],
)
def test_a_translation_can_do_nothing_that_the_english_could_not(translated):
    assert fault(["{who}, try `bet 5`."], "¿`bet 5`\xa0? «\xa0{who}\xa0», z. B.") is None
    assert fault(["{who}, try `bet 5`."], translated)


def test_an_english_round_loads_no_babel(tmp_path):
    code = (
        "import sys, bot.cli, bot.adapters.irc_adapter; sys.argv[1:] = []\n"
        "try: bot.cli.main()\n"
        "finally: print('Babel:', 'babel' in sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", code], input=b"bet 10\nstand\n", cwd=tmp_path, capture_output=True
    )
    assert b"Dealer" in run.stdout and b"Babel: False" in run.stdout
