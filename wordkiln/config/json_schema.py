"""The JSON Schema of a recipe file: `python -m wordkiln.config.json_schema > config/schema.json`.

It is for editors, and accepts all that a build does. The build's own checks go further.
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from wordkiln.config.languages import LanguageSettings, shipped_names
from wordkiln.config.schema import WORD_GATES, Dictionary, RecipeFile
from wordkiln.config.source import DATABASE_FORMATS, LIST_FORMATS, Source
from wordkiln.formats import OUTPUTS

Schema = dict[str, Any]

_SECTIONS: dict[str, type[BaseModel]] = {
    "languages": LanguageSettings,
    "sources": Source,
    "dictionaries": Dictionary,
}
# YAML takes 2020.12 for a number and `no` for false, where a recipe takes both as text.
_TEXT = ["string", "number", "boolean"]


def recipe_schema() -> Schema:
    models: list[type[BaseModel]] = [RecipeFile, LanguageSettings, Source, Dictionary]
    parts = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    parts = {name: _lenient_object(part) for name, part in parts.items()}
    for gate in WORD_GATES:
        keys = parts["Gates"]["properties"]
        keys[gate] = {"anyOf": [keys[gate], parts["GateWords"]["properties"]["words"]]}
    parts["Source"]["properties"]["format"]["examples"] = [*LIST_FORMATS, *DATABASE_FORMATS]
    parts["Dictionary"]["properties"]["language"]["examples"] = shipped_names()
    parts["Dictionary"]["properties"]["outputs"]["anyOf"][0]["items"]["examples"] = [*OUTPUTS]
    file = parts.pop("RecipeFile")
    for section, model in _SECTIONS.items():
        file["properties"][section]["additionalProperties"] = {"$ref": f"#/$defs/{model.__name__}"}
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, "title": "A Wordkiln recipe file", **file, "$defs": parts}


def _lenient_object(model: Schema) -> Schema:
    """No key is required, since a file that is laid over another may give just one."""
    keys = {key: _lenient(value) for key, value in model["properties"].items()}
    return {"type": "object", "properties": keys | {"<<": {}}, "additionalProperties": False}


def _lenient(schema: Schema) -> Schema:
    """Any key may be left empty, and one value may stand for a list of one."""
    schema = schema["anyOf"][0] if "anyOf" in schema else schema
    match schema:
        case {"$ref": reference}:
            return {"$ref": reference}
        case {"enum": choices}:
            return {"enum": [*choices, None]}
        case {"type": "array", "items": items}:
            return {"anyOf": [{"type": "array", "items": _lenient(items)}, _lenient(items)]}
        case {"type": "string"}:
            return {"type": [*_TEXT, "null"]}
        case {"type": "integer"}:
            return {"type": ["integer", "string", "null"], "pattern": r"^\d[\d, ]*$"}
    return {"type": [schema["type"], "null"]}


if __name__ == "__main__":
    print(json.dumps(recipe_schema(), indent=1))
