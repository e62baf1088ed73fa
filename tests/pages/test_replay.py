"""A finished match's replay: what its page and its data hold."""

import json
import re

import pytest

from game.engines.catalog import GAMES
from game.models import Match, Member, Result
from lobby.models import Player
from tests.pages.finished import deal, end_early, play
from tests.pages.helpers import open_room, words

SHORT = {"uno": {"target": 60, "hand_size": 3}, "skipbo": {"stock_size": 5}}


def told(page):
    assert page.status_code == 200, words(page)
    return json.loads(re.search(r'<script id="replay".*?>(.*?)</script>', page.text)[1])


def steps(client, match, **query):
    return client.get(f"/api/v1/matches/{match.pk}/steps", query)


def all_steps(client, match, view):
    found, first = [], 0
    while first is not None:
        chunk = steps(client, match, view=view, first=first, count=25).json()
        found, first = found + chunk["steps"], chunk["next"]
    return found


def as_json(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("slug", GAMES)
def test_each_view_shows_what_it_showed_in_the_match(client, guest, slug, monkeypatch):
    match, game = deal(guest, slug, rules=SHORT[slug]), GAMES[slug]
    played = play(match)
    for rule in ("start", "apply", "legal", "next_round"):
        monkeypatch.setattr(type(game), rule, lambda *_: pytest.fail("the rules were run again"))

    for view, seat in {"0": 0, "1": 1, "watcher": None, "all": None}.items():
        assert all_steps(client, match, view) == as_json(
            [
                {
                    "number": at.version,
                    "view": game.teaching_view(at.state)
                    if view == "all"
                    else game.view(at.state, seat),
                    "events": [event.seen_by(seat) for event in at.events],
                }
                for at in played
            ]
        )


def test_the_page_outlines_the_match_and_opens_at_your_own_seat(client, guest):
    match = deal(guest, rules={"target": 150, "hand_size": 3})
    played = play(match)
    replay = told(client.get(f"/matches/{match.pk}/replay"))
    deals = [at.version for at in played if any(event.type == "dealt" for event in at.events)]
    assert (replay["match"]["rounds"], replay["match"]["last"]) == (deals, played[-1].version)
    assert [(seat["name"], seat["bot"]) for seat in replay["room"]["seats"]] == [
        ("Mei", False),
        ("Pixel", True),
    ]
    assert (replay["seat"], replay["match"]["ended_early"]) == (0, False)


def test_a_match_that_was_ended_early_replays_as_far_as_it_went(client, guest):
    match = deal(guest, rules={"hand_size": 15})
    play(match, most=12)
    replay = told(client.get(f"/matches/{end_early(match).pk}/replay"))
    assert (replay["match"]["last"], replay["match"]["ended_early"]) == (12, True)
    assert [step["number"] for step in all_steps(client, match, "all")] == list(range(13))
    assert [seat["bot"] for seat in replay["room"]["seats"]] == [False, True]
    assert replay["seat"] == 0


def test_a_seat_wears_its_own_persons_avatar_in_new_and_older_matches(client, guest):
    guest.pick_avatar("dragon")
    match = deal(guest, rules={"hand_size": 15})
    play(match, most=12)
    end_early(match)
    namesake = Player.objects.create_guest("Mei")
    Member.objects.create(room=match.room, player=namesake, name="Mei", avatar="pig")
    for _has_stints in (True, False):
        replay = told(client.get(f"/matches/{match.pk}/replay"))
        assert [seat["avatar"] for seat in replay["room"]["seats"]] == ["dragon", "bot"]
        assert replay["seat"] == 0
        match.stints.all().delete()


def test_a_match_stored_before_later_rules_existed_still_replays(client, guest):
    match = end_early(deal(guest))
    state = {"format": 1, "hands": ["R1 G2", "B3"], "draw_pile": "Y1 Y2", "discards": "R5"}
    state |= {"color": "red", "turn": 0, "direction": 1, "dealer": 1, "scores": [0, 0]}
    state |= {"round": 1, "shuffles": 1}
    match.moves.update(state=state, events=[])
    Match.objects.update(rules={"stacking": "same", "target": 500})
    assert told(client.get(f"/matches/{match.pk}/replay"))["room"]["rules"]["stacking"] == "same"
    assert all_steps(client, match, "all")[0]["view"]["hands"] == [["R1", "G2"], ["B3"]]


def test_a_chunk_costs_the_same_few_queries_wherever_it_lies(
    client, guest, django_assert_num_queries
):
    match = deal(guest, rules={"target": 5000}, public=True)
    play(match, most=260)
    end_early(match)
    client.logout()
    for first, count, following in [(0, 200, 200), (200, 61, None), (999, 0, None)]:
        with django_assert_num_queries(2):
            chunk = steps(client, match, first=first).json()
        assert (len(chunk["steps"]), chunk["next"]) == (count, following)


@pytest.mark.parametrize(
    "query",
    [{"view": "2"}, {"view": "-1"}, {"view": "²"}, {"view": "\0"}, {"first": 10**30}, {"count": 0}],
    ids=repr,
)
def test_a_bad_query_names_its_field(client, guest, query):
    refused = steps(client, end_early(deal(guest)), **query)
    assert (refused.status_code, refused.json()["fields"].keys()) == (400, query.keys())


def test_the_record_downloads_under_its_game_and_date(client, guest):
    match = end_early(deal(guest))
    record = client.get(told(client.get(f"/matches/{match.pk}/replay"))["record"])
    name = f"uno-{match.started_at.date()}-match-{match.pk}.json"
    assert record["Content-Disposition"] == f'attachment; filename="{name}"'


def test_a_name_stays_text_in_the_page(client, guest):
    match = end_early(deal(guest))
    Match.objects.update(players=["</script><b>", "Pixel"])
    page = client.get(f"/matches/{match.pk}/replay")
    assert "<b>" not in page.text
    assert told(page)["room"]["seats"][0]["name"] == "</script><b>"


def test_an_arena_match_says_that_it_has_no_replay(client, guest):
    room = open_room(guest, "arena")
    match = Match.objects.create(
        room=room, game="arena", rules={}, players=["Mei"], ended_at=room.created_at
    )
    Result.objects.create(match=match, seat=0, player=guest, score=1, won=True)
    page = client.get(f"/matches/{match.pk}/replay")
    assert (page.status_code, steps(client, match).status_code) == (404, 404)
    assert "The arena has no replays" in words(page)


@pytest.mark.parametrize("number", [0, 10**30])
def test_a_match_that_does_not_exist_is_not_found(client, number):
    assert client.get(f"/matches/{number}/replay").status_code == 404
