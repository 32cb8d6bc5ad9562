"""Codes that name one language in several regions, such as `es`, `es_ES` and `es_MX`."""

from collections.abc import Collection


def base(code: str) -> str:
    return code.partition("_")[0]


def region(code: str) -> str:
    """The region that the code names, or else the usual one for its language.

    >>> [region(code) for code in ("es_MX", "es", "en", "zh_Hant")]
    ['MX', 'ES', 'US', 'TW']
    """
    from babel.core import get_global, parse_locale

    usual = get_global("likely_subtags").get(code, code)
    return parse_locale(code)[1] or parse_locale(usual)[1] or ""


def nearest(code: str, codes: Collection[str]) -> str | None:
    """Which of `codes` serves a reader of `code`: their region's, the plain language, or any.

    >>> [nearest(code, ["es", "es_MX", "it_CH", "it_IT"]) for code in ("es_419", "it", "de")]
    ['es', 'it_IT', None]
    """
    if code in codes:
        return code
    related = sorted(each for each in codes if base(each) == base(code))
    if len(related) > 1:
        related.sort(key=lambda each: region(each) != region(code))
    return next(iter(related), None)
