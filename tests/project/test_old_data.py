"""A database and records from before history and ratings were kept open whole.

`before_history` has the SQLite dump of a real site of that time, and what its players then saw.
"""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest

from game.engines.replay import replay
from tests.support.client import Guest
from tests.support.cookies import Browser
from tests.support.positions import moment, query
from tests.support.server import Server, run_command

FOLDER = Path(__file__).parent / "before_history"
SEEN = json.loads((FOLDER / "seen.json").read_text(encoding="utf-8"))
DUMP = lzma.decompress((FOLDER / "database.sql.xz").read_bytes()).decode()
MIGRATIONS = {"game": "0005_arena", "lobby": "0002_avatar"}
TABLES = ["lobby_player", "lobby_apitoken"]
TABLES += [f"game_{name}" for name in ("room", "member", "seat", "match", "move", "result")]
TABLES += ["game_chatline"]
LOG_IN = """from django.test import Client
(client := Client()).force_login(Player.objects.get(pk=1))
print(client.session.session_key)"""


class OldGuest(Guest):
    def __init__(self, server, token):
        self.server, self.headers = server, {"Authorization": f"Bearer {token}"}


def restore(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(DUMP)


def copy_to_postgres(source, url, folder):
    for app, migration in MIGRATIONS.items():
        run_command("migrate", app, migration, DATABASE_URL=url, DATA_DIR=folder).check_returncode()
    with closing(sqlite3.connect(source)) as old, psycopg.connect(url) as new:
        new.execute("SET TIME ZONE 'UTC'")
        for table in TABLES:
            with new.cursor().copy(f"COPY {table} ({columns_of(old, table)}) FROM STDIN") as copy:
                for row in old.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)
            last = f"(SELECT max(id) FROM {table})"
            new.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {last})")


def columns_of(database, table):
    described = database.execute(f"SELECT * FROM {table}").description
    return ", ".join(f'"{column[0]}"' for column in described)


@pytest.fixture(scope="module")
def upgrade(new_storage):
    """The site on the old database, and the old columns' values before and after migrating."""
    server = Server(new_storage(migrated=False), RATE_LIMITS="off")
    server.data_dir.mkdir()
    restore(dumped := server.data_dir / "db.sqlite3")
    with closing(sqlite3.connect(dumped)) as old:
        asks = [f"SELECT {columns_of(old, table)} FROM {table} ORDER BY id" for table in TABLES]
    if url := server.env.get("DATABASE_URL"):
        copy_to_postgres(dumped, url, server.data_dir)
    # However old the dump is, its rooms are not to be closed as abandoned.
    query(server, "UPDATE game_room SET changed_at = %s", moment(server))
    before = [query(server, ask) for ask in asks]
    run_command("migrate", DATA_DIR=server.data_dir, **server.env).check_returncode()
    after = [query(server, ask) for ask in asks]
    with server:
        people = [OldGuest(server, token) for token in SEEN["tokens"]]
        yield SimpleNamespace(server=server, people=people, before=before, after=after)
        assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module")
def ada(upgrade):
    """A browser for the first guest, who played by token."""
    browser, server = Browser(upgrade.server), upgrade.server
    made = run_command("shell", "-v0", "-c", LOG_IN, DATA_DIR=server.data_dir, **server.env)
    browser.http.cookies["sessionid"] = made.stdout.strip()
    return browser


def test_migrating_changes_nothing_that_was_stored(upgrade):
    assert all(upgrade.before)
    assert upgrade.after == upgrade.before


def test_an_account_logs_in_with_its_password(upgrade):
    browser = Browser(upgrade.server)
    assert browser.submit("/accounts/login/", login="ada", password="quiet-lantern-42") == "/"


@pytest.mark.parametrize("match", SEEN["finished"], ids=lambda match: str(match["match"]))
def test_a_finished_match_gives_the_same_record(upgrade, match):
    record = upgrade.people[0].get(f"/api/v1/matches/{match['match']}/record").json()
    assert record == match["record"]


@pytest.mark.parametrize("match", SEEN["finished"], ids=lambda match: str(match["match"]))
def test_a_finished_match_opens_in_history_and_in_the_replay_viewer(ada, match):
    address = f"/matches/{match['match']}"
    for listing in ("/history", f"/r/{match['code']}/history"):
        assert f'href="{address}"' in ada.http.get(listing).text
    page = ada.http.get(address).text
    assert all(name in page for name in match["record"]["players"])
    assert ada.http.get(f"{address}/replay").status_code == 200

    last = len(match["record"]["moves"])
    [step] = ada.http.get(f"/api/v1{address}/steps?view=0&first={last}").json()["steps"]
    assert (step["view"]["scores"], step["view"]["winners"]) == (match["scores"], match["winners"])


@pytest.mark.parametrize("match", SEEN["finished"], ids=lambda match: str(match["match"]))
def test_a_record_replays_to_the_same_end(match):
    report = replay(json.dumps(match["record"]).encode())
    assert report["ok"], report
    assert report["position"]["scores"] == match["scores"]
    assert report["position"]["winners"] == match["winners"]


@pytest.mark.parametrize("room", SEEN["running"], ids=["uno", "skipbo"])
def test_a_running_match_goes_on_from_where_it_stood(upgrade, room):
    sockets = [person.join(room["code"]) for person in upgrade.people[:2]]
    for socket in sockets:
        socket.reach(room["version"])
    ada = sockets[0]
    assert (ada.version, ada.state["legal"]) == (room["version"], room["legal"])
    assert {key: ada.view[key] for key in room["view"]} == room["view"]

    mover = sockets[ada.view["turn"]]
    assert mover.move(mover.state["legal"][0])["version"] == room["version"] + 1
    for socket in sockets:
        socket.close()
