"""What /metrics counts at a card table. Arenas and workers are counted in their own tests."""

from tests.support import wait_until
from tests.support.client import seated_table, start
from tests.support.metrics import read_metrics
from tests.support.positions import set_position
from tests.support.server import Server

TAKEOVERS = "unoproject_bot_takeovers_total"


def test_moves_refusals_players_and_takeovers_are_each_counted_once(new_storage):
    with Server(new_storage(), RATE_LIMITS="off", RECONNECT_GRACE_SECONDS="0.2") as site:
        assert (TAKEOVERS, "away") in read_metrics(site)
        ada, bo, cy, di, eli = sockets = start(seated_table(site, 5))
        second_tab = ada.guest.join(ada.code)
        hands = ["R1 R2 R3", "G1 G2 G5", "G3 G4", "G6 G7", "G8 G9"]
        version = set_position(sockets, hands=hands, draw="Y1 Y2", discard="R5")
        assert ada.try_move("play R9")["code"] == "illegal_move"
        for _resend in range(2):
            ada.send("move", id="once", version=version, move="play R1")
            assert ada.next_answer()["version"] == version + 1
        assert bo.try_move("draw", version=version)["code"] == "stale"

        counted = read_metrics(site)
        assert (counted["unoproject_players"], counted["unoproject_sockets"]) == (5, 6)
        assert counted["unoproject_moves_total", "uno", "person"] == 1
        assert counted["unoproject_move_seconds_count"] == 1
        assert counted["unoproject_move_seconds_sum"] > 0
        refusals = {key[1]: n for key, n in counted.items() if "refusals" in key[0] and n}
        assert refusals == {"illegal_move": 1, "stale": 1}

        cy.do("bot_play")
        cy.do("leave")  # A bot has the seat already.
        di.do("leave")
        eli.close()
        wait_until(lambda: site.logged(room=ada.code, player=eli.guest.id, reason="away"))
        bo.move("play G1", version=version + 1)
        wait_until(lambda: read_metrics(site)["unoproject_moves_total", "uno", "bot"])
        counted = read_metrics(site)
        assert [counted[TAKEOVERS, reason] for reason in ("asked", "left", "away")] == [1, 1, 1]
        second_tab.close()
