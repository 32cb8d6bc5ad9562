"""What phones and other scripts' keyboards type, reduced to one plain form for every platform.

It is for words that are compared or read as numbers. What is shown again stays as it was typed.
"""

# ruff: noqa: RUF002

import unicodedata

DOUBLE_QUOTES = '"“”„‟«»「」『』＂'
SINGLE_QUOTES = "'‘’‚‛‹›＇"
END_PUNCTUATION = ".,:;!?"

_LOOKALIKES = {
    **dict.fromkeys(DOUBLE_QUOTES, '"'),
    **dict.fromkeys(SINGLE_QUOTES, "'"),
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys("。｡।۔\N{ARABIC DECIMAL SEPARATOR}", "."),
    **dict.fromkeys("、،\N{ARABIC THOUSANDS SEPARATOR}", ","),
    "؟": "?",
    "٪": "%",
}
_BASE_LETTERS = str.maketrans(dict(zip("ıłøđðħ", "iloddh", strict=True)) | {"æ": "ae", "œ": "oe"})
"""Letters that people type as plain ones, although Unicode does not take them apart."""


def plain(text: str) -> str:
    """With ordinary letters, digits, spaces and punctuation, and nothing invisible.

    >>> plain("ｂｅｔ ١٠。"), plain("10²")
    ('bet 10.', '10²')
    """
    return text if text.isascii() else unicodedata.normalize("NFC", "".join(map(_plain, text)))


def _plain(char: str) -> str:
    match unicodedata.category(char):
        case "Nd":
            return str(unicodedata.decimal(char))
        case "No":
            return char  # NFKC would make 102 of 10²
        case "Cf":
            return ""
    return _LOOKALIKES.get(char) or unicodedata.normalize("NFKC", char)


def bare(text: str) -> str:
    """`plain`, without the punctuation that ends a sentence.

    >>> bare(" stand… ")
    'stand'
    """
    return plain(text).strip().rstrip(END_PUNCTUATION + " ")


def unmarked(text: str) -> str:
    """In lower case and without accents or other marks, as someone in a hurry would type it.

    The database stores players' names in this form, so a change to it needs a migration.

    >>> [unmarked(name) for name in ("İpek", "Işık", "Алёна", "Łukasz")]
    ['ipek', 'isik', 'алена', 'lukasz']
    """
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", plain(text).casefold())
    kept = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return unicodedata.normalize("NFC", kept).translate(_BASE_LETTERS)


def after_prefix(line: str, prefix: str) -> str | None:
    """What follows the prefix of a command. None if the line has no prefix, or nothing else.

    >>> [after_prefix(line, "!") for line in ("!hit", " ！ hit", "hit", "!")]
    ['hit', 'hit', None, None]
    """
    if line.startswith("\N{ZERO WIDTH SPACE}"):
        return None  # how other bots mark a line that must not be taken for a command
    wanted, start = plain(prefix).casefold(), ""
    for at, char in enumerate(line):
        if start == wanted:
            return line[at:].strip() or None
        start = (start + plain(char).casefold()).lstrip()
        if not wanted.startswith(start):
            break
    return None
