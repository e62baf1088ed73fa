"""The socket of a game on one device: what it is shown, and when."""

import pytest

from game.engines.catalog import GAMES
from tests.support.client import Guest, Socket, choose, open_tv
from tests.support.cookies import Browser
from tests.support.positions import query, set_position
from tests.support.server import Server

DEAL = {"hands": ["R1 B2", "G3 G4", "R6 R7"], "discard": "R5", "draw": "Y1 Y2 Y3 Y4", "turn": 0}


class Device(Browser):
    """A browser that has started a game. A seat is a name, or None for a bot."""

    def __init__(self, server, *seats, game="uno"):
        super().__init__(server)
        fields = {
            f"name-{place}" if name else f"level-{place}": name or "normal"
            for place, name in enumerate(seats)
        }
        self.code = self.submit(f"/local/{game}", **fields).split("/")[2]

    def connect(self, query=""):
        cookie = f"sessionid={self.http.cookies['sessionid']}"
        headers = {"Cookie": cookie, "Origin": self.server.url}
        socket = Socket(self.address + query, headers, guest=self, code=self.code)
        socket.reach(0)
        return socket

    @property
    def address(self):
        return f"ws://127.0.0.1:{self.server.port}/ws/v1/local/{self.code}"


def secrets_in(frames):
    states = [frame for frame in frames if frame["type"] == "state"]
    events = [event for frame in frames for event in frame.get("events") or ()]
    held = [state["view"]["hand"] + state["legal"] for state in states]
    return [*filter(None, held), *(event for event in events if {"cards", "hand"} & event.keys())]


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_sent_only_to_a_socket_that_asked_for_it_on_its_turn(server, game):
    device = Device(server, "Mei", "Bo", "Cy", game=game)
    socket, other_tab = device.connect(), device.connect()
    for _turn in range(4):
        socket.do("log")
        assert (socket.seat, secrets_in(socket.frames)) == (None, [])
        assert socket.refusal("move", version=socket.version, move="pass").startswith("Show your")
        turn = socket.state["turn"]
        assert "on turn" in socket.refusal("show_hand", seat=(turn + 1) % 3)

        socket.do("show_hand", seat=turn)
        assert (socket.seat, bool(socket.view["hand"])) == (turn, True)
        while socket.state["turn"] == turn:
            legal = socket.state["legal"]
            socket.move("draw" if "draw" in legal else legal[0])
        # The turn has gone on, and the socket is still told only what its last person may know.
        assert len(socket.view["hand"]) == socket.view["hand_sizes"][turn]
        assert all(secret.get("seat") == turn for secret in _private_events(socket))
        socket.frames.clear()
        socket.do("hide_hand")
    other_tab.reach(socket.version)
    assert secrets_in(other_tab.frames) == []


def _private_events(socket):
    return [secret for secret in secrets_in([socket.do("log")]) if secret["type"] == "drew"]


def test_bots_play_behind_the_curtain_and_a_rematch_starts_with_it_drawn(server):
    socket = Device(server, "Mei", "Bo", None).connect()
    ending = {"hands": ["R1", "G3 G4", "R6 B7 B8"], "scores": [499, 0, 0], "turn": 2}
    socket.reach(set_position([socket], **DEAL | ending) + 1)
    assert (socket.seat, socket.view["top"]) == (None, "R6")
    assert "round is over" in socket.refusal("next")
    assert "bot's cards" in socket.refusal("show_hand", seat=2)
    assert "no such seat" in socket.refusal("show_hand", seat=-1)
    socket.do("show_hand", seat=0)
    socket.move("play R1")
    match = socket.state["match"]
    # The device's owner is not each of the people who played on it.
    results = "SELECT name, player_id FROM game_result WHERE match_id = %s ORDER BY seat"
    assert query(server, results, match) == [("Mei", None), ("Bo", None), ("Pixel", None)]
    socket.frames.clear()

    socket.do("next")
    socket.until(lambda: socket.state["match"] != match)
    assert (socket.seat, socket.view["hand"]) == (None, [])
    assert [seat["wins"] for seat in socket.room["seats"]] == [1, 0, 0]
    assert socket.names == ["Mei", "Bo", "Pixel"]

    socket.do("end_match")
    assert socket.close_code() == 4404


def test_one_person_has_no_curtain_and_bots_play_on(server):
    socket = Device(server, "Mei", None).connect()
    version = set_position([socket], **DEAL | {"hands": ["R1 B2 B3", "G3 G4 R9"]})
    socket.do("hide_hand")
    socket.move(choose(socket.state["legal"]))
    socket.reach(version + 2)
    assert (socket.seat, socket.view["top"]) == (0, "R9")


def test_what_belongs_to_a_room_is_refused_and_strangers_find_nothing(server):
    device = Device(server, "Mei", "Bo")
    socket = device.connect()
    asked = {"chat": {"text": "hi"}, "react": {"reaction": "wow"}, "seat_pass": {"seat": 0}}
    for kind in (*asked, "sit", "leave", "pause", "bot_play", "add_bot", "start", "lock"):
        assert "on one device" in socket.refusal(kind, **asked.get(kind, {}))
    room = socket.room
    assert (room["host"], room["can_pause"], room["preset"]) == (None, False, "Official")
    assert len({seat["avatar"] for seat in room["seats"]}) == 2
    assert (socket.state["deadline"], socket.state["stalls_at"]) == (None, None)

    eve = Guest(server, "Eve")
    doors = [eve.open(device.code), eve.open(device.code, "?watch=1"), device.open(device.code)]
    doors += [open_tv(server, device.code), Socket(device.address, eve.headers)]
    assert [(door.close_code(), door.frames) for door in doors] == [(4404, [])] * 5
    assert Socket(device.address, {}).close_code() == 4401
    assert "only for a game on one device" in eve.join(eve.create_room()).refusal("hide_hand")


def test_a_game_outlives_its_server_and_only_the_seat_on_turn_is_resumed(new_storage):
    with Server(new_storage()) as server:
        device = Device(server, "Mei", "Bo", None)
        socket = device.connect()
        set_position([socket], **DEAL)
        socket.do("show_hand", seat=0)
        sent = {"id": "once", "version": socket.version, "move": "play R1 uno"}
        ack = socket.ask("move", **sent)
        server.kill()
        server.start()

        for asked in ("", "?seat=0", "?seat=2", "?seat=99", "?seat=x"):
            socket = device.connect(asked)
            assert (socket.seat, socket.view["top"], secrets_in(socket.frames)) == (None, "R1", [])
        assert socket.ask("move", **sent) == ack
        assert not [seat for seat in socket.room["seats"] if seat["away_until"] or seat["covered"]]
        assert device.connect("?seat=1").view["hand"] == ["G3", "G4"]
