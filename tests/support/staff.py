"""Staff who have only some permissions."""

from django.contrib.auth.models import Permission
from django.test import Client

from lobby.models import Player


def staff_client(*codenames, but=()):
    """A browser, logged in as its `player`, with these permissions or else with all `but` those."""
    staff = Player.objects.create_user(f"staff{Player.objects.count()}", is_staff=True)
    granted = Permission.objects.exclude(codename__in=but)
    staff.user_permissions.set(granted if but else granted.filter(codename__in=codenames))
    client = Client()
    client.force_login(staff)
    client.player = staff
    return client
