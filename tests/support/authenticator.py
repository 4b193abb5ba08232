"""A passkey in software, for tests that have no browser."""

import hashlib
import json
import secrets

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url as text

_PRESENT, _HAS_KEY = 0x01, 0x40


class Authenticator:
    def __init__(self, origin):
        self.origin = origin
        self._raw_id = secrets.token_bytes(16)
        self.id = text(self._raw_id)
        self.key = ec.generate_private_key(ec.SECP256R1())

    async def register(self, player):
        options = (await player.http.post("/api/players/me/passkeys/options")).json()["options"]
        answer = await player.http.post("/api/players/me/passkeys", json=self.create(options))
        assert answer.status_code == 204, answer.text
        return self

    async def answer(self, device):
        """The body that signs in."""
        options = (await device.http.post("/api/passkeys/options")).json()["options"]
        data, client = _about(options["rpId"], _PRESENT), self._client("webauthn.get", options)
        signature = self.key.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return self._body(clientDataJSON=client, authenticatorData=data, signature=signature)

    def create(self, options):
        point = self.key.public_key().public_numbers()
        cose = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        made = bytes(16) + len(self._raw_id).to_bytes(2) + self._raw_id + cose
        data = _about(options["rp"]["id"], _PRESENT | _HAS_KEY) + made
        return self._body(
            clientDataJSON=self._client("webauthn.create", options),
            attestationObject=cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data}),
        )

    def _client(self, kind, options):
        said = {"type": kind, "challenge": options["challenge"], "origin": self.origin}
        return json.dumps(said).encode()

    def _body(self, **response):
        ids = {"id": self.id, "rawId": self.id, "type": "public-key"}
        return {"credential": ids | {"response": {k: text(v) for k, v in response.items()}}}


def _about(host, flags):
    """It counts no signatures, as passkeys that are synced do not."""
    return hashlib.sha256(host.encode()).digest() + bytes([flags]) + bytes(4)
