"""Starts, weekly times and time zones as admins type them, in every language."""

import asyncio
import subprocess
import sys
import threading
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.languages.times import library
from tests.rigs.clock import FakeClock
from tests.rigs.house import STYLE
from tests.rigs.stores import edit_states

BERLIN = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 3, 10, 17, tzinfo=BERLIN)

STARTS = {
    "en": {
        "10 20:00": "20:00|8 p.m.|8PM|20.00|today 8:00|tonight at 8|wed 8pm|March 10 8pm|7pm UTC",
        "10 20:30": "20h30|tonight 8:30|830pm|this evening at 8:30, please",
        "10 18:30": "30m 1h|1h30m|90 min|in 1 hour and 30 minutes|1.5 hours",
        "10 19:00": "2h|in two hours|20:00 +02:00|8pm GMT+2|6pm Europe/London|1pm EST",
        "11 00:00": "midnight|24:00|midnight tonight",
        "11 08:00": "08:00|8am|tomorrow morning at 8",
        "11 12:00": "noon|12 noon tomorrow",
        "11 13:00": "20h",
        "11 17:00": "1d|in a day",
        "11 20:00": "8pm tomorrow|thurs 20:00|demain 20:00",
        "12 20:00": "fri 8pm|8pm friday|next friday 8pm|March 12 8pm|8pm on the 12th|3/12 20:00"
        "|Friday, March 12th at 8:00 PM|2027-03-12 20:00|2027-03-12T19:00Z|in 2 days at 8pm"
        "|<t:1804878000:F>|<t:1804878000>",
        "17 20:00": "next wednesday 8pm",
        "20 20:00": "March 20 3pm EST",  # New York is on summer time by then, and Berlin is not
    },
    "de": {
        "10 19:00": "in 2 Stunden|2 Std|in zwei Stunden",
        "10 20:00": "20 Uhr|heute Abend um 8",
        "11 20:00": "morgen 20 Uhr|morgen um 8 Uhr abends|tomorrow 8pm",
        "12 20:30": "am Freitag um 20.30 Uhr|20:30 am Freitag|Fr., 12.03. 20:30|12. März 20 Uhr 30",
    },
    "es": {
        "10 19:00": "en 2 horas|dentro de 2 horas",
        "11 08:00": "mañana a las 8 de la mañana",
        "11 20:00": "mañana a las 20:00|manana 20h",
        "12 20:00": "el viernes a las 8 de la noche|pasado mañana 20:00|12 de marzo a las 20 horas",
    },
    "fr": {
        "10 18:30": "dans 1h30|90 min",
        "10 20:00": "à 20h|20h00|ce soir 8h|aujourd’hui 20h",
        "11 12:00": "demain midi",
        "12 20:00": "vendredi 20h|20h vendredi|vendredi prochain à 20 h|le 12 mars à 20h|12/03 20h",
    },
    "pt_BR": {
        "10 19:00": "daqui a 2 horas|em 2h",
        "10 20:00": "hoje à noite às 8|às 20h",
        "12 20:00": "sexta-feira às 20h|na próxima sexta 20:00|depois de amanhã 20h|dia 12 às 20h",
    },
    "ru": {
        "10 19:00": "через 2 часа|через два часа",
        "11 20:00": "завтра в 8 вечера|завтра в 20 часов",
        "12 20:00": "в пятницу в 20:00|пт 20.00|12 марта в 20:00|12.03 20:00|послезавтра в 20",
        "16 15:00": "во вторник в 3 дня",
    },
}


@pytest.fixture
def open_in(open_house):
    """Opens a casino in Berlin, at five on a Wednesday afternoon."""

    def opener(language="en", now=WEDNESDAY):
        casino = {"time_zone": "Europe/Berlin", "language": language}
        return open_house(casino=casino, clock=FakeClock(now))

    return opener


async def start_after(house, command):
    """Open a tournament, cancel it again, and return its start."""
    await house.ask("boss", command, hidden=True)
    start = datetime.fromtimestamp(house.view.tournament.starts_at, BERLIN)
    await house.ask("boss", "admin tournament cancel")
    return start


@pytest.mark.parametrize("language", STARTS)
async def test_a_start_is_read_in_any_order_and_language(open_in, language):
    house = await open_in(language)
    for meant, forms in STARTS[language].items():
        for form in forms.split("|"):
            start = await start_after(house, f"admin tournament open {form}")
            assert f"{start:%Y-%m %d %H:%M}" == f"2027-03 {meant}", form


async def test_the_reply_gives_the_day_the_time_and_the_zone(open_in):
    house = await open_in()
    assert await house.ask("boss", "admin tournament open 8pm friday") == (
        "Sign-up is open. The tournament starts on Friday 2027-03-12 at 20:00 (Europe/Berlin)."
    )
    await house.play("boss: admin tournament cancel, boss: admin casino member_tournaments on")
    reply = await house.send("ann", "tournament open")
    assert "Wednesday 2027-03-10 at 17:10 (Europe/Berlin)" in reply.text.render(STYLE)
    german = STYLE.speaking((await open_in("de")).service.language_at(None, "irc:home"))
    assert "Mittwoch" in reply.text.render(german)


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "8:00", ["10 20:00", "11 08:00"]),
        ("en", "friday at 8", ["12 08:00", "12 20:00"]),
        ("en", "tomorrow 10:30", ["11 10:30", "11 22:30"]),
        ("en", "friday midnight", ["12 00:00", "13 00:00"]),
        ("en", "1h30", ["10 18:30", "11 01:30"]),
        ("fr", "20h", ["10 20:00", "11 13:00"]),
        ("pt_BR", "20h30min", ["10 20:30", "11 13:30"]),
        ("de", "8 Uhr", ["10 20:00", "11 08:00"]),
    ],
)
async def test_a_start_with_two_readings_is_asked_about(open_in, language, typed, meant):
    house = await open_in(language)
    reply = await house.send("boss", f"admin tournament open {typed}")
    assert not reply.ok and house.view.tournament is None
    assert all(f"!{offer.command} for " in reply.text.render(STYLE) for offer in reply.offers)
    starts = [await start_after(house, offer.command) for offer in reply.offers]
    assert [f"{start:%d %H:%M}" for start in starts] == meant


async def test_a_date_that_is_in_reach_either_way_round_is_asked_about(open_in):
    house = await open_in(now=datetime(2027, 3, 4, 17, tzinfo=BERLIN))
    reply = await house.send("boss", "admin tournament open 3/4 8pm")
    starts = [await start_after(house, offer.command) for offer in reply.offers]
    assert [f"{start:%B %d}" for start in starts] == ["March 04", "April 03"]


async def test_an_offered_start_is_exact_in_the_hour_that_autumn_repeats(open_in):
    now = datetime(2027, 10, 30, 23, 30, tzinfo=BERLIN)
    house = await open_in("fr", now)
    reply = await house.send("boss", "admin tournament open 4h")
    starts = [await start_after(house, offer.command) for offer in reply.offers]
    assert [(start.timestamp() - now.timestamp()) / 3600 for start in starts] == [4, 5.5]


async def test_what_cannot_be_read_in_full_opens_nothing(open_in):
    house = await open_in()
    unreadable = (
        "friday|tomorrow|March 12|8|2000|25:00|13pm|half past 8|8pm-9pm|sat 12 march 8pm|in 1:30"
        "|tomorrow 8 20:00|today 9am|yesterday 8pm|2 hours ago|June 1 8pm|31/2 20:00|0m|<t:1>"
        "|2027-02-30 20:00|9999-12-31 23:00|0001-01-01 00:00|in 999999999 weeks|8pm utc+99"
    )
    for typed in [*unreadable.split("|"), "8pm " + "on " * 40 + "friday"]:
        assert "such as 20:00" in await house.refused("boss", f"admin tournament open {typed}")
    assert house.view.tournament is None


async def test_play_goes_on_while_a_date_is_read(open_in, monkeypatch):
    house, reading, may_go_on = await open_in(), threading.Event(), threading.Event()
    read = library.day

    def slow(*args):
        reading.set()
        may_go_on.wait(60)
        return read(*args)

    monkeypatch.setattr(library, "day", slow)
    assert "admin" in await house.refused("ann", "admin tournament open March 12 8pm")
    assert not reading.is_set()
    opening = asyncio.create_task(house.ask("boss", "admin tournament open March 12 8pm"))
    await asyncio.to_thread(reading.wait, 60)
    await house.play("ann: bet 10, ann: stand")
    assert not opening.done()
    may_go_on.set()
    assert "Friday 2027-03-12 at 20:00" in await opening


PROGRAM = """
import asyncio, pathlib, sys
from tests.rigs.house import House

async def main():
    house = await House(pathlib.Path(sys.argv[1])).start()
    await house.play("boss: admin casino tournament_times every friday 8pm")
    for number, start in enumerate(("30m", "20:00", "sat 8pm", "March 13 8pm"), 2):
        await house.ask("boss", f"admin tournament open {start}")
        await house.ask("boss", f"admin tournament cancel {number}")
        print("dateparser" in sys.modules)
    await house.stop()

asyncio.run(main())
"""


def test_the_library_is_not_loaded_until_a_date_needs_it(tmp_path):
    command = [sys.executable, "-c", PROGRAM, tmp_path / "casino.db"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "False", "False", "True"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["every friday 8pm", "8pm on Fridays", "friday nights at 8", "Fri, 20.00."]),
        ("de", ["jeden Freitag um 20 Uhr", "freitags 20:00", "Fr 20:00"]),
        ("es", ["todos los viernes a las 8 de la noche", "cada viernes 20:00"]),
        ("fr", ["tous les vendredis à 20h", "le vendredi 20h", "fri 20:00"]),
        ("pt_BR", ["toda sexta-feira às 20h", "às sextas 20h"]),
        ("ru", ["по пятницам в 20:00", "каждую пятницу в 8 вечера"]),
    ],
)
async def test_a_weekly_time_is_read_in_any_order_and_language(open_in, language, forms):
    house = await open_in(language)
    for form in forms:
        text = await house.ask("boss", f"admin casino tournament_times {form}")
        assert "tournament_times fri 20:00." in text, form
        assert "Friday 2027-03-12 at 20:00 (Europe/Berlin)" in text


async def test_several_days_may_share_a_weekly_time_and_a_doubtful_one_is_asked_about(open_in):
    house = await open_in()
    setting = "admin casino tournament_times"
    text = await house.ask("boss", f"{setting} fri and sat at 8pm, sun 10:30")
    assert "fri 20:00, sat 20:00, sun 10:30" in text
    for typed in ("friday", "20:00", "mon-fri 20:00", "fri 20:00 21:00", "fri 8pm EST"):
        assert "weekdays with times" in await house.refused("boss", f"{setting} {typed}")
    morning, evening = (await house.send("boss", f"{setting} friday 8:00 solo off")).offers
    assert "fri 08:00, solo false" in await house.ask("boss", morning.command)
    assert "fri 20:00, solo false" in await house.ask("boss", evening.command)


@pytest.mark.parametrize(
    ("zone", "forms"),
    [
        ("America/New_York", ["EST", "edt", "ET", "Eastern Time", "UTC-5", "new york"]),
        ("America/Chicago", ["CST"]),
        ("America/Denver", ["MST"]),
        ("America/Los_Angeles", ["PST", "PDT"]),
        ("Europe/London", ["GMT", "Etc/GMT", "BST", "Greenwich", "GMT+0"]),
        ("Europe/Berlin", ["CEST", "MEZ", "GMT+1", "Etc/GMT+1", "+01:00", "Berlin"]),
        ("Australia/Sydney", ["AEST"]),
        ("Europe/Moscow", ["МСК"]),
    ],
)
async def test_a_zone_without_summer_time_is_refused_for_its_place(open_house, zone, forms):
    house = await open_house()
    for form in forms:
        reply = await house.send("boss", f"admin casino time_zone {form} solo off")
        assert not reply.ok and f"that is {zone}" in reply.text.render(STYLE), form
    assert f"time_zone {zone}, solo false" in await house.ask("boss", reply.offers[0].command)


async def test_what_an_older_version_stored_still_loads(open_house):
    house = await open_house()
    await house.play("boss: admin casino time_zone UTC, boss: admin casino time_zone Asia/Tokyo")
    await house.stop()
    old = {"time_zone": "EST", "tournament_times": "Fridays at 8:00; thur,  9.15pm,sat 12am"}
    edit_states(house.path, "casinos", lambda casino: casino["layers"]["current"].update(old))
    await house.start()
    await house.play("boss: admin casino solo off")
    text = await house.ask("boss", "admin casino")
    assert "time_zone EST" in text and "fri 08:00, thu 21:15, sat 00:00" in text
