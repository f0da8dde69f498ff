"""Reading the parameters of a PostgreSQL address, as libpq and the providers write them, into asyncpg's terms."""

import os
import re
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from .errors import CannotOpen

_READ_BY_SQLALCHEMY = ("host", "port", "user", "password", "database", "prepared_statement_cache_size")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_READ_BY_ASYNCPG = (
    *_FILES,
    *("sslmode", "sslpassword", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("dbname", "passfile", "service", "target_session_attrs", "krbsrvname", "gsslib"),
)
_READ_HERE = ("application_name", "channel_binding", "connect_timeout", "options", "pgbouncer", "schema", "ssl")
# They tune another client's pool or sockets, or only say where the address came from.
_IGNORED = (
    *("connection_limit", "pool_timeout", "statement_cache_size", "supa", "client_encoding"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
)
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_OTHER_MODE_NAMES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
_CHOICES = {
    "sslmode": _MODES,
    "channel_binding": ("disable", "prefer", "require"),
    "pgbouncer": ("true", "false"),
    "gssencmode": ("disable", "prefer"),
}
_KNOWN = {*_READ_BY_SQLALCHEMY, *_READ_BY_ASYNCPG, *_READ_HERE, *_IGNORED, *_CHOICES}
# A setting in `options`, as in "-c search_path=games" or "--search_path=games".
_SETTING = re.compile(r"(?<!\S)(?:-c\s*|--)([\w.-]+)=((?:\\.|\S)*)")


@dataclass(frozen=True)
class Address:
    """A PostgreSQL address, taken apart by who needs each piece."""

    # What SQLAlchemy reads for itself.
    url: URL
    # Arguments for `asyncpg.connect`.
    arguments: dict[str, Any]
    # What is sent on connecting. A pooler takes these, and refuses `settings` there.
    greeting: dict[str, str]
    # The server's settings that the address asks for.
    settings: dict[str, str]
    # True if the address says that it is a pooler's.
    pooled: bool


def read_address(url: URL) -> Address:
    """Raises `CannotOpen` for a parameter that is unknown or has an unusable value."""
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    if mode := given.get("sslmode") or given.get("ssl"):
        given["sslmode"] = _OTHER_MODE_NAMES.get(mode, mode)
    elif given.get("channel_binding") == "require":
        given["sslmode"] = "require"
    _require_usable(given)
    arguments: dict[str, Any] = {}
    if _trusts_the_system(given):
        arguments["ssl"] = _system_context(given)
    if "connect_timeout" in given:
        arguments["timeout"] = int(given["connect_timeout"]) or None
    arguments["dsn"] = "postgresql://?" + urlencode({name: given[name] for name in _READ_BY_ASYNCPG if name in given})

    options = given.get("options", "")
    settings = {"search_path": given["schema"]} if "schema" in given else {}
    settings |= {name.replace("-", "_"): re.sub(r"\\(.)", r"\1", value) for name, value in _SETTING.findall(options)}
    greeting = {"application_name": given.get("application_name", "scenekeeper")}
    # What is left is for a provider's proxy, which finds the database by it.
    if routing := _SETTING.sub("", options).strip():
        greeting["options"] = routing
    bare = url.difference_update_query(set(given) - set(_READ_BY_SQLALCHEMY))
    return Address(bare, arguments, greeting, settings, given.get("pgbouncer") == "true")


def caveat(url: URL) -> str | None:
    """A sentence on the protection that the address asks for and does not get, if there is any."""
    checked = url.query.get("sslmode") == "verify-full" or "sslrootcert" in url.query
    if url.query.get("channel_binding") != "require" or checked:
        return None
    return (
        "The database's driver cannot do channel_binding, so the link is encrypted but the server's identity is not "
        "checked: put sslmode=verify-full in the address to check it."
    )


def _require_usable(given: dict[str, str]) -> None:
    for name, value in given.items():
        if name not in _KNOWN:
            raise CannotOpen(f"The database's address has a parameter that Scenekeeper does not know: remove {name!r}.")
        if name in _CHOICES and value not in _CHOICES[name]:
            raise CannotOpen(f"In the database's address, {name} should be one of: {', '.join(_CHOICES[name])}.")
        if name == "connect_timeout" and not value.isdecimal():
            raise CannotOpen("In the database's address, connect_timeout should be a whole number of seconds.")
        if name in _FILES and (name, value) != ("sslrootcert", "system"):
            given[name] = os.path.expanduser(value)  # noqa: PTH111 - Path's raises for an unknown user
            if not os.access(given[name], os.R_OK):
                raise CannotOpen(f"In the database's address, {name} names {value}, which is missing or unreadable.")


def _trusts_the_system(given: dict[str, str]) -> bool:
    """Whether to check the server against the system's authorities: when told to, or when there are no others."""
    if authorities := given.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return authorities == "system"
    own = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 - Path's raises without a home
    return given.get("sslmode") == "verify-full" and not os.access(own, os.R_OK)


def _system_context(given: dict[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    # A server that is greeted with TLS straight away insists on this.
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in given:
        try:
            context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword", ""))
        except OSError as error:
            raise CannotOpen(f"In the database's address, sslcert and sslkey cannot be used: {error}.") from None
    return context
