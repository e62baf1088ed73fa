"""The API's description, held to the routes and to their real answers."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from game.engines.catalog import CATALOG
from lobby.api import me
from lobby.api.protocol import unknown_route
from lobby.models import ApiToken
from tests.pages.finished import deal, play

JSON = "application/json"
ONE_SHORT_ROUND = {"target": 0, "hand_size": 2}


@pytest.fixture
def description(client):
    return client.get("/api/v1/openapi.json").json()


def operations_in(description):
    return {(method.upper(), path) for path, one in description["paths"].items() for method in one}


def routes(patterns, prefix="/"):
    for entry in patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        elif entry.callback is not unknown_route:
            yield re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", prefix + str(entry.pattern))


class Caller:
    """Holds each body and answer to the description, and notes the operations that succeeded."""

    def __init__(self, description, player=None):
        token = {"Authorization": f"Bearer {ApiToken.objects.issue(player)}"} if player else {}
        self.client, self.succeeded = Client(headers=token), set()
        schemas = description["components"]["schemas"]
        # A client must put up with new fields, but here each one has to be described.
        closed = {name: one | {"additionalProperties": False} for name, one in schemas.items()}
        self._paths, self._root = description["paths"], {"components": {"schemas": closed}}

    def __call__(self, method, path, body=None, query=None, expect=None, **parts):
        operation = self._paths[path][method.lower()]
        send = getattr(self.client, method.lower())
        given = {} if body is None else {"data": body, "content_type": JSON}
        answer = send(path.format(**parts), query_params=query, **given)
        assert answer.status_code == expect if expect else answer.status_code < 300, answer.text
        if not expect:
            self.succeeded.add((method, path))
            assert set(query or ()) <= {one["name"] for one in operation.get("parameters", ())}
            if body is not None:
                self._validate(body, operation["requestBody"])
        described = operation["responses"][str(answer.status_code)]
        if JSON not in described.get("content", ()):
            return answer.text
        self._validate(answer.json(), described)
        return answer.json()

    def _validate(self, data, described):
        Draft202012Validator(described["content"][JSON]["schema"] | self._root).validate(data)


def test_it_is_valid_openapi(description):
    OpenAPIV31SpecValidator(description).validate()
    assert description["servers"] == [{"url": "http://testserver"}]


def test_it_has_every_route_and_method_and_no_other(client, description):
    routed = {("GET", "/healthz"), ("GET", "/metrics")}
    for path in routes(get_resolver().url_patterns):
        if path.startswith("/api/"):
            allowed = client.trace(re.sub(r"{\w+}", "1", path))["Allow"].split(", ")
            routed |= {(method, path) for method in allowed if method != "HEAD"}
    assert operations_in(description) == routed


def test_every_operations_real_answer_fits_it(description, account, settings):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    call, match = Caller(description, account), deal(account, rules=ONE_SHORT_ROUND)
    play(match)
    call("POST", "/api/v1/guests", {"name": "Robo"})
    for slug, game in CATALOG.items():
        rules = {option.key: option.default for option in game.options}
        call("POST", "/api/v1/rooms", {"game": slug, "rules": rules, "public": True})
    call("POST", "/api/v1/quick-play", {"game": "uno"})
    call("GET", "/api/v1/arenas/{code}", code=call("POST", "/api/v1/arenas")["code"])
    assert call("GET", "/api/v1/rooms", query={"game": "uno", "page": 1})["rooms"]
    assert match.room.code in [room["code"] for room in call("GET", "/api/v1/me")["rooms"]]
    assert call("GET", "/api/v1/me/matches")["matches"][0]["id"] == match.pk
    key = call("POST", "/api/v1/matches/{match_id}/share", match_id=match.pk)["key"]
    for end in ("record", "replay", "steps"):
        call("GET", f"/api/v1/matches/{{match_id}}/{end}", query={"share": key}, match_id=match.pk)
    call("DELETE", "/api/v1/matches/{match_id}/share", match_id=match.pk)
    call.client.defaults["HTTP_HOST"] = "localhost"
    for path in ("/api/v1/openapi.json", "/healthz", "/metrics"):
        call("GET", path)
    assert call.succeeded == operations_in(description)


def test_real_errors_fit_it(description, account, guest):
    call, record = Caller(description, account), "/api/v1/matches/{match_id}/record"
    assert call("POST", "/api/v1/rooms", {"game": "uno", "seats": 11}, expect=400)["fields"]
    call("GET", "/api/v1/me/matches", query={"before": 10**30}, expect=400)
    call("GET", "/api/v1/arenas/{code}", code="AAAAAA", expect=404)
    call("GET", record, match_id=deal(guest).pk, expect=403)
    call("GET", record, match_id=deal(account).pk, expect=409)
    call("GET", "/metrics", expect=403)


def test_just_what_is_said_to_need_a_token_is_refused_without_one(description, guest):
    call, match = Caller(description), deal(guest, rules=ONE_SHORT_ROUND, public=True)
    play(match)
    for method, path in operations_in(description):
        ways = description["paths"][path][method.lower()].get("security") or [{}]
        address = path.format(match_id=match.pk, code="AAAAAA")
        assert (call.client.generic(method, address).status_code == 401) is ({} not in ways), path


def test_your_matches_come_in_pages_newest_first(description, account, guest, monkeypatch):
    monkeypatch.setattr(me, "MATCHES_PER_PAGE", 2)
    played = [deal(player, rules=ONE_SHORT_ROUND) for player in (account, guest, account, account)]
    for match in played:
        play(match)
    call = Caller(description, account)
    first = call("GET", "/api/v1/me/matches")
    second = call.client.get(first["next"]).json()
    listed = [match["id"] for match in first["matches"] + second["matches"]]
    assert (listed, second["next"]) == ([played[at].pk for at in (3, 2, 0)], None)
    assert call("GET", "/api/v1/me/matches", query={"game": "skipbo"})["matches"] == []
