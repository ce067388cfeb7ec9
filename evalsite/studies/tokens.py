"""A participant's secrets. Only their hashes are stored, so a copy of the database opens nobody's link."""

import hashlib
import secrets

from evalsite.studies.models import Participant


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(participant: Participant) -> str:
    # Hexadecimal, since mail and chat programs cut a `-` or `_` off the end of a link.
    token = secrets.token_hex(20)
    participant.tokens.create(digest=digest(token))
    return token


def holder(token: str) -> Participant | None:
    return Participant.objects.select_related("rater", "protocol", "study").filter(tokens__digest=digest(token)).first()
