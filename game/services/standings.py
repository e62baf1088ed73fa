"""Each player's totals in each game."""

from collections.abc import Iterable

from django.db import transaction

from game.models import Result, Standing, Stint

Key = tuple[int, str]
"""A player's id and a game."""


def claim(keys: Iterable[Key]) -> dict[Key, Standing]:
    """These standings, made where missing, and held until the transaction ends.

    One statement takes them all, always in the same order, so that two transactions can neither
    lose an update nor wait for each other. Whoever needs a room too must take the room first.
    """
    wanted = sorted(set(keys))
    rows = Standing.objects.bulk_create(
        [Standing(player_id=player, game=game) for player, game in wanted],
        update_conflicts=True,
        unique_fields=["player", "game"],
        update_fields=["game"],
    )
    held = Standing.objects.filter(pk__in=[row.pk for row in rows])
    return {(one.player_id, one.game): one for one in held}


def count(standing: Standing, result: Result, times: int = 1) -> None:
    standing.matches += times
    standing.wins += times * result.is_win
    standing.completed += times * result.completed


def merge(from_id: int, into_id: int) -> None:
    """Give a guest's results, totals and part in running matches to an account.

    Where both played in one match, only the account's own result counts. Its rating stays.
    """
    if from_id == into_id:
        return
    with transaction.atomic():
        games = list(Standing.objects.filter(player=from_id).values_list("game", flat=True))
        held = claim((player, game) for player in (from_id, into_id) for game in games)
        counted = Result.objects.filter(counted=True)
        shared = counted.filter(player=from_id, match__results__in=counted.filter(player=into_id))
        for result in shared:
            if standing := held.get((from_id, result.game)):
                count(standing, result, times=-1)
            result.counted = False
            result.save(update_fields=["counted"])
        for game in games:
            guest, account = held[from_id, game], held[into_id, game]
            account.matches += guest.matches
            account.wins += guest.wins
            account.completed += guest.completed
            account.save()
            guest.delete()
        Result.objects.filter(player=from_id).update(player=into_id)
        Stint.objects.filter(player=from_id).update(player=into_id)
