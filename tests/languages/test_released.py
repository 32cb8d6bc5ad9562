"""An operator's catalogue keeps working when sentences move between files."""

import re
from pathlib import Path

from bot.api.phrase import Style
from bot.languages.library import Library
from bot.render import words

RELEASED = Path(__file__).parent / "released" / "de.po"
"""The German catalogue of 0.1.0, which has every key of that release, without its comments."""
OUTDATED = set(RELEASED.with_name("outdated.txt").read_text("utf-8").splitlines())
"""The keys of sentences that have since been reworded or removed, which `holecard check` names."""


def test_every_key_of_the_first_release_still_finds_its_sentence(tmp_path):
    # Dutch does not ship, so whatever is said in it comes from the operator's file.
    (tmp_path / "nl.po").write_bytes(RELEASED.read_bytes())
    library = Library(tmp_path)

    unused = {re.search(r"'(.+?)'", problem)[1] for problem in library.problems}
    assert unused == OUTDATED

    moved = [
        words.private_hands.STILL_PLAYING(),
        words.tournaments.ENTER_AGAIN(),
        words.seasons.NOT_A_SEASON(last=3),
        words.settings.NEEDS_HOLE_CARD(),
        words.admin.PAUSED(),
    ]
    for phrase in moved:
        dutch, german = (phrase.render(Style().speaking(library[code])) for code in ("nl", "de"))
        assert dutch == german != str(phrase)
