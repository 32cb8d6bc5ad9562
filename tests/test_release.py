"""What makes `pip install --upgrade` bring the new code, and nothing else."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts.check_version import problems

ROOT = Path(__file__).parents[1]


def test_a_wheel_has_no_module_that_an_earlier_build_left_behind(tmp_path):
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("bot/__init__.py", "build/lib/bot/stale.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    [wheel] = (tmp_path / "dist").iterdir()
    with zipfile.ZipFile(wheel) as packed:
        assert [name for name in packed.namelist() if name[:4] == "bot/"] == ["bot/__init__.py"]


class Checkout:
    def __init__(self, root):
        self.root = root
        self.git("init")
        self.write("bot/dealer.py", "DECKS = 6")
        self.release("1.0.0")
        self.commit()

    def git(self, *words):
        person = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *person, *words], cwd=self.root, check=True, capture_output=True)

    def commit(self):
        self.git("add", ".")
        self.git("commit", "-m", "Change")

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text)

    def release(self, version, needs="irc"):
        self.write(
            "pyproject.toml", f'[project]\nversion = "{version}"\ndependencies = ["{needs}"]'
        )
        self.write("CHANGELOG.md", f"# Changelog\n\n## {version}\n\n## 0.1.0\n")

    def problems(self):
        return " ".join(problems(self.root))


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize("committed", [False, True])
@pytest.mark.parametrize("file", ["bot/dealer.py", "bot/new.py"])
def test_changed_code_needs_a_new_version(checkout, file, committed):
    checkout.write("docs/guide.md", "Docs need none.")
    assert checkout.problems() == ""
    checkout.write(file, "DECKS = 8")
    if committed:
        checkout.commit()
    assert f"there is a change to {file}" in checkout.problems()
    checkout.release("1.0.1")
    assert checkout.problems() == ""
    checkout.commit()
    assert checkout.problems() == ""


def test_changed_dependencies_need_one_too(checkout):
    checkout.release("1.0.0", needs="irc>=21")
    assert "a change to the dependencies" in checkout.problems()


def test_the_version_must_rise_and_lead_the_changelog(checkout):
    checkout.release("0.9.0")
    assert "lower than 1.0.0" in checkout.problems()
    checkout.release("1.1.0")
    checkout.write("CHANGELOG.md", "## 1.0.0\n\n## 1.1.0\n")
    assert "must start with '## 1.1.0'" in checkout.problems()
