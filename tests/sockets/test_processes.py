"""A match belongs to the database, not to the process that dealt it."""

from tests.support.client import Guest, join_tv, play_round, seated_table, start
from tests.support.positions import set_position
from tests.support.server import Server


def test_a_match_goes_on_from_its_last_acknowledged_move_after_a_crash(new_storage):
    with Server(new_storage()) as server:
        table = start(seated_table(server, rules={"target": 0}, teaching=True))
        pupil = Guest(server).join(table[0].code)
        pupil.reach(0)
        assert join_tv(server, pupil.code).room["screens"] == 1
        set_position(table, hands=["R1 R2", "R3 G4 G5"], draw="Y1 Y2 Y3", discard="R5")
        sent = {"id": "tap", "version": table[0].version}
        ack = table[0].move("play R1 uno", **sent)
        server.kill()
        server.start()

        ada, bo = back = [socket.guest.join(socket.code) for socket in table]
        assert ada.ask("move", move="play R1 uno", **sent) == ack
        bo.until(lambda: bo.state and bo.room["screens"] == 0)
        assert (bo.version, bo.view["hand"]) == (ack["version"], ["G4", "G5", "R3"])
        ada.do("open_bot_seats")
        bo.do("leave")
        assert "Every hand" in pupil.guest.join(pupil.code).refusal("sit", seat=1)
        bo.do("sit")
        assert (pupil.was_shown_hands(), bo.was_shown_hands()) == (True, False)
        play_round(back)
        assert bo.view["winners"] == [0]
