"""Finds what a page tells the browser to load."""

import json
import re
from urllib.parse import urljoin


def import_map(html):
    return json.loads(re.search(r'type="importmap"[^>]*>(.*?)</script>', html)[1])["imports"]


def fetch_assets(client, html):
    """Every static file of the page, its import map and its styles, as {address: response}."""
    wanted = {*re.findall(r'(?:src|href)="(/static/[^"]+)"', html), *import_map(html).values()}
    fetched = {}
    while wanted:
        address = wanted.pop()
        fetched[address] = client.get(address).raise_for_status()
        if address.endswith(".css"):
            links = re.findall(r'url\("?(?!"?(?:data:|#))([^")]+)', fetched[address].text)
            wanted |= {urljoin(address, link) for link in links} - fetched.keys()
    return fetched
