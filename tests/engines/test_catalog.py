"""What every game promises, over seeded matches with random options. No game is named here."""

import json
from collections import Counter
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import pytest

from game.engines.catalog import GAMES
from game.engines.core import Refused, complete_rules, dump_events, load_events, places_by, sight
from game.engines.core.room_rules import minutes_allowed
from game.engines.records import DEAL, TIME, write_record
from game.engines.replay import replay
from game.engines.sampling import random_table
from game.engines.simulation import play_round, simulate

MATCHES_PER_SEAT_COUNT = 5
ERRATIC_MOVES = 50
BOT_MOVES = 100
ROUNDS = 2


class Match(NamedTuple):
    """`lines[n]` and `events[n]` lead from `states[n]` to the next state."""

    rules: dict
    seats: int
    seed: str
    states: list[Any]
    lines: list[str]
    events: list[list]


def erratic_moves(game, state, seats, chance):
    """Any legal move by any seat, which goes where no bot would."""
    while game.turn(state) is not None:
        options = [(seat, move) for seat in range(seats) for move in game.legal(state, seat)]
        seat, move = chance.choice(options)
        state, events = game.apply(state, seat, move)
        yield seat, move, state, events


def play_match(game, rules, seats, seed):
    chance = Random(seed)
    match = Match(rules, seats, seed, [game.start(rules, seats, seed)[0]], [], [])
    bots = chance.choices(list(game.bots.values()), k=seats)

    def note(line, state, events):
        match.lines.append(line)
        match.states.append(state)
        match.events.append(events)

    def follow(steps, most):
        for seat, move, state, events in islice(steps, most):
            note(f"{seat} {move}", state, events)

    for _round in range(ROUNDS):
        follow(erratic_moves(game, match.states[-1], seats, chance), ERRATIC_MOVES)
        follow(play_round(game, rules, match.states[-1], bots, chance), BOT_MOVES)
        if game.turn(match.states[-1]) is not None or game.outcome(match.states[-1]):
            break
        note(DEAL, *game.next_round(match.states[-1]))
    if minutes_allowed(rules) and not game.outcome(match.states[-1]):
        note(TIME, *game.call_time(match.states[-1]))
    return match


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="module")
def matches(game):
    chance, played, matches = Random(1), Counter(), []
    wanted = (game.max_seats - game.min_seats + 1) * MATCHES_PER_SEAT_COUNT
    while len(matches) < wanted:
        rules, seats = random_table(game, chance)
        played[seats] += 1
        if played[seats] <= MATCHES_PER_SEAT_COUNT:
            matches.append(play_match(game, rules, seats, f"seed-{len(matches)}"))
    return matches


def moments(matches, every=1):
    return ((match, state) for match in matches for state in match.states[::every])


def test_the_sample_covers_every_choice_and_reaches_deals_and_endings(game, matches):
    for option in game.options:
        values = {False, True} if option.kind == "switch" else set(option.choices)
        assert values <= {match.rules[option.key] for match in matches}, option.key
    assert any(DEAL in match.lines for match in matches)
    assert any(game.outcome(match.states[-1]) for match in matches)


def test_cards_are_conserved(game, matches):
    for match in matches:
        deck = game.cards(match.states[0])
        assert deck
        assert all(game.cards(state) == deck for state in match.states), match.seed


def test_the_seat_on_turn_has_a_move_until_the_round_ends_and_then_nobody_has(game, matches):
    for match, state in moments(matches):
        if (turn := game.turn(state)) is None:
            assert game.round_winners(state)
            assert not any(game.legal(state, seat) for seat in range(match.seats))
        else:
            assert game.legal(state, turn), match.seed
            assert not game.round_winners(state)
            assert game.outcome(state) is None


def test_every_legal_move_applies_and_leaves_the_old_state_alone(game, matches):
    for match, state in moments(matches, every=2):
        before = json.dumps(game.dump(state))
        for seat in range(match.seats):
            legal = game.legal(state, seat)
            assert legal == sorted(set(legal))
            for move in legal:
                assert game.spell(f"  {move.swapcase()} ") == move
                assert game.apply(state, seat, move)[0] != state
        assert json.dumps(game.dump(state)) == before


def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(game, matches):
    chance = Random(2)
    for match in matches:
        seats = range(match.seats)
        offered = {move for it in match.states for at in seats for move in game.legal(it, at)}
        candidates = [*sorted(offered), "", "play", "nonsense 1"]
        for state in match.states[::3]:
            before = json.dumps(game.dump(state))
            for seat in (game.turn(state) or 0, chance.choice(seats), -1, match.seats):
                for move in set(chance.sample(candidates, 4)) - set(game.legal(state, seat)):
                    with pytest.raises(Refused, match=r"\w.*[.?!]$"):
                        game.apply(state, seat, move)
            assert json.dumps(game.dump(state)) == before


def test_a_state_round_trips_through_about_a_kilobyte_of_json(game, matches):
    for match, state in moments(matches):
        # Postgres gives keys back in an order of its own.
        stored = json.dumps(game.dump(state), separators=(",", ":"), sort_keys=True)
        assert len(stored) <= 1100
        assert game.load(match.rules, match.seed, json.loads(stored)) == state


def test_events_keep_their_audience_through_json(matches):
    for match in matches:
        for events in match.events:
            assert load_events(json.loads(json.dumps(dump_events(events)))) == events


def test_nothing_a_seat_is_shown_changes_when_hidden_cards_are_permuted(game, matches):
    chance, differed = Random(3), Counter()
    for match, state in moments(matches, every=2):
        for seat in (None, game.turn(state), chance.randrange(match.seats)):
            other = game.scramble(state, seat, chance)
            assert game.cards(other) == game.cards(state)
            assert game.view(other, seat) == game.view(state, seat), match.seed
            assert seat is None or game.legal(other, seat) == game.legal(state, seat)
            differed[game.dump(other) != game.dump(state)] += 1
    assert differed[True] > 0.9 * differed.total()


def test_a_seats_view_is_a_watchers_view_with_its_own_part(game, matches):
    for match, state in moments(matches, every=5):
        for seat in range(match.seats):
            assert game.view(state, seat) == game.view(state, None) | game.own_view(state, seat)


def test_a_teaching_view_is_a_watchers_view_with_each_seats_own_hand(game, matches):
    for match, state in moments(matches, every=5):
        hands = [game.view(state, seat)["hand"] for seat in range(match.seats)]
        assert game.teaching_view(state) == game.view(state, None) | {"hands": hands}
        assert "hands" not in game.view(state, None)


def test_teams_share_out_the_seats_and_win_together(game, matches):
    for match in matches:
        for seats in range(game.max_seats + 1):
            teams = game.teams(match.rules, seats)
            assert all(teams)
            assert sorted(seat for team in teams for seat in team) in ([], list(range(seats)))
        sides = game.teams(match.rules, match.seats) or [[seat] for seat in range(match.seats)]
        for state in filter(game.round_winners, match.states):
            winners = sorted(game.round_winners(state))
            winning = [side for side in sides if side[0] in winners]
            assert winners == sorted(seat for side in winning for seat in side)
            assert len(winning) == 1 or state.is_stalemate


def test_time_can_be_called_at_any_moment_of_a_match_with_a_limit(game, matches):
    for match, state in moments(matches, every=3):
        if minutes_allowed(match.rules) and not game.outcome(state):
            ended = game.call_time(state)[0]
            assert game.turn(ended) is None
            assert_is_well_placed(game, match, game.outcome(ended))
        else:
            with pytest.raises(Refused):
                game.call_time(state)


def test_the_winners_alone_come_first_and_a_side_shares_its_place(game, matches):
    for match in matches:
        if outcome := game.outcome(match.states[-1]):
            assert_is_well_placed(game, match, outcome)


def assert_is_well_placed(game, match, outcome):
    places = outcome.places
    assert (len(places), places_by(places)) == (match.seats, places)
    assert [seat for seat, place in enumerate(places) if place == 1] == list(outcome.winners)
    for team in game.teams(match.rules, match.seats):
        assert len({places[seat] for seat in team}) == 1


def test_a_timeout_makes_legal_moves_and_soon_ends_the_turn(game, matches):
    chance = Random(4)
    for _match, moment in moments(matches, every=5):
        state, made = moment, 0
        while game.turn(state) is not None and (not made or game.is_mid_turn(state)):
            move = game.timeout(state, chance)
            assert not game.is_aside(move)
            state = game.apply(state, game.turn(state), move)[0]
            made += 1
            assert made < 100


def test_a_bot_on_turn_makes_a_legal_move_and_waits_out_any_hold(game, matches):
    chance = Random(5)
    for match, state in moments(matches, every=5):
        if (turn := game.turn(state)) is None:
            continue
        for bot in game.bots.values():
            move = bot(sight(game, match.rules, state, turn), chance)
            assert game.apply(state, turn, move)[0] != state
            for people in ([], [(turn + 1) % match.seats]):
                assert game.pace(state, turn, move, people) >= game.hold(state, turn, move)


def test_a_written_record_replays_to_the_same_position(game, matches):
    for match in matches:
        record = write_record(game.slug, match.rules, ["?"] * match.seats, match.seed, match.lines)
        expected = {"ok": True, "position": game.position(match.states[-1])}
        assert replay(json.dumps(record).encode()) == expected


def test_nothing_is_dealt_during_a_round_or_after_the_match(game, matches):
    for match in matches:
        with pytest.raises(Refused):
            game.next_round(match.states[-1 if game.outcome(match.states[-1]) else 0])


def test_bots_finish_a_round_under_every_preset(game):
    for preset in game.presets.values():
        rules = complete_rules(game.options, preset.rules)
        for bot in game.bots.values():
            assert sum(simulate(game, rules, [bot] * 4, 1, "presets").wins) >= 1
