"""Restoring an old release's backup over a site, on this run's database."""

from types import SimpleNamespace

import pytest

from tests.operations.backing_up import OLD_BACKUP, lines_of, packed, refusal, rows_of, succeed
from tests.support import head_start
from tests.support.positions import moment, query


@pytest.fixture
def site(new_storage, tmp_path):
    """A site with one player, which a later release has added a table to."""
    site = SimpleNamespace(env=new_storage(), data_dir=tmp_path / "data")
    site.variables = site.env | {"DATA_DIR": site.data_dir}
    head_start.give(site.data_dir)
    fill = "from django.core.management import call_command; call_command('migrate', verbosity=0)"
    succeed("shell", "-c", f"{fill}; Player.objects.create_guest('Zoe')", **site.variables)
    later = "INSERT INTO django_migrations (app, name, applied) VALUES ('game', '9999_later', %s)"
    query(site, later, moment(site))
    query(site, "CREATE TABLE game_trophy AS SELECT 'Gold' AS name")
    site.key = (site.data_dir / "secret_key").read_text()
    return site


def names(site):
    return [name for (name,) in query(site, "SELECT display_name FROM lobby_player ORDER BY id")]


def test_an_old_backup_replaces_a_site_and_is_migrated(site):
    old = rows_of(OLD_BACKUP.read_bytes())
    assert "game_standing" not in old
    # As a server leaves it that was killed a little while ago.
    killed = ("0" * 32, moment(site, seconds=2))
    query(site, "INSERT INTO game_process (id, seen_at) VALUES (%s, %s)", *killed)

    said = succeed("restore", "--replace", OLD_BACKUP, **site.variables)

    assert names(site) == [player["display_name"] for player in old["lobby_player"]]
    assert query(site, "SELECT count(*) FROM game_move") == [(len(old["game_move"]),)]
    results = sum(result["player_id"] is not None for result in old["game_result"])
    assert query(site, "SELECT sum(matches) FROM game_standing") == [(results,)]
    assert query(site, "SELECT 1 FROM auth_permission WHERE codename = 'view_standing'")
    key = lines_of(OLD_BACKUP.read_bytes())[0]["secret_key"]
    assert (site.data_dir / "secret_key").read_text() == key

    (copy,) = site.data_dir.glob("before-restore-*")
    assert str(copy) in said
    kept = rows_of(copy.read_bytes())
    assert [player["display_name"] for player in kept["lobby_player"]] == ["Zoe"]
    assert kept["game_trophy"] == [{"name": "Gold"}]
    assert lines_of(copy.read_bytes())[0]["secret_key"] == site.key


def test_a_restore_that_is_refused_or_fails_at_the_last_row_changes_nothing(site, tmp_path):
    assert "add --replace" in refusal("restore", OLD_BACKUP, **site.variables)

    *lines, end = lines_of(OLD_BACKUP.read_bytes())
    # The last row again, which SQLite refuses, and with a name too long for Postgres.
    at = max(index for index, line in enumerate(lines) if isinstance(line, list))
    player = rows_of(OLD_BACKUP.read_bytes())["lobby_player"][-1]
    lines.insert(at + 1, list((player | {"display_name": "Z" * 151}).values()))
    (twice := tmp_path / "twice").write_bytes(packed([*lines, end | {"rows": end["rows"] + 1}]))
    too_long = f"row {player['id']} of lobby_player, whose display_name has over 150 characters"
    reason = too_long if site.env else "Can't restore lobby_player"
    assert reason in refusal("restore", "--replace", twice, **site.variables)

    assert names(site) == ["Zoe"]
    assert query(site, "SELECT name FROM game_trophy") == [("Gold",)]
    assert (site.data_dir / "secret_key").read_text() == site.key
    assert not [*site.data_dir.glob("before-restore-*"), *site.data_dir.glob("restoring")]
