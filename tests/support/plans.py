"""The queries that a page makes, and whether the database has an index for each."""

import re
from contextlib import contextmanager

from django.db import connection

# Postgres rightly reads a table whole while it is small.
FEW_ROWS = 1000


@contextmanager
def noting_queries():
    """Gives a list that fills with each statement and its parameters."""
    queries = []

    def note(execute, sql, parameters, many, context):
        queries.append((sql, parameters))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(note):
        yield queries


def scanned_tables(queries):
    """The tables that these queries read from end to end."""
    scans = _scans_in_sqlite if connection.vendor == "sqlite" else _scans_in_postgres
    reads = (query for query in queries if query[0].lstrip("(").startswith("SELECT"))
    return sorted({table for query in reads for table in scans(*query)})


def _rows(sql, parameters=()):
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall()


def _scans_in_sqlite(sql, parameters):
    steps = [step for *_ids, step in _rows(f"EXPLAIN QUERY PLAN {sql}", parameters)]
    partial = _rows("SELECT name FROM sqlite_master WHERE type = 'index' AND sql GLOB '* WHERE *'")
    # With nothing to filter or sort, a walk down the keys stops as soon as it has a page.
    is_sorted = any(re.match(r"USE TEMP B-TREE FOR (ORDER|GROUP|DISTINCT)", step) for step in steps)
    is_filtered = " WHERE " in re.sub(r"\(SELECT .*\) AS ", "", sql)
    if " LIMIT " in sql and not (is_sorted or is_filtered):
        return
    for step in steps:
        scan = re.match(r"SCAN (?!CONSTANT|subquery)(\w+)(?: USING .*INDEX (\w+))?", step)
        if scan and (scan[2],) not in partial:
            yield scan[1]


def _scans_in_postgres(sql, parameters):
    (((explained,),),) = _rows(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", parameters)
    steps = [explained["Plan"]]
    for step in steps:
        steps += step.get("Plans", [])
        read = step["Actual Rows"] + step.get("Rows Removed by Filter", 0)
        if step["Node Type"] == "Seq Scan" and read > FEW_ROWS:
            yield step["Relation Name"]
