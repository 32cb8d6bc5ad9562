import json
import re
from pathlib import Path

import pytest

from bot.tools.replay import replay
from bot.tools.verify import verify
from scripts import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_reference_pages_match_the_declarations():
    for page, content in reference.pages().items():
        assert page.read_text("utf-8") == content, "run scripts/reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_fairness_vector():
    page = (ROOT / "docs" / "fairness.md").read_text("utf-8")
    given = dict(re.findall(r"^\| (\w+) \| `(.+)` \|$", page, re.M))
    result = verify(given["secret"], int(given["decks"]), given["seeds"].split(","), given["hash"])
    assert result["matches"] and " ".join(result["cards"]) == given["order"]


def test_the_replay_example():
    page = (ROOT / "docs" / "operating.md").read_text("utf-8")
    line, answer = re.search(r"echo '(.+)' \| holecard replay -\n(.+)", page).groups()
    assert replay(json.loads(line)) == json.loads(answer)
