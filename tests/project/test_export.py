"""`export-arena`: what it writes, and what it refuses to write over."""

import re
import shutil

import pytest
from django.core.management import CommandError

from tests.support.pages import import_map
from tests.support.server import run_command
from unoproject.export import env
from unoproject.export.folder import write

SERVER = "https://games.example.com"


def export(folder, *options, **variables):
    ended = run_command("export-arena", folder, *options, **variables)
    assert ended.returncode == 0, ended.stderr


def refusal(*arguments):
    ended = run_command("export-arena", *arguments)
    assert (ended.returncode, ended.stdout) == (1, "")
    (line,) = ended.stderr.splitlines()
    return line


def read(file):
    return file.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It is made in a new repository, with nowhere to keep data and no database."""
    folder = tmp_path_factory.mktemp("export")
    (folder / "file").touch()
    (folder / "site/.git").mkdir(parents=True)
    nothing = {"DATA_DIR": folder / "file/data", "DATABASE_URL": "nonsense"}
    export(folder / "site", "--server", f"{SERVER}/", SITE_NAME="Friday Club", **nothing)
    return folder / "site"


@pytest.fixture
def earlier(site, tmp_path):
    return shutil.copytree(site, tmp_path / "earlier")


@pytest.mark.parametrize("name", ["index.html", "zh-hans.html"])
def test_every_address_is_relative_and_leads_to_a_file(site, name):
    page = read(site / name)
    links = [*re.findall(r'(?:src|href)="([^"]+)"', page), *import_map(page).values()]
    found = [(site, link) for link in links]
    for sheet in site.rglob("*.css"):
        links = re.findall(r'url\("(?!data:|#)([^"#]+)', read(sheet))
        found += [(sheet.parent, link) for link in links]
    assert any(link.endswith("nunito.woff2") for _, link in found)
    assert [link for base, link in found if link[0] == "/" or not (base / link).is_file()] == []
    assert "Friday Club</title>" in page


def test_it_has_the_arena_with_its_licences_and_nothing_of_the_card_games(site):
    (assets,) = (site / "assets").iterdir()
    assert {part.name for part in (assets / "js").iterdir()} == {"arena", "lobby", "site"}
    assert not (assets / "js/site/hand-motion.js").exists()
    for library in ("three", "lit-html", "fonts"):
        assert (assets / "vendor" / library / "LICENSE.txt").stat().st_size
    three = read(assets / "vendor/three/three.core.js")
    assert "Copyright" in three[:100]
    assert "@param" not in three
    assert "MIT License" in read(site / "LICENSE.txt")
    assert (site / ".nojekyll").exists()
    # With a trademark on show, the page would need the site's not-affiliated line.
    for file in [*site.glob("*.html"), *assets.glob("*.js")]:
        assert not re.search("UNO|Skip-Bo", read(file))


def test_exporting_again_keeps_what_the_operator_added(earlier):
    assert f'window.ARENA_SERVER = "{SERVER}";' in read(earlier / "env.js")
    edited = "// Ours.\nwindow.ARENA_SERVER = 'http://old.example';\n"
    (earlier / "env.js").write_text(edited)
    (earlier / "CNAME").write_text("arena.example.com")
    (earlier / "assets/logo.svg").write_text("<svg/>")
    export(earlier)
    assert (read(earlier / "env.js"), read(earlier / "CNAME")) == (edited, "arena.example.com")
    assert read(earlier / "assets/logo.svg") == "<svg/>"
    assert not list(earlier.rglob("*.yours-*"))

    export(earlier, "--server", SERVER)
    assert read(earlier / "env.js") == f'// Ours.\nwindow.ARENA_SERVER = "{SERVER}";\n'


def test_old_assets_go_unless_they_were_edited(tmp_path):
    old = ["assets/1/js/a.js", "assets/1/css/a.css", "assets/1/img/a.svg"]
    write(tmp_path, dict.fromkeys(old, b"old\n"), None)
    (tmp_path / old[1]).write_bytes(b"mine\n")
    (tmp_path / old[2]).write_bytes(b"old\r\n")
    assert write(tmp_path, {"assets/2/js/a.js": b"new\n"}, None) == []
    assert [part.name for part in (tmp_path / "assets/1").iterdir()] == ["css"]
    assert read(tmp_path / old[1]) == "mine\n"


def test_each_edit_of_a_page_is_set_aside(earlier):
    (earlier / "index.html.yours-1").write_text("First.")
    (earlier / "index.html").write_text("Second.")
    assert "index.html.yours-2" in run_command("export-arena", earlier).stdout
    assert [read(earlier / f"index.html.yours-{n}") for n in (1, 2)] == ["First.", "Second."]
    assert "importmap" in read(earlier / "index.html")


@pytest.mark.parametrize(
    "script",
    [
        b"\xef\xbb\xbfwindow.ARENA_SERVER = %b;\r\n",
        b"// caf\xe9\rwindow.ARENA_SERVER=%b // Ours.\r",
        b'/*\nwindow.ARENA_SERVER = "spare";\n*/\nwindow.ARENA_SERVER =\n  %b',
    ],
)
def test_only_the_address_in_env_js_changes(tmp_path, script):
    (file := tmp_path / "env.js").write_bytes(script % b"'http://old.example'")
    assert env.wanted(file, SERVER) == script % f'"{SERVER}"'.encode()


@pytest.mark.parametrize(
    "script",
    [
        'window.ARENA_SERVER = "http://" + location.hostname;',
        'window.ARENA_SERVER = ""\n  || "http://a.example";',
        'window.ARENA_SERVER = "a";\nif (location.port) {\n  window.ARENA_SERVER = "b";\n}',
        '/*\nwindow.ARENA_SERVER = "spare";\n*/',
    ],
)
def test_a_cleverer_env_js_is_kept_and_overruled_once(tmp_path, script):
    (file := tmp_path / "env.js").write_text(script)
    for server in ("http://first.example", SERVER):
        write(tmp_path, {}, server)
    assert read(file) == f'{script}\nwindow.ARENA_SERVER = "{SERVER}";\n'


def test_an_env_js_in_utf_16_is_not_garbled(tmp_path):
    (file := tmp_path / "env.js").write_text("// Ours.", encoding="utf-16")
    with pytest.raises(CommandError, match="Save it as UTF-8"):
        write(tmp_path, {"index.html": b""}, SERVER)
    assert (list(tmp_path.iterdir()), file.read_text(encoding="utf-16")) == ([file], "// Ours.")


def test_someone_elses_files_are_left_alone(tmp_path):
    mine = tmp_path / "index.html"
    mine.write_text("Mine.")
    assert "is not an earlier export" in refusal(tmp_path)
    assert "is a file" in refusal(mine)
    assert f"Can't export to {mine / 'site'}" in refusal(mine / "site")
    assert (list(tmp_path.iterdir()), read(mine)) == ([mine], "Mine.")


def test_a_bad_server_is_named_before_anything_is_written(tmp_path):
    assert "--server must be an http" in refusal(tmp_path / "site", "--server", "ftp://a.example")
    assert not (tmp_path / "site").exists()
