"""Finishing the OpenAPI document, and its docs page that needs no internet."""

import json
import re
from importlib.resources import files
from typing import Any

from apiflask import APIFlask
from flask import Blueprint, Response

from api.problems import MEDIA_TYPE, Problem

_NESTED_REFERENCE = re.compile(r'(?<="#/components/schemas/)\w+\.(?=\w+")')
_IDS = {
    ("games", "id"): ("The `id` that `POST /games` gave.", "0123456789abcdef"),
    ("disputes", "id"): ("The `id` that `POST /disputes` gave.", "0123456789abcdef-d3"),
    ("houses", "id"): ("The `id` that `POST /houses` gave.", "fedcba9876543210"),
    ("houses", "ruling"): ("An `id` from the house's list of rulings.", "0123456789abcdef-r3"),
}
_PROBLEM = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}


def install(app: APIFlask) -> None:
    app.spec_processor(_finish)
    assets = str(files("flask_swagger_ui") / "dist")
    docs = Blueprint("docs", __name__, static_folder=assets, static_url_path="/docs/assets")

    @docs.get("/docs")
    def page() -> Response:
        return app.send_static_file("docs/index.html")

    app.register_blueprint(docs)


def _finish(spec: Any) -> Any:
    # APIFlask names a nested model "Parent.Child", which would give generated clients one Person class per reply.
    spec = json.loads(_NESTED_REFERENCE.sub("", json.dumps(spec)))
    schemas = {name.rpartition(".")[2]: schema for name, schema in spec["components"]["schemas"].items()}
    for own_error_shape in ("HTTPError", "ValidationError"):
        schemas.pop(own_error_shape, None)
    spec["components"]["schemas"] = schemas | {"Problem": Problem.model_json_schema()}
    for path, operations in spec["paths"].items():
        for operation in operations.values():
            _show_examples(path, operation, schemas)
            responses = operation["responses"]
            responses["default"] = {"description": "An error; `detail` names the cause."}
            for status, response in responses.items():
                if status[0] not in "23":
                    response["content"] = _PROBLEM
                elif status == "304":
                    response.pop("content", None)
    return spec


def _show_examples(path: str, operation: Any, schemas: dict[str, Any]) -> None:
    """Pydantic puts descriptions and examples into schemas. Most readers of the document look for them beside those."""
    for parameter in operation.get("parameters", ()):
        if parameter["in"] == "path":
            parameter["description"], parameter["example"] = _IDS[path.split("/")[1], parameter["name"]]
        parameter |= {key: parameter["schema"][key] for key in ("description", "example") if key in parameter["schema"]}
    for body in operation.get("requestBody", {}).get("content", {}).values():
        body["example"] = schemas[body["schema"]["$ref"].rpartition("/")[2]]["examples"][0]
