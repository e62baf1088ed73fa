import re

from tests.support import ROOT
from tests.support.server import SITE_VARIABLES

FIXED_IN_A_CONTAINER = {"CACHE_DIR", "DATA_DIR", "DJANGO_SETTINGS_MODULE", "LIVE_RELOAD", "PORT"}
COMPOSE = (ROOT / "docker-compose.yml").read_text()


def test_every_setting_is_passed_on_and_none_is_needed():
    optional = set(re.findall(r"^ +(\w+): \$\{\1:-", COMPOSE, re.MULTILINE))
    assert optional == SITE_VARIABLES - FIXED_IN_A_CONTAINER
    assert not re.findall(r"\$(?!\{\w+:-)", COMPOSE)
