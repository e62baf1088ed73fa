"""The script that starts Postgres in its container, against a real Postgres."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.deploy.tools import write_script
from tests.support.nginx import DEPLOY
from tests.support.services import Postgres


@pytest.fixture
def start(tmp_path):
    """Runs the script, and gives the password that it handed on to the image's own."""
    programs = tmp_path / "bin"
    write_script(programs / "chown", 'echo "$1" >"${2%.new}.owner"')
    write_script(programs / "docker-entrypoint.sh", 'cat "$POSTGRES_PASSWORD_FILE"')

    def run(secrets, postgres=None):
        secrets.mkdir(exist_ok=True)
        path = [str(programs), *os.get_exec_path()]
        if postgres:
            path.insert(1, str(Path(postgres.command()[0]).parent))
            user = postgres.popen_options().get("user")
            step_down = f"setpriv --reuid {user}" if user else ""
            write_script(programs / "gosu", f'shift; exec {step_down} "$@"')
        variables = {
            "PATH": os.pathsep.join(path),
            "PGDATA": postgres.folder / "data" if postgres else tmp_path / "empty",
            "POSTGRES_USER": "gamenight",
            "POSTGRES_PASSWORD_FILE": secrets / "password",
        }
        command = ["sh", DEPLOY / "postgres/start.sh", "postgres"]
        return subprocess.check_output(command, cwd="/", env=variables, text=True).strip()

    return run


def test_each_site_gets_a_password_of_its_own_once_which_only_its_users_can_read(start, tmp_path):
    secrets = tmp_path / "secrets"
    password = start(secrets)
    assert len(password) == 48
    assert start(secrets) == password != start(tmp_path / "another site")
    for name, owner in (("password", "postgres"), ("pgpass", "1000")):
        assert (secrets / name).stat().st_mode & 0o777 == 0o600
        assert (secrets / f"{name}.owner").read_text().strip() == owner


def test_a_database_with_another_password_takes_the_new_one_even_after_a_crash(start, tmp_path):
    with closing(Postgres()) as postgres:
        rules = postgres.folder / "data/pg_hba.conf"
        rules.write_text("host all gamenight all scram-sha-256\n" + rules.read_text())
        with psycopg.connect(postgres.start().url, autocommit=True) as connection:
            connection.execute("CREATE ROLE gamenight LOGIN PASSWORD 'gamenight'")
        postgres.kill()

        start(tmp_path / "secrets", postgres)
        url = postgres.start().url
        psycopg.connect(url, user="gamenight", passfile=str(tmp_path / "secrets/pgpass")).close()
        with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
            psycopg.connect(url, user="gamenight", password="gamenight")
