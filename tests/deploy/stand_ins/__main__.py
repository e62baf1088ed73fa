"""Runs one stand-in, or the fault that a test has planned for this call."""

import os
import sys

from stand_ins import docker, load, root, save, system

PROGRAMS = {
    "apt-get": system.apt_get,
    "certbot": system.certbot,
    "dnf": system.dnf,
    "docker": docker.main,
    "systemctl": system.systemctl,
}

state = load(root())
call = " ".join(sys.argv[1:])
planned = next((words for words in state["faults"] if words in call), None)
fault = state["faults"].pop(planned, None)
try:
    if fault == "fail":
        sys.exit(f"{sys.argv[1]} failed")
    if fault == "ignore":
        sys.exit()
    if fault:
        os.kill(int(os.environ["SUDO_CHILD"]), fault)
        sys.exit(1)
    PROGRAMS[sys.argv[1]](state, sys.argv[2:])
finally:
    save(root(), state)
