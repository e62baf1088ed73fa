"""deploy.sh, on a server of stand-ins with a real nginx."""

import fcntl
import signal
from copy import deepcopy

import pytest

from tests.deploy.host import SERVER, failed, succeeded


@pytest.fixture
def live(host):
    """A server on which release `one` is live."""
    host.commit("one")
    succeeded(host.bootstrap())
    succeeded(host.deploy())
    return host


def game_night(host, *arguments):
    return succeeded(host.run("sudo", "-n", host.root / "usr/local/bin/game-night", *arguments))


def has_only(host, name):
    return host.serves() == name and [one["release"] for one in host.releases] == [name]


def test_a_release_replaces_the_last_after_a_backup_and_an_older_commit_can_come_back(live):
    postgres, (first,) = dict(live.state["containers"]["game-night-postgres"]), live.releases
    older = [live.backups / f"deploy-200001{day}.jsonl.gz" for day in range(10, 20)]
    for file in [*older, live.backups / "mine.jsonl.gz"]:
        file.touch()
    live.commit("two")
    (live.checkout / "RELEASE").write_text("uncommitted works")
    ended = live.deploy()
    assert "have not committed" in ended.stderr
    assert has_only(live, "two")
    assert live.releases[0]["mounts"] == first["mounts"]
    assert live.state["containers"]["game-night-postgres"] == postgres
    assert "sha256:one" not in live.state["images"]

    *kept, newest, mine = sorted(live.backups.iterdir())
    assert (kept, mine.name) == (older[1:], "mine.jsonl.gz")
    assert newest.read_text() == "by one beside one"
    assert str(newest) in succeeded(ended)

    succeeded(live.deploy("HEAD~"))
    assert has_only(live, "one")


def test_changed_settings_and_stopped_containers_are_put_right_by_the_same_commit(live):
    live.settings.write_text(live.settings.read_text() + "SITE_NAME=Friday cards\nWORKERS=3\n")
    succeeded(live.deploy())
    (release,) = live.releases
    assert release["command"] == ["unoproject", "serve", "--workers", "3"]
    assert release["env"].items() >= {"SITE_NAME": "Friday cards", "PUBLIC_URL": live.url}.items()

    for name in live.state["containers"]:
        succeeded(live.run("docker", "stop", name))
    succeeded(live.deploy())
    assert has_only(live, "one")
    assert {one["State.Status"] for one in live.state["containers"].values()} == {"running"}


def test_a_bad_release_leaves_the_old_one_running_and_a_good_one_can_follow(live):
    before = live.releases
    for behavior, complaint in {
        "won't-build": "The build failed",
        "crashes": "The log of crashes",
        "unhealthy": "failed its health check",
        "has-no-pages": "failed its health check",
    }.items():
        live.commit(behavior, behavior)
        assert complaint in failed(live.deploy(GAME_NIGHT_PATIENCE="1"))
        assert (live.serves(), live.releases) == ("one", before)

    assert game_night(live, "doctor").startswith("one ran")
    live.commit("two")
    succeeded(live.deploy())
    assert has_only(live, "two")


def test_the_old_release_stays_if_the_backup_fails_or_nginx_does_not_change_over(live):
    before = live.releases
    live.commit("two")
    for words, fault, complaint in (
        ("unoproject backup", "fail", "The backup failed"),
        ("systemctl reload", "fail", "nginx did not change over"),
        ("systemctl reload", "ignore", "nginx did not change over"),
    ):
        live.plan_fault(words, fault)
        assert complaint in failed(live.deploy(GAME_NIGHT_PATIENCE="2"))
        assert (live.serves(), live.releases) == ("one", before)

    live.plan_fault("unoproject backup", "fail")
    succeeded(live.run("deploy/deploy.sh", "--no-backup", SERVER))
    assert has_only(live, "two")


INTERRUPTIONS = {
    "killed before the new release is checked": ("RestartCount", signal.SIGKILL, "one"),
    "killed before nginx is reloaded": ("systemctl reload", signal.SIGKILL, "one"),
    "killed before the old release stops": ("docker stop", signal.SIGKILL, "two"),
    "cut off while the new release is checked": ("RestartCount", signal.SIGPIPE, "one"),
}


@pytest.mark.parametrize(("words", "sent", "serving"), INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_deploy_keeps_the_site_up_and_the_next_finishes(live, words, sent, serving):
    live.commit("two")
    live.plan_fault(words, sent)
    failed(live.deploy())
    assert live.serves() == serving
    assert len(live.releases) == (2 if sent == signal.SIGKILL else 1)
    succeeded(live.deploy())
    assert has_only(live, "two")
    assert live.state["tags"]["game-night:live"] == "sha256:two"


def test_a_release_that_died_halfway_through_the_change_gives_way_to_the_old_one(live):
    live.commit("two")
    live.plan_fault("systemctl reload", signal.SIGKILL)
    failed(live.deploy())
    succeeded(live.run("docker", "stop", list(live.state["containers"])[-1]))
    live.commit("three", "crashes")
    failed(live.deploy())
    assert has_only(live, "one")


def test_the_site_can_be_stopped_for_a_restore_and_started_again(live):
    game_night(live, "stop")
    assert live.request("/").status_code == 502
    assert "'restore', '--replace', 'a file'" in game_night(live, "restore", "--replace", "a file")
    game_night(live, "start")
    assert live.serves() == "one"


def test_a_second_deploy_at_once_or_an_unknown_commit_is_refused(live):
    live.commit("two")
    state = deepcopy(live.state)
    assert "no commit 'v9'" in failed(live.deploy("v9"))
    with (live.backups.parent / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "Another deploy" in failed(live.deploy())
    assert live.state == state
