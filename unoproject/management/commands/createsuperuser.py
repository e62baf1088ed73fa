from argparse import ArgumentParser

from django.contrib.auth.management.commands import createsuperuser
from django.db import connection

from unoproject.management.options import add_data_dir
from unoproject.server import schema


class Command(createsuperuser.Command):
    help = "Make an account for /admin/. It works before the first start too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)  # type: ignore[arg-type]
        add_data_dir(parser)

    def check_migrations(self) -> None:
        """Django would only warn of missing tables, and then fail."""
        if not connection.in_atomic_block:
            schema.migrate()
