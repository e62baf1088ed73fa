"""JSON Schemas for what the API takes, read from its forms and from each game's options."""

from typing import Any

from django import forms

from game.engines.catalog import CATALOG
from game.engines.core import Option, Ruleset

from ..bodies import JsonForm
from .operations import FIELDS

Schema = dict[str, Any]

REFERENCE = "#/components/schemas/{name}"
JSON_TYPES = {str: "string", int: "integer", bool: "boolean", dict: "object"}


def rules_schemas() -> dict[str, Schema]:
    return {
        _rules_name(game): {
            "type": "object",
            "title": f"{game.name} rules",
            "properties": {option.key: _option_schema(option) for option in game.options},
            "additionalProperties": False,
        }
        for game in CATALOG.values()
    }


def body_schema(form: type[JsonForm]) -> Schema:
    properties = {}
    for name, kind in form.types.items():
        field = form.base_fields[name]
        properties[name] = field_schema(field) | {
            "type": JSON_TYPES[kind],
            "description": FIELDS[name],
        }
    if "rules" in properties:
        games = CATALOG.values()
        properties["game"]["enum"] = list(CATALOG)
        properties["rules"]["anyOf"] = [
            {"$ref": REFERENCE.format(name=_rules_name(game))} for game in games
        ]
    required = [name for name in form.types if is_required(form.base_fields[name])]
    return {"type": "object", "properties": properties, "required": required}


def field_schema(field: forms.Field) -> Schema:
    if isinstance(field, forms.BooleanField):
        return {"type": "boolean"}
    if isinstance(field, forms.IntegerField):
        bounds = {"minimum": field.min_value, "maximum": field.max_value}
        return {"type": "integer"} | {key: one for key, one in bounds.items() if one is not None}
    if isinstance(field, forms.ChoiceField):
        choices: Any = field.choices
        return {"type": "string", "enum": [value for value, _label in choices if value]}
    longest = field.widget.attrs.get("maxlength")
    return {"type": "string"} | ({"maxLength": int(longest)} if longest else {})


def is_required(field: forms.Field) -> bool:
    """A field that may be null never complains of being left out, whatever it declares."""
    return field.required and not isinstance(field, forms.NullBooleanField)


def _rules_name(game: Ruleset) -> str:
    return f"{game.slug.title()}Rules"


def _option_schema(option: Option) -> Schema:
    kinds: list[Schema] = []
    if option.kind == "switch":
        kinds.append({"type": "boolean"})
    if option.kind == "number":
        kinds.append({"type": "integer", "minimum": option.minimum, "maximum": option.maximum})
    if option.choices:
        kinds.append({"type": "string", "enum": list(option.choices)})
    about = {"title": option.label, "description": option.help, "default": option.default}
    return (kinds[0] if len(kinds) == 1 else {"anyOf": kinds}) | about
