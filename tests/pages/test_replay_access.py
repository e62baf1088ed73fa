"""Who may open a match's replay, its data and its record."""

import uuid
from contextlib import suppress

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from game.limits import rates
from game.limits.ledger import open_ledger
from game.models import Connection, Member, Room, Share
from game.services import moderation, presence, seats
from game.services.errors import ShutOut
from game.services.matches import may_see
from lobby.models import Player
from tests.pages.finished import deal, end_early, start
from tests.pages.helpers import words

DOORS = [
    "/matches/{}/replay",
    *(f"/api/v1/matches/{{}}/{end}" for end in ("replay", "steps", "record")),
]
PROCESS = uuid.uuid4()


def browser_of(player):
    browser = Client()
    browser.force_login(player)
    return browser


def statuses(browser, match, **query):
    return {browser.get(door.format(match.pk), query).status_code for door in DOORS}


def watch(room, player=None, companion_of=None):
    player = player or Player.objects.create_guest("Wen")
    presence.keep_alive(PROCESS)
    socket = Connection(room=room, player=player, process=PROCESS, only_watches=True)
    with suppress(ShutOut):
        presence.arrive(socket, player.get_short_name(), companion_of=companion_of)
    return player


def go_home(room, player):
    sockets = Connection.objects.filter(room=room, player=player)
    presence.depart(room.pk, list(sockets.values_list("pk", flat=True)))


def share(browser, match):
    return browser.post(f"/api/v1/matches/{match.pk}/share")


def stop_sharing(browser, match):
    return browser.delete(f"/api/v1/matches/{match.pk}/share")


@pytest.fixture
def running(guest):
    return deal(guest)


@pytest.fixture
def private(running):
    return end_early(running)


@pytest.fixture
def staff():
    admin = Player.objects.create_user("root", is_staff=True)
    admin.user_permissions.add(Permission.objects.get(codename="view_match"))
    return admin


def test_a_public_match_opens_for_anyone(guest, stranger):
    assert statuses(stranger, end_early(deal(guest, public=True))) == {200}


def test_a_private_match_opens_for_its_player_and_no_stranger(client, private, stranger, account):
    assert statuses(client, private) == {200}
    assert statuses(stranger, private) == {401, 403}
    assert statuses(browser_of(account), private) == {403}
    refusal = stranger.get(f"/matches/{private.pk}/replay")
    assert "This replay is private" in words(refusal)
    assert "Mei" not in refusal.text


def test_a_running_match_opens_for_nobody(client, guest, running, stranger, staff):
    assert statuses(client, running) == {409}
    assert share(client, running).status_code == 409
    assert statuses(browser_of(staff), running) == {403}
    assert statuses(stranger, running, share=Share.objects.create(match=running).key) == {409}
    assert statuses(stranger, deal(guest, public=True)) == {409}


def test_a_watcher_sees_just_the_matches_that_they_were_at(running):
    room, wen = running.room, watch(running.room)
    go_home(room, wen)
    end_early(running)
    missed = end_early(start(room))
    watch(room, wen)
    later = end_early(start(room))
    assert [may_see(match, wen) for match in (running, missed, later)] == [True, False, True]


def test_someone_who_comes_after_the_match_was_not_there(private):
    assert statuses(browser_of(watch(private.room)), private) == {403}


@pytest.mark.parametrize("door", [{"locked": True}, {"watchers": False}], ids=repr)
def test_someone_who_was_refused_at_the_door_was_not_there(running, door):
    Room.objects.update(**door)
    refused = watch(running.room)
    assert not may_see(end_early(running), refused)


def test_a_host_who_left_before_the_deal_was_not_there(guest, private):
    room, wen = private.room, watch(private.room)
    presence.sit(Connection.objects.get(player=wen))
    seats.leave(room.pk, guest.pk)
    match = end_early(start(room))
    assert (may_see(match, wen), may_see(match, guest)) == (True, False)


def test_a_browser_sees_what_its_other_player_was_at(running, account):
    watch(running.room, companion_of=account.pk)
    assert statuses(browser_of(account), end_early(running)) == {200}


def test_a_member_from_before_attendance_was_noted_keeps_the_rooms_matches(private, account):
    Member.objects.create(room=private.room, player=account, witnessed=None)
    assert statuses(browser_of(account), private) == {200}

    moderation.remove(private.room_id, private.room.host_id, account.pk)
    assert statuses(browser_of(account), private) == {200}
    assert statuses(browser_of(account), end_early(start(private.room))) == {403}


def test_staff_need_the_permission_and_may_not_share(private, staff):
    assert statuses(browser_of(staff), private) == {200}
    assert share(browser_of(staff), private).status_code == 403
    staff.user_permissions.clear()
    assert statuses(browser_of(staff), private) == {403}


def test_a_link_opens_its_own_match_until_it_is_taken_back(client, private, stranger):
    assert not Share.objects.exists()
    link = share(client, private).json()
    key, other = link["key"], end_early(start(private.room))
    assert share(client, private).json() == link
    assert link["url"].endswith(f"/matches/{private.pk}/replay?share={key}")
    assert statuses(stranger, private, share=key) == {200}
    assert statuses(stranger, other, share=key) == {403}
    assert statuses(stranger, private) == {401, 403}

    assert stop_sharing(client, private).status_code == 204
    assert statuses(stranger, private, share=key) == {403}
    assert share(client, private).json()["key"] != key


@pytest.mark.parametrize("key", ["", "x" * 22, "\0", "钥匙"])
def test_a_wrong_key_opens_nothing(client, private, stranger, key):
    assert statuses(stranger, private, share=key) == {403}
    share(client, private)
    assert statuses(stranger, private, share=key) == {403}


def test_a_link_gives_away_neither_the_room_nor_the_right_to_share(client, private, account):
    key, holder = share(client, private).json()["key"], browser_of(account)
    for door in DOORS:
        assert private.room.code not in holder.get(door.format(private.pk), {"share": key}).text
    for ask in (holder.post, holder.delete):
        assert ask(f"/api/v1/matches/{private.pk}/share?share={key}").status_code == 403
    assert share(Client(), private).status_code == 401
    assert Share.objects.get().key == key


def test_sharing_needs_the_sessions_csrf_token(guest, private):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(guest)
    for refused in (share(browser, private), stop_sharing(browser, private)):
        assert refused.json()["code"] == "csrf_failed"


def test_reading_sharing_and_making_tokens_are_rate_limited(account, settings, monkeypatch):
    match, browser = end_early(deal(account)), browser_of(account)
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    open_ledger.cache_clear()
    monkeypatch.setitem(rates.OTHER_REQUESTS.rates, rates.Per.PLAYER, rates.Rate(1, 1))
    assert share(browser, match).status_code == 200
    refused = [
        stop_sharing(browser, match),
        browser.get(f"/api/v1/matches/{match.pk}/steps"),
        browser.post("/accounts/tokens/", {"name": "Robo"}),
    ]
    assert [answer.status_code for answer in refused] == [429] * 3
    assert (Share.objects.count(), account.tokens.count()) == (1, 0)
