import signal
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from unoproject.development import restarter
from unoproject.server.listener import listen


class Command(BaseCommand):
    help = (
        "Serve from the sources, for development: restart when Python changes, and reload open "
        "pages when a template, style or script does (LIVE_RELOAD=0 turns that off)."
    )
    # The serving process runs them, at every start.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "address",
            nargs="?",
            default=str(settings.PORT),
            help="PORT or HOST:PORT; 0:8000 lets phones in (default: 127.0.0.1, $PORT or 8000)",
        )
        parser.add_argument("--noreload", action="store_true", help="never restart")

    def handle(self, *args: Any, address: str, noreload: bool, **options: Any) -> None:
        if not hasattr(settings, "LIVE_RELOAD"):
            raise CommandError("runserver has settings of its own. Leave out --settings.")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(*_host_and_port(address)) as listener:
            restarter.run(listener, self._say, restarts=not noreload)

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _host_and_port(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (port.isdecimal() and float(port) <= 65535):
        raise CommandError("The address must be PORT or HOST:PORT, such as 8001 or 0:8000.")
    return {"": "127.0.0.1", "0": "0.0.0.0"}.get(host, host), int(port)
