"""One index finds a resent move and a player's moves, so that a move has one less to write."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_places_and_totals"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="move",
            name="move_id_once",
        ),
        migrations.RemoveIndex(
            model_name="move",
            name="move_of_player",
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("player", "match", "client_id"), name="move_id_once"
            ),
        ),
    ]
