"""The operator's folder: which language each file is for, and why any is not used."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from babel import localedata

from bot.api.language import language_code
from bot.api.phrase import printable
from bot.languages import regions
from bot.languages.catalogue import Catalogue, CatalogueError, read
from bot.languages.originals import mismatch

_MESSAGES_FOLDER = "lc_messages"
_DOMAIN = re.compile(r"^(?:holecard|messages)(?:[-_.]|$)", re.IGNORECASE)
"""What translation tools call a catalogue, or put before its language's code."""
_NAMING = "as in de.po, pt_BR.po, holecard-de.po, de/holecard.po or de/LC_MESSAGES/holecard.po"
_NO_CATALOGUES = {
    ".mo": "it is compiled, and Holecard reads the .po file itself",
    ".pot": "it is a template. Save its translation under the language's code, as in de.po",
}


class Folder:
    def __init__(self, root: Path) -> None:
        self.catalogues: dict[str, Catalogue] = {}
        self.problems: list[str] = []
        self._root = root
        self._paths: dict[str, Path] = {}
        for path in sorted(self._files(root), key=_precedence):
            try:
                self._read(path)
            except CatalogueError as error:
                self._note(f"{path} is not used: {error}")

    def _note(self, problem: str) -> None:
        self.problems.append(printable(problem))

    def _files(self, folder: Path) -> Iterator[Path]:
        """Hidden files, such as `.git`, are not the operator's own and are passed over."""
        try:
            paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
            folders = {path for path in paths if path.is_dir()}
        except OSError as error:
            self._note(f"The languages folder {folder} cannot be read: {error.strerror}")
            return
        for path in paths:
            if path not in folders:
                yield path
            elif self._may_hold_catalogues(path):
                yield from self._files(path)
            else:
                self._note(f"{path} is not used: a folder must be named for a language, {_NAMING}")

    def _may_hold_catalogues(self, folder: Path) -> bool:
        first, *deeper = folder.relative_to(self._root).parts
        return bool(_known_code(first)) and "/".join(deeper).lower() in ("", _MESSAGES_FOLDER)

    def _read(self, path: Path) -> None:
        code = _language(path.relative_to(self._root))
        if code in self._paths:
            raise CatalogueError(f"{self._paths[code]} is for {code} too")
        catalogue = self.catalogues[code] = read(path, code, mismatch)
        self._paths[code] = path
        for problem in catalogue.problems:
            self._note(f"{path}, {problem}. It is not used.")
        if catalogue.fuzzy:
            self._note(
                f'{path}: entries marked fuzzy ("needs work") are not used: {catalogue.fuzzy}'
            )
        elif not (catalogue.entries or catalogue.problems):
            self._note(f"{path} changes nothing: every msgstr in it is empty")


def _precedence(path: Path) -> tuple[bool, int, int, Path]:
    """Of two files for one language, `holecard.po` comes before a copy such as `backup.po`."""
    name = _DOMAIN.sub("", path.stem)
    return bool(name and not _known_code(name)), len(path.parts), len(path.name), path


def _language(path: Path) -> str:
    """The code that a path within the folder stands for."""
    suffix, name = path.suffix.lower(), _DOMAIN.sub("", path.stem)
    if suffix != ".po":
        raise CatalogueError(_NO_CATALOGUES.get(suffix, "its name must end in .po, as in de.po"))
    if len(path.parts) == 1:
        try:
            return language_code(name)
        except ValueError:
            raise CatalogueError(f"its name must give a language's code, {_NAMING}") from None
    of_folder = language_code(path.parts[0])
    of_file = _known_code(name) or of_folder
    if regions.base(of_file) != regions.base(of_folder):
        raise CatalogueError(f"its name says {of_file}, but its folder says {of_folder}")
    return max(of_file, of_folder, key=len)


def _known_code(text: str) -> str | None:
    """Words such as `old` and `app` have the form of a code, but name no language."""
    with suppress(ValueError):
        code = language_code(text)
        if localedata.exists(regions.base(code)):
            return code
    return None
