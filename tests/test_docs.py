import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.tools.replay import replay
from bot.tools.verify import verify
from scripts import reference
from tests.rigs.discord_server import ServerWithPlayers

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
MANUAL = sorted(DOCS.rglob("*.md"))
GUIDES = [DOCS / "players.md", DOCS / "admins.md", DOCS / "operating.md"]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
_ADMIN_SAYS = re.compile(r"`(admin [^`]+)`")


def test_the_reference_pages_match_the_declarations():
    written = {page: page.read_text("utf-8") for page in reference.FOLDER.iterdir()}
    assert written == reference.pages(), "run scripts/reference.py"


@pytest.mark.parametrize(("pages", "most"), [(GUIDES, 11_000), (MANUAL, 20_000)])
def test_the_manual_stays_short_enough_to_read(pages, most):
    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= most


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_pages_that_the_code_names_exist():
    files = [ROOT / "config.example.toml", ROOT / "Dockerfile", *(ROOT / "deploy").iterdir()]
    for pattern in ("bot/**/*.py", "bot/**/*.po*", "scripts/*.py", "benchmarks/**/*.py"):
        files += ROOT.glob(pattern)
    for file in files:
        for path, anchor in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", file.read_text("utf-8")):
            assert ROOT / path in MANUAL, file
            assert not anchor or anchor in anchors(ROOT / path), file


def test_the_api_example_plays_a_hand(tmp_path):
    page = (DOCS / "contributing" / "api.md").read_text("utf-8")
    program = tmp_path / "example.py"
    program.write_text(re.search(r"```python\n(.+?)```", page, re.S)[1], "utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    run = subprocess.run(
        [sys.executable, program], cwd=tmp_path, env=environment, capture_output=True, timeout=60
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert re.search(rb"ann .*(wins|loses|pushes)", run.stdout), run.stdout


def test_the_fairness_vector():
    page = (DOCS / "players.md").read_text("utf-8")
    given = dict(re.findall(r"^(\w+): +(.+)$", page, re.M))
    result = verify(given["secret"], int(given["decks"]), given["seeds"].split(","), given["hash"])
    assert result["matches"] and " ".join(result["cards"]) == given["order"]


def test_the_replay_example():
    page = (DOCS / "operating.md").read_text("utf-8")
    line, answer = re.search(r"echo '(.+)' \| holecard replay -\n(.+)", page).groups()
    assert replay(json.loads(line)) == json.loads(answer)


def test_every_picture_is_shown():
    pages = "".join(page.read_text("utf-8") for page in PAGES)
    assert [
        image.name for image in (DOCS / "images").iterdir() if f"/{image.name}" not in pages
    ] == []


async def test_the_guide_to_a_month_can_be_typed_as_it_stands(tmp_path):
    page = (DOCS / "admins.md").read_text("utf-8")
    steps = [
        step for row in re.findall(r"^\d\. .*", page, re.M) for step in _ADMIN_SAYS.findall(row)
    ]
    server = await ServerWithPlayers(tmp_path / "holecard.db").start()
    try:
        news, staff = map(server.guild.create_text_channel, ("news", "staff"))
        server.guild.create_role("Champion")
        await server.wait(15 * 86400)  # until the guests are old enough for a rank
        for step in steps:
            await server.boss.type(f"!{step}")
            if step == "admin tournament open":
                for guest in (server.ann, server.bob):
                    await guest.press("Enter")
        assert any("Tournament points decide it" in line for line in server.said(news))
        # Only an act that went through is logged. `admin reset` alone is a question.
        logged = [step for step in steps[2:] if step != "admin reset"]
        assert len(server.said(staff)) == len(logged) > 5
        assert "ends in 6 days" in await server.ann.slash("season")
    finally:
        await server.stop()
