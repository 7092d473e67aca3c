"""Describe the engine's public functions and classes, and find where a later version breaks a description.

Run as a script from a release's root, it prints that release's file for `released/`.
"""

import dataclasses
import inspect
import json
from enum import Enum
from importlib import import_module
from pathlib import Path

from calculators.engine.caches import cached_property

ENGINE = "calculators.engine"


def parameters(function):
    """Such as "deals=" for one with a default. A kind other than the usual one follows a colon."""
    return [_spell(each) for each in inspect.signature(function).parameters.values()]


def _spell(parameter):
    kind = "" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else f":{parameter.kind.name.lower()}"
    return parameter.name + kind + "=" * (parameter.default is not parameter.empty)


def describe(value):
    if not inspect.isclass(value):
        return {"parameters": parameters(value)}
    own = [vars(base) for base in reversed(value.__mro__) if base.__module__.startswith(ENGINE)]
    members = {name: member for names in own for name, member in names.items() if name[0] != "_"}
    properties = [name for name, member in members.items() if isinstance(member, property | cached_property)]
    methods = [name for name in members if name not in properties and inspect.isroutine(getattr(value, name))]
    has_constructor = not issubclass(value, Enum) and any({"__init__", "__new__"} & set(names) for names in own)
    found = {
        "parameters": parameters(value) if has_constructor else [],
        "attributes": _fields(value) + properties,
        "methods": {name: parameters(getattr(value, name)) for name in methods},
        "members": {member.name: member.value for member in value} if issubclass(value, Enum) else {},
    }
    return {"class": True} | {key: each for key, each in found.items() if each}


def _fields(cls):
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    return list(getattr(cls, "_fields", ()))


def accepts_old_calls(old, new):
    """The old parameters keep their places and defaults, and any new one may be left out."""
    old_places, new_places = _positional(old), _positional(new)
    added = [each for each in new if each not in old]
    return (
        new_places[: len(old_places)] == old_places
        and all(each in new or f"{each}=" in new for each in old)
        and all(each.endswith("=") or ":var_" in each for each in added)
    )


def _positional(spelled):
    return [each.rstrip("=") for each in spelled if ":keyword_only" not in each and ":var_keyword" not in each]


def breaches(old, new):
    if old.get("class") != new.get("class"):
        yield "changed between a class and a function"
    if not accepts_old_calls(old.get("parameters", []), new.get("parameters", [])):
        yield f"took {old.get('parameters')}, and now takes {new.get('parameters')}"
    for name in old.get("attributes", []):
        if name not in new.get("attributes", []):
            yield f"lost the attribute {name}"
    for name, took in old.get("methods", {}).items():
        takes = new.get("methods", {}).get(name)
        if takes is None or not accepts_old_calls(took, takes):
            yield f"lost the method {name}({', '.join(took)})"
    for name, value in old.get("members", {}).items():
        if new.get("members", {}).get(name) != value:
            yield f"lost the member {name} = {value}"


def imported_every_way(path):
    module, _, name = path.rpartition(".")
    package, _, last = module.rpartition(".")
    names = {}
    exec(f"from {package} import {last} as module; by_package = module.{name}", names)
    exec(f"import {module}; by_path = {path}", names)
    exec(f"from {module} import {name} as by_name", names)
    assert names["by_path"] is names["by_package"] is names["by_name"]
    return names["by_name"]


def public_names(root):
    for file in sorted(root.joinpath(*ENGINE.split(".")).rglob("*.py")):
        module = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        for name, value in vars(import_module(module)).items():
            if name[0] != "_" and callable(value) and getattr(value, "__module__", None) == module:
                yield f"{module}.{name}", value


if __name__ == "__main__":
    lines = [f"  {json.dumps(path)}: {json.dumps(describe(value))}" for path, value in public_names(Path.cwd())]
    print("{\n" + ",\n".join(lines) + "\n}")
