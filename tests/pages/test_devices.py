"""The pages behind "Join as another player" and a seat's QR code."""

import json
import re

import pytest

from game.models import Member, Room
from game.services import passes
from tests.pages.helpers import HTMX, Page, open_room, submit, who, words


def page_config(response):
    return json.loads(re.search(r'id="page"[^>]*>(.*?)</script>', response.text)[1])


def test_a_second_tab_is_another_player_and_the_first_stays_who_it_was(client, guest):
    room = open_room(guest)
    address = submit(client, f"/r/{room.code}/another", {"name": "Bo"}).url
    query = address.removeprefix(f"/r/{room.code}")
    assert page_config(client.get(address))["socket"] == f"/ws/v1/rooms/{room.code}{query}"
    assert page_config(client.get(f"/r/{room.code}"))["query"] == ""
    assert who(client) == guest


def test_that_player_uses_the_settings_form_only_as_host(client, guest):
    room = open_room(guest)
    address = submit(client, f"/r/{room.code}/another", {"name": "Bo"}).url
    form = page_config(client.get(address))["settings"]
    assert client.get(form).status_code == 403
    Room.objects.update(host=address.rpartition("=")[2])
    assert Page(client.get(form, headers=HTMX)).forms[0][0]["hx-post"] == form


@pytest.mark.parametrize("named", ["{host}", "x", "", "9" * 30, "%00"])
def test_naming_someone_else_leads_back_to_ones_own_seat(client, guest, named):
    room = open_room()
    address = f"/r/{room.code}?as={named.format(host=room.host_id)}"
    assert client.get(address).url == f"/r/{room.code}"


def test_it_is_not_for_public_rooms_or_a_way_back_after_removal(client, guest):
    public, private = open_room(public=True), open_room()
    Member.objects.create(room=private, player=guest, standing=Member.Standing.REMOVED)
    for room, reason in ((public, "one player"), (private, "took you out")):
        refused = client.post(f"/r/{room.code}/another", {"name": "Bo"})
        assert (refused.status_code, reason in words(refused)) == (403, True)


def test_a_host_who_removed_their_own_other_tab_can_add_another(client, guest):
    room = open_room(guest)
    added = submit(client, f"/r/{room.code}/another", {"name": "Bo"}).url.rpartition("=")[2]
    Member.objects.create(room=room, player_id=added, standing=Member.Standing.REMOVED)
    assert submit(client, f"/r/{room.code}/another", {"name": "Cy"}).status_code == 302


def test_a_pass_is_spent_by_a_tap_and_not_by_a_look(client, stranger):
    room = open_room("<i>Bo</i>")
    address = f"/r/{room.code}/seat/{passes.issue(room.pk, room.host_id, 0)}"
    assert "&lt;i&gt;Bo" in stranger.get(address).text
    assert stranger.get(f"{address}/qr.svg")["Content-Type"] == "image/svg+xml"
    assert submit(client, address).url == f"/r/{room.code}"
    assert (room.seats.get().player, who(client).display_name) == (who(client), "<i>Bo</i>")
    assert client.get(address).url == f"/r/{room.code}"
    spent = stranger.post(address)
    assert (spent.status_code, "Ask for a new one" in words(spent), who(stranger)) == (
        403,
        True,
        None,
    )


def test_the_invitation_to_a_locked_room_says_so(client):
    room = open_room()
    Room.objects.update(locked=True)
    invitation = client.get(f"/r/{room.code}")
    assert "locked" in words(invitation)
    assert Page(invitation).forms == []
