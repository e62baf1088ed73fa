"""Give the results stored so far their places, and their players totals. Ratings start afresh.

It imports nothing of the game's, so that it does the same whatever the rules become.
"""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Count, OuterRef, Q, Subquery

MATCHES_AT_A_TIME = 500


def places(results: list[Any], *, lowest_wins: bool, partners: bool) -> dict[int, int]:
    """The winners, then the rest by score, and last whoever left their seat to a bot."""
    sign = 1 if lowest_wins else -1
    stayed = {one.pk: (not one.won, sign * one.score) for one in results if one.ending != "left"}
    # Partners share a score, and count as one.
    sides = set(stayed.values()) if partners else list(stayed.values())
    return {one.pk: len(results) for one in results} | {
        pk: 1 + sum(other < own for other in sides) for pk, own in stayed.items()
    }


def fill_in_results(apps: Any, _schema_editor: Any) -> None:
    matches = apps.get_model("game", "Match").objects
    results = apps.get_model("game", "Result").objects
    own_match = matches.filter(pk=OuterRef("match"))
    results.update(
        game=Subquery(own_match.values("game")), public=Subquery(own_match.values("public"))
    )
    results.filter(finished_by_bot=True, level="").update(ending="left")
    after = 0
    in_order = matches.order_by("pk").only("rules").prefetch_related("results")
    while batch := list(in_order.filter(pk__gt=after)[:MATCHES_AT_A_TIME]):
        in_place = defaultdict(list)
        for match in batch:
            lowest_wins, partners = match.rules.get("scoring") == "low", match.rules.get("partners")
            given = places(list(match.results.all()), lowest_wins=lowest_wins, partners=partners)
            for pk, place in given.items():
                in_place[place].append(pk)
        for place, pks in in_place.items():
            results.filter(pk__in=pks).update(place=place)
        after = batch[-1].pk


def add_up_totals(apps: Any, _schema_editor: Any) -> None:
    standing = apps.get_model("game", "Standing")
    played = apps.get_model("game", "Result").objects.exclude(player=None).order_by()
    stayed = ~Q(ending="left")
    totals = played.values("player_id", "game").annotate(
        matches=Count("pk"),
        wins=Count("pk", filter=stayed & Q(won=True)),
        completed=Count("pk", filter=stayed),
    )
    standing.objects.bulk_create((standing(**total) for total in totals), batch_size=500)


def forget_totals(apps: Any, _schema_editor: Any) -> None:
    apps.get_model("game", "Standing").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = (("game", "0006_history"),)

    operations = (
        migrations.RunPython(fill_in_results, migrations.RunPython.noop),
        migrations.RunPython(add_up_totals, forget_totals),
    )
