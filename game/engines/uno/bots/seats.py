"""Who sits where, as a view tells it. A seat with no cards is out of play."""

from collections.abc import Sequence

from game.engines.core import Sight


def next_in_play(sizes: Sequence[int], seat: int, direction: int) -> int:
    for _step in sizes:
        seat = (seat + direction) % len(sizes)
        if sizes[seat]:
            break
    return seat


def next_seat(sight: Sight) -> int:
    return next_in_play(sight.view["hand_sizes"], sight.seat, sight.view["direction"])


def previous_seat(sight: Sight) -> int:
    return next_in_play(sight.view["hand_sizes"], sight.seat, -sight.view["direction"])


def partner(sight: Sight) -> int | None:
    side = next((team for team in sight.view["teams"] if sight.seat in team), ())
    return next((seat for seat in side if seat != sight.seat), None)


def rivals(sight: Sight) -> list[int]:
    side = (sight.seat, partner(sight))
    return [seat for seat, held in enumerate(sight.view["hand_sizes"]) if held and seat not in side]


def is_duel(sight: Sight) -> bool:
    """Whether only two hold cards, so that making the other miss a turn means moving again."""
    return sum(map(bool, sight.view["hand_sizes"])) == 2
