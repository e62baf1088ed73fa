"""Matches and inputs, on a server with its rate limits on and its arenas in a hurry."""

import json
import math
import time
from contextlib import suppress
from itertools import pairwise, takewhile
from socket import SO_RCVBUF, SOL_SOCKET, socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.limits.network import Network, first_frame, is_limited, new_address
from tests.support import hurried, wait_until
from tests.support.arena_players import (
    ENDLESS,
    LOBBY,
    cast,
    enter,
    figure,
    next_seq,
    results,
    see,
    see_past,
    see_phase,
    see_player,
    see_status,
    standings,
    steer,
    update,
    visitor,
)
from tests.support.client import Socket
from tests.support.metrics import read_metrics
from tests.support.positions import moment, query
from tests.support.server import Server

STEP = 0.45
SIGNED_OUT = Frame(Opcode.CLOSE, (4401).to_bytes(2)).serialize(mask=False)

pytestmark = pytest.mark.usefixtures("tidy")


@pytest.fixture(scope="module")
def server():
    limits = {"TRUSTED_PROXIES": "127.0.0.1", "RATE_LIMIT_CAPACITY": 10}
    with Server(limits, program=hurried.PROGRAM) as running:
        yield running


def test_the_metrics_count_an_arena_until_it_closes_and_is_forgotten(server):
    held = ("unoproject_arenas", "unoproject_live_rooms", "unoproject_sockets")
    rooms, ticks = ("unoproject_rooms", "arena", "waiting"), "unoproject_tick_seconds_count"

    def counts():
        metrics = read_metrics(server)
        return [metrics.get(name) for name in (rooms, *held)]

    wait_until(lambda: counts() == [0, 0, 0, 0], "earlier arenas to close")
    (ada,) = enter(server, LOBBY)
    assert counts() == [1, 1, 1, 1]
    text = ada.guest.get("/metrics").text
    assert (ada.code in text, "Ada" in text) == (False, False)

    ada.do("leave")
    ada.close()
    wait_until(lambda: counts() == [1, 1, 1, 0], "the socket to go")
    ticked = read_metrics(server)[ticks]
    wait_until(lambda: read_metrics(server)[ticks] > ticked, "the empty arena to run on")
    update(ada, "game_room", "vacant_since", moment(server, seconds=60))
    wait_until(lambda: counts() == [0, 0, 0, 0], "the arena to close")


def test_a_match_from_the_lobby_to_its_stored_result_and_the_next(server, no_traceback):
    (ada,) = enter(server, {"min_players": 2, "duration_seconds": 2}, hero="mage")
    assert (ada.frames[0]["status"], see(ada)["phase"]) == ("waiting", "lobby")
    bo = visitor(server, "Bo").join(ada.code, "?class=archer")
    first = see_phase(ada, "game_over")
    see_status(bo, "finished")
    assert cast(first) == [("Ada", "mage"), ("Bo", "archer")]
    assert results(ada) == standings(first)
    assert [seat["wins"] for seat in bo.room["seats"]] == [one[-1] for one in standings(first)]

    bo.do("next")
    see_phase(ada, "countdown")
    second = see_phase(ada, "game_over")
    wait_until(lambda: len(results(ada)) > 2, "the second result")
    assert results(ada) == standings(first) + standings(second)
    phases = [seen.view["phase"] for seen in ada.snapshots]
    changes = [after for before, after in pairwise(phases) if before != after]
    assert changes == ["countdown", "playing", "game_over"] * 2


def test_rule_18_a_late_room_gives_ticks_up_and_stretches_none(server):
    (ada,) = enter(server, LOBBY)
    see_player(ada, seq=steer(ada, x=math.copysign(0.05, -figure(see(ada), ada)["x"])))
    began, before = len(ada.snapshots), read_metrics(server)
    with server.frozen():
        time.sleep(0.2)  # The lateness itself, and no wait for anything.
    see_player(ada, seq=steer(ada))
    views = [seen.view for seen in ada.snapshots[began:-1]]
    for last, view in pairwise(views):
        assert view["tick"] == last["tick"] + 1
        stride = abs(figure(view, ada)["x"] - figure(last, ada)["x"])
        assert stride == pytest.approx(0.05 * STEP, abs=1 / 64)
    assert (read_metrics(server) - before)["unoproject_ticks_given_up_total"] >= 20


NO_MOVES = (
    '"x": NaN, "z": 1',
    '"x": 1, "z": -Infinity',
    '"x": 1e999, "z": 0',
    f'"x": {"9" * 5000}, "z": 0',
    '"x": "1", "z": "0"',
    '"x": true, "z": 0',
    '"x": null, "z": 1, "attack": "yes"',
    f'"x": {"[" * 4000}{"]" * 4000}, "z": 1',
    '"z": 1, "id": "a"',
    '"x": 0.001, "z": 0',
)


def test_rule_19_a_move_that_is_not_two_finite_numbers_stops_the_player(server, no_traceback):
    (ada,) = enter(server, LOBBY)
    for move in NO_MOVES:
        see_player(ada, seq=steer(ada, x=0.02), moving=True)
        ada.connection.send(f'{{"type": "input", "seq": {(seq := next_seq())}, {move}}}')
        assert not see_player(ada, seq=seq)["moving"], move[:40]
    ada.do("ping")
    assert not ada.of_type("error")


def test_rule_19_a_huge_move_is_one_step(server):
    (ada,) = enter(server, LOBBY)
    for size in (1e308, 10**30, 2):
        start = see_player(ada, seq=steer(ada))
        x, z = (-size if start[axis] > 0 else size for axis in "xz")
        one, two = see_player(ada, seq=steer(ada, x, z)), figure(see(ada), ada)
        stride = math.dist((one["x"], one["z"]), (two["x"], two["z"]))
        assert stride == pytest.approx(STEP, abs=0.03), size


def warnings_of(socket):
    server, player = socket.guest.server, socket.guest.id
    lines = wait_until(lambda: server.logged(level="warning", player=player))
    return [line["message"] for line in lines]


def test_rule_19_a_malformed_input_is_dropped_logged_once_and_never_answered(server):
    (ada,) = enter(server, LOBBY)
    held = see_player(ada, seq=steer(ada, block=True))
    for fault in ({"attack": "yes"}, {"seq": -1}, {"seq": 1.5}, {"block": None, "id": "a"}):
        steer(ada, x=1, **fault)
    ada.do("ping")
    assert figure(see(ada), ada) == held
    assert warnings_of(ada) == ["Dropped an input: it was malformed"]


def test_an_input_is_read_however_it_is_cut_up(server):
    (ada,) = enter(server, LOBBY)
    for padding in (0, 100, 300):
        text = json.dumps({"type": "input", "seq": (seq := next_seq()), "x": 0, "z": 0})
        ada.connection.send(text + " " * padding)
        see_player(ada, seq=seq)
    ada.connection.send(['{"type": "input", "x": 0, ', '"z": 0, "block": true}'])
    see_player(ada, blocking=True)


def test_rule_19_inputs_past_30_a_second_are_dropped_and_a_flood_closes_the_socket(server):
    ada, bo = enter(server, LOBBY, server)
    before, began = read_metrics(server), time.monotonic()
    for _input in range(200):
        steer(ada)
    ada.do("ping")
    counted = read_metrics(server) - before
    taken = counted["unoproject_inputs_total"]
    assert taken + counted["unoproject_inputs_dropped_total"] == 200
    assert 30 <= taken <= 30 + 30 * (time.monotonic() - began)
    assert warnings_of(ada) == ["Dropped an input: there were too many"]

    with suppress(ConnectionClosed):
        for _input in range(20_000):
            steer(ada)
    assert ada.close_code() == 4429
    assert [error["code"] for error in ada.of_type("error")] == ["rate_limited"]
    see_player(bo, seq=steer(bo))


def test_the_dead_can_only_respawn(server):
    (ada,) = enter(server, ENDLESS)
    fallen = see_player(ada, hp=0)
    since = len(ada.snapshots)
    after = see_player(ada, seq=steer(ada, x=1, attack=True, skill=True, block=True))
    assert (after["x"], after["z"], after["blocking"]) == (fallen["x"], fallen["z"], False)
    ada.do("respawn")
    assert not see_player(ada, hp=100)["moving"]
    kinds = {event["kind"] for seen in ada.snapshots[since:] for event in seen.events}
    assert "spawn" in kinds
    assert not kinds & {"melee", "skill"}


def test_rule_22_reconnecting_resumes_as_is_with_cooldowns(server):
    (ada,) = enter(server, ENDLESS, hero="mage")
    see_phase(ada, "playing")

    def reconnect_within_a_cooldown():
        nonlocal ada
        ada.ask("respawn")
        seq = steer(ada, skill=True)
        left = see(ada, lambda view: figure(view, ada)["seq"] == seq)
        ada.close()
        ada = ada.guest.join(ada.code, "?class=demon", headers={"X-Forwarded-For": new_address()})
        back = see(ada)
        return figure(back, ada)["skill_ms"] and (left, back)

    left, back = wait_until(reconnect_within_a_cooldown, "a reconnect that is quick enough")
    passed_ms = (back["tick"] - left["tick"]) * back["tick_ms"]
    assert figure(back, ada)["skill_ms"] == figure(left, ada)["skill_ms"] - passed_ms
    assert cast(back) == [("Ada", "mage")]


def test_rule_20_a_full_arena_makes_way_for_a_new_one_and_joins_are_limited(server):
    began = time.monotonic()
    with Network(server) as network:
        guests = [network.guest(), visitor(server, "Bo")]
        full = guests[0].create_room("arena", public=True, rules={"max_players": 1})
        guests[0].join(full)
        code = guests[1].post("/api/v1/arenas", {}).json()["code"]
        assert code != full
        assert guests[1].join(code).seat == 0

        knocks = (first_frame(guests[0].open(full)) for _knock in range(30))
        let_in = list(takewhile(lambda frame: not is_limited(frame), knocks))
        assert 10 <= 1 + len(let_in) <= 10 + (time.monotonic() - began) / 2


def stalled_watcher(server, code, buffer):
    narrow = socket()
    narrow.setsockopt(SOL_SOCKET, SO_RCVBUF, buffer)
    narrow.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/ws/v1/rooms/{code}?watch=1"
    slow = Socket(url, visitor(server, "Bo").headers, sock=narrow, max_queue=1, close_timeout=0)
    for _tick in range(3):
        see(slow)
    return slow


def test_a_client_that_stops_reading_gets_no_backlog(server):
    (ada,) = enter(server, LOBBY)
    see_player(ada, seq=steer(ada, x=0.02, z=0.02))
    # The first gives itself away by its full buffer, and the second by its late pong.
    most = {stalled_watcher(server, ada.code, 1024): 150}
    most[stalled_watcher(server, ada.code, 2**20)] = 420
    for slow, backlog in most.items():
        before, far_ahead = len(slow.snapshots), slow.snapshots[-1].view["tick"] + backlog
        see_past(ada, far_ahead + 20)
        caught_up = see_past(slow, far_ahead)
        assert len(slow.snapshots) - before < backlog
        see_past(ada, caught_up["tick"])
        assert caught_up in [seen.view for seen in ada.snapshots]


def test_a_socket_that_is_shut_out_steers_no_more_though_it_never_hangs_up(server):
    ada, bo = enter(server, LOBBY, server)
    bo.connection.protocol.receive_data = (heard := bytearray()).extend
    query(server, "DELETE FROM lobby_apitoken WHERE player_id = %s", bo.guest.id)
    wait_until(lambda: heard.endswith(SIGNED_OUT), "the server's close frame")
    with suppress(ConnectionClosed):
        steer(bo, block=True)
    ada.until(lambda: ada.room["seats"][1:] and not ada.room["seats"][1]["connected"])
    assert not any(figure(seen.view, bo).get("blocking") for seen in ada.snapshots)


def test_a_fault_restarts_its_own_arena_and_no_other(server):
    (ada,), (bystander,) = enter(server, LOBBY, hero="demon"), enter(server, LOBBY)
    steer(ada, seq=hurried.GREMLIN)
    ada.until(lambda: ada.of_type("restarted"))
    assert (cast(view := see(ada)), view["tick"]) == ([("Ada", "demon")], 1)
    see_player(bystander, seq=steer(bystander))
    assert not bystander.of_type("restarted")


def test_after_a_crash_the_arena_starts_afresh_with_the_same_players(server):
    ada, bo = enter(server, ENDLESS, server, hero="mage")
    server.kill()
    server.start()
    for left in (ada, bo):
        back = left.guest.join(left.code)
        assert cast(see(back)) == [("Ada", "mage"), ("Bo", "knight")]
        assert back.of_type("restarted") == [{"type": "restarted"}]
    newcomer = visitor(server, "Cy").join(ada.code)
    see(newcomer)
    assert not newcomer.of_type("restarted")
