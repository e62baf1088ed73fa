"""Load tests that last until a test has seen enough, and sites that are not Game Night."""

import asyncio
from contextlib import asynccontextmanager, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from unoproject.loadtest.figures import Figures
from unoproject.loadtest.plan import Plan
from unoproject.loadtest.run import run


class Running:
    def __init__(self, plan):
        self.figures = Figures()
        self.task = asyncio.create_task(run(plan, self.figures))

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition(self.figures):
                await asyncio.wait([self.task], timeout=0.02)
                if self.task.done():
                    self.task.result()
                    assert condition(self.figures), self.figures

    async def until_more_moves(self, count):
        wanted = self.figures.moves + count
        await self.until(lambda figures: figures.moves >= wanted)


@asynccontextmanager
async def running(server, game, rooms=1, **options):
    """Flat out, and stopped on exit as Ctrl-C would stop it."""
    load = Running(Plan.of(server.url, game, rooms, **{"seconds": 600, "pause": 0} | options))
    try:
        yield load
    finally:
        load.task.cancel()
        with suppress(asyncio.CancelledError):
            await load.task


@contextmanager
def stand_in(*answers):
    """Gives each (status, headers, body) in turn, then the last again. `asked` has the requests."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, headers, body = answers[min(len(site.asked), len(answers) - 1)]
            site.asked.append(f"{self.command} {self.path}")
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

        do_GET = do_POST = answer  # noqa: N815

        def log_message(self, *details):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        site.asked, site.url = [], f"http://127.0.0.1:{site.server_port}"
        Thread(target=site.serve_forever, args=[0.01]).start()
        try:
            yield site
        finally:
            site.shutdown()
