"""Everything that each person receives in a match, checked against what was stored."""

import json
import re
from random import Random

import httpx
import pytest

from tests.support.client import Guest, choose, play_round, seated_table, start
from tests.support.positions import as_data, query

CARD = re.compile(r"(?<![\w-])(?:[RYGB][0-9SRD]|W4?)(?![\w-])")
RULES = {
    "official": {"target": 0},
    "hands that move": {"target": 0, "seven_swap": True, "zero_rotate": True, "uno_call": "auto"},
    "long draws": {"target": 0, "draw_until_playable": True, "stacking": "any", "jump_in": True},
}


def cards_in(data):
    return set(CARD.findall(data if isinstance(data, str) else json.dumps(data)))


def stored_states(server, match):
    rows = query(server, "SELECT state FROM game_move WHERE match_id = %s ORDER BY number", match)
    return [as_data(state) for (state,) in rows]


def may_know(state, seat):
    """By the rules: the discards, your hand, a hand you challenged, and all hands at the end."""
    known = cards_in(state["discards"])
    if "round_winner" in state:
        return known | cards_in(state["hands"])
    if seat is not None:
        known |= cards_in(state["hands"][seat])
    if "shown" in state and state["shown"][1] == seat:
        known |= cards_in(state["shown"][3])
    return known


def leaks(frames, states, seat):
    """The cards in these frames that `seat` had no right to when they came."""
    found, seen_so_far = [], set()
    for frame in frames:
        if frame["type"] == "state":
            version = frame["version"]
            allowed = may_know(states[version], seat)
            seen_so_far |= allowed
        else:
            allowed = seen_so_far
        if hidden := cards_in(frame) - allowed:
            found.append((frame, hidden))
    return found


def pages_of(socket):
    """Each page and API answer that this person can ask for while the match runs."""
    paths = [
        "/",
        "/rooms",
        f"/r/{socket.code}",
        f"/r/{socket.code}/settings",
        "/api/v1/rooms",
        f"/api/v1/matches/{socket.state['match']}/record",
    ]
    # A random nonce can spell a card.
    return [re.sub(r'nonce="[^"]*"', "", socket.guest.get(path).text) for path in paths]


class PageGuest(Guest):
    """Comes by the invitation page, and is known by a cookie as a browser is."""

    def __init__(self, server, name, code):
        self.server, self.name = server, name
        with httpx.Client(base_url=server.url, trust_env=False, verify=False) as browser:
            browser.get(f"/r/{code}")
            form = {"name": name, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
            assert browser.post(f"/r/{code}", data=form).is_redirect
            cookie = f"sessionid={browser.cookies['sessionid']}"
        self.headers = {"Cookie": cookie, "Origin": server.url}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_nobody_is_sent_a_hidden_card_or_the_seed(server, rules):
    (host,) = seated_table(server, 1, rules=rules, public=True)
    players = [host, *(PageGuest(server, name, host.code).join(host.code) for name in ("Bo", "Cy"))]
    watcher = PageGuest(server, "Di", host.code).join(host.code, "?watch=1")
    own_watching_tab = players[1].guest.join(host.code, "?watch=1")
    everyone = start([*players, watcher, own_watching_tab])
    pages = [page for socket in everyone for page in pages_of(socket)]
    assert any('id="room"' in page for page in pages)
    chance = Random(1)

    def pick_after_looking_around(legal):
        if chance.random() < 0.1:
            onlooker = chance.choice(everyone)
            onlooker.do("sync")
            onlooker.do("log")
            assert onlooker.try_move("play W4 red", version=10**6)["type"] == "error"
        return "challenge" if "challenge" in legal else choose(legal)

    play_round(everyone, pick_after_looking_around)

    match = host.state["match"]
    states = stored_states(server, match)
    ((seed,),) = query(server, "SELECT seed FROM game_match WHERE id = %s", match)
    for socket in everyone:
        assert {frame["version"] for frame in socket.of_type("state")} == set(range(len(states)))
        assert leaks(socket.frames, states, socket.seat) == []
        assert seed not in json.dumps(socket.frames)
    assert [page for page in pages if seed in page or cards_in(page)] == []
    # The check can fail: one seat's frames are full of what another may not know.
    assert leaks(players[0].frames, states, players[1].seat)
