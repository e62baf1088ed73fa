import pytest

LAN = {"REMOTE_ADDR": "192.168.1.20"}
ASKERS = {
    "this machine": ({}, "", 200),
    "this machine over IPv6": ({"REMOTE_ADDR": "::1", "HTTP_HOST": "[::1]:8000"}, "", 200),
    "this machine, though there is a token": ({}, "secret", 200),
    "another machine": (LAN, "", 403),
    "a proxy on this machine": ({"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, "", 403),
    "a tunnel that adds no header": ({"HTTP_HOST": "party.local"}, "", 403),
    "the token from anywhere": (LAN | {"HTTP_AUTHORIZATION": "Bearer secret"}, "secret", 200),
    "a wrong token": (LAN | {"HTTP_AUTHORIZATION": "Bearer sécret"}, "secret", 403),
    "an empty token when none is set": (LAN | {"HTTP_AUTHORIZATION": "Bearer "}, "", 403),
}


@pytest.mark.parametrize(("asker", "token", "status"), ASKERS.values(), ids=ASKERS)
def test_metrics_are_for_this_machine_or_the_token(db, client, settings, asker, token, status):
    settings.METRICS_TOKEN = token
    answer = client.get("/metrics", **{"HTTP_HOST": "localhost:8000"} | asker)
    assert (answer.status_code, "unoproject_rooms" in answer.text) == (status, status == 200)


def test_rooms_and_ticks_are_listed_before_there_is_any(db, client):
    text = client.get("/metrics", HTTP_HOST="localhost").text
    assert 'unoproject_rooms{game="arena",status="playing"} 0.0' in text
    assert "unoproject_tick_seconds_count " in text
