import datetime

import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import game.models.shares


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_arena"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ChatReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(help_text="The author's name at the table.", max_length=40),
                ),
                ("text", models.TextField()),
                ("said_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("reported_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Not handled"),
                            ("dismissed", "Dismissed"),
                            ("removed", "Line removed"),
                            ("banned", "Author banned"),
                        ],
                        default="waiting",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("handled_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "verbose_name": "chat report",
                "verbose_name_plural": "chat reports",
            },
        ),
        migrations.CreateModel(
            name="Look",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "permissions": (("see_hands", "Can see the hands of a running match"),),
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=game.models.shares.new_key, editable=False, max_length=32
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("completed", models.PositiveIntegerField(default=0)),
                ("rated_matches", models.PositiveIntegerField(default=0)),
                (
                    "mu",
                    models.FloatField(
                        blank=True, help_text="The estimate of its skill.", null=True
                    ),
                ),
                (
                    "sigma",
                    models.FloatField(
                        blank=True, help_text="The doubt about that estimate.", null=True
                    ),
                ),
                (
                    "rating",
                    models.IntegerField(blank=True, help_text="What people are shown.", null=True),
                ),
            ],
            options={
                "verbose_name": "standing",
                "verbose_name_plural": "standings",
            },
        ),
        migrations.CreateModel(
            name="Stint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "after_move",
                    models.PositiveIntegerField(
                        default=0, help_text="The last move before it began."
                    ),
                ),
                (
                    "rated",
                    models.BooleanField(
                        default=False, help_text="An account, dealt into a rated match."
                    ),
                ),
                (
                    "left_at",
                    models.DateTimeField(blank=True, help_text="When it last stood up.", null=True),
                ),
                (
                    "removed",
                    models.BooleanField(
                        default=False, help_text="The host removed it as it played."
                    ),
                ),
                (
                    "forfeited",
                    models.BooleanField(default=False, help_text="It removed a rated rival."),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.AlterModelOptions(
            name="chatline",
            options={"verbose_name": "chat line", "verbose_name_plural": "chat lines"},
        ),
        migrations.AlterModelOptions(
            name="lease",
            options={"verbose_name": "arena lease", "verbose_name_plural": "arena leases"},
        ),
        migrations.AlterModelOptions(
            name="match",
            options={"verbose_name": "match", "verbose_name_plural": "matches"},
        ),
        migrations.AlterModelOptions(
            name="move",
            options={
                "ordering": ("number",),
                "verbose_name": "move",
                "verbose_name_plural": "moves",
            },
        ),
        migrations.AlterModelOptions(
            name="result",
            options={
                "ordering": ("match_id", "seat"),
                "verbose_name": "result",
                "verbose_name_plural": "results",
            },
        ),
        migrations.AlterModelOptions(
            name="room",
            options={
                "permissions": (("end_room", "Can end a room"),),
                "verbose_name": "room",
                "verbose_name_plural": "rooms",
            },
        ),
        migrations.AlterModelOptions(
            name="seat",
            options={
                "ordering": ("position",),
                "verbose_name": "seat",
                "verbose_name_plural": "seats",
            },
        ),
        migrations.RemoveConstraint(
            model_name="result",
            name="result_once",
        ),
        migrations.AddField(
            model_name="chatline",
            name="strikes",
            field=models.BigIntegerField(
                blank=True,
                help_text="The deleted line that this notice takes off the pages.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="joined_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="member",
            name="witnessed",
            field=models.JSONField(
                blank=True,
                help_text="The private matches that it was at. Null stands for all, where none were noted.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="counted",
            field=models.BooleanField(
                default=True, help_text="Not a player's second seat in a match."
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="ending",
            field=models.CharField(
                choices=[
                    ("finished", "Finished"),
                    ("stopped", "Ended early"),
                    ("removed", "Removed by the host"),
                    ("left", "Left early"),
                    ("forfeited", "Forfeited"),
                ],
                default="finished",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="game",
            field=models.CharField(default="", editable=False, max_length=20),
        ),
        migrations.AddField(
            model_name="result",
            name="place",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="From 1. Equals share one."
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="public",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="result",
            name="rating",
            field=models.IntegerField(
                blank=True, help_text="Its player's, after the match.", null=True
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="rating_change",
            field=models.IntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="replaced",
            field=models.BooleanField(default=False, help_text="Someone else took the seat over."),
        ),
        migrations.AddField(
            model_name="room",
            name="playing_since",
            field=models.DateTimeField(
                blank=True,
                help_text="When the time limit's clock last started, if it runs.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="time_played",
            field=models.DurationField(
                default=datetime.timedelta,
                help_text="Of the match's time limit, before `playing_since`.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="quick_since",
            field=models.DateTimeField(
                blank=True,
                help_text="Since when it has waited, if it came by quick play.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="chatline",
            name="notice",
            field=models.CharField(
                blank=True,
                choices=[
                    ("host", "Host"),
                    ("moved", "Moved"),
                    ("removed", "Removed"),
                    ("ended", "Ended"),
                    ("took_over", "Took Over"),
                    ("struck", "Struck"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="may_be_rated",
            field=models.BooleanField(
                default=True, help_text="Never teaching or hot-seat.", verbose_name="may be rated"
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="public",
            field=models.BooleanField(default=False, verbose_name="public"),
        ),
        migrations.AlterField(
            model_name="match",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="matches",
                to="game.room",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="teaching",
            field=models.BooleanField(
                default=False, help_text="Watchers see every hand.", verbose_name="teaching"
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="sat_in",
            field=models.ForeignKey(
                blank=True,
                help_text="The last match in which it held a seat.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="game.match",
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="results", to="game.match"
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="won",
            field=models.BooleanField(help_text="Its seat won, whoever was playing it."),
        ),
        migrations.AlterField(
            model_name="room",
            name="hot_seat",
            field=models.BooleanField(
                default=False,
                help_text="Everyone plays on the host's device.",
                verbose_name="on one device",
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="public",
            field=models.BooleanField(default=False, verbose_name="public"),
        ),
        migrations.AlterField(
            model_name="room",
            name="status",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("playing", "Playing"),
                    ("finished", "Finished"),
                    ("expired", "Closed"),
                ],
                default="waiting",
                max_length=10,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="teaching",
            field=models.BooleanField(
                default=False, help_text="Watchers see every hand.", verbose_name="teaching"
            ),
        ),
        migrations.AddIndex(
            model_name="chatline",
            index=models.Index(fields=["room", "-id"], name="chat_by_room"),
        ),
        migrations.AddIndex(
            model_name="chatline",
            index=models.Index(fields=["player", "-id"], name="chat_by_player"),
        ),
        migrations.AddIndex(
            model_name="chatline",
            index=models.Index(
                django.db.models.functions.text.Lower("name"),
                models.OrderBy(models.F("id"), descending=True),
                name="chat_by_name",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["room", "-id"], name="match_of_room"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("public", True)),
                fields=["room", "-id"],
                name="match_of_room_public",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["room", "ended_at"], name="match_of_room_by_end"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["game", "-id"], name="match_of_game"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended_at", None)), fields=["-id"], name="match_running"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("public", True)), fields=["-id"], name="match_public"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("public", False)), fields=["-id"], name="match_private"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("teaching", True)), fields=["-id"], name="match_teaching"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("may_be_rated", False)), fields=["-id"], name="match_unrated"
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(fields=["player", "-room"], name="member_by_player"),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                django.db.models.functions.text.Lower("name"),
                models.OrderBy(models.F("room"), descending=True),
                name="member_by_name",
            ),
        ),
        migrations.AddIndex(
            model_name="move",
            index=models.Index(
                condition=models.Q(("player__isnull", False)),
                fields=["player"],
                name="move_of_player",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "-id"], name="result_of_player"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "game", "-id"], name="result_of_player_in_game"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("public", True)),
                fields=["player", "-id"],
                name="result_of_player_public",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "-match"], name="result_of_player_by_match"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                django.db.models.functions.text.Lower("name"),
                models.OrderBy(models.F("match"), descending=True),
                name="result_by_name",
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(fields=["status", "-id"], name="room_by_status"),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(fields=["game", "-id"], name="room_by_game"),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("public", True)), fields=["-id"], name="room_public"
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("public", False)), fields=["-id"], name="room_private"
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("teaching", True)), fields=["-id"], name="room_teaching"
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("hot_seat", True)), fields=["-id"], name="room_hot_seat"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "-room"], name="seat_by_player"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                django.db.models.functions.text.Lower("name"),
                models.OrderBy(models.F("room"), descending=True),
                name="seat_by_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("replaced", False)),
                fields=("match", "seat"),
                name="result_once",
            ),
        ),
        migrations.AddField(
            model_name="chatreport",
            name="author",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="chatreport",
            name="handled_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="chatreport",
            name="line",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reports",
                to="game.chatline",
            ),
        ),
        migrations.AddField(
            model_name="chatreport",
            name="reporter",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="chatreport",
            name="room",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="game.room"
            ),
        ),
        migrations.AddField(
            model_name="look",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="looks",
                to="game.match",
            ),
        ),
        migrations.AddField(
            model_name="look",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="share",
            name="match",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="share", to="game.match"
            ),
        ),
        migrations.AddField(
            model_name="standing",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="stint",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="stints", to="game.match"
            ),
        ),
        migrations.AddField(
            model_name="stint",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(fields=["status", "-id"], name="report_by_status"),
        ),
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(fields=["room", "-id"], name="report_by_room"),
        ),
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(fields=["author", "-id"], name="report_by_author"),
        ),
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(fields=["reporter", "-id"], name="report_by_reporter"),
        ),
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(
                django.db.models.functions.text.Lower("name"),
                models.OrderBy(models.F("id"), descending=True),
                name="report_by_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="chatreport",
            constraint=models.UniqueConstraint(fields=("line", "reporter"), name="report_once"),
        ),
        migrations.AddConstraint(
            model_name="look",
            constraint=models.UniqueConstraint(fields=("match", "player"), name="look_once"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-rating", "player"], name="leaderboard"),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="standing_once"),
        ),
        migrations.AddIndex(
            model_name="stint",
            index=models.Index(fields=["player", "-match"], name="stint_of_player"),
        ),
    ]
