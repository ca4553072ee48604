"""The published schema, as an editor would use it."""

import json

import jsonschema
import pytest
import yaml

from tests.support import CHECKOUT
from wordkiln.config.json_schema import recipe_schema

SCHEMA = json.loads((CHECKOUT / "config/schema.json").read_bytes())
RECIPES = ["config.yaml", "config/*.yaml", "tests/released/*/config.yaml"]


def test_the_file_is_up_to_date():
    remedy = "run `python -m wordkiln.config.json_schema > config/schema.json`"
    assert recipe_schema() == SCHEMA, remedy


@pytest.mark.parametrize("path", [p for each in RECIPES for p in CHECKOUT.glob(each)], ids=str)
def test_the_shipped_recipes_fit(path):
    jsonschema.validate(yaml.safe_load(path.read_bytes()), SCHEMA)


@pytest.mark.parametrize(
    "text",
    [
        "dictionarys: {}",
        "dictionaries: {a: {min_lenght: 3}}",
        "dictionaries: {a: {max_length: nine}}",
        "dictionaries: {a: {rules: [{name: a, dorp: inflected}]}}",
        "dictionaries: {a: {gates: {must_have: {list: a}}}}",
        "sources: {a: {rot13: maybe}}",
    ],
)
def test_mistakes_do_not(text):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(text), SCHEMA)
