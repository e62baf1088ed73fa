"""How the `unoproject` command refuses to start, and what it can do with no storage."""

import json
import socket
import sys

import pytest

from tests.support import ROOT, free_port
from tests.support.server import run_command


@pytest.fixture
def refusal(tmp_path):
    """The one line with which `serve` declines to start."""

    def serve(*options, **variables):
        address = ["--host", "127.0.0.1", "--port", 0]
        ended = run_command("serve", *address, "--data-dir", tmp_path, *options, **variables)
        assert (ended.returncode, ended.stdout) == (1, "")
        (line,) = ended.stderr.splitlines()
        return line

    return serve


@pytest.fixture
def impossible_folder(tmp_path):
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"


def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", port)


def test_a_bad_variable_is_named_with_what_it_accepts(refusal):
    assert refusal(RATE_LIMITS="maybe") == "RATE_LIMITS must be on or off."


def test_a_data_folder_that_cannot_be_made_is_named(refusal, impossible_folder):
    assert str(impossible_folder) in refusal("--data-dir", impossible_folder)


def test_several_workers_need_postgres_and_redis(refusal):
    assert "needs both DATABASE_URL (Postgres) and REDIS_URL" in refusal("--workers", 2)


def test_uvicorn_without_its_extra_says_what_to_install(refusal):
    without = "import sys; sys.modules['uvicorn'] = None; from unoproject import cli; cli.main()"
    line = refusal("--server", "uvicorn", program=[sys.executable, "-c", without], PYTHONPATH=ROOT)
    assert "uvicorn is missing. Install Game Night with its [uvicorn] extra." in line


def test_a_database_that_is_down_is_reported(refusal):
    url = f"postgres://postgres@127.0.0.1:{free_port()}/uno"
    assert "Can't use the database at DATABASE_URL" in refusal(DATABASE_URL=url)


def test_a_damaged_database_file_is_reported_and_left_alone(refusal, tmp_path):
    (tmp_path / "db.sqlite3").write_text("Not a database.")
    assert f"Can't use the database in {tmp_path}" in refusal()
    assert (tmp_path / "db.sqlite3").read_text() == "Not a database."


def test_replay_needs_no_data_folder_or_database(tmp_path, impossible_folder):
    setup = {"hands": ["R1 G1 G2", "B1 B2"], "draw": "Y1", "discard": "R5"}
    record = tmp_path / "record.json"
    record.write_text(
        json.dumps({"format": 1, "game": "uno", "setup": setup, "moves": ["0 play R1"]})
    )
    ended = run_command("replay", record, DATA_DIR=impossible_folder, DATABASE_URL="nonsense")
    assert json.loads(ended.stdout)["position"]["top"] == "R1"


def test_simulate_needs_no_data_folder_or_database(impossible_folder):
    arguments = ["simulate", "uno", "--bots", "random,normal", "--games", 2]
    ended = run_command(*arguments, DATA_DIR=impossible_folder, DATABASE_URL="nonsense")
    assert json.loads(ended.stdout.splitlines()[-1])["games"] == 2


def test_the_migrations_match_the_models(tmp_path):
    ended = run_command("makemigrations", "--check", "--dry-run", DATA_DIR=tmp_path)
    assert ended.returncode == 0, ended.stdout + ended.stderr
