import pytest
from django.templatetags.static import static

from unoproject import assets


@pytest.fixture
def source(settings, tmp_path):
    """The one static file of a site that fingerprints its files."""
    (tmp_path / "sources").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "sources"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "served"
    settings.STORAGES = settings.STORAGES | {
        "staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"}
    }
    return tmp_path / "sources" / "site.css"


def start_and_find(settings):
    assets.collect_if_changed()
    return settings.STATIC_ROOT / static("site.css").removeprefix("/static/")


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
