"""The only code in the tutor that uses the network."""

import ssl
from collections.abc import Iterator
from http.client import HTTPException
from urllib.error import URLError
from urllib.request import urlopen

import truststore

from tutor.errors import InputError
from tutor.i18n import _

TIMEOUT_SECONDS = 20
_CHUNK_BYTES = 64 * 1024


def chunks(address: str, limit: int) -> Iterator[bytes]:
    """Yield what the address serves as it arrives, up to `limit` bytes."""
    # The system's certificates, since python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS, context=context) as response:
            while limit and (chunk := response.read1(min(limit, _CHUNK_BYTES))):
                limit -= len(chunk)
                yield chunk
    except (OSError, HTTPException) as error:
        raise InputError(
            _(
                "{address} could not be downloaded ({cause}). Nothing was installed. Try again, "
                "or bring the files from another machine and run “tutor data add FOLDER”.",
                address=address,
                cause=error.reason if type(error) is URLError else error,
            )
        ) from error
