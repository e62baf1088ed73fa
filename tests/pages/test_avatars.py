"""Picking an avatar, and where the pages show it."""

from game.avatars import generated_avatar
from tests.pages.helpers import Page, open_room, submit, who, words


def faces(response):
    return Page(response).values_of("data-avatar")


def test_a_picked_avatar_shows_in_the_header_the_room_list_and_the_invite(client, guest, stranger):
    submit(client, "/accounts/", {"avatar": "dragon"})
    room = open_room(who(client), public=True)
    assert faces(client.get("/"))[0] == "dragon"
    assert faces(stranger.get("/rooms")) == faces(stranger.get(f"/r/{room.code}")) == ["dragon"]


def test_a_new_name_keeps_the_avatar(client, guest):
    guest.pick_avatar("owl")
    submit(client, "/accounts/", {"name": "小美"})
    assert who(client).avatar == "owl"


def test_a_form_without_the_avatars_leaves_the_pick_alone(client, guest):
    guest.pick_avatar("owl")
    submit(client, "/accounts/", {"name": "Mei", "avatar": None})
    assert (who(client).display_name, who(client).avatar) == ("Mei", "owl")


def test_surprise_me_goes_back_to_the_generated_one(client, guest):
    guest.pick_avatar("owl")
    saved = submit(client, "/accounts/", {"avatar": ""})
    page = client.get(saved.url)
    assert "checked" in Page(page).find(name="avatar", value="")
    assert (who(client).avatar, faces(page)[0]) == ("", generated_avatar(guest.pk))


def test_nobody_passes_for_a_bot(client, guest):
    assert "Pick one of these avatars." in words(submit(client, "/accounts/", {"avatar": "bot"}))
    assert who(client).avatar == ""
