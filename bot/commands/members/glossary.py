"""The words for money and scores, explained as they hold in one casino."""

from collections.abc import Callable

from bot.api.phrase import Phrase
from bot.api.units import without_markup
from bot.casino.modes.registry import has_cash
from bot.casino.state.casino import Casino
from bot.engine.keyboard import bare, unmarked
from bot.render import figures, words


def _money(casino: Casino) -> list[Phrase]:
    return _cash(casino) if casino.has_wallet else _chips(casino)


def _chips(casino: Casino) -> list[Phrase]:
    if not casino.has_wallet:
        return [words.help.CHIPS()]
    return [words.help.CHIPS_BESIDE_WALLET(cash=figures.unit_name(casino.cash_unit))]


def _cash(casino: Casino) -> list[Phrase]:
    unit = casino.cash_unit
    if casino.has_wallet:
        start = figures.amount(unit, casino.settings.start_cash)
        return [words.help.WALLET(cash=figures.unit_name(unit), start=start)]
    if has_cash(casino):
        return [words.help.CASH_BESIDE_BANK(cash=figures.unit_name(unit))]
    return [words.help.NO_CASH(), words.help.CHIPS()]


def _score(casino: Casino) -> list[Phrase]:
    score = words.help.SCORE_WITH_WALLET if casino.has_wallet else words.help.SCORE_AT_BANK
    rounds = casino.ranking.rounds
    return [score(), words.help.FIRST_ROUNDS(count=rounds) if rounds else words.help.SEE_SCORE()]


def _season(casino: Casino) -> list[Phrase]:
    settings = casino.settings
    return [
        words.help.SEASON[settings.season_winner](),
        words.help.ENDS_MONTHLY() if settings.monthly_reset else words.help.ENDS_BY_ADMIN(),
        words.help.WALLET_STAYS() if casino.has_wallet else words.help.CHIPS_GO(),
    ]


# After the English come the words that the shipped languages use, as `unmarked` leaves them.
_ENTRIES: dict[Callable[[Casino], list[Phrase]], str] = {
    _money: "money currency coins credits broke geld dinero argent monnaie деньги",
    _chips: "chips chip bank loan loans debt credit fichas jetons фишки",
    _cash: "cash wallet geldborse efectivo monedero portefeuille dinheiro carteira "
    "наличные кошелек",
    _score: "score scores rank ranks ranking bilanz puntuacion pontuacao счет",
    _season: "season seasons champion saison temporada сезон",
}
_MEANINGS = {word: entry for entry, listed in _ENTRIES.items() for word in listed.split()}
TERMS = tuple(listed.split()[0] for listed in _ENTRIES.values())
"""The main word of each entry."""


def explain(casino: Casino, word: str) -> Phrase | None:
    """What a word means here, or None if it has no entry. The casino's `currency` has one."""
    is_currency = word and _plain(word) == _plain(casino.settings.currency)
    entry = _cash if is_currency else _MEANINGS.get(unmarked(word))
    return words.general.WORDS(words=entry(casino)) if entry else None


def _plain(word: str) -> str:
    """A server's emoji goes by its name too, and `gem` is as good as `gems`."""
    return (bare(without_markup(word)).strip(":") or word).casefold().removesuffix("s")
