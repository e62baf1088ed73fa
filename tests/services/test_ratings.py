"""Places, totals and ratings, and the ways in which people might dodge a loss."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone
from openskill.models import PlackettLuce

from game.models import Move, Result, Room, Seat, Standing
from game.services import (
    cover,
    expiry,
    matches,
    moderation,
    moves,
    passes,
    presence,
    seats,
    standings,
)
from game.services.errors import NotAllowed
from lobby.models import Player
from tests.support.finishing import Evening, account, accounts, standing

pytestmark = pytest.mark.django_db

BOT = Move.Source.BOT
# Between two new players.
WIN, LOSS = 69, -37


@pytest.fixture
def duel():
    """Ada and Bo in a rated match, each having moved."""
    evening = Evening(*(players := accounts("Ada Bo"))).start()
    evening.move(0)
    evening.move(1)
    return evening, *players


def totals(player):
    own = standing(player)
    return own.matches, own.wins, own.completed


def lose_connection(evening, player):
    """For longer than the grace."""
    evening.disconnect(player)
    long_ago = timezone.now() - 2 * cover.grace()
    Seat.objects.filter(room=evening.id, player=player).update(away_since=long_ago)
    Room.objects.filter(pk=evening.id).update(awake_since=long_ago)
    cover.end_graces(evening.id)
    assert evening.roster.seat_of(player.pk).covered


def expire(evening):
    Room.objects.filter(pk=evening.id).update(changed_at=timezone.now() - timedelta(days=31))
    expiry.expire_rooms()
    assert evening.match.ended_at


def test_ratings_are_openskills_for_the_places():
    players = accounts("Ada Bo Cy Di")
    evening = Evening(*players)
    evening.play(10, 50, 10, 0)
    model = PlackettLuce(limit_sigma=True)
    expected = model.rate([[model.rating()] for _one in players], ranks=[2, 1, 2, 4])
    assert [place for place, _ending in evening.results().values()] == [2, 1, 2, 4]
    for player, (skill,) in zip(players, expected, strict=True):
        own = standing(player)
        assert (own.mu, own.sigma) == pytest.approx((skill.mu, skill.sigma))
        assert own.rating == round(1000 + 20 * (skill.mu - 3 * skill.sigma))
    assert standing(players[0], "skipbo").rating is None


def test_a_last_move_that_is_stored_twice_counts_once(duel):
    evening, ada, _bo = duel
    first, again = evening.last_move(1, 0), evening.last_move(1, 0)
    assert moves.append([first, again]) == [True, False]
    assert (standing(ada).rating, standing(ada).rated_matches) == (1000 + WIN, 1)
    assert totals(ada) == (1, 1, 1)


@pytest.mark.parametrize("terms", [{"public": False}, {"teaching": True}], ids=str)
def test_a_private_or_teaching_match_counts_but_is_not_rated(terms):
    ada, bo = accounts("Ada Bo")
    Evening(ada, bo, **terms).play(1, 0)
    assert (totals(ada), standing(ada).rating) == ((1, 1, 1), None)


def test_guests_and_bots_neither_get_ratings_nor_move_them():
    ada, bo = accounts("Ada Bo")
    mei = Player.objects.create_guest("Mei")
    alone = Evening(ada, mei, bots=1)
    alone.play(1, 0, 0)
    assert alone.changes() == {}
    mixed = Evening(ada, mei, bo, bots=1)
    mixed.play(1, 3, 0, 2)
    assert mixed.changes() == {"Ada": WIN, "Bo": LOSS}
    assert totals(mei) == (2, 1, 2)


def test_signing_up_once_you_are_winning_earns_no_rating():
    mei = Player.objects.create_guest("Mei")
    evening = Evening(*accounts("Ada Bo"), mei).start()
    Player.objects.filter(pk=mei.pk).update(is_guest=False)
    evening.finish(1, 0, 2)
    assert evening.changes().keys() == {"Ada", "Bo"}


def test_partners_rise_and_fall_together_and_a_bot_partner_is_no_handicap():
    full = Evening(*accounts("Ada Bo Cy Di"), rules={"partners": True})
    full.play(9, 0, 9, 0)
    up, down = full.changes()["Ada"], full.changes()["Bo"]
    assert full.changes() == {"Ada": up, "Bo": down, "Cy": up, "Di": down}
    assert up > 0 > down
    assert [place for place, _ending in full.results().values()] == [1, 2, 1, 2]
    short = Evening(*accounts("Ada Bo Cy"), bots=1, rules={"partners": True})
    short.play(9, 0, 9, 0)
    assert short.changes() == {"Ada": up, "Bo": down, "Cy": up}


def test_partners_with_no_rated_rival_are_not_rated_against_each_other():
    ada, cy = accounts("Ada Cy")
    bo, di = (Player.objects.create_guest(name) for name in ("Bo", "Di"))
    evening = Evening(ada, bo, cy, di, rules={"partners": True}).start()
    seats.leave(evening.id, cy.pk)
    evening.finish(9, 0, 9, 0)
    assert evening.changes() == {}
    assert evening.results()["Ada"] == (1, "finished")


WAYS_TO_LEAVE = {
    "leaving": lambda evening, player: seats.leave(evening.id, player.pk),
    "letting a bot play": lambda evening, player: cover.rest(evening.id, player.pk, player.pk),
    "staying away": lose_connection,
}


@pytest.mark.parametrize("leave", WAYS_TO_LEAVE.values(), ids=WAYS_TO_LEAVE)
def test_leaving_is_last_place_even_if_the_bot_wins(duel, leave):
    evening, ada, bo = duel
    leave(evening, bo)
    evening.finish(0, 500)
    assert evening.results() == {"Ada": (1, "finished"), "Bo": (2, "left")}
    assert evening.changes() == {"Ada": WIN, "Bo": LOSS}
    assert (totals(ada), totals(bo)) == ((1, 0, 1), (1, 0, 0))


@pytest.mark.parametrize(("by_bot", "ending"), [(0, "finished"), (2, "finished"), (5, "left")])
def test_coming_back_undoes_leaving_unless_the_bot_played_most_of_it(duel, by_bot, ending):
    evening, _ada, bo = duel
    lose_connection(evening, bo)
    evening.move(1, BOT, times=by_bot)
    evening.connect(bo)
    evening.move(1)
    evening.finish(0, 500)
    assert evening.results()["Bo"][1] == ending


def test_a_connection_that_drops_just_before_the_end_is_not_leaving(duel):
    evening, _ada, bo = duel
    evening.disconnect(bo)
    evening.finish(0, 500)
    assert evening.results()["Bo"] == (1, "finished")


@pytest.mark.parametrize(("source", "result"), [("person", (1, "finished")), (BOT, (2, "left"))])
def test_someone_with_nothing_left_to_play_may_go(duel, source, result):
    evening, _ada, bo = duel
    seats.leave(evening.id, bo.pk)
    evening.move(1, source)
    evening.finish(0, 500, out_early=(1,))
    assert evening.results()["Bo"] == result


def test_a_newcomer_who_takes_the_seat_over_is_unrated_and_its_leaver_still_last(duel):
    evening, ada, bo = duel
    seats.leave(evening.id, bo.pk)
    evening.move(1, BOT, times=5)
    moderation.open_bot_seats(evening.id, ada.pk, is_open=True)
    presence.sit(evening.connect(cy := account("Cy")), 1)
    evening.move(1)
    evening.finish(0, 500)
    assert evening.results() == {"Cy": (1, "finished"), "Ada": (2, "finished"), "Bo": (3, "left")}
    assert evening.changes() == {"Ada": WIN, "Bo": LOSS}
    assert (totals(cy), totals(bo)) == ((1, 1, 1), (1, 0, 0))


def test_a_leaver_who_wins_in_another_seat_still_only_left():
    ada, bo, cy = accounts("Ada Bo Cy")
    evening = Evening(ada, bo, bots=1).start()
    moderation.open_bot_seats(evening.id, ada.pk, is_open=True)
    seats.leave(evening.id, bo.pk)
    presence.sit(evening.connect(cy), 1)
    presence.sit(evening.connect(bo), 2)
    evening.finish(0, 0, 500)
    assert (totals(bo), standing(bo).rating) == ((1, 0, 0), 1000 + LOSS)


def test_a_leaver_gains_nothing_from_a_stronger_one():
    ada, bo, cy = accounts("Ada Bo Cy")
    for _match in range(5):
        Evening(bo, account("Di")).play(1, 0)
    evening = Evening(ada, bo, cy).start()
    for player in (ada, bo, cy):
        seats.leave(evening.id, player.pk)
    evening.finish(1, 0, 0)
    assert set(evening.results().values()) == {(3, "left")}
    assert max(evening.changes().values()) <= 0


def test_moving_a_seat_to_a_guests_device_doesnt_shed_the_loss(duel):
    evening, _ada, bo = duel
    phone = Player.objects.create_guest("Phone")
    passes.redeem(evening.id, passes.issue(evening.id, bo.pk, 1), phone)
    evening.connect(phone)
    evening.finish(500, 0)
    assert (totals(bo), standing(bo).rating) == ((1, 0, 1), 1000 + LOSS)
    assert totals(phone) == (0, 0, 0)


def test_an_unrated_result_follows_its_seat_to_the_other_device():
    ada, bo = accounts("Ada Bo")
    evening = Evening(ada, bo, public=False).start()
    phone = Player.objects.create_guest("Phone")
    passes.redeem(evening.id, passes.issue(evening.id, bo.pk, 1), phone)
    evening.finish(0, 500)
    assert (totals(bo), totals(phone)) == ((0, 0, 0), (1, 1, 1))


def test_a_host_who_ends_a_rated_match_forfeits_it(duel):
    evening, ada, bo = duel
    matches.end(evening.id, ada.pk)
    assert evening.results() == {"Ada": (2, "forfeited"), "Bo": (1, "stopped")}
    assert evening.changes() == {"Ada": LOSS, "Bo": WIN}
    assert (totals(ada), totals(bo)) == ((1, 0, 0), (1, 0, 1))


def test_a_host_whose_rivals_have_left_may_end_the_match(duel):
    evening, ada, bo = duel
    seats.leave(evening.id, bo.pk)
    matches.end(evening.id, ada.pk)
    assert evening.changes() == {"Ada": WIN, "Bo": LOSS}


@pytest.mark.parametrize(("public", "moves_made"), [(True, 0), (False, 1)])
def test_ending_a_match_that_is_private_or_not_begun_costs_nothing(public, moves_made):
    evening = Evening(*accounts("Ada Bo"), public=public).start()
    evening.move(0, times=moves_made)
    matches.end(evening.id, evening.host.pk)
    assert not Result.objects.exists()


@pytest.mark.parametrize("ends_it", [False, True])
def test_a_host_who_removes_a_rival_forfeits(duel, ends_it):
    evening, ada, bo = duel
    moderation.remove(evening.id, ada.pk, bo.pk)
    if ends_it:
        matches.end(evening.id, ada.pk)
    else:
        evening.finish(500, 0)
    assert evening.results() == {"Ada": (2, "forfeited"), "Bo": (1, "removed")}
    assert evening.changes() == {"Ada": LOSS, "Bo": WIN}


def test_a_host_cant_throw_the_match_of_a_rival_who_is_away(duel):
    evening, ada, bo = duel
    evening.disconnect(bo)
    with pytest.raises(NotAllowed, match="rated"):
        passes.issue(evening.id, ada.pk, 1)


def test_a_host_with_no_rating_at_stake_cant_spare_anyone_a_loss():
    friend, (ada, bo) = Player.objects.create_guest("Cy"), accounts("Ada Bo")
    evening = Evening(friend, ada, bo).start()
    evening.move(0)
    with pytest.raises(NotAllowed, match="rated"):
        matches.end(evening.id, friend.pk)
    with pytest.raises(NotAllowed, match="rated"):
        moderation.remove(evening.id, friend.pk, ada.pk)

    seats.leave(evening.id, ada.pk)
    matches.end(evening.id, friend.pk)
    assert evening.changes()["Ada"] < 0 < evening.changes()["Bo"]


def test_the_eliminated_stay_behind_when_a_match_is_cut_short():
    evening = Evening(*accounts("Ada Bo Cy Di"), rules={"elimination": True}).start()
    evening.move(0)
    match = evening.match
    setup = {"hands": ["R1", "G1", "W W4", "G2"], "draw": "Y1", "discard": "R5"}
    state, _events = match.engine.apply(match.engine.from_setup(match.rules, setup), 0, "play R1")
    match.moves.update(state=match.engine.dump(state))
    seats.leave(evening.id, evening.roster.seats[2].player_id)
    matches.end(evening.id, evening.host.pk)
    assert evening.results() == {
        "Ada": (4, "forfeited"),
        "Bo": (1, "stopped"),
        "Cy": (3, "stopped"),
        "Di": (1, "stopped"),
    }


def test_being_removed_never_costs_rating():
    mei, ada, bo, cy, di = accounts("Mei Ada Bo Cy Di")
    evening = Evening(mei, ada, bo, cy, di).start()
    moderation.remove(evening.id, mei.pk, bo.pk)
    Standing.objects.create(player=bo, game="uno", mu=40, sigma=2, rating=1680)
    evening.finish(1, 4, 0, 3, 2)
    assert evening.changes()["Bo"] == 0


def test_removing_someone_who_has_left_neither_saves_them_nor_costs_the_host(duel):
    evening, ada, bo = duel
    lose_connection(evening, bo)
    moderation.remove(evening.id, ada.pk, bo.pk)
    evening.finish(0, 500)
    assert evening.changes() == {"Ada": WIN, "Bo": LOSS}


def test_when_everyone_walks_off_the_last_to_go_is_not_a_leaver(duel):
    evening, ada, bo = duel
    for player in (ada, bo):
        seats.leave(evening.id, player.pk)
        evening.disconnect(player)
    expire(evening)
    assert evening.changes() == {"Ada": LOSS, "Bo": WIN}


def test_a_match_that_everyone_drops_out_of_at_once_has_no_result(duel):
    evening, *players = duel
    for player in players:
        evening.disconnect(player)
    expire(evening)
    assert not Result.objects.exists()


def test_a_match_outlasts_a_player_who_is_deleted_during_it(duel):
    evening, ada, bo = duel
    bo.delete()
    match = evening.finish(0, 500)
    assert list(match.results.values_list("player", "place")) == [(ada.pk, 1), (None, 2)]


def test_a_guests_results_join_an_accounts_and_a_match_they_shared_counts_once():
    ada, bo = accounts("Ada Bo")
    mei = Player.objects.create_guest("Mei")
    Evening(ada, bo).play(1, 0)
    Evening(mei, bo).play(1, 0)
    Evening(mei, bo, game="skipbo").play(0, 1)
    Evening(mei, ada).play(1, 0)
    standings.merge(mei.pk, ada.pk)
    assert (totals(ada), standing(ada).rating) == ((3, 2, 3), 1000 + WIN)
    assert standing(ada, "skipbo").matches == 1
    assert totals(mei) == (0, 0, 0)
    assert Result.objects.filter(player=ada, counted=True).count() == 4
    assert not Result.objects.filter(player=mei).exists()


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_at_once_lose_no_update_and_dont_deadlock():
    players = accounts("Ada Bo Cy")
    tables = [players, players[::-1], [*players[1:], players[0]], players[::-1]]
    drafts = [Evening(*table).start().last_move(2, 1, 0) for table in tables]
    together = Barrier(len(drafts))

    def finish(draft):
        try:
            together.wait()
            return moves.append([draft])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(drafts)) as threads:
        assert list(threads.map(finish, drafts)) == [[True]] * 4
    for player in players:
        changes = Result.objects.filter(player=player).values_list("rating_change", flat=True)
        own = standing(player)
        assert (own.matches, own.rated_matches, own.rating) == (4, 4, 1000 + sum(changes))
