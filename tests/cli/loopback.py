"""A web server on loopback for one test. Its `replies` say what each path gets."""

import http.server
import ssl
import subprocess
import threading


def reply(body=b"", status=200, **headers):
    """A header that is given as None is not sent."""
    def send(request):
        request.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(body)
    return send


def redirect(location):
    return reply(status=307, Location=location)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        try:
            self.server.replies.get(self.path, reply(status=404))(self)
        except OSError:
            pass  # the program has had enough

    def log_message(self, *_):
        pass


def serve(test, tls=None):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.replies, server.asked, server.over = {}, [], threading.Event()
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    for step in [server.server_close, server.shutdown, server.over.set]:
        test.addCleanup(step)
    return server


def serve_https(test):
    """Gives the server, and the file of the authority that vouches for it."""
    key, own = test.cache / "key.pem", test.cache / "own.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                    "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key,
                    "-out", own], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(own, key)
    return serve(test, tls), str(own)
