"""Which language a person gets."""

import pytest

from tests.pages.helpers import Page, words

BROWSERS = {
    "zh-CN,zh;q=0.9,en;q=0.8": "zh-hans",
    "zh": "zh-hans",
    "zh-Hans-SG": "zh-hans",
    "zh-TW": "zh-hans",
    "en-GB,zh;q=0.5": "en",
    "fr,zh-CN;q=0.5": "zh-hans",
    "fr": "en",
    "": "en",
}


@pytest.mark.parametrize(("accepted", "language"), BROWSERS.items())
def test_the_browser_chooses_the_language(client, db, accepted, language):
    response = client.get("/", headers={"Accept-Language": accepted})
    assert Page(response).values_of("lang")[0] == language
    assert ("创建房间" in words(response)) is (language == "zh-hans")


def test_the_switch_outranks_the_browser_and_returns_to_the_page(client, db):
    here = "http://testserver/games/uno/new?stacking=same"
    switched = client.post("/i18n/setlang/", {"language": "zh-hans"}, headers={"Referer": here})
    assert switched.url == here
    assert "创建房间" in words(client.get(here, headers={"Accept-Language": "en"}))
