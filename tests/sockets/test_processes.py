"""A match belongs to the database, not to the process that dealt it."""

from tests.support.client import Guest, play_round, seated_table, start
from tests.support.positions import set_position
from tests.support.server import Server
from tests.support.services import Postgres, Redis


def test_a_match_goes_on_from_its_last_acknowledged_move_after_a_crash(new_storage):
    with Server(new_storage()) as server:
        table = start(seated_table(server, rules={"target": 0}))
        set_position(table, hands=["R1 R2", "R3 G4 G5"], draw="Y1 Y2 Y3", discard="R5")
        sent = {"id": "tap", "version": table[0].version}
        ack = table[0].move("play R1 uno", **sent)
        server.kill()
        server.start()

        ada, bo = back = [socket.guest.join(socket.code) for socket in table]
        assert ada.ask("move", move="play R1 uno", **sent) == ack
        bo.reach(0)
        assert (bo.version, bo.view["hand"]) == (ack["version"], ["G4", "G5", "R3"])
        play_round(back)
        assert bo.view["winners"] == [0]


def test_people_on_different_servers_share_a_table():
    with Postgres() as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "SECRET_KEY": "shared"}
        with Server(shared) as first, Server(shared) as second:
            (ada,) = seated_table(first, 1, rules={"target": 0, "hand_size": 3})
            bo = Guest(second, "Bo").join(ada.code)
            bo.do("chat", text="hello")
            assert ada.until(lambda: ada.of_type("chat"))[0]["text"] == "hello"
            play_round(start([ada, bo]))
            assert ada.view["winners"] == bo.view["winners"] != []
