"""A real HTTP server on loopback. It serves the demo round until a test changes `routes`."""

import socket
import ssl
import subprocess
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from select import select
from threading import Event, Thread

from tests.support.program import COURSE, SHOTS


def answer(body=b"", status=200, **headers):
    def respond(request):
        request.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            request.send_header(name.replace("_", "-"), value)
        request.end_headers()
        request.wfile.write(body)

    return respond


def endless(chunk, pause, status=200, **headers):
    def respond(request):
        answer(status=status, Content_Length=10**12, **headers)(request)
        while not request.server.closing.wait(pause):
            request.wfile.write(chunk)

    return respond


def silence(request):
    request.server.closing.wait()


def open_tunnel(request):
    """As a proxy does, though this one leads nowhere."""
    answer()(request)
    request.rfile.read()


def relay(request):
    """As a proxy does, to the loopback port that the request names."""
    port = int(request.path.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port)) as far:
        answer()(request)
        other_end = {far: request.connection, request.connection: far}
        while True:
            [ready, *_], _, _ = select(list(other_end), [], [])
            data = ready.recv(4096)
            if not data:
                return
            other_end[ready].sendall(data)


def hang_up(request):
    request.close_connection = True


def in_turn(*responders):
    queue = iter(responders)
    return lambda request: next(queue)(request)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.hits[path] += 1
        self.server.headers.append(self.headers)
        with suppress(OSError):
            self.server.routes.get(path, answer(status=404))(self)

    do_CONNECT = do_GET  # noqa: N815 (so that it can stand in for a proxy)

    def log_message(self, *_):
        pass


def openssl_req(options):
    # Some builds of openssl come without the default configuration, which `req` needs.
    Path("openssl.cnf").write_text("[req]\ndistinguished_name = req\n", encoding="ascii")
    command = f"openssl req -x509 -newkey rsa:2048 -nodes -config openssl.cnf {options}"
    subprocess.run(command.split(), check=True, capture_output=True)


def serving(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, "key.pem")
    return context


def self_signed(certificate):
    """TLS for loopback. A client trusts it by naming the file `certificate`, which this writes."""
    openssl_req(
        f"-keyout key.pem -out {certificate} -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
        " -addext basicConstraints=critical,CA:true"
        " -addext keyUsage=digitalSignature,keyCertSign"
    )
    return serving(certificate)


def signed_by_a_plain_authority(certificate):
    """Likewise, but the file holds an authority that has no key usage, as is openssl's default."""
    openssl_req(
        f"-keyout ca.key -out {certificate} -subj /CN=company"
        " -addext basicConstraints=critical,CA:true -addext subjectKeyIdentifier=hash"
    )
    openssl_req("-keyout key.pem -out unsigned.pem -subj /CN=loopback")
    extensions = "subjectAltName = IP:127.0.0.1\nauthorityKeyIdentifier = keyid\n"
    Path("server.cnf").write_text(extensions, encoding="ascii")
    command = (
        f"openssl x509 -in unsigned.pem -CA {certificate} -CAkey ca.key -set_serial 1"
        " -clrext -extfile server.cnf -out server.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    return serving("server.pem")


class Server(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tls = tls
        self.handshakes_to_drop = 0
        self.routes = {"/course": answer(COURSE), "/shots": answer(SHOTS)}
        self.hits = Counter()
        self.headers = []  # of each request
        self.closing = Event()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.flags = ["--course", f"{self.url}/course", "--shots", f"{self.url}/shots"]

    def get_request(self):
        connection, address = super().get_request()
        if self.handshakes_to_drop:
            self.handshakes_to_drop -= 1
            with connection:
                connection.recv(65536)  # left unread, the client's hello would cause a reset
            raise ConnectionAbortedError
        if self.tls:
            connection = self.tls.wrap_socket(connection, server_side=True)
        return connection, address

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
