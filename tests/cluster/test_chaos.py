"""Short chaos runs, and proof that their audit finds each kind of damage."""

from copy import deepcopy
from dataclasses import replace

import pytest

from tests.cluster.chaos import faults
from tests.cluster.chaos.audit import problems
from tests.cluster.chaos.ledger import Moment
from tests.cluster.chaos.run import run_chaos


@pytest.fixture(scope="module")
def on_sqlite():
    return run_chaos(seed=1, tables=6, sqlite=True)


def assert_sound(report):
    found = problems(report.evidence)
    assert not found, "\n".join(found)


def test_two_servers_lose_no_move_to_any_kind_of_fault():
    report = run_chaos(seed=1)
    assert_sound(report)
    every_kind = {*faults.OF_PLAYERS, *faults.OF_SERVICES, faults.kill_a_server}
    assert set(report.struck) == {fault.__name__ for fault in every_kind}
    figures = report.figures()
    assert figures["matches"] > figures["tables"] == 20
    assert figures["acknowledged_again"]
    assert figures["errors"]["stale"]
    assert figures["stored"]["bot"]


def test_a_server_on_sqlite_loses_no_move_when_it_is_killed(on_sqlite):
    assert_sound(on_sqlite)
    assert on_sqlite.struck["kill_a_server"] == 2
    assert on_sqlite.figures()["acknowledged_again"]


class Damage:
    """Each method spoils a sound run's evidence at one acknowledged move, as a bug would."""

    def __init__(self, evidence):
        self.evidence = deepcopy(evidence)
        self.ledger = self.evidence.ledger
        self.sent = next(it for it in self.ledger.moves.values() if it.acks)
        (self.match,) = (it for it in self.evidence.matches if it.id == self.sent.chosen_at.match)
        self.row = self.match.moves[self.sent.acks[0]]

    def lose_the_move(self):
        self.match.moves.remove(self.row)

    def store_it_twice(self):
        self.match.moves.append(self.row._replace(number=len(self.match.moves)))

    def acknowledge_another_version(self):
        self.sent.acks = [self.row.number + 1]

    def answer_the_resend_differently(self):
        self.sent.acks.append(self.row.number + 1)

    def refuse_the_resend(self):
        self.sent.refused_after_ack = "stale"

    def refuse_it_yet_store_it(self):
        self.sent.acks, self.sent.refusals = [], self.sent.copies

    def invent_it(self):
        del self.ledger.moves[self.sent.id]

    def accept_stale_moves(self):
        for sent in self.ledger.moves.values():
            sent.chosen_at = sent.chosen_at._replace(version=0)

    def store_a_wrong_state(self):
        self.match.moves[-1] = self.match.moves[-1]._replace(state=self.match.moves[0].state)

    def leave_the_match_open(self):
        self.evidence.matches.append(replace(self.match, has_ended=False))

    def store_the_results_twice(self):
        self.match.results *= 2

    def show_an_unsaved_position(self):
        self.ledger.views.add((self.sent.chosen_at, 0, 0))

    def go_backwards(self):
        self.ledger.sockets.append([Moment(1, 5), Moment(1, 4)])

    def leave_a_player_behind(self):
        self.ledger.endings[self.match.code][0] = self.sent.chosen_at

    def log_a_traceback(self):
        self.evidence.logs[0] += "Traceback (most recent call last):"


FINDINGS = {
    Damage.lose_the_move: "is not stored where it was acknowledged",
    Damage.store_it_twice: "is stored twice",
    Damage.acknowledge_another_version: "is not stored where it was acknowledged",
    Damage.answer_the_resend_differently: "got another answer when it was resent",
    Damage.refuse_the_resend: "got another answer when it was resent",
    Damage.refuse_it_yet_store_it: "was refused, yet is stored",
    Damage.invent_it: "nobody sent",
    Damage.accept_stale_moves: "was stale",
    Damage.store_a_wrong_state: "does not replay",
    Damage.leave_the_match_open: "did not finish",
    Damage.store_the_results_twice: "has the results",
    Damage.show_an_unsaved_position: "was shown another position",
    Damage.go_backwards: "went backwards",
    Damage.leave_a_player_behind: "ended on",
    Damage.log_a_traceback: "tracebacks",
}


@pytest.mark.parametrize(("spoil", "finding"), FINDINGS.items())
def test_the_audit_notices(on_sqlite, spoil, finding):
    damage = Damage(on_sqlite.evidence)
    spoil(damage)
    assert finding in "\n".join(problems(damage.evidence))
