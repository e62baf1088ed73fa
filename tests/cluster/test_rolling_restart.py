"""Two servers behind nginx, stopped and started in turn while the load test plays."""

from asyncio import to_thread
from contextlib import AsyncExitStack

from game.engines.catalog import GAMES
from tests.loadtest.runs import running
from tests.support import is_listening
from tests.support.cluster import running_cluster
from tests.support.nginx import PACKAGED_CONFIGURATION, nginx_program, worker_user
from tests.support.positions import query
from tests.support.process import Process

ROOMS, PLAYERS = 3, 2
# No match can end by itself in the time that this takes.
ENDLESS = {"target": "5000"}
SITE = """\
upstream site {{ {servers} }}
server {{
    listen 127.0.0.1:{port};
    location / {{
        proxy_pass http://site;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
    }}
}}
"""


class Balancer(Process):
    def __init__(self, servers):
        self._nginx = nginx_program()
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        for part in ("etc/nginx/conf.d", "var/log/nginx"):
            (self.folder / part).mkdir(parents=True)
        listed = " ".join(f"server 127.0.0.1:{one.port} max_fails=0;" for one in servers)
        site = SITE.format(servers=listed, port=self.port)
        (self.folder / "etc/nginx/conf.d/site.conf").write_text(site)
        main = PACKAGED_CONFIGURATION.format(root=self.folder, user=worker_user())
        (self.folder / "nginx.conf").write_text(main)

    def command(self):
        return [self._nginx, "-e", "stderr", "-c", self.folder / "nginx.conf", "-g", "daemon off;"]

    def is_ready(self):
        return is_listening(self.port)


async def test_a_rolling_restart_loses_no_move_and_ends_no_match():
    with running_cluster(RATE_LIMITS="off") as cluster, Balancer(cluster.servers) as balancer:
        first = cluster.servers[0]
        async with AsyncExitStack() as playing:
            loads = []
            for game in GAMES:
                options = {"players": PLAYERS, "pause": 0.1, "rules": ENDLESS}
                load = running(balancer, game, ROOMS, **options)
                loads.append(await playing.enter_async_context(load))

            async def play_on():
                for load in loads:
                    await load.until_more_moves(10 * ROOMS)

            await play_on()
            for server in cluster.servers:
                await to_thread(server.stop)
                assert server.process.returncode == 0
                await play_on()
                await to_thread(server.start)
            for load in loads:
                await load.until(lambda figures: figures.reconnects >= ROOMS * PLAYERS)
            await play_on()

            rooms = query(first, "SELECT status FROM game_room")
            assert rooms == [("playing",)] * (ROOMS * len(GAMES))
            assert query(first, "SELECT COUNT(*) FROM game_match") == [(len(rooms),)]
            sources = query(first, "SELECT DISTINCT source FROM game_move")
            assert set(sources) == {("person",), ("deal",)}
        assert [(load.figures.lost_moves, load.figures.errors) for load in loads] == [(0, {})] * 2
        assert [line for one in cluster.servers for line in one.logged(level="error")] == []
