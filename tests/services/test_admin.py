import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import reverse
from django.utils import timezone

from game.models import Lease, Match, Result, Room, Standing
from game.services import chat, matches

REGISTERED = set(apps.get_app_config("game").get_models()) & set(admin.site._registry)
MODELS = sorted(REGISTERED - {Standing}, key=str)


@pytest.fixture
def match(party):
    bo = party.welcome("<b>Bo</b>")
    chat.say(party.id, party.host.pk, "<b>hello</b>")
    chat.report(party.id, bo.pk, party.room.chat.last().pk)
    matches.start(party.id, party.host.pk)
    match = party.roster.room.match
    Result.objects.create(match=match, seat=0, name="Ada", score=0, won=False)
    Lease.objects.create(room=party.room, process=party.process, expires_at=timezone.now())
    return match


def page(client, model, view, *arguments, **query):
    name = f"admin:game_{model._meta.model_name}_{view}"
    return client.get(reverse(name, args=arguments), query)


def test_rooms_seats_matches_moves_and_results_are_in_the_admin():
    assert {"Room", "Seat", "Match", "Move", "Result"} <= {model.__name__ for model in MODELS}


@pytest.mark.parametrize("model", MODELS)
def test_each_can_be_found_by_code_and_read_but_not_added(admin_client, match, model):
    found = page(admin_client, model, "changelist", q=match.room.code).context["cl"].result_list
    detail = page(admin_client, model, "change", list(found)[-1].pk)
    assert detail.status_code == 200
    assert "<b>" not in detail.text
    assert page(admin_client, model, "add").status_code == 403


def test_the_seed_and_the_cards_show_only_once_the_match_is_over(admin_client, match):
    deal = match.moves.get()

    def secrets_shown():
        return [
            match.seed in page(admin_client, Match, "change", match.pk).text,
            deal.state["draw_pile"] in page(admin_client, type(deal), "change", deal.pk).text,
        ]

    assert secrets_shown() == [False, False]
    Match.objects.update(ended_at=timezone.now())
    assert secrets_shown() == [True, True]


def test_a_move_goes_only_with_its_whole_room(admin_client, match):
    deal = match.moves.get()
    assert page(admin_client, type(deal), "delete", deal.pk).status_code == 403
    admin_client.post(reverse("admin:game_room_delete", args=[match.room_id]), {"post": "yes"})
    assert not Room.objects.exists()
