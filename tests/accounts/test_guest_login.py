"""What a guest brings along when they log in to an account that they already have."""

from unittest.mock import Mock

import pytest
from django.db import OperationalError

from game.models import Look, Member, Move, Result, Room, Standing
from game.services import hot_seat, matches, moderation, passes, seats, standings
from game.services.errors import Removed
from lobby.models import ApiToken, Player
from tests.accounts.steps import browser_of, log_in
from tests.pages.helpers import PASSWORD, open_room, submit, who


def holders(party):
    return [None if seat.left else seat.player_id for seat in party.roster.seats]


def member(party, player):
    return party.roster.members[player.pk]


def start(party, *players):
    for player in players:
        party.connect(player)
    matches.start(party.id, party.host.pk)
    return party.roster.room.match


def test_the_seat_the_hosting_and_the_private_match_come_along(party, account):
    match = start(party, Player.objects.create_guest("Bo"))
    party.finish()
    matches.rematch(party.id, match.pk)
    before = holders(party)

    log_in(browser_of(party.host))
    assert holders(party) == [account.pk, before[1]]
    assert party.roster.room.host == account
    assert party.roster.seats[0].away_since, "the room waits for them as for anyone away"
    assert matches.may_see(match, account)
    assert Standing.objects.get(player=account).wins == 1
    assert not Player.objects.filter(pk=party.host.pk).exists()


def test_a_wrong_password_or_a_closed_account_takes_nothing(client, guest, account):
    room = open_room(guest)
    log_in(client, password="wrong")
    Player.objects.filter(pk=account.pk).update(is_active=False)
    log_in(client)
    assert who(client) == room.seats.get().player == guest


def test_one_account_logging_in_over_another_takes_nothing(account):
    other = Player.objects.create_user("bo")
    room = open_room(other)
    log_in(browser_of(other))
    assert room.seats.get().player == other


def test_the_admins_login_page_keeps_the_seat_too(client, guest, account):
    room = open_room(guest)
    typed = {"username": "ada", "password": PASSWORD}
    submit(client, "/admin/login/", typed)
    assert who(client) == guest
    Player.objects.filter(pk=account.pk).update(is_staff=True)
    submit(client, "/admin/login/", typed)
    assert who(client) == room.seats.get().player == account


def test_the_guests_token_and_other_sessions_never_become_the_accounts(client, guest, account):
    token, copy = ApiToken.objects.issue(guest), browser_of(guest)
    log_in(client)
    assert ApiToken.objects.from_header(f"Bearer {token}") is None
    assert who(copy) is None


def test_the_other_players_in_the_browser_keep_their_tabs(client, guest, account, party):
    tab = submit(client, f"/r/{party.room.code}/another", {"name": "Cy"}).url
    companion = Player.objects.get(display_name="Cy")
    party.connect(companion, companion_of=guest.pk)
    log_in(client)
    assert client.get(tab).status_code == 200
    assert member(party, companion).companion_of == account


def test_a_game_on_one_device_comes_along(client, guest, account):
    room = hot_seat.start(guest, "uno", {}, [hot_seat.Sitter("Mei"), hot_seat.Sitter("Bo")])
    log_in(client)
    assert [(seat.player, seat.name) for seat in room.seats.all()] == [
        (account, "Mei"),
        (account, "Bo"),
    ]
    assert client.get(f"/local/{room.code}/play").status_code == 200


def test_a_closed_room_stays_closed_and_its_matches_come_along(client, guest, account, party):
    match = start(party, guest)
    party.finish()
    Room.objects.update(status=Room.Status.EXPIRED)
    log_in(client)
    assert matches.may_see(match, account)
    assert party.roster.room.status == Room.Status.EXPIRED


def test_of_two_seats_in_a_waiting_room_one_is_freed(client, guest, account, party):
    party.connect(account)
    party.connect(guest)
    log_in(client)
    assert holders(party) == [party.host.pk, account.pk]


def test_of_two_seats_in_a_match_the_guests_stays_and_counts_once(client, guest, account, party):
    match = start(party, account, guest)
    for number, player in enumerate((account, guest), start=1):
        deal = match.moves.first()
        Move.objects.create(
            match=match, number=number, player=player, client_id="1", events=[], state=deal.state
        )
    log_in(client)
    assert holders(party) == [party.host.pk, None, account.pk]
    assert match.moves.count() == 3
    party.finish()
    assert Standing.objects.get(player=account).matches == 1


def test_a_guest_who_left_does_not_unseat_the_account(client, guest, account, party):
    start(party, account, guest)
    seats.leave(party.id, guest.pk)
    log_in(client)
    assert holders(party) == [party.host.pk, account.pk, None]


def test_a_seat_that_was_moved_to_a_phone_comes_back_to_the_account(client, guest, account, party):
    start(party, account)
    passes.redeem(party.id, passes.issue(party.id, account.pk, 1), guest)
    log_in(client)
    party.connect(account)
    assert holders(party) == [party.host.pk, account.pk]


@pytest.mark.parametrize("punished", ["guest", "account"])
def test_a_removal_and_a_mute_are_not_shed(client, guest, account, party, punished):
    start(party, guest, *([account] if punished == "account" else []))
    target = {"guest": guest, "account": account}[punished]
    moderation.mute(party.id, party.host.pk, target.pk, muted=True)
    moderation.remove(party.id, party.host.pk, target.pk)
    log_in(client)
    assert member(party, account).muted
    assert account.pk not in holders(party)
    with pytest.raises(Removed):
        party.connect(account)


def test_an_account_that_has_seen_every_hand_gets_no_seat(client, guest, account, party):
    Look.objects.create(match=start(party, guest), player=account)
    log_in(client)
    party.connect(account)
    assert holders(party) == [party.host.pk, None]


@pytest.fixture
def rated(new_party):
    """A public room whose host has an account."""
    party = new_party(public=True, rules={"target": 0})
    Player.objects.filter(pk=party.host.pk).update(is_guest=False)
    return party


def test_logging_in_halfway_puts_no_rating_at_stake(client, guest, account, rated):
    start(rated, guest, Player.objects.create_user("cy"))
    log_in(client)
    rated.finish()
    assert [one.rating is not None for one in Result.objects.all()] == [True, False, True]


def test_a_rated_hand_cannot_be_traded_for_a_guests(client, guest, account, rated):
    start(rated, account, guest)
    log_in(client)
    assert holders(rated) == [rated.host.pk, account.pk, None]
    rated.finish()
    assert Result.objects.get(player=account, counted=True).rating_change < 0


def test_a_removed_guest_is_no_way_out_of_a_rated_match(client, guest, account, rated):
    start(rated, account)
    rated.connect(guest)
    moderation.remove(rated.id, rated.host.pk, guest.pk)
    log_in(client)
    assert member(rated, account).standing == Member.Standing.WELCOME
    rated.finish()
    assert [one.ending for one in Result.objects.all()] == ["finished", "finished"]


def test_an_arenas_seat_and_class_come_along(client, guest, account, new_party):
    arena = new_party("arena")
    arena.connect(guest, hero="mage")
    log_in(client)
    arena.connect(account)
    assert (holders(arena)[1], arena.roster.seats[1].hero) == (account.pk, "mage")


def test_a_login_that_is_cut_off_is_finished_by_the_next(client, guest, account, monkeypatch):
    room = open_room(guest)
    with monkeypatch.context() as outage:
        outage.setattr(standings, "merge", Mock(side_effect=OperationalError))
        with pytest.raises(OperationalError):
            log_in(client)
    assert who(client) == guest
    log_in(client)
    assert who(client) == room.seats.get().player == Player.objects.get()
