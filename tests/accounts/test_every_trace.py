"""Logging in, the download and deletion each deal with every table that points at a player."""

import uuid

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission

from game.models import ChatLine, ChatReport, Look, Screen
from game.services import chat, clocks, hot_seat, matches
from lobby.models import ApiToken, Ban, Photo, Player
from tests.accounts.steps import browser_of, log_in, tables_that_hold
from tests.pages.helpers import submit

NAME = "Zephyrine"
MOVES, GOES = "it moves to the account", "it goes with the guest"
NO_GUEST_HAS_IT = "no guest has it"

# For each foreign key: what logging in does with it, and its part of the download.
TRACES = {
    "game.Room.host": (MOVES, "rooms"),
    "game.Member.player": (MOVES, "rooms"),
    "game.Seat.player": (MOVES, "seats"),
    "game.Move.player": (MOVES, "matches"),
    "game.Stint.player": (MOVES, "matches"),
    "game.Result.player": (MOVES, "matches"),
    "game.Standing.player": (MOVES, "standings"),
    "game.ChatLine.player": (MOVES, "chat"),
    "game.ChatReport.reporter": (MOVES, "reports_made"),
    "lobby.SavedRules.owner": (MOVES, "rule_sets"),
    "lobby.ApiToken.player": (GOES, "api_tokens"),
    "lobby.Photo.player": (NO_GUEST_HAS_IT, "photo"),
    "socialaccount.SocialAccount.user": (NO_GUEST_HAS_IT, "github"),
    # These would give away another player, or who reported this one.
    "game.Member.companion_of": (MOVES, None),
    "game.ChatReport.author": (MOVES, None),
    # These last only as long as a socket.
    "game.Screen.player": (MOVES, None),
    "game.Connection.player": (GOES, None),
    # These are the site's record of what its admins may do, and did.
    "game.ChatReport.handled_by": (NO_GUEST_HAS_IT, None),
    "game.Look.player": (NO_GUEST_HAS_IT, None),
    "lobby.Ban.by": (NO_GUEST_HAS_IT, None),
    "lobby.Player_groups.player": (NO_GUEST_HAS_IT, None),
    "lobby.Player_user_permissions.player": (NO_GUEST_HAS_IT, None),
    "admin.LogEntry.user": (NO_GUEST_HAS_IT, None),
    # A banned player can neither log in nor download, and is shown the reason instead.
    "lobby.Ban.player": (GOES, None),
    # allauth brings this table, and the site stores nothing in it.
    "account.EmailAddress.user": (NO_GUEST_HAS_IT, None),
}
KEYS = {
    f"{model._meta.label}.{field.name}": field
    for model in apps.get_models(include_auto_created=True)
    for field in model._meta.fields
    if field.related_model is Player
}


def rows_of(player_id):
    return {
        label: key.model._base_manager.filter(**{key.name: player_id}).count()
        for label, key in KEYS.items()
    }


@pytest.fixture
def player(party):
    """A guest with a row under every key, in a paused rematch of a room that they host."""
    player, bo = party.host, party.welcome("Bo")
    player.display_name = NAME
    player.save()
    party.connect(player)
    party.welcome("Cy", companion_of=player.pk)
    matches.start(party.id, player.pk)
    match = party.roster.room.match
    party.finish()
    match.moves.filter(number=1).update(seat=0, player=player, move="draw")
    matches.start(party.id, player.pk)
    matches.end(party.id, player.pk)
    matches.start(party.id, player.pk)
    clocks.pause(party.id, player.pk)
    for author, reporter, text in ((player, bo, f"I am {NAME}"), (bo, player, "Hello")):
        chat.say(party.id, author.pk, text)
        chat.report(party.id, reporter.pk, ChatLine.objects.last().pk)
    ChatReport.objects.update(handled_by=player)
    hot_seat.start(player, "uno", {}, [hot_seat.Sitter(NAME), hot_seat.Sitter("Di")])
    Screen.objects.create(room=party.room, player=player, process=uuid.uuid4())
    Look.objects.create(match=match, player=player)

    player.rule_sets.create(name=f"{NAME}'s rules", game="uno")
    ApiToken.objects.issue(player)
    Photo.objects.create(player=player, image=b"pixels")
    SocialAccount.objects.create(user=player, provider="github", uid=7, extra_data={"name": NAME})
    EmailAddress.objects.create(user=player, email=f"{NAME}@example.com")
    Ban.objects.create(player=player, by=player, reason=f"{NAME} was rude")
    player.groups.add(Group.objects.create(name="Moderators"))
    player.user_permissions.add(Permission.objects.first())
    for admin, about in ((bo, player), (bo, player.tokens.get()), (player, bo)):
        LogEntry.objects.log_actions(admin.pk, [about], CHANGE, f"About {about}")
    return player


def test_every_key_is_listed_and_has_a_row_to_test_with(player):
    assert sorted(KEYS) == sorted(TRACES), "See to it in merging, personal_data and erasure"
    assert [label for label, count in rows_of(player.pk).items() if not count] == []


def test_logging_in_moves_all_that_should_move_and_nothing_else(player, account):
    before = rows_of(player.pk)
    log_in(browser_of(player))
    moved = {label: before[label] if fate == MOVES else 0 for label, (fate, _) in TRACES.items()}
    assert rows_of(account.pk) == moved


def test_the_download_has_a_part_for_each(player):
    data = browser_of(player).get("/accounts/data.json").json()
    parts = {part for _fate, part in TRACES.values() if part}
    assert data.keys() - parts == {"format", "site", "made_at", "profile"}
    assert [part for part in parts if not data[part]] == []


def test_deleting_leaves_the_name_in_no_table(player):
    assert len(tables_that_hold(NAME)) >= 12
    submit(browser_of(player), "/accounts/delete/", {"name": NAME})
    assert tables_that_hold(NAME) == []
    assert not any(rows_of(player.pk).values())


def test_so_does_deleting_in_the_admin(player, admin_client):
    LogEntry.objects.filter(user=player).delete()  # Django keeps anyone who has been an admin.
    answer = admin_client.post(f"/admin/lobby/player/{player.pk}/delete/", {"post": "yes"})
    assert answer.status_code == 302
    assert tables_that_hold(NAME) == []


def test_a_guests_name_goes_with_the_account_that_they_logged_in_to(player, account, party):
    log_in(browser_of(player))
    party.connect(account)
    account.delete()
    assert tables_that_hold(NAME) == []
