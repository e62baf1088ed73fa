"""Learning over a match how freely a player spends wild cards, and how often they challenge."""

from collections.abc import Sequence

from game.engines.core import Seen

from ..cards import Face

STYLES = {0.03: 0.4, 0.3: 0.25, 1.0: 0.35}
"""How readily a player picks a wild card over one that matches, and how common each style is."""
MATCHING_SHARE = 0.29
WILD_SHARE = 0.07
"""Of the deck, for any top card."""

# Until a player has answered a few +4s, they count as having challenged this many of this many.
ASSUMED_CHALLENGES = 0.5
ASSUMED_CHANCES = 2.0
MOST_SUSPICION = 0.95


class Habits:
    """One player's, by Bayes' rule from all that they were seen to do."""

    def __init__(self, past: Sequence[Seen], seat: int) -> None:
        self._styles = dict(STYLES)
        self._challenges, self._chances = ASSUMED_CHALLENGES, ASSUMED_CHANCES
        self._bluffs_found = self._bluffs_expected = 1.0
        held, has_drawn, faces_a_four = 0, False, False
        for event in past:
            kind, is_theirs = event["type"], event.get("seat") == seat
            if kind == "played":
                if is_theirs:
                    # A card that was just drawn is no choice between cards.
                    held = 0 if has_drawn else event["left"]
                    self._note_play(event["card"] in (Face.WILD, Face.DRAW_FOUR), held)
                has_drawn, faces_a_four = False, event["card"] == Face.DRAW_FOUR
            elif kind == "drew":
                has_drawn = is_theirs and event["reason"] == "turn"
                self._chances += is_theirs and faces_a_four and event["reason"] == "penalty"
            elif kind == "challenged":
                self._challenges += is_theirs
                self._chances += is_theirs
                if event["target"] == seat:
                    self._note_verdict(event["honest"], held)

    @property
    def care(self) -> float:
        """From 0 for someone who plays any card to 1 for someone who saves wild cards."""
        return 1 - sum(style * belief for style, belief in self._styles.items())

    @property
    def challenge_rate(self) -> float:
        return self._challenges / self._chances

    def bluff_odds(self, held: int, had_color: float, had_match: float) -> float:
        """That their +4 is a bluff, given the chances of what they held before it was seen.

        Some bluff more or less than their style suggests, which only challenges can show.
        """
        by_style = self._by_style(held, had_color, had_match)
        return min(MOST_SUSPICION, by_style * self._bluffs_found / self._bluffs_expected)

    def _by_style(self, held: int, had_color: float, had_match: float) -> float:
        return sum(
            belief * _bluff_odds(style, held, had_color, had_match)
            for style, belief in self._styles.items()
        )

    def _note_play(self, is_wild: bool, held: int) -> None:
        if not held:
            return
        had_match, had_wild = _any_of(MATCHING_SHARE, held), _any_of(WILD_SHARE, held)
        if is_wild:
            self._update([1 - had_match * (1 - _picks_wild(it, held)) for it in STYLES])
        else:
            self._update([1 - had_wild * _picks_wild(it, held) for it in STYLES])

    def _note_verdict(self, was_honest: bool, held: int) -> None:
        if held:
            chances = _any_of(1 / 4, held), _any_of(MATCHING_SHARE, held)
            self._bluffs_found += not was_honest
            self._bluffs_expected += self._by_style(held, *chances)
            odds = [_bluff_odds(style, held, *chances) for style in STYLES]
            self._update([1 - bluff if was_honest else bluff for bluff in odds])

    def _update(self, likelihoods: list[float]) -> None:
        """A little of the first belief always returns, since people change their ways."""
        beliefs = [old * new for old, new in zip(self._styles.values(), likelihoods, strict=True)]
        total = sum(beliefs)
        self._styles = {
            style: 0.99 * belief / total + 0.01 * STYLES[style]
            for style, belief in zip(STYLES, beliefs, strict=True)
        }


def _any_of(share: float, held: int) -> float:
    return 1 - (1 - share) ** held


def _picks_wild(style: float, held: int) -> float:
    """Over the matching cards of a hand that has at least one."""
    return style / (style + max(1.0, MATCHING_SHARE * held))


def _bluff_odds(style: float, held: int, had_color: float, had_match: float) -> float:
    by_choice = _picks_wild(style, held)
    return had_color * by_choice / (1 - had_match + had_match * by_choice)
