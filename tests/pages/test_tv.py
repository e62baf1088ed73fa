"""The TV's page. What its socket is told is tested with the sockets."""

import pytest

from game.limits import rates
from game.limits.ledger import open_ledger
from game.models import Member
from tests.pages.helpers import open_room, who


@pytest.mark.parametrize("ending", ["tv", "tv/", "TV"])
def test_a_tv_needs_no_name_and_joins_nothing(stranger, ending):
    room = open_room()
    members = Member.objects.count()
    response = stranger.get(f"/r/{room.code.lower()}/{ending}")
    assert response.context["page"]["socket"] == f"/ws/v1/rooms/{room.code}?tv=1"
    assert (who(stranger), Member.objects.count()) == (None, members)


def test_a_tv_cannot_try_codes_without_end(stranger, settings, monkeypatch):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    open_ledger.cache_clear()
    monkeypatch.setitem(rates.WRONG_CODES.rates, rates.Per("address"), rates.Rate(2, 1))
    codes = ["ZZZZZZ", "ZZZZZY", open_room().code]
    assert [stranger.get(f"/r/{code}/tv").status_code for code in codes] == [404, 404, 429]
