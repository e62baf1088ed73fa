"""Holding what the players were told against what the database has."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from game.engines.catalog import GAMES
from game.engines.core import Refused
from game.engines.records import TIME
from tests.cluster.chaos.ledger import Ledger, Moment, fingerprint
from tests.support.positions import as_data, query


class StoredMove(NamedTuple):
    number: int
    seat: int | None
    player: int | None
    client_id: str
    source: str
    move: str
    state: dict


@dataclass
class StoredMatch:
    id: int
    code: str
    game: str
    rules: dict
    seed: str
    seats: int
    has_ended: bool
    moves: list[StoredMove] = field(default_factory=list)
    results: list[tuple[int, int, bool]] = field(default_factory=list)


@dataclass
class Evidence:
    ledger: Ledger
    matches: list[StoredMatch]
    logs: list[str]


def gather(ledger, servers):
    def rows(columns, rest):
        return query(servers[0], f"SELECT {columns} FROM {rest}")

    matches = {
        pk: StoredMatch(pk, code, game, as_data(rules), seed, len(as_data(players)), bool(ended))
        for pk, code, game, rules, seed, players, ended in rows(
            "m.id, r.code, m.game, m.rules, m.seed, m.players, m.ended_at",
            "game_match m JOIN game_room r ON r.id = m.room_id ORDER BY m.id",
        )
    }
    for match, *move, state in rows(
        "match_id, number, seat, player_id, client_id, source, move, state",
        "game_move ORDER BY number",
    ):
        matches[match].moves.append(StoredMove(*move, as_data(state)))
    for match, seat, score, won in rows("match_id, seat, score, won", "game_result ORDER BY seat"):
        matches[match].results.append((seat, score, bool(won)))
    return Evidence(ledger, list(matches.values()), [server.output for server in servers])


def problems(evidence):
    """Every broken promise, in words."""
    checks = (_matches, _sent_moves, _stored_moves, _views, _versions, _endings, _logs)
    return [*evidence.ledger.surprises, *(found for check in checks for found in check(evidence))]


def _matches(evidence):
    for match in evidence.matches:
        game = GAMES[match.game]
        if [row.number for row in match.moves] != list(range(len(match.moves))):
            yield f"match {match.id} has a gap or a repeat in its numbers"
        try:
            outcome = game.outcome(_replay(game, match))
        except (Refused, ValueError) as reason:
            yield f"match {match.id} does not replay: {reason}"
            continue
        if not (outcome and match.has_ended):
            yield f"match {match.id} in {match.code} did not finish"
            continue
        due = [(seat, score, seat in outcome.winners) for seat, score in enumerate(outcome.scores)]
        if match.results != due:
            yield f"match {match.id} has the results {match.results}, not {due}"


def _replay(game, match):
    for row in match.moves:
        if row.number == 0:
            state, _events = game.start(match.rules, match.seats, match.seed)
        elif row.move == TIME:
            state, _events = game.call_time(state)
        elif row.seat is None:
            state, _events = game.next_round(state)
        else:
            state, _events = game.apply(state, row.seat, row.move)
        if fingerprint(game.dump(state)) != fingerprint(row.state):
            raise ValueError(f"move {row.number} leads to another state than the stored one")
    return state


def _sent_moves(evidence):
    stored = defaultdict(list)
    for match in evidence.matches:
        for row in match.moves:
            stored[row.player, row.client_id].append(Moment(match.id, row.number))
    for sent in evidence.ledger.moves.values():
        found = stored[sent.player, sent.id]
        if len(found) > 1:
            yield f"{sent} is stored twice: {found}"
        if len(set(sent.acks)) > 1 or sent.refused_after_ack:
            yield f"{sent} got another answer when it was resent"
        if sent.acks and Moment(sent.chosen_at.match, sent.acks[0]) not in found:
            yield f"{sent} is not stored where it was acknowledged: {found}"
        if found and sent.is_surely_refused:
            yield f"{sent} was refused, yet is stored: {found}"


def _stored_moves(evidence):
    for match in evidence.matches:
        game, last_ordered = GAMES[match.game], 0
        for row in match.moves:
            is_ordered = row.seat is None or not game.is_aside(row.move)
            if row.source == "person":
                sent = evidence.ledger.moves.get(row.client_id)
                if sent is None or game.spell(sent.move) != row.move:
                    yield f"nobody sent move {row.number} of match {match.id}"
                elif is_ordered and sent.chosen_at < (match.id, last_ordered):
                    yield f"{sent} was stale, yet is move {row.number} of match {match.id}"
            if is_ordered:
                last_ordered = row.number


def _views(evidence):
    stored = {(it.id, row.number): (it, row) for it in evidence.matches for row in it.moves}
    for moment, seat, shown in evidence.ledger.views:
        if moment not in stored:
            yield f"{moment} was shown and is not stored"
            continue
        match, row = stored[moment]
        game = GAMES[match.game]
        if fingerprint(game.view(game.load(match.rules, match.seed, row.state), seat)) != shown:
            yield f"seat {seat} was shown another position than the stored one at {moment}"


def _versions(evidence):
    for moments in evidence.ledger.sockets:
        for before, after in pairwise(moments):
            if after < before:
                yield f"a player went backwards from {before} to {after}"


def _endings(evidence):
    last = {match.code: Moment(match.id, match.moves[-1].number) for match in evidence.matches}
    for code, moments in evidence.ledger.endings.items():
        if set(moments) != {last[code]}:
            yield f"the players of {code} ended on {moments}, not on {last[code]}"


def _logs(evidence):
    for log in evidence.logs:
        if (at := log.find("Traceback")) >= 0:
            first = log[max(0, at - 200) : at + 6000]
            yield f"a server logged {log.count('Traceback')} tracebacks: {first}"
