"""Ending rooms, bans and chat reports, and who may do what."""

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.urls import reverse

from game.models import ChatLine, ChatReport, Look, Move, Room
from game.services import chat, hot_seat, matches, moderation
from game.services.errors import NotAllowed
from game.services.snapshots import CHAT_HISTORY
from lobby.models import ApiToken, Ban, Player
from tests.support.staff import staff_client

ACTIONS = {
    "end_room": "game/room/{report.room_id}/end/",
    "see_hands": "game/match/{report.room.match_id}/hands/",
    "change_chatreport": "game/chatreport/{report.pk}/dismiss/",
    "delete_chatline": "game/chatreport/{report.pk}/remove/",
    "ban_player": "lobby/player/{report.author_id}/ban/",
}


@pytest.fixture
def report(party):
    """In a running match, Ada has reported a line of Bo's."""
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    for player, text in [(party.host, "Good luck"), (bo, "You stink"), (party.host, "Charming")]:
        chat.say(party.id, player.pk, text)
    chat.report(party.id, party.host.pk, ChatLine.objects.get(player=bo).pk)
    return ChatReport.objects.get()


def act(client, permission, report, query="", **data):
    address = "/admin/" + ACTIONS[permission].format(report=report) + query
    return client.post(address, {"reason": "Rude", **data})


def stored():
    kinds = (Room, ChatLine, ChatReport, Look, Ban, LogEntry)
    return [list(kind.objects.values()) for kind in kinds]


def test_every_page_and_action_is_refused_to_all_but_those_with_its_permission(party, report):
    stranger, player, bare_staff = Client(), Client(), staff_client()
    player.force_login(party.host)
    addresses = [f"/admin/{one.format(report=report)}" for one in ACTIONS.values()]
    addresses.append(f"/admin/lobby/player/{report.author_id}/unban/")
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        addresses.append(reverse(f"{name}_changelist"))
        if row := model._default_manager.first():
            addresses += [
                reverse(f"{name}_{page}", args=[row.pk]) for page in ("change", "history")
            ]
    before = stored()
    for address in addresses:
        for send in ("get", "post"):
            assert getattr(stranger, send)(address).url.startswith("/admin/login/"), address
            assert getattr(player, send)(address).url.startswith("/admin/login/"), address
            assert getattr(bare_staff, send)(address).status_code == 403, address
    assert "waiting" not in bare_staff.get("/admin/").text
    assert stored() == before


@pytest.mark.parametrize("permission", ACTIONS)
def test_an_action_takes_its_own_permission_and_a_post_and_is_logged(report, permission):
    allowed = staff_client(permission, "view_room", "view_match", "view_chatreport", "view_player")
    before = stored()
    assert act(staff_client(but=[permission]), permission, report).status_code == 403
    allowed.get("/admin/" + ACTIONS[permission].format(report=report))
    assert stored() == before
    assert act(allowed, permission, report).status_code == 302
    assert stored()[:-1] != before[:-1]
    assert LogEntry.objects.get().user == allowed.player


def test_the_move_log_is_read_only_even_for_a_superuser(admin_client, report):
    move = Move.objects.get()
    for page in ("add/", f"{move.pk}/change/", f"{move.pk}/delete/"):
        assert admin_client.post(f"/admin/game/move/{page}", {"post": "yes"}).status_code == 403
    doom = {"action": "delete_selected", "_selected_action": move.pk, "post": "yes"}
    admin_client.post("/admin/game/move/", doom)
    assert Move.objects.filter(pk=move.pk).exists()


DAMAGE = {
    "a state that can't be loaded": lambda: Move.objects.update(state={"format": 99}, events=7),
    "no moves": lambda: Move.objects.all().delete(),
    "a game that is gone": lambda: [
        kind.objects.update(game="whist") for kind in (Room, Room.match.field.related_model)
    ],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_broken_room_can_be_read_and_ended(admin_client, report, damage):
    damage()
    room = report.room
    assert "You stink" in admin_client.get(f"/admin/game/room/{room.pk}/change/").text
    assert (
        "has been ended" in admin_client.post(f"/admin/game/room/{room.pk}/end/", follow=True).text
    )
    room.refresh_from_db()
    assert room.status == Room.Status.EXPIRED
    assert room.match.ended_at
    assert "is closed" in admin_client.post(f"/admin/game/room/{room.pk}/end/", follow=True).text


def test_a_ban_unseats_and_stops_sessions_and_tokens_until_the_unban(party, admin_client, report):
    bo, browser = report.author, Client()
    browser.force_login(bo)
    token = f"Bearer {ApiToken.objects.issue(bo)}"
    at_home = hot_seat.start(bo, "uno", {}, [hot_seat.Sitter("Al"), hot_seat.Sitter("Cy")])

    act(admin_client, "ban_player", report, reason="<b>Rude</b>")
    assert not party.roster.is_seated(bo.pk)
    assert Room.objects.get(pk=at_home.pk).status == Room.Status.EXPIRED
    assert ApiToken.objects.from_header(token) is None
    assert not browser.get("/").context["user"].is_authenticated
    for door in (f"/r/{party.room.code}", "/games/uno/bots"):
        new_name = browser.post(door, {"name": "Not Bo"})
        assert "You are banned from this site: &lt;b&gt;Rude" in new_name.text

    admin_client.post(f"/admin/lobby/player/{bo.pk}/unban/")
    assert ApiToken.objects.from_header(token).player == browser.get("/").context["user"] == bo
    assert not Ban.objects.exists()


def test_a_banned_account_is_told_why_only_after_the_right_password(admin_client):
    cy = Player.objects.create_user("cy", password="open sesame")
    admin_client.post(f"/admin/lobby/player/{cy.pk}/ban/", {"reason": "Spam"})

    def log_in(password):
        return Client().post("/accounts/login/", {"login": "cy", "password": password}, follow=True)

    assert "Spam" not in log_in("a guess").text
    assert "Spam" in (page := log_in("open sesame")).text
    assert not page.context["user"].is_authenticated


@pytest.mark.parametrize("reason", ["", "  ", "\u200b", "x" * 301, "a\0b"])
def test_a_ban_needs_a_reason(admin_client, report, reason):
    assert act(admin_client, "ban_player", report, reason=reason).context["form"].errors
    assert not Ban.objects.exists()


def test_nobody_bans_themselves_and_a_moderator_has_no_hold_on_a_superuser(
    admin_client, admin_user
):
    page, moderator = f"/admin/lobby/player/{admin_user.pk}/", staff_client(but=["add_group"])
    for client, refusal in [(admin_client, "ban yourself"), (moderator, "Only a superuser")]:
        assert refusal in client.post(f"{page}ban/", {"reason": "No"}, follow=True).text
    for other_way in ("change/", "delete/", "password/"):
        assert moderator.post(page + other_way, {"post": "yes"}).status_code == 403
    assert (
        moderator.post("/admin/lobby/apitoken/add/", {"player": admin_user.pk}).status_code == 403
    )
    own = moderator.get(f"/admin/lobby/player/{moderator.player.pk}/change/")
    assert not {"is_active", "is_superuser", "groups"} & set(own.context["adminform"].form.fields)
    assert Player.objects.get(pk=admin_user.pk).is_active


def test_a_report_waits_with_its_surroundings_until_it_is_dismissed(party, admin_client, report):
    chat.report(party.id, party.welcome("Cy").pk, report.line_id)
    assert "Chat reports waiting: 2" in admin_client.get("/admin/").text
    page = admin_client.get(f"/admin/game/chatreport/{report.pk}/change/").text
    assert page.index("Good luck") < page.index("You stink") < page.index("Charming")

    act(admin_client, "change_chatreport", report)
    assert "No chat reports are waiting" in admin_client.get("/admin/").text
    assert "You stink" not in admin_client.get("/admin/game/chatreport/").text
    assert "You stink" in admin_client.get("/admin/game/chatreport/?status=dismissed").text
    assert ChatLine.objects.filter(text="You stink").exists()


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_removed_line_lives_on_only_in_its_report(admin_client, report, is_closed):
    if is_closed:
        act(admin_client, "end_room", report)
    act(admin_client, "delete_chatline", report)
    assert not ChatLine.objects.filter(text="You stink").exists()
    assert ChatReport.objects.values_list("text", "status").get() == ("You stink", "removed")


def test_deleting_a_line_from_the_chat_list_tells_the_room(admin_client, report):
    doom = {"action": "delete_selected", "_selected_action": report.line_id, "post": "yes"}
    admin_client.post("/admin/game/chatline/", doom)
    assert ChatLine.objects.last().strikes == report.line_id
    assert "stink" not in LogEntry.objects.get().object_repr


@pytest.mark.parametrize("removes", [False, True])
def test_a_ban_from_a_report_settles_it(admin_client, report, removes):
    act(admin_client, "ban_player", report, f"?report={report.pk}", remove_line=removes)
    assert ChatReport.objects.get().status == "banned"
    assert ChatLine.objects.filter(text="You stink").exists() != removes


def test_only_another_persons_line_that_you_could_see_is_reported_and_once(
    new_party, party, report
):
    def refusal(room, player, line):
        with pytest.raises(NotAllowed) as raised:
            chat.report(room.id, player.pk, line)
        return str(raised.value)

    elsewhere, early = new_party(), party.welcome("Early")
    party.roster.tell(ChatLine.Notice.HOST, party.roster.member(early.pk))
    assert "no longer in the chat" in refusal(party, party.host, ChatLine.objects.last().pk)
    assert "already" in refusal(party, party.host, report.line_id)
    assert "your own" in refusal(party, report.author, report.line_id)
    assert "no longer in the chat" in refusal(elsewhere, elsewhere.host, report.line_id)
    assert "not signed in" in refusal(party, elsewhere.host, report.line_id)

    ChatLine.objects.bulk_create(ChatLine(room=party.room, text="x") for _ in range(CHAT_HISTORY))
    assert "no longer in the chat" in refusal(party, party.welcome("Late"), report.line_id)
    moderation.mute(party.id, party.host.pk, early.pk, muted=True)
    chat.report(party.id, early.pk, report.line_id)
    assert ChatReport.objects.count() == 2
