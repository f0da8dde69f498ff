"""Discord's OpenAPI spec, as a judge of requests."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError

from .base import Json

VARIABLE = "DISCORD_API_SPEC"
JSON, MULTIPART = "application/json", "multipart/form-data"
# Discord's reference, under "Boolean Query Strings", lists these spellings.
BOOLEANS = {"True": True, "true": True, "1": True, "False": False, "false": False, "0": False}
# Where discord.py spells a whole number otherwise than the spec, and Discord takes both: (what is sent, the spec's).
# Each is a place in a body, or in the `data` of an interaction's answer.
DIFFERENCES = {
    ".attachments[].id": (int, str),
    ".allowed_mentions.users[]": (int, str),
    ".allowed_mentions.roles[]": (int, str),
    # A channel's permission bits, which Discord's reference itself gives as strings.
    ".allow": (str, int),
    ".deny": (str, int),
}


def find_spec(checkout: Path, environment: Mapping[str, str]) -> Path | None:
    """Returns the file that the variable names, whether or not it exists, or else the one beside the checkout."""
    if named := environment.get(VARIABLE):
        return Path(named, "openapi.json") if Path(named).is_dir() else Path(named)
    beside = (checkout.parent / folder / "openapi.json" for folder in ("discord-api", "shared/discord-api"))
    return next((file for file in beside if file.is_file()), None)


class Spec:
    def __init__(self, document: Json) -> None:
        components = {"schemas": document.get("components", {}).get("schemas", {})}
        self._operations: dict[str, list[Operation]] = {}
        # Fewest blanks first, so that /messages/pins is not taken for /messages/{message_id}.
        for template, item in sorted(document["paths"].items(), key=lambda pair: pair[0].count("{")):
            for method in item.keys() & {"get", "post", "put", "patch", "delete"}:
                operation = Operation(template, item[method], item.get("parameters", []), components)
                self._operations.setdefault(method.upper(), []).append(operation)

    def faults(
        self, method: str, path: str, query: Mapping[str, Any], body: Any = None, files: Iterable[str] = ()
    ) -> list[str]:
        """Returns a line for each thing that is wrong with a request. `files` names its form's file parts."""
        for operation in self._operations.get(method, ()):
            if match := operation.pattern.fullmatch(path):
                found = operation.faults(match.groupdict(), query, body, list(files))
                return [f"{method} {operation.template}: {fault}" for fault in found]
        return [f"{method} {path}: the spec has no such route"]


class Operation:
    """One method of one route. Its schemas are compiled when it is first used."""

    def __init__(self, template: str, described: Json, shared_parameters: list[Json], components: Json) -> None:
        self.template, self._components = template, components
        self._parameters = [*shared_parameters, *described.get("parameters", ())]
        self._body = described.get("requestBody", {})
        self._validators: dict[str, Draft202012Validator] = {}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.template.replace(".", r"\.")))

    def faults(self, path: Json, query: Mapping[str, Any], body: Any, files: list[str]) -> list[str]:
        request = {"path": self._typed("path", path), "query": self._typed("query", query)}
        media = MULTIPART if files else JSON
        if body is not None or files:
            if media not in self._body.get("content", {}):
                return [f"it takes no {media} body"]
            body = _excuse(json.loads(json.dumps(body)))
            request["body"] = (body or {}) | dict.fromkeys(files, "") if files else body
        if media not in self._validators:
            self._validators[media] = Draft202012Validator(self._schema(media), validate_formats=True)
        if self._validators[media].is_valid(request):
            return []
        return [_describe(cause) for cause in _causes(self._validators[media].iter_errors(request))]

    def _schema(self, media: str) -> Json:
        """Returns one schema for the request's path, query and body together."""
        parts = {"body": self._body.get("content", {}).get(media, {}).get("schema", {})}
        for place in ("path", "query"):
            here = [parameter for parameter in self._parameters if parameter["in"] == place]
            parts[place] = {
                "properties": {parameter["name"]: parameter["schema"] for parameter in here},
                "required": [parameter["name"] for parameter in here if parameter.get("required")],
                "additionalProperties": False,
            }
        required = ["body"] if self._body.get("required") else []
        return {"properties": parts, "required": required, "components": self._components}

    def _typed(self, place: str, values: Mapping[str, Any]) -> Json:
        """Reads an address's values, which all travel as text, as the types that the spec gives them."""
        kinds = {each["name"]: each["schema"].get("type") for each in self._parameters if each["in"] == place}
        return {name: _read(str(value), kinds.get(name)) for name, value in values.items()}


def _read(text: str, kind: Any) -> Any:
    if kind == "boolean":
        return BOOLEANS.get(text, text)
    return int(text) if kind == "integer" and re.fullmatch(r"-?\d+", text) else text


def _excuse(value: Any, place: str = "") -> Any:
    """Returns a body with the values at the places in `DIFFERENCES` respelled as the spec has them."""
    if place in DIFFERENCES:
        sent, wanted = DIFFERENCES[place]
        return wanted(value) if type(value) is sent and str(value).isdecimal() else value
    if not any(known.startswith(place) for known in DIFFERENCES):
        return value
    if isinstance(value, dict):
        return {key: _excuse(inner, f"{place}.{key}".removeprefix(".data")) for key, inner in value.items()}
    return [_excuse(inner, f"{place}[]") for inner in value] if isinstance(value, list) else value


def _causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """Yields the errors, with each "matches none of these" replaced by those of the alternative that was meant."""
    for error in errors:
        alternatives = getattr(error.kind, "context", ())
        meant = [list(_causes(found)) for found in alternatives if not any(_rules_out(error, each) for each in found)]
        yield from min(meant, key=len, default=None) or [error]


def _rules_out(choice: ValidationError, error: ValidationError) -> bool:
    """Tells whether an alternative failed because it describes another sort of value, or one of another `type`."""
    below = error.instance_path[len(choice.instance_path) :]
    return below == ["type"] or (not below and error.schema_path[-1] in ("type", "const"))


def _describe(error: ValidationError) -> str:
    message = error.message if len(error.message) <= 300 else f"{error.message[:150]} … {error.message[-150:]}"
    return f"{'.'.join(map(str, error.instance_path)) or 'request'}: {message}"
