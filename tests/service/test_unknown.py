import pytest

from bot.api.requests import Invocation, Request, Where, Who
from tests.rigs.house import LOBBY, MAIN


@pytest.mark.parametrize(("channel", "unheard"), [(MAIN, False), (LOBBY, True), (None, False)])
async def test_an_unknown_command_is_refused_anywhere(open_house, channel, unheard):
    service, dance = (await open_house()).service, Invocation("dance")
    reply = await service.handle(Request(Who("irc:home/x", "x"), Where("irc:home", channel), dance))
    assert (reply.ok, reply.unheard, service.command(dance)) == (False, unheard, None)


async def test_a_banned_sender_hears_nothing_of_an_unknown_command(open_house):
    house = await open_house()
    await house.play("eve: join, boss: admin ban eve")
    known = house.request("eve", "join")
    reply = await house.service.handle(Request(known.who, known.where, Invocation("dance")))
    assert (reply.ok, reply.unheard, reply.text) == (False, True, None)
