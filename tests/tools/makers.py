"""A loopback server that stands in for the corpora's makers, with two small corpora."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from msgspec.structs import replace

from tutor.course.manifest import CORPORA, File


def _content(name):
    rows = (f"{n}\tTexte {n} de {name}.\t{('surgery', 'virology')[n % 2]}\n" for n in range(3000))
    return ("identifier\tabstract\tspecialities\n" + "".join(rows)).encode()


PUBLISHED = {file.name: _content(file.name) for each in CORPORA.values() for file in each.files}


class Makers(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        # By file: bytes, an HTTP status, or a function that writes the whole response.
        self.answers = dict(PUBLISHED)
        self.requests = []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.lstrip("/")
        self.server.requests.append(name)
        answer = self.server.answers[name]
        if callable(answer):
            answer(self.wfile)
        elif isinstance(answer, int):
            self.send_error(answer)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(len(PUBLISHED[name])))
            self.end_headers()
            self.wfile.write(answer)

    def log_message(self, *_):
        pass


def _file(name):
    return File(name, len(PUBLISHED[name]), hashlib.sha256(PUBLISHED[name]).hexdigest())


@contextmanager
def serving(monkeypatch):
    """Point every corpus at the server, so that no test can reach a real address."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Makers() as server:
        address = f"http://127.0.0.1:{server.server_port}"
        for name, corpus in CORPORA.items():
            files = tuple(_file(file.name) for file in corpus.files)
            monkeypatch.setitem(CORPORA, name, replace(corpus, files=files, address=address))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def carry(folder, corpus="morfitt"):
    """Write a corpus's files in a folder, as on a memory stick."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in CORPORA[corpus].files:
        (folder / file.name).write_bytes(PUBLISHED[file.name])
    return folder
