"""The coach's advice, statistics, history and the proof of a shuffle."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

NO_HINTS = T("Help with the cards is switched off at this table.")
COACH_BUSY = T("The coach is busy. Try again in a moment.")
NO_DECISION = T("A hint is for your turn. `chart` shows the strategy for any hand.")
HINT = T(
    "{cards:cards} against {up:cards}: {best:strong}. "
    "On average, with your bet of {bet:money}: {values:list}."
)
HINT_GAINS = T("{move} wins {amount:money}")
HINT_COSTS = T("{move} loses {amount:money}")
HINT_EVEN = T("{move} breaks even")
INSURANCE_HINT = T(
    "{best:strong}. Insurance pays if more than a third of the unseen cards are ten-values, and "
    "{tens:.1%} are. On average: {values:list}."
)
DO_INSURE = T("Insure")
DO_DECLINE = T("Decline")

CHART_CAPTION = T("Basic strategy at {table}")
CHART = T(
    "{caption}, by the dealer's card. Otherwise hit to 16 (soft 17) and stand above.\n{rows:lines}"
)
CHART_ROW = T("{hands:strong}: {plays:list}")
CHART_RANGE = T("{first} to {last}")
CHART_PLAY = T("{move} v {ups}")
CHART_ALWAYS = T("{move}")
CHART_ELSE = T("{move} (or {fallback})")

COUNT = T("{system}: running count {running:+g}, true count {true:+.1f}, {decks:.1f} decks unseen.")
FRESH_SHOE = T("Every round here is dealt from a fresh shoe, so no count carries over.")
NO_SUCH_SYSTEM = T("The counting systems are {systems:list}.")
HOUSE_AHEAD = T(
    "The house is ahead by {edge:.2%} on the cards left, so every bet loses on average. "
    "If you play, bet the minimum: {bet:money}."
)
HOUSE_ALWAYS_AHEAD = T(
    "Every round here is dealt from a fresh shoe, so the house is always ahead by {edge:.2%}. "
    "If you play, bet the minimum: {bet:money}."
)
PLAYER_ALWAYS_AHEAD = T(
    "Every round here is dealt from a fresh shoe, and you are ahead by {edge:.2%} with best play. "
    "Half Kelly within the limits is a bet of {bet:money}."
)
PLAYER_AHEAD = T(
    "You are ahead by {edge:.2%} on the cards left, with best play. For {funds}, half"
    " Kelly within the limits is a bet of {bet:money}."
)
SEEN = T("Seen of {size}: {ranks:words}")
SEEN_RANK = T("{rank}:{seen}")
SHOE = T(
    "{count} card unseen. By rank, seen and the odds of the next card: {ranks:list}",
    "{count} cards unseen. By rank, seen and the odds of the next card: {ranks:list}",
)
SHOE_RANK = T("{rank:strong} {seen}/{of} {odds:.1%}")

NO_STATS = T("{who:listed} has not played a hand here.")
STATS = T("Stats for {who:listed}")
THIS_SEASON = T("This season")
ALL_TIME = T("All time")
BOTH_PERIODS = T("This season and all time")
NO_HANDS = T("{period:strong}: no hands yet.")
NUMBER = T("{number:,}")
GAIN = T("{amount:signed}")
NET = T("Net")
HANDS = T("Hands")
OUTCOMES = T("{wins:.0%} won, {pushes:.0%} pushed, {losses:.0%} lost")
AVERAGE_WIN = T("Average win")
AVERAGE_LOSS = T("Average loss")
STREAK = T("Best streak")
NATURALS = T("Blackjacks")
AND_DEALERS = T("{own:,}, dealer {dealer:,}")
SESSIONS = T("Sessions")
UP_AND_DOWN = T("{up:,} up, {down:,} down")
SKILL = T("Skill")
SHARE_BEST = T("{share:.0%} played best")
DECISIONS = T(
    "{count:,} decision; mistakes cost {bets:.2f} bets",
    "{count:,} decisions; mistakes cost {bets:.2f} bets",
)

NO_HISTORY = T("You have not played a round here.")
HISTORY = T("Last rounds")
PAST_ROUND = T("{net:strong} · {hands:list} vs {up:cards} ({dealer})")
PAST_HAND = T("{cards:cards} ({total})")
ROUND_NUMBER = T("Round {number}.")
WELL_PLAYED = T("Best play.")
MISTAKE = T("On {total} you chose {move}; best was {best}.")
INSURANCE_MISTAKE = T("You chose {move}; best was {best}.")

EVERY_ROUND = T("a fresh shoe every round")
SHUFFLED = T("The dealer shuffles shoe {shoe} (next hash {hash:code})")
RAN_OUT = T("The shoe runs out, and the discards are shuffled")
NEXT_SHOE = T("The secret of shoe {shoe} has the hash {hash:code}")
SEED_HOW = T(
    "The secret of shoe {shoe} has the hash {hash:code}. "
    "`seed WORD` mixes your word into that shoe's shuffle."
)
SEED_HOW_FRESH = T(
    "The next round has shoe {shoe}, whose secret has the hash {hash:code}. "
    "`seed WORD` before the deal mixes your word into its shuffle."
)
SEED_AGAIN = T(
    "The secret of shoe {shoe} has the hash {hash:code}. "
    "Your seed was not taken yet: send it again, now that the hash is public."
)
SEEDED = T("{who:listed} seeds shoe {shoe} with {seed:code}")
SEED_TAKEN = T("Your seed {seed:code} goes into shoe {shoe}.")
SEED_REPLACED = T("Your seed {seed:code} replaces {earlier:code} in shoe {shoe}.")
PROOF_AFTER_ROUND = T("After the next round, `verify {shoe}` gives the proof.")
BAD_SEED = T(
    "A seed has up to {count} character: letters, digits, spaces and . _ -",
    "A seed has up to {count} characters: letters, digits, spaces and . _ -",
)
SEEDS_FULL = T("The next shoe has its {count} seed.", "The next shoe has its {count} seeds.")
IN_PLAY = T("Shoe {shoe} is in play, with the hash {hash:code}.")
IN_PLAY_SEEDED = T("Shoe {shoe} is in play, with the hash {hash:code} and the seeds {seeds:code}.")
UP_NEXT = T("Shoe {shoe} is next, with the hash {hash:code}.")
UP_NEXT_SEEDED = T("Shoe {shoe} is next, with the hash {hash:code} and the seeds {seeds:code}.")
REVEALED = T(
    "Shoe {shoe} dealt {count} card. To rebuild it: {command:code}",
    "Shoe {shoe} dealt {count} cards. To rebuild it: {command:code}",
)
NONE_REVEALED = T("A shoe's secret is shown here once it is retired.")
NOT_REVEALED = T("This table has retired no shoe of that number.")

give_keys("insight", globals())
