"""Keeping a player's rule sets: how many, and under which names."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from game.engines.core import Rules, Ruleset
from game.engines.core import gettext_noop as _
from game.services.errors import NotAllowed
from game.services.names import distinct_name

from .models import Player, SavedRules
from .models.rule_sets import NAME_LENGTH

MOST_FOR_A_GAME = 12
NUMBER_LENGTH = len(f" {MOST_FOR_A_GAME}")


class NameTaken(NotAllowed):
    def __init__(self) -> None:
        super().__init__(_("You already have other rules under this name."))


def sets_of(owner: Player | None, game: Ruleset) -> list[SavedRules]:
    return list(owner.rule_sets.filter(game=game.slug)) if owner else []


def save(owner: Player, game: Ruleset, name: str, rules: Rules, *, replace: bool) -> SavedRules:
    """Saving the same twice makes one set. One that is replaced keeps its link."""
    with _changing(owner, game) as held:
        saved = _named(name, held)
        if saved is None:
            return _add(owner, game, name, rules, held)
        if not replace and saved.rules_for(game) != rules:
            raise NameTaken
        saved.name, saved.rules = name, rules
        saved.save()
        return saved


def change(saved: SavedRules, name: str, rules: Rules) -> None:
    with _changing(saved.owner, saved.ruleset) as held:
        if name != saved.name and _named(name, [one for one in held if one != saved]):
            raise NameTaken
        SavedRules.objects.filter(pk=saved.pk).update(name=name, rules=rules)


def keep_copy(owner: Player, original: SavedRules) -> SavedRules:
    """A set of their own with its own link, numbered if they have other rules by that name."""
    game, name = original.ruleset, original.name
    rules = original.rules_for(game)
    with _changing(owner, game) as held:
        if _named(name, held):
            name = name[: NAME_LENGTH - NUMBER_LENGTH]
            for one in held:
                if one.name.casefold().startswith(name.casefold()) and one.rules_for(game) == rules:
                    return one
        return _add(owner, game, distinct_name(name, (one.name for one in held)), rules, held)


@contextmanager
def _changing(owner: Player, game: Ruleset) -> Iterator[list[SavedRules]]:
    """The owner's row is locked, or requests sent together could pass the cap or share a name."""
    with transaction.atomic():
        Player.objects.select_for_update().filter(pk=owner.pk).first()
        yield sets_of(owner, game)


def _named(name: str, held: list[SavedRules]) -> SavedRules | None:
    return next((one for one in held if one.name.casefold() == name.casefold()), None)


def _add(
    owner: Player, game: Ruleset, name: str, rules: Rules, held: list[SavedRules]
) -> SavedRules:
    if len(held) >= MOST_FOR_A_GAME:
        raise NotAllowed(
            _("You can keep %(most)s rule sets for each game. Delete one first."),
            most=MOST_FOR_A_GAME,
        )
    return owner.rule_sets.create(game=game.slug, name=name, rules=rules)
