"""The server's settings. A flag beats the environment, which beats the TOML file."""

import difflib
import ipaddress
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from mudan.cards import Card
from mudan.errors import MudanError

Port = Annotated[int, Meta(ge=0, le=65_535)]
Count = Annotated[int, Meta(ge=1)]
Network = ipaddress.IPv4Network | ipaddress.IPv6Network
LogLevel = Literal["debug", "info", "warning", "error"]


class Config(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: Port = 8000
    data: str | None = None
    db: str | None = None
    redis: str | None = None
    public_url: str | None = None
    trusted_proxy: list[str] | None = None
    max_players: Count = 5_000
    max_tables: Count = 1_000
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_level: LogLevel = "info"

    @property
    def proxies(self) -> list[Network]:
        """A public address implies a proxy, which is taken to be on this machine unless named."""
        named = self.trusted_proxy
        if named is None:
            named = ["127.0.0.1", "::1"] if self.public_url else []
        return [ipaddress.ip_network(network) for network in named]


_VARIABLES = {name: f"MUDAN_{name.upper()}" for name in Config.__struct_fields__}


@dataclass(frozen=True)
class Staging:
    """For tests and screenshots. No flag, variable, file or message leads here."""

    pace: float = 1.0
    shuffle: Callable[[Sequence[Card]], list[Card]] | None = None
    client: Path | None = None
    throttles: bool = True
    perform: Callable[[Any], Any] | None = None
    """Stands in for the AI players. It runs in their process, so it must pickle."""
    warm_at_start: bool = True
    nice: bool = True
    """Whether the worker processes give way to everything else on the machine."""
    linger: float = 30.0
    """Seconds for which a table with no viewer and nothing to wait for stays in memory."""


def load(flags: Mapping[str, Any], environment: Mapping[str, str], file: Path | None) -> Config:
    if file is None and environment.get("MUDAN_CONFIG"):
        file = Path(environment["MUDAN_CONFIG"])
    from_environment = {name: environment.get(key) or None for name, key in _VARIABLES.items()}
    settings: dict[str, Any] = {}
    for source in (_read(file) if file else {}, from_environment, flags):
        given = {name: value for name, value in source.items() if value is not None}
        if "data" in given:
            settings.pop("db", None)  # Otherwise a lower source's database would win.
        for name, value in given.items():
            spelt = _VARIABLES[name] if source is from_environment else name.replace("_", "-")
            settings[name] = _checked(name, value, spelt)
    return Config(**settings)


def misspelt(environment: Mapping[str, str]) -> dict[str, str]:
    """Variables that are nearly settings, each with the setting that it is near."""
    known = [*_VARIABLES.values(), "MUDAN_CONFIG"]
    return {
        name: near[0]
        for name in environment
        if name.startswith("MUDAN_") and name not in known
        if (near := difflib.get_close_matches(name, known, cutoff=0.85))
    }


def _read(file: Path) -> dict[str, Any]:
    try:
        written = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise MudanError("bad_config_file", file=str(file), cause=str(error)) from None
    settings = {name.replace("-", "_"): value for name, value in written.items()}
    for name in settings.keys() - set(Config.__struct_fields__):
        known = (
            difflib.get_close_matches(name, Config.__struct_fields__) or Config.__struct_fields__
        )
        raise MudanError("unknown_setting", file=str(file), name=name, known=list(known))
    if isinstance(data := settings.get("data"), str):
        settings["data"] = str(file.parent / Path(data).expanduser())
    return settings


def _checked(name: str, value: Any, spelt: str) -> Any:
    if name == "trusted_proxy" and isinstance(value, str):
        value = [part.strip() for part in value.split(",")]
    try:
        if name == "log_level" and (value := str(value).lower()) not in get_args(LogLevel):
            raise ValueError(f"Expected one of {', '.join(get_args(LogLevel))}")
        value = getattr(msgspec.convert({name: value}, Config, strict=False), name)
        if name == "public_url":
            return origin_of(value, bare=True)
        if name == "trusted_proxy":
            return [str(ipaddress.ip_network(network, strict=False)) for network in value]
    except ValueError as error:
        cause = str(error).partition(" - at ")[0]
        raise MudanError("bad_setting", name=spelt, cause=cause) from None
    return value


def origin_of(url: str, *, bare: bool = False) -> str:
    """A URL's scheme, host and port, as a browser writes them in `Origin`."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("Expected an address such as https://cards.example.org")
    if bare and (parts.path.strip("/") or parts.query or parts.fragment or parts.username):
        raise ValueError("Expected only a scheme, a host and a port")
    host = parts.hostname.encode("idna").decode()
    if ":" in host:
        host = f"[{host}]"
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if usual else f":{parts.port}")
