"""Docker. An image is its context's RELEASE file, which names it and says how it behaves."""

import argparse
import re
import sys
from pathlib import Path


def main(host, arguments):  # noqa: C901 - One case a command.
    state = host.state
    if not state["units"]["docker"]["active"]:
        sys.exit("Cannot connect to the Docker daemon")
    containers, tags = state["containers"], state["tags"]
    match arguments:
        case ["build", "--pull", "--tag", tag, context]:
            tags[tag] = _build(state, Path(context))
        case ["info"]:
            pass
        case ["tag", image, tag]:
            tags[tag] = _find(state["images"], image) and image
        case ["run", *options]:
            return _run(state, options)
        case ["start" | "stop" as action, name]:
            _find(containers, name)["State.Status"] = "running" if action == "start" else "exited"
        case ["rm", name] if _find(containers, name)["State.Status"] == "exited":
            del containers[name]
        case ["exec", name, "pg_isready", *_] if containers[name]["State.Status"] == "running":
            pass
        case ["logs", "--tail", _, name]:
            return f"The log of {_find(containers, name)['release']}"
        case ["container", "inspect", "--format", template, name]:
            found = _find(containers, name)
            return re.sub(r"{{\.(.+?)}}", lambda key: found[key[1]], template)
        case [kind, "inspect", name]:
            _find(state[{"image": "tags"}.get(kind, f"{kind}s")], name)
        case ["network", "create", name] if name not in state["networks"]:
            state["networks"][name] = {}
        case ["image", "prune", "--force", "--filter", _]:
            used = {*tags.values(), *(container["Image"] for container in containers.values())}
            state["images"] = {key: image for key, image in state["images"].items() if key in used}
        case _:
            sys.exit(f"docker can't {arguments}")
    return None


def _find(things, name):
    if name not in things:
        sys.exit(f"No such object: {name}")
    return things[name]


def _build(state, context):
    assert (context / "Dockerfile").exists()
    described = context / "RELEASE"
    name, behavior = described.read_text().split() if described.exists() else ("postgres", "works")
    if behavior == "won't-build":
        sys.exit("The build failed")
    state["images"][f"sha256:{name}"] = {"release": name, "behavior": behavior}
    return f"sha256:{name}"


def _run(state, options):
    given = _parse_run(options)
    _find(state["networks"], given.network)
    if given.image.startswith("redis:"):
        image_id, image = given.image, {"release": "redis", "behavior": "works"}
    else:
        image = state["images"][image_id := _find(state["tags"], given.image)]
    lines = Path(given.env_file).read_text().splitlines() if given.env_file else []
    mounts = dict(reversed(volume.split(":")[:2]) for volume in given.volume)
    if given.rm:
        return _run_command(state, image, given.command, Path(mounts[given.workdir]))

    assert given.detach
    containers = state["containers"]
    port = given.publish and int(re.fullmatch(r"127\.0\.0\.1:(\d+):8000", given.publish)[1])
    if given.name in containers or (port and port in [one["port"] for one in containers.values()]):
        sys.exit("Conflict: the name or the port is in use")
    state["started"] += 1
    crashes = image["behavior"] == "crashes"
    containers[given.name] = image | {
        "number": state["started"],
        "port": port,
        "command": given.command,
        "env": dict(line.split("=", 1) for line in lines + given.env),
        "mounts": mounts,
        "restart": given.restart,
        "Image": image_id,
        "Config.Labels.release": (given.label or "").removeprefix("release="),
        "State.Status": "restarting" if crashes else "running",
        "RestartCount": str(int(crashes)),
    }
    return given.name


def _run_command(state, image, command, folder):
    if state["containers"]["game-night-postgres"]["State.Status"] != "running":
        sys.exit("Can't use the database")
    if command[:2] == ["unoproject", "backup"]:
        running = [one["release"] for one in state["containers"].values() if one["port"]]
        (folder / command[2]).write_text(f"by {image['release']} beside {' '.join(running)}")
    return f"{image['release']} ran {command}"


def _parse_run(options):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for switch in ("--detach", "--rm", "-i"):
        parser.add_argument(switch, action="store_true")
    for option in ("--env", "--volume"):
        parser.add_argument(option, action="append", default=[])
    for option in ("cap-drop", "env-file", "label", "log-driver", "log-opt", "name", "network"):
        parser.add_argument(f"--{option}")
    for option in ("publish", "pull", "restart", "workdir"):
        parser.add_argument(f"--{option}")
    parser.add_argument("image")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    return parser.parse_args(options)
