"""Whatever the API is sent, it answers in JSON, and never with a 5xx."""

import json
from urllib.parse import quote

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engines.catalog import GAMES
from lobby.api.bodies import GuestBody, RoomBody
from tests.sockets.fuzz import wild
from tests.support.client import Guest

pytestmark = wild.IGNORE_OTHER_THREADS

FORMS = {"/api/v1/guests": GuestBody, "/api/v1/rooms": RoomBody}
OF_TYPE = {
    str: wild.strings,
    int: wild.numbers,
    bool: wild.booleans,
    dict: wild.rules(GAMES.values()),
}
CONTENT_TYPES = st.sampled_from(
    [
        "application/json",
        "application/json; charset=utf-16",
        "application/json; charset=nonsense",
        "application/x-www-form-urlencoded",
        "multipart/form-data",
        "",
    ]
)
in_address = (wild.any_text | wild.numbers).map(lambda it: quote(it, "", errors="surrogatepass"))


def bodies(form):
    fields = {name: wild.mostly(OF_TYPE[kind], wild.values) for name, kind in form.types.items()}
    # With a real game, the other fields are looked at too.
    known = (
        {"game": wild.mostly(wild.one_of_these(GAMES), fields.pop("game"))}
        if "game" in fields
        else {}
    )
    objects = st.fixed_dictionaries(known, optional=fields).map(wild.as_object)
    texts = wild.mostly(objects, wild.values | wild.broken(objects))
    return wild.mostly(texts.map(str.encode), st.binary(max_size=50))


@pytest.fixture(scope="module")
def web(server):
    signed = Guest(server).headers
    with httpx.Client(base_url=server.url, headers=signed, trust_env=False, timeout=20) as client:
        yield client


def assert_answered(response):
    assert response.status_code < 500, response.text
    answer = json.loads(response.content)
    assert response.is_success or (
        response.is_client_error and answer["code"] and answer["message"]
    )


@pytest.mark.parametrize("path", FORMS)
def test_any_body_is_taken_or_refused(web, path):
    taken = set()

    @wild.quickly(100)
    @given(bodies(FORMS[path]), CONTENT_TYPES)
    def post(body, content_type):
        response = web.post(path, content=body, headers={"Content-Type": content_type})
        assert_answered(response)
        taken.add(response.is_success)

    post()
    assert taken == {True, False}


@wild.quickly(60)
@given(
    address=st.sampled_from(["rooms?page=", "rooms?game=", "rooms?free=", "matches/%s/record"]),
    part=in_address.filter(lambda part: part.strip(".")),
)
def test_any_address_is_answered(web, address, part):
    assert_answered(web.get("/api/v1/" + (address % part if "%" in address else address + part)))
