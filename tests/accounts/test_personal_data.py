"""Download my data, and Delete my account."""

import pytest

from game.limits import rates
from game.models import Match, Result, Room
from game.services import chat, matches, passes, seats
from lobby.models import ApiToken, Player
from tests.accounts.steps import browser_of, tables_that_hold
from tests.pages.helpers import PASSWORD, Page, submit, who, words

DOWNLOAD, DELETE = "/accounts/data.json", "/accounts/delete/"


def play(party, *, to_the_end=True):
    matches.start(party.id, party.host.pk)
    party.finish() if to_the_end else matches.end(party.id, party.host.pk)


def dealt():
    return [match.players for match in Match.objects.order_by("pk")]


@pytest.mark.parametrize("address", [DOWNLOAD, DELETE])
def test_a_stranger_is_asked_to_log_in(client, address):
    assert client.get(address).url == f"/accounts/login/?next={address}"


def test_the_profile_leads_to_all_that_is_ones_own(account):
    own = browser_of(account)
    pages = {"/history", f"/players/{account.pk}", "/rule-sets", "/accounts/tokens/"}
    pages |= {"/accounts/password/change/", DOWNLOAD, DELETE}
    assert pages <= set(Page(own.get("/accounts/")).values_of("href"))


def test_the_download_is_a_file_of_ones_own_things_with_no_secret(party, account):
    party.connect(account)
    play(party)
    chat.say(party.id, account.pk, "好牌！")
    chat.say(party.id, party.host.pk, "Not hers")
    token = ApiToken.objects.issue(account)
    matches.start(party.id, party.host.pk)

    file = browser_of(account).get(DOWNLOAD)
    data = file.json()
    assert file["Content-Disposition"].startswith("attachment")
    assert "no-store" in file["Cache-Control"]
    assert data["profile"]["username"] == "ada"
    assert [line["text"] for line in data["chat"]] == ["好牌！"]
    finished, running = data["matches"]
    assert [(one["seat"], one["won"]) for one in finished["results"]] == [(1, False)]
    assert running["ended_at"] is None
    secrets = [token, ApiToken.objects.get().digest, account.password, party.host.username]
    secrets += [party.roster.room.match.seed, '"state"', '"events"']
    assert [secret for secret in secrets if secret in file.text] == []


def test_downloads_are_limited(client, guest, limits, monkeypatch):
    monkeypatch.setitem(rates.ACCOUNT_CHANGES.rates, rates.Per.PLAYER, rates.Rate(1, 1))
    assert [client.get(DOWNLOAD).status_code for _try in range(2)] == [200, 429]


def test_an_account_confirms_with_its_password(account):
    own, other_device = browser_of(account), browser_of(account)
    assert "not your password" in words(submit(own, DELETE, {"password": "wrong", "name": "Ada"}))
    assert who(own) == account
    assert "is deleted" in words(own.get(submit(own, DELETE, {"password": PASSWORD}).url))
    assert (who(own), who(other_device), Player.objects.count()) == (None, None, 0)


def test_guessing_the_password_there_is_limited_as_at_the_login(account, limits):
    own = browser_of(account)
    statuses = [submit(own, DELETE, {"password": "wrong"}).status_code for _try in range(6)]
    assert statuses == [200] * 5 + [429]


def test_a_guest_confirms_with_their_name(client, guest):
    assert "not your name" in words(submit(client, DELETE, {"name": "Bo"}))
    assert submit(client, DELETE, {"name": " mei "}).url == "/"
    assert not Player.objects.exists()


def test_the_others_keep_their_results_and_can_tell_two_deleted_players_apart(party):
    gone = [party.welcome("Bo"), party.welcome("Cy")]
    play(party)
    chat.say(party.id, party.host.pk, "Good game")
    for player in gone:
        player.delete()
    assert dealt() == [["Ada", "???", "??? 2"]]
    assert [(one.name, one.won) for one in Result.objects.all()] == [
        ("Ada", True),
        ("???", False),
        ("??? 2", False),
    ]
    assert party.room.chat.get().text == "Good game"


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_others_pages_and_record_still_open(party, language):
    bo = party.welcome("Zephyrine")
    play(party)
    bo.delete()
    ada, match = browser_of(party.host), Match.objects.get().pk
    for address in (
        f"/matches/{match}",
        f"/matches/{match}/replay",
        f"/api/v1/matches/{match}/record",
    ):
        page = ada.get(address, headers={"Accept-Language": language})
        assert page.status_code == 200
        assert "???" in page.text
        assert "Zephyrine" not in page.text


def test_every_name_that_they_went_by_goes_also_from_a_closed_room(party):
    bo = party.welcome("Zephyr One")
    for name, to_the_end in (("Zephyr Two", True), ("Zephyr Three", False), ("Zephyr Four", True)):
        play(party, to_the_end=to_the_end)
        bo.display_name = name
        party.connect(bo)
    Room.objects.update(status=Room.Status.EXPIRED)
    bo.delete()
    assert tables_that_hold("Zephyr") == []


def test_a_namesake_and_a_bot_keep_their_names(party):
    first = party.welcome("Bo")
    play(party, to_the_end=False)
    seats.leave(party.id, first.pk)
    party.disconnect(first)
    party.welcome("Bo")
    seats.add_bot(party.id, party.host.pk, "normal")
    play(party)
    first.delete()
    assert dealt() == [["Ada", "???"], ["Ada", "Bo", "Pixel"]]
    assert party.names == ["Ada", "Bo", "Pixel"]


@pytest.mark.parametrize(("who_goes", "left"), [("Bo", "???"), ("Cy", "Bo")])
def test_a_seat_that_changed_hands_loses_only_the_deleted_name(party, who_goes, left):
    bo = party.welcome("Bo")
    matches.start(party.id, party.host.pk)
    passes.redeem(party.id, passes.issue(party.id, bo.pk, 1), Player.objects.create_guest("Cy"))
    party.finish()
    Player.objects.get(display_name=who_goes).delete()
    assert dealt() == [["Ada", left]]


def test_a_match_that_ends_after_the_deletion_stores_no_name(party):
    bo = party.welcome("Zephyrine")
    matches.start(party.id, party.host.pk)
    bo.delete()
    party.finish()
    assert tables_that_hold("Zephyrine") == []
    assert Result.objects.count() == 2
