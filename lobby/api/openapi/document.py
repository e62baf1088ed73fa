"""Putting the description together. A test holds its paths and methods to those that are routed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from http import HTTPStatus
from typing import Any

import msgspec
from django.conf import settings

from ...finished import KEY_PARAMETER
from ..answers import Error, Health
from ..protocol import STATUS_OF_CODE
from .operations import FIELDS, OPERATIONS, Operation
from .schemas import REFERENCE, Schema, body_schema, field_schema, is_required, rules_schemas

ABOUT = (
    "A program gets a token and a room here, then plays over the room's WebSocket at"
    " `/ws/v1/rooms/CODE`, with the same `Authorization` header. Later releases may add fields"
    " and routes, so ignore what you don't know."
)
CALLERS: list[dict[str, list[str]]] = [{"token": []}, {"session": []}]
SECURITY = {"needed": CALLERS, "unless open": [*CALLERS, {}], "unused": []}


@cache
def document() -> Schema:
    shapes = [Error, Health, *(one.answer for one in OPERATIONS.values() if one.answer)]
    references, components = msgspec.json.schema_components(shapes, ref_template=REFERENCE)
    schemas = dict(zip(shapes, references, strict=True))
    paths: dict[str, Schema] = defaultdict(dict)
    for route, operation in OPERATIONS.items():
        method, path = route.split()
        paths[path][method.lower()] = _operation(operation, method, path, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": f"{settings.SITE_NAME} API", "version": "1", "description": ABOUT},
        "paths": paths | _monitoring(schemas),
        "components": {"schemas": components | rules_schemas(), "securitySchemes": _schemes()},
    }


def _operation(operation: Operation, method: str, path: str, schemas: dict[Any, Schema]) -> Schema:
    success = _response(operation.status.phrase, schemas.get(operation.answer))
    errors = {
        str(status.value): _error_response(status, codes, schemas[Error])
        for status, codes in sorted(_errors(operation, method).items())
    }
    described = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": SECURITY[operation.token],
        "parameters": list(_parameters(operation, path)),
        "responses": {str(operation.status.value): success} | errors,
    }
    if operation.body:
        content = {"application/json": {"schema": body_schema(operation.body)}}
        described["requestBody"] = {"required": True, "content": content}
    return described


def _parameters(operation: Operation, path: str) -> Iterator[Schema]:
    def parameter(name: str, place: str, schema: Schema, *, required: bool) -> Schema:
        about = {"description": FIELDS[name], "required": required, "schema": schema}
        return {"name": name, "in": place, **about}

    for name in re.findall(r"{(\w+)}", path):
        kind = "integer" if name.endswith("_id") else "string"
        yield parameter(name, "path", {"type": kind}, required=True)
    for name, field in operation.query.base_fields.items() if operation.query else ():
        yield parameter(name, "query", field_schema(field), required=is_required(field))
    if operation.token == "unless open":
        yield parameter(KEY_PARAMETER, "query", {"type": "string"}, required=False)


def _errors(operation: Operation, method: str) -> dict[HTTPStatus, list[str]]:
    codes = {"unavailable", *operation.errors}
    if operation.token != "unused":
        codes |= {"unauthorized"} if method == "GET" else {"unauthorized", "csrf_failed"}
    if operation.query:
        codes.add("bad_message")
    if method != "GET":
        codes |= {"bad_message", "too_slow", "too_large"}
    by_status = defaultdict(list)
    for code in sorted(codes):
        by_status[STATUS_OF_CODE[code]].append(code)
    return by_status


def _response(description: str, schema: Schema | None, kind: str = "application/json") -> Schema:
    return {"description": description} | (
        {"content": {kind: {"schema": schema}}} if schema else {}
    )


def _error_response(status: HTTPStatus, codes: list[str], error: Schema) -> Schema:
    response = _response(status.phrase, error | {"properties": {"code": {"enum": codes}}})
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        wait = {"description": "The seconds to wait.", "schema": {"type": "integer"}}
        response["headers"] = {"Retry-After": wait}
    return response


def _monitoring(schemas: dict[Any, Schema]) -> Schema:
    health = {
        "operationId": "healthz",
        "summary": "Say whether the server is ready",
        "responses": {
            "200": _response("Ready; `degraded` while Redis is down", schemas[Health]),
            "503": _response("The database is down", schemas[Health]),
        },
    }
    metrics = {
        "operationId": "metrics",
        "summary": "Give metrics to the server's own machine, or for METRICS_TOKEN",
        "security": [{"token": []}, {}],
        "responses": {
            "200": _response("Prometheus text", {"type": "string"}, "text/plain"),
            "403": _response("Forbidden", schemas[Error]),
        },
    }
    return {"/healthz": {"get": health}, "/metrics": {"get": metrics}}


def _schemes() -> Schema:
    return {
        "token": {
            "type": "http",
            "scheme": "bearer",
            "description": "A guest's token, or one that an account made on its API tokens page.",
        },
        "session": {
            "type": "apiKey",
            "in": "cookie",
            "name": settings.SESSION_COOKIE_NAME,
            "description": "For this site's pages. All but GET also need `X-CSRFToken`.",
        },
    }
