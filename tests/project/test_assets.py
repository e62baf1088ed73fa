import pytest
from django.templatetags.static import static

from unoproject import assets
from unoproject.slimming import without_comments


@pytest.fixture
def source(settings, tmp_path):
    """The one static file of a site that fingerprints its files."""
    (tmp_path / "sources").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "sources"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "served"
    settings.STORAGES = settings.STORAGES | {
        "staticfiles": {"BACKEND": "unoproject.slimming.SlimStorage"}
    }
    yield tmp_path / "sources" / "site.css"
    assets.release.cache_clear()


def start_and_find(settings, name="site.css"):
    assets.collect_if_changed()
    return settings.STATIC_ROOT / static(name).removeprefix("/static/")


def test_a_changed_file_is_served_at_a_new_address_after_a_restart(settings, source):
    source.write_text("a { color: red }")
    before = start_and_find(settings)
    source.write_text("a { color: tan }")
    after = start_and_find(settings)
    assert after.read_text() == "a { color: tan }"
    assert not before.exists()


def test_unchanged_files_are_not_collected_again(settings, source):
    source.write_text("a { color: red }")
    start_and_find(settings).write_text("left alone")
    assert start_and_find(settings).read_text() == "left alone"


def test_a_sheet_is_served_with_its_imports_and_changes_address_with_them(settings, source):
    styles = source.parent / "css"
    (styles / "room").mkdir(parents=True)
    (styles / "fox.svg").write_text("<svg/>")
    (styles / "room/room.css").write_text('/* Why. */\n@import url("../faces.css");')
    (styles / "faces.css").write_text('a { background: url("fox.svg"), url("data:,") }')
    before = start_and_find(settings, "css/room/room.css")
    fox = start_and_find(settings, "css/fox.svg").name
    assert before.read_text() == f'\na {{ background: url("../{fox}"), url("data:,") }}'

    (styles / "faces.css").write_text("a { color: tan }")
    assert start_and_find(settings, "css/room/room.css") != before


SCRIPTS = {
    "a line comment goes": ("  // Why.\n  run();", "\nrun();"),
    "a block goes, and its lines stay": ("/**\n * Why.\n */\nrun();", "\n\n\nrun();"),
    "slashes in a string stay": ('go("a // b /* c */");', 'go("a // b /* c */");'),
    "code between two comments stays": ("/* a */ run(); /* b */", "/* a */ run(); /* b */"),
    "a licence stays": ("/**\n * @license\n */\n/* b */", "/**\n* @license\n*/\n"),
    "a comment that opens a line stays": ("/** T */ (a);\n/* b */", "/** T */ (a);\n"),
    "a type in a line goes": ("(/** @type {{id: A}} */ a) => /** @type {B} */ (a)", "(a) => (a)"),
}


@pytest.mark.parametrize(("written", "served"), SCRIPTS.values(), ids=SCRIPTS)
def test_slimming_a_script(written, served):
    assert without_comments(written) == served


def test_only_the_catalog_of_this_release_and_a_language_may_be_kept(client):
    def caching(**query):
        return client.get("/i18n/catalog.js", query)["Cache-Control"]

    release = client.get("/release").text
    assert "immutable" in caching(release=release, language="zh-hans")
    assert "no-store" in caching(release="older", language="zh-hans")
    assert "no-store" in caching(release=release, language="../xx")
    assert "no-store" in caching()
