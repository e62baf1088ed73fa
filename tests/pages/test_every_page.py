"""What holds for all pages, the error pages included."""

import pytest
from django.template.loader import render_to_string

from tests.pages.helpers import Page, open_room, words

FOR_STRANGERS = ["/", "/games/uno/new", "/r/{code}", "/accounts/login/", "/accounts/signup/", "/no"]
FOR_STRANGERS += ["/games/arena/new", "/games/arena/rules"]
FOR_THE_HOST = ["/accounts/", "/accounts/logout/", "/accounts/password/change/"]
FOR_THE_HOST += ["/r/{code}/settings"]


@pytest.mark.parametrize("address", FOR_STRANGERS + FOR_THE_HOST)
def test_a_page_is_labelled_and_keeps_to_its_content_policy(client, account, address):
    room = open_room(account, public=True)
    if address in FOR_THE_HOST:
        client.force_login(account)
    response = client.get(address.format(code=room.code))
    page = Page(response)

    assert "default-src 'self'" in response["Content-Security-Policy"]
    attributes = {name for _tag, attrs in page.elements for name in attrs}
    assert not [name for name in attributes if name.startswith(("on", "hx-on", "style"))]
    assert not [link for link in page.values_of("src") + page.values_of("href") if "//" in link]

    ids = page.values_of("id")
    assert len(ids) == len(set(ids))
    described_by = " ".join(page.values_of("aria-describedby")).split()
    assert {*page.values_of("for"), *described_by} <= set(ids)
    assert [tag for tag, _attrs in page.elements].count("h1") == 1


def test_a_missing_page_offers_the_way_home(client):
    response = client.get("/no/such/page")
    assert response.status_code == 404
    assert "Back to the games" in words(response)


@pytest.mark.parametrize("status", [400, 403, 404, 429, 500, 503])
def test_an_error_page_needs_no_request_and_no_database(status, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Back to the games" in render_to_string(f"{status}.html")


def test_the_site_goes_by_its_own_name(client, settings):
    settings.SITE_NAME = "Friday Cards"
    assert "Friday Cards" in words(client.get("/"))
    assert "Game Night" not in client.get("/").text


@pytest.mark.parametrize("address", FOR_STRANGERS + FOR_THE_HOST)
def test_a_page_switches_language_and_comes_back(client, account, address):
    if address in FOR_THE_HOST:
        client.force_login(account)
    address = address.format(code=open_room(account).code)
    for language in ("zh-hans", "en"):
        attrs, values = Page(client.get(address)).language_form
        assert client.post(attrs["action"], values, headers={"Referer": address}).url == address
        assert Page(client.get(address)).values_of("lang")[0] == language
