"""The `top` command. A board needs an entry in `BOARDS`, and its sentences in `words/boards.py`."""

from bot.api.commands import Arg
from bot.api.replies import Menu, Offer, Option, Pages, Part, Reply, Sheet
from bot.casino.modes.registry import has_cash, has_challenge
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands import leaderboards, seasons, tournaments
from bot.commands.call import Call, whole_number
from bot.commands.declaring import CommandGroup, always
from bot.commands.leaderboards import Chosen, Listing
from bot.commands.members.money import require_cash
from bot.persistence.queries import boards
from bot.render import sheets, words

GROUP = CommandGroup("money")
MOST_PAGES = 100


async def _challenge(call: Call) -> Chosen:
    board = boards.ChallengeBoard(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["challenge"](), leaderboards.as_rounds)


async def _cash(call: Call) -> Chosen:
    require_cash(call.casino)
    board = boards.CashBoard(call.casino.id, call.casino.ranking)
    return Chosen(board, words.boards.NAMES["cash"](), leaderboards.as_amount)


BOARDS = {
    "season": seasons.SCORES,
    "live": seasons.LIVE_SCORES,
    "challenge": Listing(_challenge, has_challenge),
    "cash": Listing(_cash, has_cash),
    "skill": seasons.SKILL,
    "league": tournaments.LEAGUE,
}


@GROUP.command(
    "top",
    "The leaderboards, and your place on them",
    Arg("board", "Which board", choices=tuple(BOARDS)),
    Arg("page", "A later page of ten, or me for the page that you are on"),
    aliases="t lb",
    heard=always,
    tells_rank=True,
    synonyms="leaderboard, leaderboards, ranking, rankings, scores, top 10, top ten, "
    "rank=me, my rank=me",
)
async def top(call: Call) -> Reply:
    casino, player = call.casino, call.player
    name = call.args.get("board", seasons.deciding_board(casino))
    listing = BOARDS[name]
    chosen = await listing.choose(call)
    asked = await _page_asked(call, chosen.board)
    page = await leaderboards.page(call.resources.store, chosen, player, asked, casino.seated_at)
    parts: list[Part] = [page.board] if page.board.rows else []
    notes = list(page.notes)
    if listing.footer:
        footer = await listing.footer(call, chosen.board, page.number)
        parts += footer.parts
        notes += footer.notes
    sheet = Sheet(
        chosen.title,
        tuple(parts or [words.boards.EMPTY()]),
        subtitle=words.boards.ABOUT[name](),
        notes=tuple(notes),
        menus=(_menu(casino, name),),
        pages=Pages(f"top {name}", page.number, page.more and page.number < MOST_PAGES),
        share=f"top {name} {page.number}",
    )
    return sheets.reply(sheet)


async def _page_asked(call: Call, board: boards.Board) -> int:
    asked = call.args.get("page", "1").lower()
    if asked == "me":
        ahead = call.player and await call.resources.store.boards.rows_above(board, call.player.id)
        page = (ahead or 0) // leaderboards.PAGE + 1
        return page if page <= MOST_PAGES else 1
    number = whole_number(asked)
    if not number or number > MOST_PAGES:
        raise Refusal(words.general.USAGE(usage=GROUP.declared["top"].command.syntax()))
    return number


def _menu(casino: Casino, shown: str) -> Menu:
    options = [
        Option(
            Offer(words.boards.NAMES[name](), f"top {name}"),
            words.boards.ABOUT[name](),
            name == shown,
        )
        for name, listing in BOARDS.items()
        if name == shown or listing.in_use(casino)
    ]
    return Menu(words.boards.OTHER_BOARDS(), tuple(options))
