"""Plays one match of UNO or Skip-Bo in a room. docs/writing-a-bot.md walks through it."""

import argparse
import json
import uuid

import httpx
from websockets.sync.client import connect


def choose(legal):
    """The server lists the legal moves, so a bot needs to know no rules."""
    plays = [move for move in legal if move.startswith("play")]
    from_stock = [move for move in plays if move.startswith("play s")]
    others = [move for move in legal if not move.startswith("catch")]
    return (from_stock or plays or others)[0]


def send(socket, kind, **fields):
    socket.send(json.dumps({"type": kind, "id": uuid.uuid4().hex, **fields}))


def play(socket):
    """Answers each state of the table, and returns the winners' names."""
    for message in map(json.loads, socket):
        if message["type"] == "room":
            seat, seats = message["seat"], message["seats"]
        elif message["type"] == "error":
            print("Refused:", message["message"])
        elif message["type"] == "state":
            view, legal, version = message["view"], message["legal"], message["version"]
            if view["winners"]:
                return [seats[winner]["name"] for winner in view["winners"]]
            if view["turn"] is None:
                send(socket, "next")
            elif "uno" in legal:
                send(socket, "move", version=version, move="uno")
            elif view["turn"] == seat and legal:
                send(socket, "move", version=version, move=choose(legal))
    raise SystemExit("The room closed the connection.")


def new_guest(site):
    made = httpx.post(f"{site}/api/v1/guests", json={"name": "Robo"})
    return made.raise_for_status().json()["token"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", help="such as http://localhost:8000")
    parser.add_argument("code", help="the room's code")
    parser.add_argument("--token", help="an API token; without one, it plays as a guest")
    given = parser.parse_args()
    site = given.site.rstrip("/")
    address = f"{site.replace('http', 'ws', 1)}/ws/v1/rooms/{given.code}"
    headers = {"Authorization": f"Bearer {given.token or new_guest(site)}"}
    with connect(address, additional_headers=headers) as socket:
        print("Won by", " and ".join(play(socket)))
