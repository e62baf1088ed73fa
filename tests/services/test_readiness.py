from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from game.services import readiness
from game.services.readiness import Ready
from game.services.roster import changing


def ready(party, position, moment):
    return Ready(party.id, party.roster.room.revision, position, moment)


def test_seats_are_ready_for_one_moment_in_one_room_and_no_revision_is_raised(new_party):
    one, other = new_party(), new_party()
    one.welcome("Bo")
    revision = one.roster.room.revision
    asks = [ready(other, 0, "2:9"), ready(one, 1, "1:5"), ready(one, 0, "1:4")]
    assert readiness.mark(asks) == [True, True, True]
    moments = [(one.id, "1:5"), (other.id, "2:9"), (other.id, "2:10")]
    assert readiness.who_is_ready(moments) == [{1}, {0}, set()]
    assert one.roster.room.revision == revision


def test_an_ask_from_before_a_change_fails_alone_since_the_seat_may_be_anothers(new_party):
    one, other = new_party(), new_party()
    asks = [ready(one, 0, "1:5"), ready(other, 0, "2:9")]
    one.welcome("Bo")
    assert readiness.mark(asks) == [False, True]
    assert one.roster.seats[0].ready_for == ""


@pytest.mark.row_locks
def test_a_room_that_is_changing_holds_up_no_other(transactional_db, new_party):
    one, other = new_party(), new_party()
    asks = [ready(one, 0, "1:5"), ready(other, 0, "2:9")]

    def mark():
        try:
            return readiness.mark(asks)
        finally:
            connection.close()

    with ThreadPoolExecutor() as threads, changing(one.id):
        assert threads.submit(mark).result(timeout=20) == [False, True]
