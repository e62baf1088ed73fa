"""`Among` finds what `__in` would."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.services.lookups import Among
from lobby.models import Player

pytestmark = pytest.mark.django_db


def test_numbers_past_the_most_parameters_that_a_statement_takes():
    first, second = (Player.objects.create_guest(name) for name in ("Ann", "Mei"))
    others = range(second.pk + 1, second.pk + 300_000)
    assert list(Player.objects.filter(Among("pk", [first.pk, *others]))) == [first]


def test_nothing_is_among_no_values():
    Player.objects.create_guest("Ann")
    assert not Player.objects.filter(Among("pk", [])).exists()
    assert not Session.objects.filter(Among("pk", [])).exists()


def test_text_stays_text():
    keys = ["plain", "it's", '"a","b"', "{x}", "%s", "玩家", "007"]
    for key in [*keys, "a", "7"]:
        Session.objects.create(pk=key, expire_date=timezone.now())
    assert {one.pk for one in Session.objects.filter(Among("pk", keys))} == set(keys)
