"""The pytest plugin behind `--backend` and `--server`. It acts before Django reads its settings."""

import os
import tempfile
from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.server import SITE_VARIABLES, Server, run_command
from tests.support.services import Postgres, Redis

POSTGRES = pytest.StashKey[Postgres]()
MISSING = pytest.StashKey[str]()


def pytest_addoption(parser):
    parser.addoption(
        "--backend",
        choices=["sqlite", "postgres"],
        default="sqlite",
        help="SQLite without Redis, or throwaway Postgres and Redis servers",
    )
    parser.addoption(
        "--server",
        choices=["daphne", "uvicorn"],
        default="daphne",
        help="what every `Server` of this checkout runs on",
    )
    parser.addoption(
        "--only-database",
        action="store_true",
        help="run only the tests that depend on the backend",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    # Never the database that a developer's shell happens to name.
    for name in SITE_VARIABLES:
        os.environ.pop(name, None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    if early_config.known_args_namespace.backend == "postgres":
        _start_services(early_config)


def _start_services(config):
    services = ExitStack()
    config.add_cleanup(services.close)
    try:
        redis = services.enter_context(Redis())
        postgres = services.enter_context(Postgres())
    except pytest.skip.Exception as missing:
        config.stash[MISSING] = str(missing)
    except pytest.fail.Exception as missing:
        raise pytest.UsageError(str(missing)) from None
    else:
        config.stash[POSTGRES] = postgres
        os.environ.update(DATABASE_URL=postgres.url, REDIS_URL=redis.url)


def pytest_configure(config):
    config.addinivalue_line("markers", "one_backend: left out by --only-database")
    config.addinivalue_line("markers", "row_locks: left out on SQLite, which has none")
    Server.runs_on = config.getoption("server")


def pytest_report_header(config):
    return f"backend: {config.getoption('backend')}, server: {config.getoption('server')}"


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _belongs(config, item)])
    items[:] = [item for item in items if _belongs(config, item)]
    if MISSING in config.stash:
        for item in items:
            item.add_marker(pytest.mark.skip(reason=config.stash[MISSING]))


def _belongs(config, item):
    if item.get_closest_marker("row_locks") and config.getoption("backend") == "sqlite":
        return False
    return _uses_backend(item) or not config.getoption("only_database")


def _uses_backend(item):
    if item.get_closest_marker("one_backend"):
        return False
    fixtures = {"db", "transactional_db", "new_storage"}
    return bool(item.get_closest_marker("django_db") or fixtures.intersection(item.fixturenames))


@pytest.fixture(scope="session")
def new_storage(pytestconfig):
    """Call it for the variables that give a `Server` an unused database on this run's backend."""

    @cache
    def migrated_template():
        url = pytestconfig.stash[POSTGRES].create_database()
        with tempfile.TemporaryDirectory() as folder:
            run_command("migrate", DATABASE_URL=url, DATA_DIR=folder).check_returncode()
        return url.rpartition("/")[2]

    def variables(*, migrated=True):
        if POSTGRES not in pytestconfig.stash:
            return {}
        template = migrated_template() if migrated else "template1"
        database_url = pytestconfig.stash[POSTGRES].create_database(template)
        return {"DATABASE_URL": database_url, "REDIS_URL": os.environ["REDIS_URL"]}

    return variables
