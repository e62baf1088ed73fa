"""publish-arena.sh, with real git and a repository on disk."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support import require
from tests.support.nginx import DEPLOY
from tests.support.server import site_environment


def test_the_arena_gets_a_branch_of_its_own_and_a_commit_only_when_it_changes(tmp_path):
    (tmp_path / "config").write_text("[user]\nname = Test\nemail = test@example.com\n")
    variables = site_environment(
        GIT_CONFIG_GLOBAL=tmp_path / "config",
        PATH=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
    )
    repository = tmp_path / "repository"
    repository.mkdir()

    def run(*command):
        return subprocess.check_output(command, cwd=repository, env=variables, text=True)

    (repository / "notes.txt").touch()
    git = require("git")
    run(git, "init")
    run(git, "add", ".")
    run(git, "commit", "--message", "Notes")

    publish = [DEPLOY / "publish-arena.sh", repository]
    assert "Published" in run(*publish, "https://games.example.com")
    assert "up to date" in run(*publish, "https://games.example.com")
    run(*publish, "https://new.example.com")

    assert run(git, "rev-list", "--count", "gh-pages") == "2\n"
    assert "https://new.example.com" in run(git, "show", "gh-pages:env.js")
    files = run(git, "ls-tree", "--name-only", "gh-pages").split()
    assert {"index.html", "assets", ".nojekyll"} <= set(files)
    assert "notes.txt" not in files
