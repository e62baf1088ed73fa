"""An admin who has played in a running match can't see its hidden cards."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from game.models import Look, Move, Seat
from game.runtime.progress import Progress
from game.services import hot_seat, matches, moderation, moves, passes, presence, seats
from game.services.errors import NotAllowed
from lobby.models import ApiToken, Player
from tests.support.staff import staff_client

HIDDEN = "You have played in this match, so its cards stay hidden."


def deal(party):
    """The match, after a move in which a card was drawn."""
    seats.add_bot(party.id, party.host.pk, "normal")
    moderation.open_bot_seats(party.id, party.host.pk, is_open=True)
    matches.start(party.id, party.host.pk)
    match = party.roster.room.match
    # The card that the real deal turned up might be one of the secrets below.
    match.moves.update(events=[])
    now = Progress.read(match, match.moves.get(), None)
    state = now.game.from_setup(
        match.rules,
        {
            "hands": ["G1 G2", "G3 G4", "G6 G7"][: len(match.players)],
            "discard": "R5",
            "draw": "B9 Y8",
        },
    )
    drawn = Progress(match, state, 0, [], now.ordered).move(0, "draw", Move.Source.BOT)
    assert moves.append([drawn.draft]) == [True]
    return match


def secrets_on_show(client, match):
    last = match.moves.last()
    pages = [
        f"/admin/game/{page}"
        for page in (
            *(f"room/{match.room_id}/change/", f"room/{match.room_id}/delete/"),
            *(f"match/{match.pk}/change/", "match/", "move/", f"move/{last.pk}/change/"),
        )
    ]
    answers = [client.get(page) for page in pages]
    assert {answer.status_code for answer in answers} == {200}
    text = "".join(answer.text for answer in answers)
    secrets = {"hand": "Green 1", "drawn": "drew Blue 9", "stored": "G1 G2", "seed": match.seed}
    return {name for name, secret in (secrets | {"pile": "Yellow 8"}).items() if secret in text}


def ask_for_hands(client, match):
    return client.post(f"/admin/game/match/{match.pk}/hands/", follow=True)


def seated(party, admin):
    party.connect(admin)
    return deal(party)


def replaced(party, admin):
    match = seated(party, admin)
    seats.leave(party.id, admin.pk)
    presence.sit(party.connect(Player.objects.create_guest("Cy")), 1)
    assert not Seat.objects.filter(player=admin).exists()
    return match


def moved_to_another_device(party, admin):
    match = seated(party, admin)
    passes.redeem(party.id, passes.issue(party.id, admin.pk, 1), Player.objects.create_guest("Cy"))
    return match


def beside_a_companion(party, admin):
    party.welcome("Cy", companion_of=admin.pk)
    return deal(party)


@pytest.mark.parametrize("play", [seated, replaced, moved_to_another_device, beside_a_companion])
def test_an_admin_who_has_played_is_shown_nothing(party, admin_client, admin_user, play):
    match = play(party, admin_user)
    assert HIDDEN in ask_for_hands(admin_client, match).text
    assert not Look.objects.exists()
    Look.objects.create(match=match, player=admin_user)
    assert secrets_on_show(admin_client, match) == set()


def test_nor_is_the_host_of_a_game_on_one_device(admin_client, admin_user):
    room = hot_seat.start(admin_user, "uno", {}, [hot_seat.Sitter("Al"), hot_seat.Sitter("Bo")])
    assert HIDDEN in ask_for_hands(admin_client, room.match).text
    assert not Look.objects.exists()


def test_another_admin_sees_the_hands_after_asking_and_that_is_logged(party, admin_client):
    match = deal(party)
    admin_client.get(f"/admin/game/match/{match.pk}/hands/")
    assert secrets_on_show(admin_client, match) == set()
    ask_for_hands(admin_client, match)
    assert secrets_on_show(admin_client, match) == {"hand", "drawn"}
    assert LogEntry.objects.get().change_message == "Looked at the hands."

    colleague = Client()
    colleague.force_login(Player.objects.create_superuser("colleague"))
    assert secrets_on_show(colleague, match) == set()


def test_an_admin_who_has_looked_takes_no_seat_until_the_next_match(
    party, admin_client, admin_user
):
    ask_for_hands(admin_client, deal(party))
    companion = party.connect(Player.objects.create_guest("Cy"), companion_of=admin_user.pk)
    for tab in (party.connect(admin_user), companion):
        with pytest.raises(NotAllowed, match="Every hand has been shown"):
            presence.sit(tab, 1)
    with pytest.raises(NotAllowed, match="Every hand has been shown"):
        passes.redeem(party.id, passes.issue(party.id, party.host.pk, 0), admin_user)

    matches.end(party.id, party.host.pk)
    assert party.roster.is_seated(admin_user.pk)


@pytest.mark.parametrize(
    "query",
    [
        "match/?seed__startswith=a",
        "match/?seed__gt=8",
        "move/?state__hands__icontains=G1",
        "move/?events__0__2__cards__0=B9",
        "move/?match__seed__gt=8",
        "room/?match__seed__gt=8",
        "result/?match__moves__state__icontains=G1",
        "match/?_to_field=seed&_popup=1",
    ],
)
def test_an_address_cannot_ask_about_a_hidden_field(admin_client, query):
    assert admin_client.get(f"/admin/game/{query}").status_code == 400


def test_a_search_reads_no_hidden_field(party, admin_client):
    match = deal(party)
    for model, secret in {"match": match.seed, "move": "B9", "room": "G1"}.items():
        assert (
            not admin_client.get(f"/admin/game/{model}/", {"q": secret}).context["cl"].result_list
        )


def test_a_seated_admin_gets_no_key_to_a_rivals_seat(party, admin_client, admin_user):
    seated(party, admin_user)
    rival = party.host.pk
    assert admin_client.post("/admin/lobby/apitoken/add/", {"player": rival}).status_code == 403
    assert admin_client.post(f"/admin/lobby/player/{rival}/password/").status_code == 403
    assert not ApiToken.objects.exists()


def test_the_hands_hide_again_from_staff_who_lose_the_permission(party):
    match = deal(party)
    client = staff_client("view_match")
    Look.objects.create(match=match, player=client.player)
    assert "Green 1" not in client.get(f"/admin/game/match/{match.pk}/change/").text
