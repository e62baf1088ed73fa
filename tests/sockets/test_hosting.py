"""What the host can do."""

import pytest

from game import wire
from tests.support.client import Guest, seated_table, start
from tests.support.positions import made_after, set_position

DRAW = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"
NOT_THE_HOSTS = {"move", "next", "sit", "respawn", "take_back", "pause", "resume", "leave"}
NOT_THE_HOSTS |= {"chat", "report", "react", "set_avatar", "show_hand", "hide_hand"}
NOT_THE_HOSTS |= {"sync", "log", "ping"}


def finish_round(table):
    set_position(table, hands=["R1", *(f"G{seat}" for seat in range(1, len(table)))], discard="R5")
    over = table[0].move("play R1")["version"]
    for socket in table:
        socket.reach(over)


def test_nobody_else_has_the_hosts_tools(server):
    ada, bo, cy = table = seated_table(server, people=3)
    ada.do("add_bot")
    stranger = Guest(server, "Eve").join(ada.code, "?watch=1")
    target = {"player": cy.guest.id}
    waiting = {
        "add_bot": {},
        "remove_bot": {"seat": 3},
        "move_seat": {"seat": 0, "to": 1},
        "change_game": {"game": "uno"},
        "remove": target,
        "mute": target,
        "hand_over": target,
        "lock": {},
        "open_bot_seats": {},
        "start": {},
    }
    playing = {"deal": {}, "end_match": {}}
    for_the_seated = {"start_with_bots": {}, "seat_pass": {"seat": 2}, "bot_play": {"seat": 2}}
    sent = {request.__struct_config__.tag for request in wire.Request.__subclasses__()}
    assert sent == {*waiting, *playing, *for_the_seated, *NOT_THE_HOSTS}

    def refuse(tools):
        for kind, fields in tools.items():
            assert "Only the host" in bo.refusal(kind, **fields)
            assert stranger.refusal(kind, **fields)

    refuse(waiting)
    ada.do("remove_bot", seat=3)
    finish_round(start(table))
    refuse(playing)
    for kind, fields in for_the_seated.items():
        assert bo.refusal(kind, **fields)
        assert stranger.refusal(kind, **fields)
    assert "yourself" in ada.refusal("remove", player=ada.guest.id)
    assert "no such person" in ada.refusal("remove", player=Guest(server).id)


def test_seats_are_reordered_between_matches_only(server):
    ada, bo, _cy = table = seated_table(server, people=3)
    ada.do("move_seat", seat=0, to=2)
    bo.until(lambda: bo.seat == 0)
    assert (bo.names, bo.room["host"]) == (["Bo", "Cy", "Ada"], 2)
    start(table)
    assert "during a match" in ada.refusal("move_seat", seat=0, to=1)


def test_a_removed_player_is_shut_out_for_good_and_a_bot_plays_on(server):
    ada, bo = table = start(seated_table(server))
    watching = bo.guest.join(bo.code, "?watch=1")
    before = set_position(table, hands=["G1 G2", "B1 B2"], draw=DRAW, discard="R5", turn=1)
    ada.do("remove", player=bo.guest.id)
    sockets = [bo, watching, bo.guest.open(bo.code), bo.guest.open(bo.code, "?watch=1")]
    assert [socket.close_code() for socket in sockets] == [4410] * 4
    assert sockets[2].frames == sockets[3].frames == []
    ada.reach(before + 1)
    assert made_after(ada, before) == [("draw", "bot")]
    assert (ada.notices(), ada.room["watchers"]) == (["The host removed Bo."], [])


def test_a_muted_player_can_play_but_not_chat(server):
    ada, bo = seated_table(server)
    ada.do("mute", player=bo.guest.id, muted=True)
    again = bo.guest.join(bo.code)
    assert again.room["you"]["muted"]
    assert "muted" in again.refusal("chat", text="hello")
    ada.do("mute", player=bo.guest.id, muted=False)
    again.do("chat", text="thanks")
    assert [line["text"] for line in again.of_type("chat")] == ["thanks"]


def test_a_locked_room_lets_in_only_those_who_have_been_there(server):
    ada, bo = seated_table(server)
    cy = Guest(server, "Cy")
    ada.do("lock", locked=True)
    assert [cy.open(ada.code, query).close_code() for query in ("", "?watch=1")] == [4423, 4423]
    assert bo.guest.join(bo.code).seat == 1
    ada.do("lock", locked=False)
    assert cy.join(ada.code).seat == 2


def test_the_host_hands_over_to_someone_seated_and_present(server):
    ada, bo, cy = seated_table(server, people=3)
    watcher = Guest(server, "Di").join(ada.code, "?watch=1")
    cy.close()
    ada.until(lambda: ada.room["watchers"] and not ada.room["seats"][2]["connected"])
    for absent in (cy, watcher):
        assert "must be here" in ada.refusal("hand_over", player=absent.guest.id)
    ada.do("hand_over", player=bo.guest.id)
    assert (ada.room["host"], ada.notices()) == (1, ["Bo is now the host."])
    assert "Only the host" in ada.refusal("start")


@pytest.mark.parametrize(("target", "rounds"), [(500, 2), (0, 1)], ids=["a round", "a rematch"])
def test_the_host_deals_without_stragglers_and_only_once(server, target, rounds):
    ada, bo = table = start(seated_table(server, rules={"target": target}))
    assert "round is over" in ada.refusal("deal")
    finish_round(table)
    ada.do("deal")
    bo.until(lambda: bo.view["turn"] is not None)
    assert bo.view["round"] == rounds
    assert "round is over" in ada.refusal("deal")


def test_ending_a_match_keeps_the_seats_and_its_record(server):
    ada, bo = table = start(seated_table(server))
    ended = ada.state["match"]
    ada.do("pause")
    ada.do("end_match")
    bo.until(bo.notices)
    assert (bo.room["status"], bo.room["paused_by"], bo.names) == ("waiting", None, ["Ada", "Bo"])
    assert bo.notices() == ["Ada ended the match."]
    assert bo.guest.get(f"/api/v1/matches/{ended}/record").json()["moves"] == []
    assert "No match" in ada.refusal("end_match")
    start(table)
    assert (ada.state["match"] != ended, ada.version) == (True, 0)


def test_rules_change_between_matches_with_seats_and_wins_kept(server):
    ada, _bo = table = start(seated_table(server, rules={"target": 0}, seats=3))
    assert "during a match" in ada.refusal("change_game", game="uno")
    finish_round(table)
    assert ada.ask("change_game", game="chess")["code"] == "bad_message"
    assert ada.room["status"] == "finished"
    ada.do("change_game", game="uno", rules={"stacking": "same"})
    assert (ada.room["rules"]["stacking"], ada.room["capacity"]) == ("same", 3)
    assert [(seat["name"], seat["wins"]) for seat in ada.room["seats"]] == [("Ada", 1), ("Bo", 0)]


def test_a_late_arrival_watches_and_plays_in_the_rematch(server):
    ada, bo = table = start(seated_table(server, rules={"target": 0}, seats=3))
    onlooker = Guest(server, "Flo").join(ada.code, "?watch=1")
    cy, di = (Guest(server, name).join(ada.code) for name in ("Cy", "Di"))
    assert [one.room["you"]["queued"] for one in (onlooker, cy, di)] == [None, 1, 2]
    finish_round(table)
    ada.do("next")
    onlooker.do("sit")
    assert (onlooker.room["status"], onlooker.room["you"]["queued"]) == ("finished", 3)
    bo.do("next")
    cy.until(lambda: cy.state and cy.view["hand"])
    di.until(lambda: di.room["you"]["queued"] == 1)
    assert (cy.seat, di.seat, di.names) == (2, None, ["Ada", "Bo", "Cy"])


def test_a_late_arrival_takes_a_bots_seat_if_the_host_allows(server):
    (ada,) = seated_table(server, people=1)
    ada.do("add_bot", level="random")
    start([ada])
    set_position([ada], hands=["G1 G2", "B1 B2"], draw=DRAW, discard="R5")
    bo = Guest(server, "Bo").join(ada.code)
    assert "isn't open" in bo.refusal("sit", seat=1)
    ada.do("open_bot_seats", open=True)
    bo.until(lambda: [seat["can_take"] for seat in bo.room["seats"]] == [False, True])
    assert "isn't open" in bo.refusal("sit", seat=0)
    bo.do("sit", seat=1)
    assert (bo.names, bo.view["hand"], bo.room["you"]["queued"]) == (
        ["Ada", "Bo"],
        ["B1", "B2"],
        None,
    )
    bo.reach(ada.move("draw")["version"])
    bo.move("draw")
    assert ada.notices() == ["Bo took a bot's seat."]
