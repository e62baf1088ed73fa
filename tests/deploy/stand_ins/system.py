"""Package managers, systemd and certbot. The nginx that they start is real."""

import argparse
import os
import signal
import subprocess
import sys
import time

from certificates import self_sign

from stand_ins import root

# Package -> its program and its unit.
APT = {
    "certbot": ("certbot", "certbot.timer"),
    "curl": ("curl", None),
    "docker.io": ("docker", "docker"),
    "nginx": ("nginx", "nginx"),
}
DNF = {
    "certbot": ("certbot", "certbot-renew.timer"),
    "docker": ("docker", "docker"),
    "nginx": ("nginx", "nginx"),
}


def apt_get(state, arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["update", "install"])
    parser.add_argument("packages", nargs="*")
    parser.add_argument("-q", action="count")
    parser.add_argument("-o")
    parser.add_argument("--yes", action="store_true")
    given = parser.parse_intermixed_args(arguments)
    if given.action == "update":
        state["has_package_lists"] = True
    elif not (given.yes and state.get("has_package_lists")):
        sys.exit("E: Unable to install")
    for unit in _install(state, APT, given.packages):
        systemctl(state, ["enable", "--now", unit])


def dnf(state, arguments):
    assert arguments[:3] == ["install", "--quiet", "--assumeyes"], arguments
    _install(state, DNF, arguments[3:])


def _install(state, catalog, packages):
    """The new units. Debian starts them, and Amazon Linux does not."""
    new = []
    for program, unit in (catalog[package] for package in packages):
        if not (link := root() / "bin" / program).exists():
            link.symlink_to(root() / "packages" / program)
            new += [unit] if unit else []
    state["units"] |= {unit: {"enabled": False, "active": False} for unit in new}
    return new


def systemctl(state, arguments):
    match arguments:
        case ["enable", "--now", *names]:
            for name in names:
                state["units"][name]["enabled"] = True
                _start(state, name)
        case ["reload" | "reload-or-restart", "nginx"] if state["units"]["nginx"]["active"]:
            os.kill(int((root() / "nginx.pid").read_text()), signal.SIGHUP)
        case ["reload-or-restart", "nginx"]:
            _start(state, "nginx")
        case _:
            sys.exit(f"systemctl can't {arguments}")


def _start(state, name):
    if name == "nginx" and not state["units"][name]["active"]:
        with (root() / "journal").open("a") as journal:
            subprocess.run(["nginx"], stdout=journal, stderr=journal, check=True)
        _wait_until((root() / "nginx.pid").exists)
    state["units"][name]["active"] = True


def certbot(state, arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["certonly", "renew"])
    for switch in ("non-interactive", "agree-tos", "keep-until-expiring", "webroot"):
        parser.add_argument(f"--{switch}", action="store_true")
    for option in ("email", "webroot-path", "cert-name", "domains"):
        parser.add_argument(f"--{option}")
    parser.add_argument("--register-unsafely-without-email", action="store_true")
    given = parser.parse_args(arguments)

    if given.action == "renew":
        for name, order in state["certificates"].items():
            _issue(name, order)
        for hook in root().glob("etc/letsencrypt/renewal-hooks/deploy/*"):
            subprocess.run([hook], check=True)
        return
    assert given.non_interactive
    assert given.agree_tos
    assert given.email or given.register_unsafely_without_email
    if not (given.cert_name in state["certificates"] and given.keep_until_expiring):
        order = {"domain": given.domains, "webroot": given.webroot_path, "email": given.email}
        _issue(given.cert_name, order)
        state["certificates"][given.cert_name] = order


def _issue(name, order):
    """As Let's Encrypt does, only once it has fetched a challenge over plain http."""
    path = ".well-known/acme-challenge/token"
    challenge = root() / order["webroot"] / path
    challenge.parent.mkdir(parents=True, exist_ok=True)
    challenge.write_text("proof")
    address = f"http://127.0.0.1:{os.environ['GAME_NIGHT_HTTP_PORT']}/{path}"
    fetch = ["curl", "--silent", "--header", f"Host: {order['domain']}", address]
    _wait_until(lambda: subprocess.run(fetch, capture_output=True, check=False).stdout == b"proof")
    challenge.unlink()

    self_sign(root() / "etc/letsencrypt/live" / name, order["domain"])


def _wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
