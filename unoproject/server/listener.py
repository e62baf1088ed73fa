"""Opens the listening socket before anything slow happens, so a busy port is reported at once."""

import errno
import socket

from django.core.management import CommandError

BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    host = host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both_families
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with --port."
        else:
            message = f"Can't listen on {host}, port {port}: {error.strerror}."
        raise CommandError(message) from error
    return listener
