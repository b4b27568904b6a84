"""A Python with no certificates of its own, as from python.org on macOS, uses the system's."""

import shutil
import ssl
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from tutor.corpora.fetching import chunks
from tutor.errors import InputError

SELF_SIGNED = """
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1
"""


@pytest.fixture
def address(tmp_path):
    if sys.platform != "linux" or not shutil.which("openssl"):
        pytest.skip("needs Linux and openssl")
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, check=True)
    (tmp_path / "corpus").write_text("texts")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"https://127.0.0.1:{server.server_port}/corpus"
        server.shutdown()


def test_a_server_is_trusted_only_if_the_system_trusts_it(address, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "absent"))
    with pytest.raises(InputError, match="CERTIFICATE_VERIFY_FAILED"):
        list(chunks(address, 100))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "cert")])
    assert b"".join(chunks(address, 100)) == b"texts"
