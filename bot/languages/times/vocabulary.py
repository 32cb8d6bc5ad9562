"""The small words around a time in each language, rewritten as the few that the readers know.

The names of days and months are not here, because Babel and dateparser have those for every
language. A language without an entry therefore still has its dates, with a clock such as 20:00.
"""

import functools
import re

from bot.engine.keyboard import unmarked

Rewrites = dict[str, str]
"""Each English word, and a pattern for the whole words that mean it. They apply in this order."""

_LENGTHS: dict[str, Rewrites] = {
    "en": {
        "30m": "half an hour",
        "1": "an?|one",
        "forever": "perm(a|anent|anently)?|none|indefinite(ly)?|for (ever|good|life)",
    },
    "de": {
        "30m": "einer? halben? stunde",
        "1": "ein(e[mnr]?)?",
        "min": "minuten",
        "hours": "stunden?|std",
        "days": "tag(en?)?|t",
        "weeks": "wochen?",
        "months": "monat(en?)?",
        "years": "jahr(en?)?",
        "forever": "(für )?immer|dauerhaft|unbefristet|keine",
        "for": "für",
    },
    "es": {
        "30m": "media hora",
        "1": "una?",
        "min": "minutos?",
        "h": "horas?|hs",
        "days": "días?",
        "weeks": "semanas?",
        "months": "mes(es)?",
        "years": "años?",
        "forever": "(para )?siempre|permanente(mente)?|indefinido|ninguna",
        "for": "por|durante",
    },
    "fr": {
        "30m": "une demi-heure",
        "1": "une?",
        "min": "mn",
        "h": "heures?",
        "days": "jours?|j",
        "weeks": "semaines?",
        "months": "mois",
        "years": r"((?<=\d)|(?<=\d ))ans?",
        "forever": "(pour )?toujours|définiti(f|vement)|à vie|aucune",
        "for": "pour|pendant",
    },
    "pt": {
        "30m": "meia hora",
        "1": "uma?",
        "min": "minutos?",
        "h": "horas?|hs",
        "days": "dias?",
        "weeks": "semanas?",
        "months": "mês|meses",
        "years": "anos?",
        "forever": "(para )?sempre|permanente(mente)?|nenhuma",
        "for": "por|durante",
    },
    "ru": {
        "30m": "полчаса",
        "min": "минут[ауы]?|мин|м",
        "hours": r"(?<!\d )час",
        "h": "час(а|ов)?|ч",
        "days": "день|дня|дней|дн?|сутки|суток",
        "weeks": "недел[ьиюя]|нед",
        "months": "месяц(а|ев)?|мес",
        "years": "года?|лет",
        "forever": "навсегда|бессрочно|перманентно|пермач",
        "for": "на",
    },
}

_MOMENTS: dict[str, Rewrites] = {
    "en": {
        "am": r"a\. ?m\.?",
        "pm": r"p\. ?m\.?",
        "oclock": "o'? ?clock",
        "today night": "toni(ght|te)",
        "tomorrow": "tmrw?",
        "morning": "in the morning",
        "evening": "(in the )?(evening|afternoon)s?",
        "night": "(at )?nights?",
        "noon": "midday",
        "at": "around",
        "next": "coming",
        "": "on|the|this|every|each|weekly|sharp|from now",
    },
    "de": {
        "": r"am(?= (\d|mo|di|mi|do|fre|sam|son|abend|vorm|nach))|de[nm]|diese[nr]|jeden|immer",
        "morning": "morgens|früh|vormittags?|(?<=heute )morgen",
        "evening": "abends?|nachmittags?",
        "night": "nachts?",
        "noon": "mittags?",
        "midnight": "mitternacht",
        "oclock": "uhr",
        "saturday": "sonnabends?",
        "next": "(nächste|kommende)[nr]",
        "at": "um|gegen|ab",
        "and": "und",
    },
    "es": {
        "today night": "esta noche",
        "today evening": "esta tarde",
        "morning": "(de|por|en) la (mañana|madrugada)",
        "evening": "(de|por|en) la tarde",
        "night": "(de|por|en) la noche",
        "noon": "(al? )?mediodía",
        "midnight": "(a (la )?)?medianoche",
        "day after tomorrow": "pasado mañana",
        "next": "próximo|que viene",
        "at": "a las?|a|las",
        "in": "dentro de|en",
        "and": "y",
        "": r"el|este|cada|(todos )?los|(?<!\d )día(?= \d)",
    },
    "fr": {
        "today night": "ce soir|cette nuit",
        "today evening": "cet? après-midi",
        "today morning": "ce matin",
        "morning": "(du )?matin",
        "evening": "(de l')?après-midi|(du |au )?soir",
        "noon": "midi",
        "midnight": "minuit",
        "next": "prochain",
        "at": "à|vers",
        "in": "dans|d'ici",
        "and": "et",
        "": "le|ce|chaque|(tous )?les",
    },
    "pt": {
        "today night": "esta noite",
        "day after tomorrow": "depois de amanhã",
        "morning": "(d[ae]|pela) (manhã|madrugada)",
        "evening": "(d[ae]|à) tarde",
        "night": "(d[ae]|à) noite",
        "noon": "(ao )?meio[- ]dia",
        "midnight": "(à )?meia[- ]noite",
        "next": "próxim[ao]|que vem",
        "in": "daqui a|dentro de|em",
        "at": "às?",
        "and": "e",
        "": r"feiras?|n[ao]s?|n?est[ae]|tod[ao]s?|cada|aos|os|(?<!\d )dia(?= \d)",
    },
    "ru": {
        "morning": "утра|утром",
        "evening": r"вечера|вечером|днём|((?<=в \d )|(?<=часа )|(?<=часов )|(?<=:\d\d ))дня",
        "night": "ночи|ночью",
        "noon": "полдень",
        "midnight": "полночь",
        "next": "(следующ|ближайш)(ий|ую|ее)",
        "at": "во?",
        "in": "через",
        "and": "и",
        "": "по|кажд(ый|ую|ое)|эт(от|у|о)|числа",
    },
}

LANGUAGES = tuple(_MOMENTS)


def length_in_english(text: str, language: str) -> str:
    """
    >>> length_in_english("Für eine Woche", "de")
    'for 1 weeks'
    """
    return _rewritten(text, _LENGTHS.get(language, {}), _LENGTHS["en"])


def moment_in_english(text: str, language: str) -> str:
    """
    >>> moment_in_english("el viernes a las 8 de la noche", "es")
    'viernes at 8 night'
    """
    text = _rewritten(text, _MOMENTS.get(language, {}), _MOMENTS["en"])
    return length_in_english(text, language)


def _rewritten(text: str, *tables: Rewrites) -> str:
    text = " ".join(unmarked(text).split())
    for table in tables:
        for english, words in table.items():
            text = _whole_words(words).sub(english, text)
    return " ".join(text.split())


@functools.cache
def _whole_words(words: str) -> re.Pattern[str]:
    """A digit may touch a word, as in `20uhr`."""
    return re.compile(rf"(?<![^\W\d])(?:{unmarked(words)})(?![^\W\d])")
