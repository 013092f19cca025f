"""JSON Schemas made from the loader's own types, and the settings that hook them to VS Code."""

import json

from hexbook import rules
from hexbook.load.frame import MAP
from hexbook.load.listing import FOLDERS
from hexbook.load.page_keys import page_record
from hexbook.load.settings import settings_record
from hexbook.load.terrain import terrain_file
from hexbook.schema import JsonSchema

_DIALECT = "http://json-schema.org/draft-07/schema#"


def schemas() -> dict[str, JsonSchema]:
    """Each schema, by the file or the folder of `content/` that it is for."""
    frame = {
        "campaign": settings_record(),
        "map": MAP,
        "terrain": terrain_file(),
        "rules": rules.house_rules_schema(),
    }
    pages = {folder: page_record(kind, with_text=True) for folder, kind in FOLDERS.items()}
    made = {name: type.json_schema() for name, type in {**frame, **pages}.items()}
    # A file in hexes/ is one hex, or many under their numbers.
    one_hex = {"anyOf": [pages["hexes"].json_schema(), {"type": ["string", "null"]}]}
    made["hexes"]["patternProperties"]["^-?[0-9]"] = one_hex
    # A file of nothing but comments is null.
    return {
        name: {"$schema": _DIALECT, **schema, "type": ["object", "null"]}
        for name, schema in made.items()
    }


def editor_files() -> dict[str, str]:
    """Files for `.vscode/`, by their path from the campaign's folder."""
    files: dict[str, object] = {}
    hooks = {}
    for name, schema in schemas().items():
        path = f".vscode/schemas/{name}.json"
        files[path] = schema
        stem = f"{name}/**/*" if name in FOLDERS else name
        hooks[f"./{path}"] = [f"content/{stem}.yaml", f"content/{stem}.yml"]
    files[".vscode/settings.json"] = {"yaml.schemas": hooks, "yaml.schemaStore.enable": False}
    files[".vscode/extensions.json"] = {"recommendations": ["redhat.vscode-yaml"]}
    return {
        path: json.dumps(data, indent=1, ensure_ascii=False) + "\n" for path, data in files.items()
    }
