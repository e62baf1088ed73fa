"""Which room quick play leads to, and the offer of bots that follows."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from game.engines.catalog import GAMES
from game.models import Connection, Process, Room, Seat
from game.services import bot_offer, matches, moderation, presence, rooms, seats
from game.services.errors import NotAllowed
from game.services.quick_play import quick_play
from game.services.roster import Roster
from lobby.models import Player
from tests.support.client import Guest
from tests.support.positions import query


def press(name="Mei", game="uno"):
    player = Player.objects.create_guest(name)
    return player, quick_play(player, game)


def come_in(player, room):
    process = uuid.uuid4()
    presence.keep_alive(process)
    socket = Connection(room_id=room.pk, player_id=player.pk, process=process)
    presence.arrive(socket, player.get_short_name())
    return socket


def pass_time(seconds):
    ago = timedelta(seconds=seconds)
    Room.objects.update(created_at=F("created_at") - ago)
    Seat.objects.update(quick_since=F("quick_since") - ago, away_since=F("away_since") - ago)


def table(room):
    roster = Roster.load(room.pk)
    return roster.room.status, [seat.level or seat.name for seat in roster.seats]


@pytest.mark.parametrize("game", GAMES)
def test_with_nobody_waiting_it_opens_a_timed_public_room_that_the_next_player_finds(db, game):
    mei, room = press("Mei", game)
    assert (room.game, room.public, room.turn_seconds, room.host_id) == (game, True, 30, mei.pk)
    assert press("Bo", game)[1] == room
    assert quick_play(mei, game) == room
    assert table(room) == ("waiting", ["Mei", "Bo"])


def start_against_a_bot(party):
    seats.add_bot(party.id, party.host.pk, "normal")
    matches.start(party.id, party.host.pk)


def only_watch(party):
    party.disconnect(party.host)
    party.connect(party.host, only_watches=True)


UNFIT = {
    "private": ({"public": False}, None),
    "another game": ({"game": "skipbo"}, None),
    "teaching": ({"teaching": True}, None),
    "on one device": ({}, lambda party: Room.objects.update(hot_seat=True)),
    "locked": ({}, lambda party: moderation.lock(party.id, party.host.pk, locked=True)),
    "full": ({"seats": 2}, lambda party: party.welcome("Bo")),
    "playing": ({}, start_against_a_bot),
    "just left": ({}, lambda party: party.disconnect(party.host)),
    "only watched": ({}, only_watch),
    "on a dead server": ({}, lambda party: Process.objects.all().delete()),
    "as full as its rules allow": (
        {"seats": 5, "rules": {"partners": True}},
        lambda party: [party.welcome(name) for name in "BCD"],
    ),
}


@pytest.mark.parametrize(("set_up", "spoil"), UNFIT.values(), ids=UNFIT)
def test_it_passes_over_a_room_that_is(new_party, set_up, spoil):
    party = new_party(**{"public": True} | set_up)
    if spoil:
        spoil(party)
    assert press()[1] != party.room
    assert "Mei" not in party.names


def test_it_passes_over_a_room_that_removed_you(new_party):
    party = new_party(public=True)
    mei, room = press()
    assert room == party.room
    moderation.remove(party.id, party.host.pk, mei.pk)
    assert quick_play(mei, "uno") != room


def test_a_new_room_counts_while_its_host_is_on_the_way_and_no_longer(db):
    host = Player.objects.create_guest("Ada")
    room = rooms.create_room(host, rooms.RoomSettings("uno", public=True))
    assert press()[1] == room
    pass_time(16)
    assert press()[1] != room


def test_the_room_with_the_most_people_comes_first_and_then_the_oldest(new_party):
    oldest, middle, newest = (new_party(public=True) for _room in range(3))
    for _bot in range(3):
        seats.add_bot(oldest.id, oldest.host.pk, "normal")
    middle.welcome("Bo")
    newest.welcome("Cy")
    mei, room = press()
    assert room == middle.room
    newest.welcome("Di")
    assert quick_play(mei, "uno") == middle.room


def test_someone_who_comes_back_joins_whoever_waits_by_now(db):
    mei, first = press()
    pass_time(60)
    assert quick_play(mei, "uno") == first
    pass_time(60)
    _bo, second = press("Bo")
    assert quick_play(mei, "uno") == second != first
    assert table(first) == ("waiting", [])


def test_more_rooms_cost_no_more_queries(new_party):
    counts = []
    for _round in range(2):
        for _room in range(3):
            new_party(public=True)
        with CaptureQueriesContext(connection) as queries:
            press()
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.one_backend
def test_the_search_reads_no_table_from_end_to_end(db):
    """By SQLite's plans, since Postgres scans any table as small as a test's."""
    with CaptureQueriesContext(connection) as queries:
        press()
    with connection.cursor() as cursor:
        reads = [one["sql"] for one in queries if one["sql"].startswith("SELECT")]
        plans = [cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall() for sql in reads]
    steps = [step[-1] for plan in plans for step in plan]
    assert [step for step in steps if step.startswith("SEARCH game_room")]
    # But for the list of running servers, which has a row for each.
    scans = [step for step in steps if step.startswith("SCAN")]
    assert len(scans) == sum(sql.count('FROM "game_process"') for sql in reads)


def test_people_who_all_press_twice_at_once_sit_together(server):
    unlist = "UPDATE game_room SET public = false WHERE game = 'uno'"
    query(server, unlist)
    guests = [Guest(server) for _guest in range(5)]
    with ThreadPoolExecutor(10) as crowd:
        answers = crowd.map(lambda one: one.post("/api/v1/quick-play", {"game": "uno"}), guests * 2)
    (code,) = {answer.json()["code"] for answer in answers}
    listed = guests[0].get("/api/v1/rooms?game=uno").json()["rooms"]
    query(server, unlist)
    assert [(room["code"], room["seated"]) for room in listed] == [(code, 5)]


@pytest.mark.parametrize("game", GAMES)
def test_after_a_short_wait_anyone_seated_starts_with_bots(db, game):
    (mei, room), (bo, _room) = press("Mei", game), press("Bo", game)
    come_in(mei, room)
    come_in(bo, room)
    with pytest.raises(NotAllowed, match="Wait a few"):
        bot_offer.accept(room.pk, bo.pk)
    pass_time(15)
    assert bot_offer.offer_to(Roster.load(room.pk), bo.pk).bots == 2
    bot_offer.accept(room.pk, bo.pk)
    assert table(room) == ("playing", ["Mei", "Bo", "normal", "normal"])
    with pytest.raises(NotAllowed, match="during a match"):
        bot_offer.accept(room.pk, mei.pk)


def test_someone_who_never_came_is_not_dealt_in(db):
    (_mei, room), (bo, _room) = press("Mei"), press("Bo")
    come_in(bo, room)
    pass_time(15)
    bot_offer.accept(room.pk, bo.pk)
    assert table(room) == ("playing", ["Bo", "normal", "normal", "normal"])
    assert Room.objects.get().host == bo


def test_a_host_who_set_the_room_up_gets_a_minute_each_time_that_it_waits(new_party):
    party = new_party(public=True, seats=3)
    mei, room = press()
    come_in(mei, room)
    for _match in range(2):
        pass_time(50)
        with pytest.raises(NotAllowed, match="Wait a few"):
            bot_offer.accept(room.pk, mei.pk)
        pass_time(10)
        bot_offer.accept(room.pk, mei.pk)
        assert table(room) == ("playing", ["Ada", "Mei", "normal"])
        matches.end(room.pk, party.host.pk)


def test_there_is_no_offer_without_quick_play_in_a_locked_room_or_to_a_watcher(new_party):
    party = new_party(public=True)
    bo, watcher = party.welcome("Bo"), party.welcome("Cy", only_watches=True)
    with pytest.raises(NotAllowed, match="on offer"):
        bot_offer.accept(party.id, bo.pk)
    mei, _room = press()
    pass_time(60)
    with pytest.raises(NotAllowed, match="watching"):
        bot_offer.accept(party.id, watcher.pk)
    moderation.lock(party.id, party.host.pk, locked=True)
    with pytest.raises(NotAllowed, match="on offer"):
        bot_offer.accept(party.id, mei.pk)


def test_bots_make_up_a_table_that_the_rules_allow(new_party):
    party = new_party("skipbo", public=True, rules={"partners": True, "team_size": 3})
    mei, room = press(game="skipbo")
    come_in(mei, room)
    pass_time(15)
    bot_offer.accept(room.pk, party.host.pk)
    assert table(room) == ("playing", ["Ada", "Mei", *["normal"] * 4])
