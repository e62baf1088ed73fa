import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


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
                            ("waiting", "Waiting"),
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
        migrations.AlterModelOptions(
            name="chatline",
            options={"verbose_name": "chat line", "verbose_name_plural": "chat lines"},
        ),
        migrations.AlterModelOptions(
            name="lease",
            options={"verbose_name": "arena lease", "verbose_name_plural": "arena leases"},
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
        migrations.AddIndex(
            model_name="chatreport",
            index=models.Index(fields=["status", "-id"], name="report_by_status"),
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
    ]
