"""Writes the JavaScript SDK's TypeScript types: python -m tests.clients.js_types

The protocol's and the duel's come from the schemas that a server publishes, and the SDK's own from its JSDoc.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from lotcast_duel import plugin as duel
from lotcast_pages.plugin import lotcast_pages
from tests.support.hosting import only

CLIENTS = Path(__file__).parents[2] / "clients"
SDK, TOOLS = CLIENTS / "lotcast_js", CLIENTS / "node_modules"
BANNER = "// Written by `python -m tests.clients.js_types` from {}. Do not edit it.\n"
FROM_SCHEMA = ["--no-additionalProperties", "--no-unknownAny", "--maxItems=-1", "--bannerComment="]


def run(tool, *arguments, given=None):
    done = subprocess.run([TOOLS / ".bin" / tool, *arguments], input=given, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def adapted(schema):
    """The same schema in the terms that the generator reads, which are those of an older draft."""
    if isinstance(schema, list):
        return list(map(adapted, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("default", ...) is None:  # An optional field is left out, never null.
        kinds = [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]
        schema = kinds[0] if len(kinds) == 1 else {"anyOf": kinds} if kinds else {}
    schema = {key: adapted(value) for key, value in schema.items()}
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    if schema.get("type") == "object" and "properties" not in schema:
        schema.setdefault("additionalProperties", True)
    return schema


def from_schema(address, title, roots, definitions):
    schema = {"title": title, "anyOf": [{"$ref": root} for root in roots], "$defs": adapted(definitions)}
    return BANNER.format(address) + run("json2ts", *FROM_SCHEMA, given=json.dumps(schema))


def schema_types():
    pages = dict(lotcast_pages(only(duel=duel)))
    definitions = json.loads(pages["/protocol.schema.json"]("").body)["$defs"]
    # The schema spells this union out wherever it is used.
    definitions["Prompt"] = adapted(definitions["Update"]["properties"]["prompt"])
    for name in "Snapshot", "Update":
        definitions[name]["properties"]["prompt"] = {"$ref": "#/$defs/Prompt"}
    game = json.loads(pages["/games/"]("duel/schemas.json").body)
    view, event = game["view"], game["event"]
    return {
        "protocol.d.ts": from_schema(
            "/protocol.schema.json", "Frame", ["#/$defs/Request", "#/$defs/Message"], definitions
        ),
        "games/duel.d.ts": from_schema(
            "/games/duel/schemas.json", "Shown", [view["$ref"], event["$ref"]], view["$defs"] | event["$defs"]
        ),
    }


def declarations():
    """What TypeScript reads in place of the modules, since it reads no JSDoc in an installed package."""
    with TemporaryDirectory() as folder:
        run("tsc", "-p", CLIENTS / "jsconfig.sdk.json", "--noEmit", "false", "--outDir", folder)
        return {
            f"types/{path.name}": BANNER.format("the JSDoc")
            + path.read_text("utf-8").replace('"./protocol.js"', '"../protocol.js"')
            for path in Path(folder).iterdir()
        }


def write(files):
    for name, text in files.items():
        (SDK / name).parent.mkdir(exist_ok=True)
        (SDK / name).write_text(text, "utf-8")


if __name__ == "__main__":
    write(schema_types())
    for stale in SDK.glob("types/*"):
        stale.unlink()
    write(declarations())
