"""What a room does for any game, tried on one whose turns take many moves."""

from tests.support.client import Guest, join_tv, seated_table, start
from tests.support.positions import made_after, set_position

DRAW = " ".join(["9"] * 12)


def rule_words(socket):
    return {rule["key"]: rule["value"] for rule in socket.room["rule_list"] if rule["applies"]}


def test_a_room_changes_game_with_its_seats_and_says_what_stands_in_the_way(server):
    (ada,) = seated_table(server, 1, rules={"partners": True})
    assert "exactly four" in ada.room["cannot_start"]
    for _bot in range(9):
        ada.do("add_bot", level="normal")
    assert "taken, and Skip-Bo has only 8" in ada.refusal("change_game", game="skipbo")
    for seat in (9, 8, 7):
        ada.do("remove_bot", seat=seat)
    names = ada.names
    ada.do("change_game", game="skipbo")
    assert (ada.names, ada.room["capacity"], ada.room["preset"]) == (names, 8, "Official")
    assert rule_words(ada)["stock_size"] == "Auto (10)"
    assert "team_size" not in rule_words(ada)

    ada.do("change_game", game="skipbo", rules={"stock_size": 30})
    assert "245 cards" in ada.room["cannot_start"]
    assert ada.refusal("start") == ada.room["cannot_start"]
    ada.do("change_game", game="skipbo", rules={"partners": True, "team_size": 4})
    assert "8 players" in ada.room["cannot_start"]
    ada.do("add_bot", level="random")
    assert (ada.room["teams"], ada.room["cannot_start"]) == ([[0, 2, 4, 6], [1, 3, 5, 7]], None)
    assert rule_words(ada)["team_size"] == "4"


def test_a_timeout_and_a_bot_each_finish_a_whole_turn_while_others_watch_and_queue(server):
    ada, bo = table = start(seated_table(server, game="skipbo", turn_seconds=2))
    ada.do("pause")
    cy, tv = Guest(server, "Cy").join(ada.code), join_tv(server, ada.code)
    bo.do("bot_play")
    before = set_position(
        table, hands=["1 7 7 7 7", "8 8 8 8 8"], stocks=["2 11", "3 4"], draw=DRAW, turn=0
    )
    ada.do("resume")
    ada.until(lambda: ada.version > before and ada.view["winners"])
    made = [(" ".join(move.split()[:2]), source) for move, source in made_after(ada, before)]
    assert made == [
        *[(move, "timeout") for move in ("play 1", "play s0", "discard 7")],
        *[("play s1", "bot")] * 2,
    ]
    assert (ada.view["winners"], ada.view["scores"]) == ([1], [0, 30])

    for onlooker in (cy, tv):
        onlooker.reach(ada.version)
        assert not any(state["view"]["hand"] for state in onlooker.of_type("state"))
        log = onlooker.do("log")["events"]
        assert not any("cards" in event for event in log)
        assert [event["type"] for event in log].count("timed_out") == 1
        assert log[-1] == {"type": "match_over", "winners": [1]}

    ada.do("next")
    cy.until(lambda: cy.seat == 2 and len(cy.view["hand"]) == 5)
    assert cy.view["stock_sizes"] == [30, 30, 30]
    assert [seat["wins"] for seat in cy.room["seats"]] == [0, 1, 0]


def test_a_rematch_seats_only_as_many_from_the_queue_as_make_whole_teams(server):
    rules = {"partners": True}
    ada, *others = table = start(seated_table(server, 4, game="skipbo", rules=rules))
    queue = [Guest(server, name).join(ada.code) for name in ("Eli", "Flo", "Gus")]
    set_position(table, hands=["5"] * 4, stocks=["", "9", "1", "9"], turn=0)
    ada.move("play s2 b0")
    assert ada.view["winners"] == [0, 2]
    for socket in (ada, *others):
        socket.do("next")
    for socket in queue:
        socket.until(lambda socket=socket: socket.state and len(socket.view["stocks"]) == 6)
    assert [socket.seat for socket in queue] == [4, 5, None]
    assert queue[0].view["teams"] == queue[0].room["teams"] == [[0, 3], [1, 4], [2, 5]]
