import pytest

from tests.support.client import Socket


@pytest.fixture(autouse=True)
def _close_sockets(monkeypatch):
    """Or rooms from earlier tests would play on, and slow the later ones."""
    opened = []
    build = Socket.__init__

    def build_and_note(socket, *arguments, **options):
        build(socket, *arguments, **options)
        opened.append(socket)

    monkeypatch.setattr(Socket, "__init__", build_and_note)
    yield
    for socket in opened:
        socket.close()
