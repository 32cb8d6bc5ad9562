"""The `top` command. A board needs an entry in `registry.py`, and words in `words/boards.py`."""

from collections.abc import Callable, Mapping

from bot.api.commands import Arg
from bot.api.replies import Menu, Offer, Option, Pages, Part, Reply, Sheet
from bot.casino.modes.registry import has_cash, has_challenge
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands import leaderboards
from bot.commands.call import Call, whole_number
from bot.commands.declaring import CommandGroup, always
from bot.commands.leaderboards import Chosen, Listing
from bot.commands.members.money import require_cash
from bot.persistence.queries import boards
from bot.render import sheets, words

MOST_PAGES = 100


async def _challenge(call: Call) -> Chosen:
    board = boards.ChallengeBoard(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["challenge"](), leaderboards.as_rounds)


async def _cash(call: Call) -> Chosen:
    require_cash(call.casino)
    board = boards.CashBoard(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["cash"](), leaderboards.as_amount)


CHALLENGE = Listing(_challenge, has_challenge)
CASH = Listing(_cash, has_cash)


def group(listings: Mapping[str, Listing], default: Callable[[Casino], str]) -> CommandGroup:
    """Declare `top` for these boards. `default` names the one to show if none is asked for."""
    made = CommandGroup("money", heard=always, tells_rank=True)

    @made.command(
        "top",
        "The leaderboards, and your place on them",
        Arg("board", "Which board", choices=tuple(listings)),
        Arg("page", "A later page of ten, or me for the page that you are on"),
        aliases="t lb",
        synonyms="leaderboard, leaderboards, ranking, rankings, scores, top 10, top ten, "
        "rank=me, my rank=me",
    )
    async def top(call: Call) -> Reply:
        name = call.args.get("board", default(call.casino))
        chosen = await listings[name].choose(call)
        if number := await _page_asked(call, chosen.board):
            return sheets.reply(await _sheet(call, listings, name, chosen, number))
        raise Refusal(words.general.USAGE(usage=made.declared["top"].command.syntax()))

    return made


async def _sheet(
    call: Call, listings: Mapping[str, Listing], name: str, chosen: Chosen, number: int
) -> Sheet:
    page = await leaderboards.page(call.store, chosen, call.player, number, call.casino.seated_at)
    parts: list[Part] = [page.board] if page.board.rows else []
    notes = list(page.notes)
    if make_footer := listings[name].footer:
        footer = await make_footer(call, chosen.board, page.number)
        parts += footer.parts
        notes += footer.notes
    return Sheet(
        chosen.title,
        tuple(parts or [words.boards.EMPTY()]),
        subtitle=words.boards.ABOUT[name](),
        notes=tuple(notes),
        menus=(_menu(call.casino, listings, name),),
        pages=Pages(f"top {name}", page.number, page.more and page.number < MOST_PAGES),
        share=f"top {name} {page.number}",
    )


async def _page_asked(call: Call, board: boards.Board) -> int | None:
    asked = call.args.get("page", "1").lower()
    if asked == "me":
        ahead = call.player and await call.store.boards.rows_above(board, call.player.id)
        page = (ahead or 0) // leaderboards.PAGE + 1
        return page if page <= MOST_PAGES else 1
    number = whole_number(asked)
    return number if number and number <= MOST_PAGES else None


def _menu(casino: Casino, listings: Mapping[str, Listing], shown: str) -> Menu:
    options = []
    for name, listing in listings.items():
        if name == shown or listing.in_use(casino):
            offer = Offer(words.boards.NAMES[name](), f"top {name}")
            options.append(Option(offer, words.boards.ABOUT[name](), chosen=name == shown))
    return Menu(words.boards.OTHER_BOARDS(), tuple(options))
