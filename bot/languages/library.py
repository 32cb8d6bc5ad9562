"""The languages that there are: those that ship, and those in the operator's folder."""

import functools
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from bot.api.language import ENGLISH, Language, language_code
from bot.languages import regions

if TYPE_CHECKING:
    from bot.languages.catalogue import Catalogue

log = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent / "catalogues"
_PROBLEMS_LOGGED = 10


class Library:
    """The operator's files are read at once, and a shipped one when its language is first used."""

    def __init__(self, folder: Path | None = None) -> None:
        self.problems: list[str] = []
        """What is wrong in the operator's folder. All else in it is used."""
        self._shipped = {path.stem: path for path in SHIPPED.glob("*.po")}
        self._own: dict[str, Catalogue] = {}
        self._loaded: dict[str, Language] = {}
        if folder:
            self._read_folder(folder)
        self.codes = (ENGLISH.code, *sorted({*self._shipped, *self._own} - {ENGLISH.code}))
        self.nearest = functools.lru_cache(maxsize=128)(self._find_nearest)
        """The code that serves a reader of a locale: `es` for `es-419`, `pt_BR` for `pt`."""

    def _find_nearest(self, locale: str) -> str | None:
        try:
            code = language_code(locale)
        except ValueError:
            return None
        if code in self.codes:
            return code
        # With the operator's pt_PT, `pt` means that one and not the pt_BR that ships.
        preferred = [each for each in self.codes if each in self._own or "_" not in each]
        return regions.nearest(code, preferred) or regions.nearest(code, self.codes)

    def log_problems(self) -> None:
        for problem in self.problems[:_PROBLEMS_LOGGED]:
            log.warning("%s", problem)
        if more := len(self.problems[_PROBLEMS_LOGGED:]):
            log.warning("`holecard check` names %d more in the languages folder", more)

    def name(self, code: str) -> str:
        """A language's own name, without the time that it takes to read its catalogue."""
        if code == ENGLISH.code:
            return ENGLISH.name
        from bot.languages.translated import own_name

        return own_name(code)

    def __getitem__(self, code: str) -> Language:
        """English for a code whose catalogue has gone since it was chosen."""
        if code not in self._loaded:
            self._loaded[code] = self._load(code)
        return self._loaded[code]

    def _load(self, code: str) -> Language:
        found = self.nearest(code)
        if found is None:
            log.warning("There is no catalogue for the language %s, so English is used", code)
        if found != code:
            return self[found or ENGLISH.code]
        layers = dict.fromkeys([code, regions.base(code)])
        catalogues = [self._own[each] for each in layers if each in self._own]
        if shipped := regions.nearest(code, self._shipped):
            catalogues += _read_shipped(self._shipped[shipped])
        if not catalogues:
            return ENGLISH
        from bot.languages.translated import Reworded, Translated

        return Reworded(catalogues) if code == ENGLISH.code else Translated(code, catalogues)

    def _read_folder(self, path: Path) -> None:
        from bot.languages.folder import Folder

        folder = Folder(path)
        self._own, self.problems = folder.catalogues, folder.problems
        for code in (ENGLISH.code, *self._shipped):
            if code not in self._own:
                self._adopt_regional_file(code)

    def _adopt_regional_file(self, code: str) -> None:
        """Translation tools write `es_ES` where an operator means `es`.

        So the file for the usual region is taken as the language's own. Another region's file
        serves the language too if it is the only one, but also stays a choice of its own, since
        that region may write numbers differently.
        """
        regional = [each for each in self._own if regions.base(each) == code]
        if not regional:
            return
        if (usual := f"{code}_{regions.region(code)}") in regional:
            self._own[code] = self._own.pop(usual)
        elif len(regional) == 1:
            self._own[code] = self._own[regional[0]]


@functools.cache
def _read_shipped(path: Path) -> list["Catalogue"]:
    from bot.languages.catalogue import CatalogueError, read

    try:
        catalogue = read(path, path.stem)
    except CatalogueError as error:
        log.warning("%s is not used: %s", path, error)
        return []
    for problem in catalogue.problems:
        log.warning("%s, %s. It is not used.", path, problem)
    return [catalogue]
