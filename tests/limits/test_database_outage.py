from concurrent.futures import ThreadPoolExecutor

from tests.limits.network import Network
from tests.support import wait_until
from tests.support.server import Server
from tests.support.services import Postgres


def test_without_the_database_pages_and_the_api_answer_503_and_then_recover():
    with Postgres() as postgres, Server(DATABASE_URL=postgres.url) as site, Network(site) as home:
        ada = home.guest()
        code = ada.create_room()
        bo = home.invited(code)
        routes = [
            lambda: home.http.post("/api/v1/guests", json={"name": "Cy"}),
            lambda: ada.post("/api/v1/rooms", {"game": "uno"}),
            lambda: ada.get("/api/v1/rooms"),
            lambda: bo.get("/api/v1/matches/1/record"),
        ]
        pages = ["/", f"/r/{code}", f"/join?code={code}", "/accounts/login/", "/admin/"]
        postgres.stop()
        with ThreadPoolExecutor(10) as threads:
            answers = threads.map(lambda call: call(), routes)
            views = threads.map(bo.get, pages)
        for answer in answers:
            assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
            assert answer.headers["Retry-After"] == "5"
        for view in views:
            assert view.status_code == 503
            assert "Back in a moment" in view.text
        assert "Traceback" not in site.output
        assert site.output.count("Requests get 503") == site.output.count("error connecting") == 1

        postgres.start()
        wait_until(lambda: bo.get(f"/r/{code}").is_success, "the site to recover")
        assert bo.join(code).seat == 1
