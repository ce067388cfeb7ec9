"""Whether people outside can reach the site.

A request from the site to itself would say nothing about a firewall, so the evidence is a visit from another network.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from django.core import signing
from django.urls import reverse
from django.utils import timezone

from evalsite.site.models import OutsideVisit

LINK_VALID_FOR = timedelta(days=1)
VISIT_COUNTS_FOR = timedelta(days=30)
_LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


@dataclass(frozen=True)
class Reach:
    site: str
    test_link: str
    is_local: bool  # its address means something only on this machine or this network
    is_encrypted: bool
    visit: datetime | None  # from the internet
    inside_visit: datetime | None

    @classmethod
    def of(cls, site: str) -> Self:
        recent = OutsideVisit.objects.filter(site=site, visited_at__gt=timezone.now() - VISIT_COUNTS_FOR)
        visits, address = dict(recent.values_list("is_public", "visited_at")), urlsplit(site)
        proof = _signer(site).sign("t")
        return cls(
            site=site,
            test_link=site + reverse("outside_visit", args=[proof]),
            is_local=_is_local(address.hostname or ""),
            is_encrypted=address.scheme == "https",
            visit=visits.get(True),
            inside_visit=visits.get(False),
        )


def record_visit(site: str, proof: str, visitor: str) -> OutsideVisit | None:
    """None unless the link was made for this address of the site. The visitor's address is not stored."""
    try:
        _signer(site).unsign(proof, LINK_VALID_FOR)
    except signing.BadSignature:
        return None
    latest = {"visited_at": timezone.now()}
    return OutsideVisit.objects.update_or_create(latest, site=site, is_public=bool(_is_global(visitor)))[0]


def _is_local(host: str) -> bool:
    if (is_global := _is_global(host)) is not None:
        return not is_global
    return "." not in host or host.endswith(_LOCAL_ENDINGS)


def _is_global(address: str) -> bool | None:
    """None for a name."""
    try:
        return ip_address(address).is_global
    except ValueError:
        return None


def _signer(site: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"outside visit {site}", sep=".")
