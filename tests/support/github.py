"""A stand-in for GitHub on loopback, at the addresses of a GitHub Enterprise server."""

import hashlib
import json
import secrets
import threading
from base64 import urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from urllib.parse import parse_qsl, urlencode, urlsplit

from PIL import Image

CLIENT_ID, CLIENT_SECRET = "game-night", "a secret of the stand-in"
AVATAR = "/avatars/u/7"


def picture(size=(460, 460), kind="PNG", mode="RGB", **options):
    encoded = BytesIO()
    Image.radial_gradient("L").resize(size).convert(mode).save(encoded, kind, **options)
    return encoded.getvalue()


class GitHub(ThreadingHTTPServer):
    """Whoever comes is `profile`, and agrees at once unless `error` is set.

    `answers` replaces the answer at a path: it maps it to a function that takes the handler.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.profile = {
            "id": 7,
            "login": "ada7",
            "name": "Ada L",
            "email": "ada@example.com",
            "avatar_url": f"{self.url}{AVATAR}?v=4",
        }
        self.avatar, self.error = picture(), None
        self.answers, self.paths_asked, self.grants, self.tokens = {}, [], {}, set()
        self.closing = threading.Event()

    @property
    def variables(self):
        """What points a `Server` at it."""
        return {
            "GITHUB_URL": self.url,
            "GITHUB_CLIENT_ID": CLIENT_ID,
            "GITHUB_CLIENT_SECRET": CLIENT_SECRET,
            "no_proxy": "*",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        self.fields = dict(parse_qsl(address.query) + parse_qsl(body))
        self.server.paths_asked.append(address.path)
        answers = {
            "/login/oauth/authorize": Handler.authorize,
            "/login/oauth/access_token": Handler.give_token,
            "/api/v3/user": Handler.give_profile,
            AVATAR: lambda _handler: self.answer(200, self.server.avatar),
        } | self.server.answers
        with suppress(ConnectionError):
            answers.get(address.path, lambda _handler: self.answer(404))(self)

    def do_POST(self):
        self.do_GET()

    def authorize(self):
        back = {"error": self.server.error}
        if not self.server.error:
            back = {"code": secrets.token_hex()}
            self.server.grants[back["code"]] = self.fields
        query = urlencode(back | {"state": self.fields["state"]})
        self.answer(302, Location=f"{self.fields['redirect_uri']}?{query}")

    def give_token(self):
        grant = self.server.grants.pop(self.fields.get("code"), {})
        digest = hashlib.sha256(self.fields.get("code_verifier", "").encode()).digest()
        is_good = (
            self.fields.get("client_id") == grant.get("client_id") == CLIENT_ID
            and self.fields.get("client_secret") == CLIENT_SECRET
            and self.fields.get("redirect_uri") == grant.get("redirect_uri")
            and urlsafe_b64encode(digest).decode().rstrip("=") == grant.get("code_challenge")
        )
        token = secrets.token_hex()
        self.server.tokens.add(f"token {token}")
        # GitHub refuses with status 200 too.
        self.answer_json({"access_token": token} if is_good else {"error": "bad_verification_code"})

    def give_profile(self):
        is_known = self.headers["Authorization"] in self.server.tokens
        self.answer_json(self.server.profile) if is_known else self.answer(401)

    def answer_json(self, value):
        self.answer(200, json.dumps(value).encode(), **{"Content-Type": "application/json"})

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_line):
        pass
