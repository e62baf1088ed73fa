"""The home page: Play bots, joining by code, and the list of rooms."""

import pytest

from game.models import Room
from game.services import seats
from game.services.matches import play_bots
from lobby.listing import RecentLists
from tests.pages.helpers import Page, open_room, room_behind, set_status, submit, who, words


def listed(response):
    """The codes in the list of open rooms, from the top."""
    rows = [name.split("-") for name in Page(response).values_of("id")]
    return [row[1] for row in rows if row[0] == "open" and row[-1] == "about"]


def full_room(**settings):
    room = open_room(public=True, seats=2, **settings)
    seats.add_bot(room.pk, room.host_id, "normal")
    return room


def test_play_bots_goes_from_a_name_to_a_dealt_hand_in_one_post(client):
    room = room_behind(submit(client, "/", {"name": "Mei"}))
    assert (room.status, room.public, room.host) == ("playing", False, who(client))
    assert [bool(seat.level) for seat in room.seats.all()] == [False, True, True, True]
    match = room.match
    state = room.engine.load(match.rules, match.seed, match.moves.get().state)
    # An opening +2 gives the first player two more.
    assert len(room.engine.view(state, 0)["hand"]) in (7, 9)


def test_someone_known_is_not_asked_for_a_name(client, guest):
    assert "name" not in Page(client.get("/")).values_of("name")
    assert room_behind(submit(client, "/")).host == guest


def test_opening_the_address_of_play_bots_leads_home_and_starts_nothing(client, guest):
    assert client.get("/games/uno/bots").url == "/"
    assert not Room.objects.exists()


def test_a_game_that_does_not_exist_has_no_pages(client, guest):
    assert client.post("/games/chess/bots").status_code == 404
    assert client.get("/games/chess/new").status_code == 404


@pytest.mark.parametrize(
    "typed", ["ABC234", "abc234", " aBc 234 ", "abc-234", "http://party.local/r/ABC234/?watch=1"]
)
def test_a_code_is_read_as_people_type_it(client, typed):
    Room.objects.filter(pk=open_room().pk).update(code="ABC234")
    assert client.get("/join", {"code": typed}).url == "/r/ABC234"


@pytest.mark.parametrize("typed", ["", "ABC23", "ZZZZZZ", "ABC\0", "房间", "<b>"])
def test_a_wrong_code_comes_back_with_an_error_at_its_field(client, typed):
    field = Page(client.get("/join", {"code": typed})).find(name="code")
    assert (field["aria-invalid"], field.get("value", "")) == ("true", typed)


def test_the_list_has_the_open_public_rooms_newest_first(client):
    older, newer = open_room(public=True), open_room(public=True)
    open_room(public=False)
    set_status(open_room(public=True), Room.Status.EXPIRED)
    assert listed(client.get("/")) == [newer.code, older.code]


def test_an_empty_list_says_so(client):
    assert "No open rooms just now" in words(client.get("/"))


ROWS = {
    "a free seat": (lambda: open_room(public=True, seats=4), "Official 1 of 4 seats Join"),
    "a full room": (full_room, "2 of 2 seats Watch"),
    "a full room without watchers": (lambda: full_room(watchers=False), "2 of 2 seats No seat"),
    "house rules and a timer": (
        lambda: open_room(public=True, rules={"jump_in": True}, turn_seconds=15),
        "Bo's table UNO House rules 1 of 10 seats 15 s a turn Join",
    ),
}


@pytest.mark.parametrize(("make_room", "row"), ROWS.values(), ids=ROWS)
def test_a_row_says_what_the_room_offers(client, make_room, row):
    make_room()
    assert words(client.get("/rooms")).endswith(row)


@pytest.mark.parametrize("address", ["/", "/rooms"])
def test_the_list_is_filtered_by_free_seats_and_by_game(client, address):
    free, full, playing = open_room(public=True), full_room(), open_room(public=True)
    set_status(playing, Room.Status.PLAYING)
    assert listed(client.get(address, {"free_seats": "on"})) == [free.code]

    Room.objects.filter(pk=free.pk).update(game="another")
    assert listed(client.get(address, {"game": "uno"})) == [playing.code, full.code]


@pytest.mark.parametrize("query", ["game=chess", "game=%00", "page=0", "page=x", "page=99"])
def test_a_filter_that_makes_no_sense_is_skipped(client, query):
    room = open_room(public=True)
    assert listed(client.get(f"/?{query}")) == [room.code]


@pytest.mark.parametrize("link", ["href", "hx-get"])
def test_paging_keeps_the_filter_with_and_without_javascript(client, link):
    full_room()
    codes = [open_room(public=True).code for _room in range(9)][::-1]
    first = client.get("/", {"free_seats": "on"})
    second = client.get(Page(first).find(rel="next")[link])
    assert (listed(first), listed(second)) == (codes[:8], codes[8:])
    assert "next" not in Page(second).values_of("rel")
    assert listed(client.get(Page(second).find(rel="prev")[link])) == codes[:8]


@pytest.fixture
def seconds(monkeypatch):
    """Append to it to move the shared lists' clock on."""
    passed = []
    monkeypatch.setattr("lobby.views.home.recent_lists", RecentLists(lambda: sum(passed)))
    return passed


def test_open_pages_share_one_reading_of_each_list(
    client, guest, stranger, seconds, django_assert_num_queries
):
    room = open_room(public=True)
    with django_assert_num_queries(2):
        for page in [client, stranger] * 10:
            assert listed(page.get("/rooms", {"shown": "old"})) == [room.code]
    assert listed(client.get("/rooms", {"shown": "old", "game": "skipbo"})) == []
    newer = open_room(public=True)
    with django_assert_num_queries(0):
        assert listed(client.get("/rooms", {"shown": "old"})) == [room.code]
    assert listed(client.get("/rooms")) == [newer.code, room.code]
    seconds.append(1)
    assert listed(client.get("/rooms", {"shown": "old"})) == [newer.code, room.code]


def test_the_live_list_is_sent_again_only_when_it_has_changed(client, seconds):
    room = open_room(public=True)
    home = Page(client.get("/"))
    address = home.find(**{"hx-trigger": "every 3s"})["hx-get"]
    shown = {"shown": home.find(name="shown")["value"]}
    assert client.get(address, shown).status_code == 204

    seats.add_bot(room.pk, room.host_id, "normal")
    seconds.append(3)
    changed = client.get(address, shown)
    assert "2 of 10 seats" in words(changed)
    assert "<html" not in changed.text


def test_a_full_list_takes_two_queries(client, django_assert_num_queries):
    for _room in range(8):
        open_room(public=True)
    with django_assert_num_queries(2):
        client.get("/rooms")


def test_rejoin_is_offered_to_whoever_still_holds_a_seat(client, guest, stranger):
    room = play_bots(guest, "uno")
    assert Page(client.get("/")).find(id=f"own-{room.code}")["href"] == f"/r/{room.code}"
    assert room.code not in stranger.get("/").text
    seats.leave(room.pk, guest.pk)
    assert room.code in client.get("/").text
    set_status(room, Room.Status.FINISHED)
    assert room.code not in client.get("/").text


def test_a_match_on_one_device_is_rejoined_at_its_own_address(client):
    table = submit(client, "/local/skipbo").url
    assert "One device Playing Skip-Bo Recommended 2 players Rejoin" in words(client.get("/"))
    assert table in Page(client.get("/")).values_of("href")


def test_a_code_typed_in_full_width_finds_its_room(client):
    room = open_room()
    typed = "".join(chr(ord(letter) + 0xFEE0) for letter in room.code)
    assert client.get("/join", {"code": typed}).url == f"/r/{room.code}"
