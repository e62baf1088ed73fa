"""Programs that stand in for a server's own, and keep what they did in `host.state`.

Like the real ones, they refuse an unknown option, a name that is taken, or a missing thing. They
run in the test's process, since starting a Python for each call would take most of the time.
"""

import os
import shlex
import traceback
from http.server import BaseHTTPRequestHandler

from tests.deploy.stand_ins import docker, system
from tests.support import require

PROGRAMS = {
    "apt-get": system.apt_get,
    "certbot": system.certbot,
    "dnf": system.dnf,
    "docker": docker.main,
    "systemctl": system.systemctl,
}


def stub(name, port):
    """A shell script that has `Calls`, on that port, do the program's work."""
    send = f"{require('curl')} --silent --data-binary @- http://127.0.0.1:{port}"
    return f'''eval "$(printf '%s\\n' "$SUDO_CHILD" {name} "$@" | {send} || echo exit 1)"'''


class Calls(BaseHTTPRequestHandler):
    """Answers a stub with the shell commands that give its output and its status."""

    def do_POST(self):
        script, *call = self.rfile.read(int(self.headers["Content-Length"])).decode().splitlines()
        try:
            answer = f"echo {shlex.quote(_call(self.server.host, script, call) or '')}"
        except (Exception, SystemExit):
            answer = f"echo {shlex.quote(traceback.format_exc(limit=0))} >&2; exit 1"
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *arguments):
        pass


def _call(host, script, call):
    planned = next((words for words in host.faults if words in " ".join(call)), None)
    match host.faults.pop(planned, None):
        case None:
            return PROGRAMS[call[0]](host, call[1:])
        case "ignore":
            return None
        case int(signal_number):
            os.kill(int(script), signal_number)
    raise SystemExit(f"{call[0]} failed")
