import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import lobby.models.players
import lobby.models.rule_sets


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("lobby", "0002_avatar"),
    ]

    operations = [
        migrations.CreateModel(
            name="Ban",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(max_length=300, verbose_name="reason")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "permissions": (("ban_player", "Can ban and unban players"),),
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Photo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        default=lobby.models.players.new_photo_name, max_length=20, unique=True
                    ),
                ),
                ("image", models.BinaryField(help_text="A small WebP.")),
            ],
        ),
        migrations.CreateModel(
            name="SavedRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("game", models.CharField(max_length=20, verbose_name="game")),
                ("rules", models.JSONField(default=dict, verbose_name="rules")),
                (
                    "key",
                    models.CharField(
                        default=lobby.models.rule_sets.new_link_key,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
            options={
                "verbose_name": "rule set",
                "verbose_name_plural": "rule sets",
                "ordering": ("id",),
            },
        ),
        migrations.AddField(
            model_name="apitoken",
            name="last_used_at",
            field=models.DateTimeField(
                blank=True, editable=False, null=True, verbose_name="last used"
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="name",
            field=models.CharField(blank=True, default="", max_length=40, verbose_name="name"),
        ),
        migrations.AddField(
            model_name="player",
            name="confirmed_email",
            field=models.EmailField(blank=True, db_index=True, editable=False, max_length=254),
        ),
        migrations.AlterField(
            model_name="player",
            name="avatar",
            field=models.CharField(
                blank=True,
                help_text="Leave it blank for a generated one.",
                max_length=20,
                verbose_name="avatar",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                django.db.models.functions.text.Lower("username"),
                models.OrderBy(models.F("id"), descending=True),
                name="player_by_username",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                django.db.models.functions.text.Lower("display_name"),
                models.OrderBy(models.F("id"), descending=True),
                name="player_by_name",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_guest", True)), fields=["-id"], name="player_guest"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_guest", False)), fields=["-id"], name="player_account"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_active", False)), fields=["-id"], name="player_banned"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_staff", True)), fields=["-id"], name="player_staff"
            ),
        ),
        migrations.AddField(
            model_name="ban",
            name="by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ban",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ban",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="photo",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="savedrules",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rule_sets",
                to=settings.AUTH_USER_MODEL,
                verbose_name="player",
            ),
        ),
    ]
