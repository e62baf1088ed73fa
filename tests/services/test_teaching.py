"""Every way from the hands to a seat, and from a seat to the hands."""

import pytest

from game.services import matches, moderation, passes, presence, rooms, seats, teaching
from game.services.errors import NotAllowed
from lobby.models import Player

BO, BOT = 1, 2


@pytest.fixture
def party(new_party):
    return new_party(teaching=True)


@pytest.fixture
def bo(party):
    """Seated between the host and a bot, in a running match whose bots' seats are open."""
    player = party.welcome("Bo")
    seats.add_bot(party.id, party.host.pk, "random")
    moderation.open_bot_seats(party.id, party.host.pk, is_open=True)
    matches.start(party.id, party.host.pk)
    return player


@pytest.fixture
def cy(db):
    return Player.objects.create_guest("Cy")


def is_shown_hands(party, player):
    roster = party.roster
    return teaching.is_shown_hands(roster, roster.members[player.pk])


def cannot_play():
    return pytest.raises(NotAllowed, match="Every hand has been shown")


@pytest.mark.parametrize("is_on", [False, True])
def test_a_match_keeps_the_setting_and_a_teaching_one_is_never_rated(new_party, is_on):
    party = new_party(**{"teaching": True} if is_on else {})
    watcher = party.welcome("Cy", only_watches=True)
    seats.add_bot(party.id, party.host.pk, "random")
    rooms.change_game(party.id, party.host.pk, "uno", {})
    matches.start(party.id, party.host.pk)
    assert is_shown_hands(party, watcher) is is_on
    other_way = party.id, party.host.pk, rooms.RoomSettings("uno", teaching=not is_on)
    with pytest.raises(NotAllowed, match="during a match"):
        rooms.change_settings(*other_way)
    party.finish()
    rooms.change_settings(*other_way)
    match = party.room.matches.get()
    assert (match.teaching, match.may_be_rated) == (is_on, not is_on)


def test_a_watcher_gets_no_bots_seat_even_after_leaving_and_returning(party, bo, cy):
    party.connect(cy)
    seats.leave(party.id, cy.pk)
    party.disconnect(cy)
    seats.leave(party.id, bo.pk)
    back = party.connect(cy)
    for position in (BO, BOT):
        with cannot_play():
            presence.sit(back, position)
    presence.sit(back)
    assert not party.roster.is_seated(cy.pk)


def test_a_pass_is_not_spent_on_a_watcher(party, bo, cy):
    party.connect(cy)
    token = passes.issue(party.id, bo.pk, BO)
    with cannot_play():
        passes.redeem(party.id, token, cy)
    assert party.roster.seat_of(bo.pk)
    passes.redeem(party.id, token, Player.objects.create_guest("Bo"))


def test_what_a_companion_saw_its_whole_browser_saw(party, bo, cy):
    party.disconnect(party.welcome("Di", companion_of=cy.pk))
    with cannot_play():
        passes.redeem(party.id, passes.issue(party.id, bo.pk, BO), cy)
    for tab in (party.connect(cy), party.connect(Player.objects.create_guest("Eli"), cy.pk)):
        with cannot_play():
            presence.sit(tab, BOT)


def test_whoever_left_a_seat_is_shown_nothing_even_once_it_is_anothers(party, bo, cy):
    seats.leave(party.id, bo.pk)
    sibling = party.connect(cy, companion_of=party.host.pk)
    assert not is_shown_hands(party, cy)
    presence.sit(sibling, BO)
    party.connect(bo, only_watches=True)
    assert party.roster.seat_of(bo.pk) is None
    assert not is_shown_hands(party, bo)


def test_no_device_that_a_seat_passed_through_is_shown_anything(party, bo, cy):
    passes.redeem(party.id, passes.issue(party.id, bo.pk, BO), cy)
    passes.redeem(party.id, passes.issue(party.id, cy.pk, BO), Player.objects.create_guest("Bo"))
    for old in (bo, cy):
        party.connect(old, only_watches=True)
        assert not is_shown_hands(party, old)
        assert not is_shown_hands(party, party.welcome("Di", companion_of=old.pk))


def test_the_owner_of_a_seated_companion_is_shown_nothing(party, cy):
    party.welcome("Di", companion_of=cy.pk)
    party.connect(cy, only_watches=True)
    matches.start(party.id, party.host.pk)
    assert not is_shown_hands(party, cy)


def test_players_and_watchers_can_trade_places_for_the_next_match(party, bo, cy):
    party.connect(cy)
    party.finish()
    seats.leave(party.id, bo.pk)
    matches.rematch(party.id, party.roster.room.match_id)
    roster = party.roster
    assert roster.is_seated(cy.pk)
    assert not teaching.saw_hands(roster, roster.members[cy.pk])
    assert (is_shown_hands(party, cy), is_shown_hands(party, bo)) == (False, True)


def test_a_bots_seat_opens_to_a_watcher_once_the_match_is_over(party, bo, cy):
    watching = party.connect(cy)
    party.finish()
    presence.sit(watching, BOT)
    assert party.roster.is_seated(cy.pk)
    assert not is_shown_hands(party, cy)


def test_a_deserted_table_hides_the_hands_until_a_newcomer_has_taken_over(party, bo, cy):
    for player in (bo, party.host):
        seats.leave(party.id, player.pk)
    newcomer, di = party.connect(cy), party.welcome("Di")
    assert not is_shown_hands(party, di)
    presence.sit(newcomer, BOT)
    assert (is_shown_hands(party, cy), is_shown_hands(party, di)) == (False, True)
