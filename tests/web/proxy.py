"""A reverse proxy that serves the service under /populace/, and rewrites Host."""

import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Forwarder(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        path = self.path.removeprefix("/populace")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if path.split("?")[0] == self.server.failing:
            self.send_error(502)
            return
        service = http.client.HTTPConnection("127.0.0.1", self.server.target)
        service.request(self.command, path, body, {name: value for name, value in self.headers.items()
                                                   if name not in ("Host", "Accept-Encoding")})
        response = service.getresponse()
        self.send_response(response.status)
        self.send_header("Content-Type", response.headers["Content-Type"])
        self.end_headers()
        self.wfile.write(response.read())
        service.close()

    do_POST = do_GET

    def log_message(self, *_) -> None:
        pass


class ReverseProxy(ThreadingHTTPServer):
    failing = ""  # the path for which it answers with a page of its own

    def __init__(self, target: int) -> None:
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.target, self.port = target, self.server_port
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()

    def __exit__(self, *_) -> None:
        self.shutdown()
        self.server_close()
