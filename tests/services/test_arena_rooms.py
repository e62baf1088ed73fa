import pytest

from game.models import Connection, Room, Seat
from game.runtime import frames
from game.services import (
    clocks,
    cover,
    directory,
    hot_seat,
    matches,
    moderation,
    passes,
    presence,
    rooms,
    seats,
)
from game.services.errors import BadMessage, NotAllowed
from game.services.play_now import play_now
from lobby.models import Player


@pytest.fixture
def arena(new_party):
    return new_party("arena", public=True)


def guest(name="Bo"):
    return Player.objects.create_guest(name)


FOR_CARDS_ONLY = {
    "add a bot": lambda room, host: seats.add_bot(room, host, "normal"),
    "remove a bot": lambda room, host: seats.remove_bot(room, host, 0),
    "move a seat": lambda room, host: seats.move_seat(room, host, 0, 0),
    "end the match": matches.end,
    "be ready": lambda room, host: matches.mark_ready(room, host, "1:1"),
    "pause": clocks.pause,
    "resume": clocks.resume,
    "let a bot play": lambda room, host: cover.rest(room, host, host),
    "take the seat back": cover.take_back,
    "open the bots' seats": lambda room, host: moderation.open_bot_seats(room, host, is_open=True),
    "show a seat's code": lambda room, host: passes.issue(room, host, 0),
    "take a bot's seat": lambda room, host: presence.sit(Connection.objects.get(), 0),
}


@pytest.mark.parametrize("ask", FOR_CARDS_ONLY.values(), ids=FOR_CARDS_ONLY)
def test_what_is_for_cards_is_refused_in_an_arena(arena, ask):
    with pytest.raises(NotAllowed, match="card games"):
        ask(arena.id, arena.host.pk)


def test_start_is_harmless_and_the_room_offers_no_pause(arena):
    Room.objects.update(status="playing")
    matches.start(arena.id, arena.host.pk)
    told = frames.room_for(frames.room(arena.roster, None), arena.roster, arena.host.pk, 0)
    assert (told.status, told.can_pause, told.cannot_start) == ("playing", False, None)
    assert arena.roster.room.match is None


def test_the_rules_change_between_matches_only_and_the_seats_follow(new_party):
    arena = new_party("arena", seats=1)
    arena.welcome("Bo")
    Room.objects.update(status="playing")
    with pytest.raises(NotAllowed, match="during a match"):
        rooms.change_game(arena.id, arena.host.pk, "arena", {"max_players": 3})

    Room.objects.update(status="finished")
    rooms.change_game(arena.id, arena.host.pk, "arena", {"max_players": 3})
    rooms.change_game(arena.id, arena.host.pk, "arena", {"target_score": 50})
    room = arena.roster.room
    assert (room.capacity, room.rules["max_players"], room.rules["target_score"]) == (3, 3, 50)
    assert arena.names == ["Ada", "Bo"]
    with pytest.raises(NotAllowed, match="2 seats are taken"):
        rooms.change_game(arena.id, arena.host.pk, "arena", {"max_players": 1})


def test_a_party_goes_from_cards_to_the_arena_without_its_bots_and_back(new_party):
    party = new_party(public=True, turn_seconds=15, teaching=True, rules={"target": 0})
    seats.add_bot(party.id, party.host.pk, "normal")
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    party.finish()

    rooms.change_game(party.id, party.host.pk, "arena", {})
    party.connect(bo, hero="mage")
    room = party.roster.room
    assert (room.status, room.match, room.capacity) == ("waiting", None, 12)
    assert (room.turn_seconds, room.teaching) == (0, False)
    assert [(seat.name, seat.hero) for seat in party.roster.seats] == [("Ada", ""), ("Bo", "mage")]

    Room.objects.update(status="finished")
    rooms.change_game(party.id, party.host.pk, "skipbo", {})
    room = party.roster.room
    assert (room.status, room.capacity, room.turn_seconds) == ("waiting", 8, 30)
    assert [seat.hero for seat in party.roster.seats] == ["", ""]
    matches.start(party.id, party.host.pk)
    assert party.roster.room.match.players == ["Ada", "Bo"]


def test_one_device_has_no_arena(db):
    host = guest()
    room = hot_seat.start(host, "uno", {}, [hot_seat.Sitter("Bo"), hot_seat.Sitter("Cy")])
    matches.end(room.pk, host.pk)
    with pytest.raises(BadMessage, match=r"uno, skipbo\."):
        rooms.change_game(room.pk, host.pk, "arena", {})


def test_rule_20_play_now_fills_an_arena_and_then_opens_another(db):
    codes = [play_now(guest()).code for _player in range(13)]
    assert codes.count(codes[0]) == 12
    assert [room.seated for room in directory.public_rooms("arena")] == [1, 12]


def test_play_now_twice_holds_one_seat(arena):
    bo = guest()
    assert play_now(bo) == play_now(bo) == arena.room
    assert [seat.hero for seat in Seat.objects.filter(player=bo)] == [""]


def test_play_now_prefers_the_busiest_arena(new_party):
    _quiet, busy, _newest = (new_party("arena", public=True) for _room in range(3))
    busy.welcome("Cy")
    assert play_now(guest()) == busy.room


def test_play_now_passes_over_arenas_that_would_not_have_you(new_party):
    new_party("arena")
    new_party(public=True)
    locked, unfriendly = new_party("arena", public=True), new_party("arena", public=True)
    moderation.lock(locked.id, locked.host.pk, locked=True)
    bo = unfriendly.welcome("Bo")
    moderation.remove(unfriendly.id, unfriendly.host.pk, bo.pk)
    assert play_now(bo).host_id == bo.pk
