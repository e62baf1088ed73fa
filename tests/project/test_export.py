"""`export-arena`: what it writes, and what it refuses to write over."""

import re
import shutil

import pytest

from tests.support.pages import import_map
from tests.support.server import run_command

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


def test_exporting_again_keeps_what_the_operator_added_and_drops_old_assets(earlier):
    assert f'window.ARENA_SERVER = "{SERVER}";' in read(earlier / "env.js")
    edited = "// Ours.\nwindow.ARENA_SERVER = 'http://old.example';\n"
    (earlier / "env.js").write_text(edited)
    (earlier / "CNAME").write_text("arena.example.com")
    (earlier / "assets/older").mkdir()
    export(earlier)
    assert (read(earlier / "env.js"), read(earlier / "CNAME")) == (edited, "arena.example.com")
    assert not (earlier / "assets/older").exists()

    export(earlier, "--server", SERVER)
    assert read(earlier / "env.js") == f'// Ours.\nwindow.ARENA_SERVER = "{SERVER}";\n'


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
