"""Rate limits on a real server's sockets."""

import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.limits import few_moves
from tests.limits.network import Network, allowed, burst, first_frame, is_limited, new_address
from tests.support import wait_until
from tests.support.client import choose, open_tv, play_match, start
from tests.support.server import Server
from tests.support.services import Postgres, Redis

NO_SUCH_ROOM = "ZZZZZZ"


def until_limited(attempt, most):
    """How many attempts got through, and the refusal that followed."""
    for count in range(most):
        if is_limited(answer := attempt()):
            return count, answer
    pytest.fail(f"{most} attempts met no limit")


def test_chat_spam_stops_within_a_dozen_lines_and_nothing_else_does(network):
    ada, bo = network.table(2)
    answers = burst(ada, 40, "chat", text="spam")
    assert allowed(answers[:10]) == 10
    assert allowed(answers) <= 15
    refusal = next(filter(is_limited, answers))
    assert refusal["retry_after"] == 1
    assert refusal["message"] == "You are chatting too fast. Wait 1 s, then say it again."
    bo.do("chat", text="hush")
    assert len(bo.of_type("chat")) == allowed(answers) + 1
    ada.do("start")
    wait_until(lambda: not is_limited(ada.ask("chat", text="sorry")), "a new token")


def test_more_sockets_give_a_player_no_more_chat(network):
    (ada,) = network.table(1)
    tabs = [ada.guest.join(ada.code) for _ in range(4)]
    assert 12 <= sum(allowed(burst(tab, 10, "chat", text="spam")) for tab in tabs) < 25


def test_reports_have_a_limit_of_their_own(network):
    (ada,) = network.table(1)
    answers = burst(ada, 10, "report", line=1)
    assert [is_limited(answer) for answer in answers] == [False] * 6 + [True] * 4


def test_reactions_have_a_limit_of_their_own(network):
    ada, bo = network.table(2)
    answers = burst(ada, 30, "react", reaction="clap")
    assert allowed(answers[:6]) == 6
    assert allowed(answers) < 15
    ada.do("chat", text="sorry")
    bo.do("sync")
    assert len(bo.of_type("reaction")) == allowed(answers)


def test_a_tv_with_no_login_can_guess_no_more_codes_than_its_address(network):
    (ada,) = network.table(1)

    def switch_on(code):
        tv = open_tv(network.server, code, network.headers)
        network.callback(tv.close)
        return first_frame(tv)

    guesses, refusal = until_limited(lambda: switch_on(NO_SUCH_ROOM), 60)
    assert guesses >= 40
    assert refusal["message"].startswith("Too many wrong room codes.")
    assert any(is_limited(switch_on(ada.code)) for _attempt in range(2))


def test_a_program_that_never_pauses_plays_a_whole_match(network):
    sockets = start(network.table(2))
    play_match(sockets)
    assert not [frame for socket in sockets for frame in socket.frames if is_limited(frame)]


def test_an_acknowledged_move_gets_its_ack_again_once_the_limit_has_passed(new_storage):
    program = (sys.executable, few_moves.__file__)
    with Server(new_storage(), program=program) as server, Network(server) as network:
        sockets = start(network.table(2))
        mover = sockets[sockets[0].view["turn"]]
        move = {"id": "once", "version": mover.version, "move": choose(mover.state["legal"])}
        ack = mover.ask("move", **move)
        resends = burst(mover, 3 * few_moves.BURST, "move", **move)
        assert all(answer == ack for answer in resends[: few_moves.BURST - 1])
        assert all(answer == ack or is_limited(answer) for answer in resends)
        assert any(map(is_limited, resends))
        wait_until(lambda: mover.ask("move", **move) == ack, "the stored ack")


@pytest.mark.parametrize("frame", ['{"type": "ping", "id": "a"}', "{oops"])
def test_a_sustained_flood_is_refused_then_closed_and_the_table_goes_on(network, frame):
    ada, bo = network.table(2)
    with suppress(ConnectionClosed):
        for _ in range(3000):
            bo.connection.send(frame)
    assert bo.close_code() == 4429
    assert sum(map(is_limited, bo.frames)) >= 500
    assert "connect again" in bo.of_type("error")[-1]["message"]
    ada.do("ping")
    bo.guest.join(bo.code)


def test_one_player_who_reconnects_nonstop_leaves_joins_for_the_neighbors(network):
    (ada,) = network.table(1)

    def reconnect():
        socket = ada.guest.open(ada.code)
        frame = first_frame(socket)
        assert not is_limited(frame) or socket.close_code() == 4429
        socket.close()
        return frame

    count, refusal = until_limited(reconnect, most=200)
    assert count >= 39
    assert (refusal["id"], refusal["retry_after"]) == (None, 1)
    network.guest("Bo").join(ada.code)


def test_a_guesser_out_of_tokens_learns_nothing_but_can_return_to_their_own_room(network):
    (ada,) = network.table(1)
    (guesser,) = network.table(1)
    count, _ = until_limited(lambda: first_frame(guesser.guest.open(NO_SUCH_ROOM)), most=30)
    assert count >= 15
    right, wrong = (guesser.guest.open(code) for code in (ada.code, NO_SUCH_ROOM))
    assert right.close_code() == wrong.close_code() == 4429
    for socket in (right, wrong):
        (error,) = socket.frames
        assert "Too many wrong room codes" in error["message"]
    assert guesser.guest.join(guesser.code.lower()).seat == 0
    network.guest("Bo").join(ada.code)


def test_thirty_people_on_one_address_join_play_and_come_back_after_a_restart(new_storage):
    with Server(new_storage(), TRUSTED_PROXIES="127.0.0.1") as server, Network(server) as school:
        tables = []
        for _ in range(5):
            host = school.guest()
            code = host.create_room(rules={"target": 0})
            assert school.http.get(f"/r/{NO_SUCH_ROOM}").status_code == 404
            people = [host, *(school.invited(code) for _ in range(5))]
            tables.append(start([person.join(code) for person in people]))
            for socket in tables[-1]:
                socket.do("chat", text="hello")
        server.kill()
        server.start()
        for table in tables:
            again = [socket.guest.join(socket.code) for socket in table]
            assert [socket.seat for socket in again] == list(range(6))
            for socket in again:
                socket.reach(0)
            mover = again[again[0].view["turn"]]
            mover.move(choose(mover.state["legal"]))


def test_processes_share_their_limits_and_keep_their_own_without_redis():
    with Postgres() as postgres, Redis() as redis:
        variables = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "RATE_LIMIT_CAPACITY": 3}
        with Server(variables) as one, Server(variables) as other, Network(one) as home:
            (ada,) = home.table(1)
            elsewhere = ada.guest.join(ada.code, server=other)
            lines = [allowed(burst(socket, 10, "chat", text="hi")) for socket in (ada, elsewhere)]
            assert lines[0] == 10
            assert lines[1] < 10

            # No proxy is trusted here, so a made-up address is no way round.
            def join(server):
                made_up = {"X-Forwarded-For": new_address()}
                return first_frame(ada.guest.open(ada.code, server=server, headers=made_up))

            assert until_limited(lambda: join(other), most=4)[0] >= 1
            assert is_limited(join(one))

            redis.stop()
            bo = home.guest("Bo")
            count, _ = until_limited(lambda: bo.post("/api/v1/rooms", {"game": "uno"}).json(), 40)
            assert count >= 20
