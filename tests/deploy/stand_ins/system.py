"""Package managers, systemd and certbot. The nginx that they start is real."""

import argparse
import os
import signal
import subprocess
import sys

from tests.support import wait_until
from tests.support.nginx import self_sign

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


def apt_get(host, arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["update", "install"])
    parser.add_argument("packages", nargs="*")
    parser.add_argument("-q", action="count")
    parser.add_argument("-o")
    parser.add_argument("--yes", action="store_true")
    parser.add_argument("--install-recommends", action="store_true")
    given = parser.parse_intermixed_args(arguments)
    if given.action == "update":
        host.state["has_package_lists"] = True
    elif not (given.yes and host.state.get("has_package_lists")):
        sys.exit("E: Unable to install")
    for unit in _install(host, APT, given.packages):
        systemctl(host, ["enable", "--now", unit])


def dnf(host, arguments):
    assert arguments[:3] == ["install", "--quiet", "--assumeyes"], arguments
    _install(host, DNF, arguments[3:])


def _install(host, catalog, packages):
    """The new units. Debian starts them, and Amazon Linux does not."""
    new = []
    for program, unit in (catalog[package] for package in packages):
        if not (link := host.root / "bin" / program).exists():
            link.symlink_to(host.root / "packages" / program)
            new += [unit] if unit else []
    host.state["units"] |= {unit: {"enabled": False, "active": False} for unit in new}
    return new


def systemctl(host, arguments):
    match arguments:
        case ["enable", "--now", *names]:
            for name in names:
                host.state["units"][name]["enabled"] = True
                _start(host, name)
        case ["reload" | "reload-or-restart", "nginx"] if host.state["units"]["nginx"]["active"]:
            os.kill(int((host.root / "nginx.pid").read_text()), signal.SIGHUP)
        case ["reload-or-restart", "nginx"]:
            _start(host, "nginx")
        case _:
            sys.exit(f"systemctl can't {arguments}")


def _start(host, name):
    if name == "nginx" and not host.state["units"][name]["active"]:
        with (host.root / "journal").open("a") as journal:
            subprocess.run([host.root / "bin/nginx"], stdout=journal, stderr=journal, check=True)
        wait_until((host.root / "nginx.pid").exists)
    host.state["units"][name]["active"] = True


def certbot(host, arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["certonly", "renew"])
    for switch in ("non-interactive", "agree-tos", "keep-until-expiring", "webroot"):
        parser.add_argument(f"--{switch}", action="store_true")
    for option in ("email", "webroot-path", "cert-name", "domains"):
        parser.add_argument(f"--{option}")
    parser.add_argument("--register-unsafely-without-email", action="store_true")
    given = parser.parse_args(arguments)

    if given.action == "renew":
        for name, order in host.state["certificates"].items():
            _issue(host, name, order)
        for hook in host.root.glob("etc/letsencrypt/renewal-hooks/deploy/*"):
            host.run(hook).check_returncode()
        return
    assert given.non_interactive
    assert given.agree_tos
    assert given.email or given.register_unsafely_without_email
    if not (given.cert_name in host.state["certificates"] and given.keep_until_expiring):
        order = {"domain": given.domains, "webroot": given.webroot_path, "email": given.email}
        _issue(host, given.cert_name, order)
        host.state["certificates"][given.cert_name] = order


def _issue(host, name, order):
    """As Let's Encrypt does, only once it has fetched a challenge over plain http."""
    path = ".well-known/acme-challenge/token"
    challenge = host.root / order["webroot"] / path
    challenge.parent.mkdir(parents=True, exist_ok=True)
    challenge.write_text("proof")
    wait_until(lambda: host.request_plain("HTTP", f"/{path}", Host=order["domain"]).text == "proof")
    challenge.unlink()

    self_sign(host.root / "etc/letsencrypt/live" / name, order["domain"])
