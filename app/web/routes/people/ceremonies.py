"""WebAuthn's two ceremonies: making a passkey, and signing in with one.

The library is slow to import, and many sites never need it, so each function imports it. Run them
off the event loop.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from app.games.about import BadInput
from app.people.person import Player
from app.store.people.passkeys import Credential, PasskeyProof
from app.words.phrase import say

NOT_ACCEPTED = say("That passkey was not accepted. Try again, or use a recovery key.")

_PATIENCE_MS = 5 * 60_000
_LONGEST_ID = 1023  # bytes, by the standard

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Site:
    host: str
    origin: str


def creation_options(site: Site, challenge: str, player: Player, has: Sequence[str]) -> Json:
    import webauthn
    from webauthn.helpers import structs

    options = webauthn.generate_registration_options(
        rp_id=site.host,
        rp_name="Blitz Table",
        user_id=player.id.encode(),
        user_name=player.name,
        challenge=webauthn.base64url_to_bytes(challenge),
        timeout=_PATIENCE_MS,
        # It must find its owner by itself, since nobody has a user name to type.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(webauthn.base64url_to_bytes(id_)) for id_ in has
        ],
    )
    return dict(json.loads(webauthn.options_to_json(options)))


def request_options(site: Site, challenge: str) -> Json:
    import webauthn

    options = webauthn.generate_authentication_options(
        rp_id=site.host, challenge=webauthn.base64url_to_bytes(challenge), timeout=_PATIENCE_MS
    )
    return dict(json.loads(webauthn.options_to_json(options)))


def verify_creation(site: Site, answer: Json) -> tuple[Credential, str]:
    """With the challenge that it answers, which the caller must find in the store."""
    import webauthn
    from webauthn import helpers

    with _or_refused():
        parsed = helpers.parse_registration_credential_json(answer)
        challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
        made = webauthn.verify_registration_response(
            credential=parsed,
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
        )
    if len(made.credential_id) > _LONGEST_ID:
        raise BadInput(NOT_ACCEPTED)
    text = helpers.bytes_to_base64url
    credential = Credential(
        text(made.credential_id), text(made.credential_public_key), made.sign_count
    )
    return credential, text(challenge)


def verify_signature(site: Site, answer: Json, credential: Credential) -> PasskeyProof:
    """The proof holds only while its challenge is in the store."""
    import webauthn
    from webauthn import helpers

    with _or_refused():
        parsed = helpers.parse_authentication_credential_json(answer)
        challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
        signed = webauthn.verify_authentication_response(
            credential=parsed,
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            credential_public_key=webauthn.base64url_to_bytes(credential.public_key),
            credential_current_sign_count=credential.sign_count,
        )
    return PasskeyProof(credential.id, helpers.bytes_to_base64url(challenge), signed.new_sign_count)


@contextmanager
def _or_refused() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # for bad input, the library lets its parsers' errors through too
        raise BadInput(NOT_ACCEPTED) from error
