import pytest

from tests.support.client import choose, seated_table, start


@pytest.fixture(scope="module")
def other_table(server):
    sockets = start(seated_table(server, rules={"target": 5000}))
    yield sockets
    for socket in sockets:
        socket.close()


@pytest.fixture(autouse=True)
def _nobody_else_notices(other_table, no_traceback):
    """No traceback is logged, and a match elsewhere hears nothing and can go on."""
    for socket in other_table:
        socket.do("sync")
        socket.frames.clear()
    yield
    for socket in other_table:
        ack = socket.do("ping")
        assert socket.frames == [ack]
    _go_on(other_table)


def _go_on(sockets):
    version, turn = sockets[0].version, sockets[0].view["turn"]
    if turn is None:
        for socket in sockets:
            socket.do("next")
    else:
        sockets[turn].move(choose(sockets[turn].state["legal"]))
    for socket in sockets:
        socket.reach(version + 1)
