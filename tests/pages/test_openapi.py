import re

import pytest
from django.test import Client
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from calculators.web.core.registry import calculators
from tests.pages.test_known_answers import CASES
from tests.support import text_of

every_page = pytest.mark.parametrize("page", calculators())


@pytest.fixture(scope="module")
def document():
    return Client().get("/api/openapi.json").json()


def schema_of(document, content):
    return document["components"]["schemas"][content["application/json"]["schema"]["$ref"].rpartition("/")[2]]


def reply_schema(document, page, status):
    return schema_of(document, document["paths"][f"/api/{page}/"]["get"]["responses"][str(status)]["content"])


def closed(schema):
    """Refusing keys that it doesn't list."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    inner = {word: closed(value) for word, value in schema.items()}
    return inner | {"additionalProperties": False} if "properties" in schema else inner


def parts_of(schema):
    by_pattern = schema.get("patternProperties", {}).values()
    return [*schema.get("anyOf", ()), *by_pattern, *filter(None, map(schema.get, ("items", "additionalProperties")))]


def keys_of(schema, path=""):
    for name, each in schema.get("properties", {}).items():
        yield f"{path}.{name}", each
        yield from keys_of(each, f"{path}.{name}")
    for part in parts_of(schema):
        yield from keys_of(part, path)


def holds_numbers(schema):
    return (schema.get("type") in ("number", "integer") and "enum" not in schema) or any(
        map(holds_numbers, parts_of(schema))
    )


def test_it_is_valid_openapi(document):
    OpenAPIV31SpecValidator(document).validate()

    assert list(document["paths"]) == [f"/api/{page}/" for page in calculators()]


@pytest.mark.parametrize(("start", "title"), [("", "API «Расклада»"), ("/en", "Rasklad API")])
def test_it_is_in_the_language_of_its_address(client, start, title):
    reply = client.get(f"{start}/api/openapi.json")

    assert (reply.json()["info"]["title"], reply.json()["servers"]) == (title, [{"url": f"http://testserver{start}"}])
    assert bool(re.search("[а-я]", reply.text)) != bool(start)
    assert reply["Access-Control-Allow-Origin"] == "*"


@every_page
def test_the_example_and_its_reply_fit(client, document, page):
    content = document["paths"][f"/api/{page}/"]["post"]["requestBody"]["content"]
    example = content["application/json"]["example"]
    reply = client.post(f"/api/{page}/?more=1", example, content_type="application/json")

    for inputs in example, reply.json()["inputs"]:
        Draft202012Validator(closed(schema_of(document, content))).validate(inputs)
    Draft202012Validator(closed(reply_schema(document, page, 200))).validate(reply.json())


def test_known_answers_and_refusals_fit(client, document):
    question = {"page": "loot/drop", "inputs": {"chance": "1", "tries": "1,000"}}
    for case in [*CASES, question]:
        reply = client.post(f"/api/{case['page']}/", case["inputs"])
        Draft202012Validator(closed(reply_schema(document, case["page"], reply.status_code))).validate(reply.json())


@every_page
def test_every_field_and_key_is_typed_and_described(document, page):
    operation = document["paths"][f"/api/{page}/"]["get"]
    keys = dict(keys_of(reply_schema(document, page, 200)["properties"]["result"]))
    fields = {each["name"]: each["schema"] for each in operation["parameters"]}

    assert keys
    assert set(calculators()[page].fields()) - {"file"} <= set(fields)
    for name, schema in (keys | fields).items():
        assert "type" in schema or "anyOf" in schema, name
        assert re.search("[а-я]", schema["description"]), name
    assert [name for name, schema in keys.items() if holds_numbers(schema) != ("x-unit" in schema)] == []


def test_the_footer_leads_to_pages_for_people(client):
    address = re.search(r'<footer.*?href="([^"]+)"', client.get("/").text, re.S)[1]
    overview = client.get(address)

    assert overview["Content-Type"].startswith("text/html")
    assert "http://testserver/mcp" in text_of(overview)
    for page in calculators():
        assert f'href="/api/docs/{page}/"' in overview.text
        assert client.get(f"/api/docs/{page}/").status_code == 200
    assert "players[].equity" in text_of(client.get("/en/api/docs/holdem/equity/"))
