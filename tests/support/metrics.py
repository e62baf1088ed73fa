"""Reading a server's /metrics."""

from collections import Counter

import httpx
from prometheus_client.parser import text_string_to_metric_families


def read_metrics(server):
    """Each sample by its name, or by a tuple of its name and its labels' values."""
    answer = httpx.get(f"{server.url}/metrics", trust_env=False, verify=False, timeout=30)
    families = text_string_to_metric_families(answer.raise_for_status().text)
    samples = (sample for family in families for sample in family.samples)
    return Counter(
        {(one.name, *one.labels.values()) if one.labels else one.name: one.value for one in samples}
    )
