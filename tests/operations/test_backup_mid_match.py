"""A backup of a serving site, from each database to each, and the match that goes on after it."""

import secrets
from types import SimpleNamespace

import pytest

from tests.operations.backing_up import piped, refusal
from tests.support import wait_until
from tests.support.client import Guest, choose, start
from tests.support.cookies import Browser
from tests.support.positions import moment, query
from tests.support.server import Server, run_command
from tests.support.services import Postgres

pytestmark = pytest.mark.one_backend

DATABASES = ["sqlite", "postgres"]
MORE_THAN_A_PIPE_HOLDS = 2_000_000


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


def storage(request):
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").create_database()}


def play(sockets, moves):
    for _move in range(moves):
        mover = next(one for one in sockets if one.seat == sockets[0].view["turn"])
        version = mover.move(choose(mover.state["legal"]))["version"]
        for socket in sockets:
            socket.reach(version)


def position(sockets):
    return [(one.seat, one.version, one.view, one.state["legal"]) for one in sockets]


@pytest.fixture(scope="module", params=DATABASES)
def source(request):
    """Ada plays by token and Bo by cookie, before and during a backup that is read slowly."""
    with Server(storage(request), RATE_LIMITS="off") as server:
        ada, bo = Guest(server), Browser(server)
        code, arena = ada.create_room(), ada.create_room("arena")
        bo.submit(f"/r/{code}", name="Bo")
        sockets = start([ada.join(code), bo.join(code)])
        fighter = ada.join(arena)
        wait_until(lambda: query(server, "SELECT 1 FROM game_lease"), "the arena's lease")
        play(sockets, 2)
        # Sessions are written before any game's table, so this one stalls the backup short of them.
        ballast = ("ballast", secrets.token_urlsafe(MORE_THAN_A_PIPE_HOLDS), moment(server))
        query(server, "INSERT INTO django_session VALUES (%s, %s, %s)", *ballast)

        at_backup = position(sockets)
        with piped("backup", "-", DATA_DIR=server.data_dir, **server.env) as backup:
            begun = backup.stdout.read(1)
            play(sockets, 3)
            latecomer = Guest(server, "Cy")
            assert backup.poll() is None
            data = begun + backup.stdout.read()
        assert backup.returncode == 0
        for socket in (*sockets, fighter):
            socket.close()
        people = {"ada": ada, "bo": bo, "latecomer": latecomer}
        yield SimpleNamespace(
            server=server, code=code, arena=arena, backup=data, position=at_backup, **people
        )


@pytest.fixture(params=DATABASES)
def restored(request, source, tmp_path):
    """A server with a data folder of its own, not yet started."""
    variables = storage(request) | {"DATA_DIR": tmp_path, "CACHE_DIR": source.server.data_dir}
    with piped("restore", "-", **variables) as restore:
        restore.communicate(source.backup)
    assert restore.returncode == 0
    return Server(variables, RATE_LIMITS="off")


def test_the_match_goes_on_from_the_instant_of_the_backup(source, restored):
    for table in ("process", "connection", "lease"):
        assert query(restored, f"SELECT * FROM game_{table}") == []
    # Or no bot would ever play for someone who doesn't come back.
    assert query(restored, "SELECT name FROM game_seat WHERE away_since IS NULL") == []

    with restored:
        source.bo.server = restored
        sockets = [source.ada.join(source.code, server=restored), source.bo.join(source.code)]
        for socket in sockets:
            socket.reach(0)
        assert position(sockets) == source.position
        play(sockets, 3)
        assert sockets[0].version == source.position[0][1] + 3

        assert source.latecomer.open(source.code, server=restored).close_code() == 4401
        newcomer = Guest(restored, "Di")
        assert newcomer.id > source.ada.id + 1
        assert newcomer.join(newcomer.create_room()).names == ["Di"]
        fighter = newcomer.join(source.arena)
        fighter.until(lambda: fighter.snapshots)
        assert "Traceback" not in restored.output, restored.output


def test_restoring_under_a_running_server_is_refused(source, tmp_path):
    server, file = source.server, tmp_path / "backup"
    file.write_bytes(source.backup)
    # On Postgres a server shows from any machine.
    folder = tmp_path if "DATABASE_URL" in server.env else server.data_dir
    assert "Stop it first" in refusal("restore", "--replace", file, DATA_DIR=folder, **server.env)
    assert source.latecomer.get("/api/v1/me").status_code == 200


def test_a_backup_with_another_key_than_the_sites_comes_with_a_warning(source, tmp_path):
    server = source.server
    variables = {"DATA_DIR": server.data_dir, "SECRET_KEY": "another", **server.env}
    ended = run_command("backup", tmp_path, **variables)
    assert ended.returncode == 0
    assert "signed with another secret key" in ended.stderr
