"""What else goes when a player is deleted. `game.signals` sees to their rooms and matches."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.services.erasure import ERASED

from .models import ApiToken, Player


@receiver(pre_delete, sender=Player)
def forget(instance: Player, **_signal: object) -> None:
    instance.drop_photo()
    # The admin's log keeps the label of whatever it is about, and a token's names its player.
    kind_of = ContentType.objects.get_for_model
    about_them = Q(content_type=kind_of(Player), object_id=str(instance.pk))
    tokens = Q(object_id__in=[str(pk) for pk in instance.tokens.values_list("pk", flat=True)])
    tokens |= Q(object_repr__startswith=f"{instance} (")
    entries = LogEntry.objects.filter(about_them | Q(tokens, content_type=kind_of(ApiToken)))
    entries.update(object_repr=ERASED, change_message="")
