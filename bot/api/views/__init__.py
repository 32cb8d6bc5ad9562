"""Frozen pictures of a table. Amounts are in hundredths of a chip, and times in epoch seconds."""

from bot.api.views.crowd import Crowd as Crowd
from bot.api.views.crowd import CrowdHand as CrowdHand
from bot.api.views.table import BetCall as BetCall
from bot.api.views.table import HandView as HandView
from bot.api.views.table import LastRound as LastRound
from bot.api.views.table import Person as Person
from bot.api.views.table import Prompt as Prompt
from bot.api.views.table import SeasonView as SeasonView
from bot.api.views.table import SeatResult as SeatResult
from bot.api.views.table import SeatView as SeatView
from bot.api.views.table import TableView as TableView
from bot.api.views.tournament import Stack as Stack
from bot.api.views.tournament import TournamentView as TournamentView
from bot.api.views.updates import Note as Note
from bot.api.views.updates import Ping as Ping
from bot.api.views.updates import Reason as Reason
from bot.api.views.updates import Update as Update
from bot.api.views.updates import Weight as Weight
