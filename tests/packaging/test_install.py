"""The project as others get it: built, installed far from the checkout, and played."""

import os
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support import ROOT, require
from tests.support.client import Guest, play_round, start
from tests.support.pages import fetch_assets, import_map
from tests.support.server import Server, run_command

PRINT_ADMIN_HOME = """
from django.test import Client
client = Client(HTTP_HOST="localhost")
client.force_login(Player.objects.create_superuser("admin"))
print(client.get("/admin/").text)
"""
ESPERANTO = 'msgid "Your turn"\nmsgstr "Via vico"\n'


def run(*command, cwd):
    ended = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stdout + ended.stderr


def commit_a_copy(repository):
    """A repository of the checkout as it is now, with one more translation."""
    clutter = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", ".hypothesis")
    shutil.copytree(ROOT, repository, ignore=clutter)
    messages = repository / "unoproject/locale/eo/LC_MESSAGES"
    messages.mkdir(parents=True)
    (messages / "django.po").write_text(ESPERANTO)
    git = [require("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "init", cwd=repository)
    run(*git, "add", ".", cwd=repository)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=repository)


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def installed(request, tmp_path_factory):
    """The `unoproject` command of a fresh environment, whose source is gone."""
    folder = tmp_path_factory.mktemp("install")
    source = folder / "source"
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    commit_a_copy(source)
    if uv := shutil.which("uv"):
        run(uv, "venv", "--python", sys.executable, "venv", cwd=folder)
        build = [uv, "build", "--python", sys.executable, "--out-dir", "dist", source]
        install = [uv, "pip", "install", "--python", "venv"]
    else:
        run(sys.executable, "-m", "venv", "venv", cwd=folder)
        build = [programs / "pip", "wheel", "--no-deps", "--wheel-dir", "dist", source]
        install = [programs / "pip", "install"]

    if request.param == "wheel":
        run(*build, cwd=folder)
        (requirement,) = folder.glob("dist/*.whl")
    else:
        requirement = f"git+{source.as_uri()}"
    run(*install, "--constraint", "source/constraints.txt", requirement, cwd=folder)
    source.rename(folder / "moved-away")
    return [programs / "unoproject"]


@pytest.fixture(scope="module")
def site(installed):
    with Server(program=installed, PYTHONPATH="", RATE_LIMITS="off") as running:
        yield running


def test_the_room_page_comes_with_all_its_styles_scripts_and_fonts(site):
    room = f"/r/{Guest(site).create_room()}"
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True) as web:
        web.get(room)
        form = {"name": "Bo", "csrfmiddlewaretoken": web.cookies["csrftoken"]}
        page = web.post(room, data=form).raise_for_status().text
        assets = fetch_assets(web, page)
        assert "Permission is hereby" in web.get("/static/vendor/fonts/LICENSE.txt").text
        assert "BSD" in web.get("/static/vendor/lit-html/LICENSE.txt").text

    assert f"/ws/v1/rooms{room.removeprefix('/r')}" in page
    assert {"site/app.js", "uno/board.js", "lit-html"} <= import_map(page).keys()
    kinds = {asset.headers["Content-Type"].partition(";")[0] for asset in assets.values()}
    assert {"text/css", "text/javascript", "font/woff2"} <= kinds


def test_an_overridden_admin_page_extends_djangos_and_not_itself(installed, site):
    variables = {"PYTHONPATH": "", "DATA_DIR": site.data_dir}
    ended = run_command("shell", "-c", PRINT_ADMIN_HOME, program=installed, **variables)
    assert ended.stdout.count('class="desk"') == 1, ended.stderr


def test_two_people_play_a_round(site):
    host = Guest(site)
    code = host.create_room(rules={"hand_size": 3})
    sockets = start([host.join(code), Guest(site, "Bo").join(code)])
    play_round(sockets)
    view = sockets[1].view
    assert view["hand_sizes"][view["round_winner"]] == 0
    for socket in sockets:
        socket.close()


def test_the_arena_is_exported_with_its_constants_library_and_licence(installed, tmp_path):
    ended = run_command("export-arena", tmp_path, program=installed, PYTHONPATH="")
    assert ended.returncode == 0, ended.stderr
    assert '"half_width": 30' in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert list(tmp_path.glob("assets/*/vendor/three/three.core.js"))
    assert "MIT License" in (tmp_path / "LICENSE.txt").read_text(encoding="utf-8")


def test_translations_are_compiled(installed, tmp_path):
    script = "from django.utils.translation import *; activate('eo'); print(gettext('Your turn'))"
    ended = run_command("shell", "-v0", "-c", script, program=installed, DATA_DIR=tmp_path)
    assert ended.stdout.strip() == "Via vico"
