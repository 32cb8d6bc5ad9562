"""A language whose sentences come from catalogues, and whose numbers and dates from Babel."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Literal

from babel import Locale, dates, lists, numbers

from bot.api.amounts import decimal
from bot.api.language import Language
from bot.api.phrase import Style
from bot.languages.catalogue import Catalogue
from bot.render.words.personal import ORDINALS

_DOTTED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d|\s?[kK]\b)")


class Reworded(Language):
    """English, with some sentences changed."""

    def __init__(self, catalogues: Sequence[Catalogue]) -> None:
        self._catalogues = catalogues

    def translation(self, key: str, source: str, count: float | None) -> str | None:
        for catalogue in self._catalogues:
            if form := catalogue.form(key, source, count):
                return form
        return None


class Translated(Reworded):
    def __init__(self, code: str, catalogues: Sequence[Catalogue]) -> None:
        super().__init__(catalogues)
        locale = self._locale = Locale.parse(code)
        self.code, self.name = code, own_name(code)
        self.comma = locale.list_patterns["standard"]["middle"].format("", "")
        # Always in threes and in Latin digits, which is what `parse_money` reads.
        self._group = numbers.get_group_symbol(locale)
        self._marks = str.maketrans({",": self._group, ".": numbers.get_decimal_symbol(locale)})
        self._percent = re.sub(r"[#,0]+", "{}", locale.percent_formats[None].pattern.split(";")[0])

    def translation(self, key: str, source: str, count: float | None) -> str | None:
        if count and count % 1 and self._locale.plural_form(count) == "one":
            count = 1  # French has "1,50 jeton", which gettext's rules cannot say
        return super().translation(key, source, count)

    def number(self, value: float, spec: str) -> str:
        text = format(value, spec).translate(self._marks)
        return self._percent.format(text[:-1]) if spec.endswith("%") else text

    def money(self, amount: int) -> str:
        return super().money(amount).translate(self._marks)

    def typed_money(self, amount: int) -> str:
        return decimal(amount).removesuffix(".00")

    def ungrouped(self, text: str) -> str:
        if self._group != ".":
            return text
        return _DOTTED.sub(lambda number: number[0].replace(".", ""), text)

    def ordinal(self, number: int) -> str:
        template = ORDINALS.get(self._locale.ordinal_form(number), ORDINALS["other"])
        if not self.translation(template.key, template.source, None):
            return super().ordinal(number)
        return template(number=number).render(Style().speaking(self))

    def weekday(self, day: date) -> str:
        return dates.format_date(day, "EEEE", self._locale)

    def date(self, day: date) -> str:
        return dates.format_date(day, "medium", self._locale)

    def series(self, items: Sequence[str], conjunction: str) -> str:
        style: Literal["or", "standard"] = "or" if conjunction == "or" else "standard"
        return lists.format_list(items, style, self._locale)


def own_name(code: str) -> str:
    return Locale.parse(code).get_display_name() or code
