"""A table with too many players to name one by one."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

DEALT = T("{count} player holds {cards:cards}", "{count} players hold {cards:cards}")
DEALT_NATURAL = T(
    "{count} player holds {cards:cards}: blackjack!",
    "{count} players hold {cards:cards}: blackjack!",
)
DRAW = T("{count} draws {card:cards} for {total}", "{count} draw {card:cards} for {total}")
DOUBLE = T(
    "{count} doubles and draws {card:cards} for {total}",
    "{count} double and draw {card:cards} for {total}",
)
SPLIT = T("{count} splits, first to {cards:cards}", "{count} split, first to {cards:cards}")
NEXT_HAND = T("{count} goes on to {cards:cards}", "{count} go on to {cards:cards}")
STAND = T("{count} stands on {total}", "{count} stand on {total}")
SURRENDER = T("{count} surrenders", "{count} surrender")
INSURE = T("{count} insures", "{count} insure")
DECLINE = T("{count} declines insurance", "{count} decline insurance")
OUT_OF_TIME = T("{count} is out of time", "{count} are out of time")
MISSED_BETS = T(
    "{count} did not bet in time, and is out (`bet` to come back)",
    "{count} did not bet in time, and are out (`bet` to come back)",
)
OTHERS_CHOOSE = T(
    "You have nothing to choose now. {count} player is still choosing.",
    "You have nothing to choose now. {count} players are still choosing.",
)

OWN = T("You hold {hands}, and have {funds} left")
NEWCOMERS = T(
    "Welcome, {count} new player! In a crowd, everyone holds the same cards and chooses their own "
    "moves. `table` sends you your own hand. It's all play money.",
    "Welcome, {count} new players! In a crowd, everyone holds the same cards and chooses their own "
    "moves. `table` sends you your own hand. It's all play money.",
)

LAST_CALL = T("{who:list}: last call, choose now")
ALL_CHOOSE = T("Everyone ({total}): {moves:commands}")
SOME_CHOOSE = T(
    "{count} player still on {total}: {moves:commands}",
    "{count} players still on {total}: {moves:commands}",
)
INSURANCE = T("Everyone: insurance? {moves:commands}")
BETS = T("{count} player has bet {staked:money}", "{count} players have bet {staked:money} in all")
SEATED = T("{count} player is seated", "{count} players are seated")

WIN = T("{count} wins", "{count} win")
PUSH = T("{count} pushes", "{count} push")
LOSE = T("{count} loses", "{count} lose")
WINNER = T("{who:listed} {net:signed}")
BEST = T("Biggest wins: {winners:list}")

give_keys("crowd", globals())

BETS_IN = T("{count} player has bet", "{count} players have bet", key="tournament.BETS_IN")
