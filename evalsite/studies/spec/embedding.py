"""How a study fits into another site: what its link may carry, and who may show it in a frame."""

import re
import unicodedata
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator

from agents.lib.schema import Name, Text

NEWCOMER = "new"  # the study's own link uses this parameter
_DEFAULT_PORTS = {"http": 80, "https": 443}


def _is_not_taken(name: str) -> str:
    if name == NEWCOMER:
        raise ValueError(f"the study's link uses `{NEWCOMER}` itself. Give this parameter another name.")
    return name


def _origin(address: str) -> str:
    """As a browser writes it, since it goes into a header and is compared with a message's target."""
    cure = "Write the scheme and the host of the page that holds the frame, such as https://survey.example.org."
    try:
        parts = urlsplit(unicodedata.normalize("NFKC", address))
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise ValueError(f"`{address}` is not an address. {cure}") from None
    if "*" in host:
        raise ValueError("name each site in full. With a `*`, other people's pages could show the study too.")
    if parts.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", host):
        raise ValueError(f"`{address}` is not an origin. {cure}")
    origin = f"{parts.scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise ValueError(f"a browser allows a whole site and not one page of it. Write `{origin}`.")
    return origin


def _one_is_a_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _each_once(values: list[str]) -> list[str]:
    return list(dict.fromkeys(values))


LinkParameters = Annotated[
    list[Annotated[Name, AfterValidator(_is_not_taken)]], BeforeValidator(_one_is_a_list), AfterValidator(_each_once)
]
Origins = Annotated[
    list[Annotated[Text, AfterValidator(_origin)]], BeforeValidator(_one_is_a_list), AfterValidator(_each_once)
]
