import gzip
import os
import re
import socket
import zlib

from serving import PATIENCE, ServeCase

LIMIT = 16 << 20
CLOCK = b'{"do": "get_clock"}'
BROTLI_CLOCK = bytes.fromhex("0b09807b22646f223a20226765745f636c6f636b227d03")
# The same, padded with spaces to LIMIT + 1 bytes.
BROTLI_TOO_LARGE = bytes.fromhex(
    "cbffff3f00046a72a4bf137c93a4162659ab06faac108f470e165d1b8b9adefff1c2ffff3f002400e2b00074efff0000102003")


class Guards(ServeCase):
    def status(self, body: object = CLOCK, **headers: str) -> int:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.request("POST", "/v1/commands", body, named)[0]

    def raw(self, request: bytes) -> bytes:
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as peer:
            peer.sendall(request)
            return b"".join(iter(lambda: peer.recv(65536), b""))

    def test_it_closes_a_connection_of_http_1_0_whatever_that_asks(self) -> None:
        self.serve()
        self.assertIn(b"Connection: close", self.raw(b"GET /healthz HTTP/1.0\r\nConnection: keep-alive\r\n\r\n"))

    def test_it_does_not_start_off_loopback_without_a_token(self) -> None:
        # The world file is missing too, so that nothing could ever listen there.
        done = self.populace("serve", "missing.json", "--listen", "0.0.0.0:0")
        self.assertEqual(done.returncode, 1)
        self.assertIn("needs a token", done.stderr)

    def test_a_token_guards_all_but_the_probes_and_is_never_logged(self) -> None:
        self.serve("--token-file", self.write("token", "\ufeffs3cret\r\n"))
        self.assertEqual(self.status(Authorization="Bearer s3cret"), 200)
        for wrong in ("", "s3cret", "Bearer ", "Bearer s3cre", "Bearer s3crets3cret", "Bearer s3creT"):
            self.assertEqual(self.status(Authorization=wrong), 401, wrong)
        paths = ("/", "/metrics", "/v1/events", "/nothing", "/healthz", "/readyz")
        self.assertEqual([self.request("GET", path)[0] for path in paths], [401] * 4 + [200] * 2)
        self.assertNotIn("s3cret", self.log())

    def test_the_token_may_come_from_the_environment(self) -> None:
        self.serve(env={**os.environ, "POPULACE_TOKEN": "s3cret"})
        self.assertEqual((self.status(), self.status(Authorization="Bearer s3cret")), (401, 200))

    def test_a_token_file_that_is_empty_or_odd_is_refused_unquoted(self) -> None:
        for token in ("\n", "s3cret words"):
            done = self.populace("serve", self.world, "--listen", "127.0.0.1:0", "--token-file",
                                 self.write("token", token))
            self.assertEqual(done.returncode, 1)
            self.assertIn("a token must be", done.stderr)
            self.assertNotIn("s3cret", done.stderr)

    def test_a_foreign_host_or_origin_is_refused(self) -> None:
        self.serve()
        for host in ("other.example", "localhost.example:80", "127.0.0.1.example"):
            self.assertEqual(self.status(Host=host), 403, host)
        for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
            self.assertEqual(self.status(Origin=origin), 403, origin)
        for host in ("localhost", "localhost:9", "[::1]:9", f"127.0.0.1:{self.port}"):
            self.assertEqual(self.status(Host=host, Origin="http://" + host), 200, host)

    def test_its_own_page_passes_behind_a_proxy_that_rewrites_host(self) -> None:
        self.serve()
        for site, status in (("same-origin", 200), ("same-site", 403), ("cross-site", 403), ("none", 403)):
            self.assertEqual(self.status(Origin="https://ops.example", Sec_Fetch_Site=site), status, site)
        self.assertEqual(self.status(Host="ops.example", Origin="https://ops.example", Sec_Fetch_Site="same-origin"), 403)
        self.assertEqual(self.status(Origin="https://ops.example", Authorization="Bearer "), 403)

    def test_with_the_token_any_origin_passes(self) -> None:
        self.serve("--token-file", self.write("token", "s3cret"))
        self.assertEqual(self.status(Origin="http://ops.example", Authorization="Bearer s3cret"), 200)
        self.assertEqual(self.status(Origin="http://ops.example", Sec_Fetch_Site="same-origin"), 401)

    def test_a_refused_body_is_not_taken_for_the_next_request(self) -> None:
        self.serve()
        inner = b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n"
        answer = self.raw(b"POST /v1/commands HTTP/1.1\r\nOrigin: http://other.example\r\n"
                          b"Content-Length: %d\r\n\r\n%s" % (len(inner), inner))
        self.assertEqual((answer[:12], answer.count(b"HTTP/1.1")), (b"HTTP/1.1 403", 1))

    def test_the_limit_on_bodies_holds_however_they_are_sent(self) -> None:
        self.serve()
        for size, status in ((LIMIT, 200), (LIMIT + 1, 413)):
            body = CLOCK.ljust(size)
            self.assertEqual(self.status(body), status)
            self.assertEqual(self.status(iter([body[:1000], body[1000:]])), status)
            self.assertEqual(self.status(gzip.compress(body, 1), Content_Encoding="gzip"), status)
        self.assertEqual(self.status(Content_Encoding="gzip"), 400)

    def test_headers_have_a_limit_too(self) -> None:
        self.serve()
        answer = self.raw(b"GET /healthz HTTP/1.1\r\n" + b"A: b\r\n" * 20_000 + b"\r\n")
        self.assertEqual(answer[:12], b"HTTP/1.1 400")

    def test_the_limit_on_headers_is_exact_and_a_url_has_its_own(self) -> None:
        self.serve()
        for size, status in ((64 << 10, b"200"), ((64 << 10) + 1, b"400")):
            head = b"GET /healthz HTTP/1.1\r\nConnection: close\r\n" + b"A: b\r\n" * 10_000 + b"B: "
            self.assertEqual(self.raw(head.ljust(size - 4, b"c") + b"\r\n\r\n")[9:12], status)
        self.assertEqual(self.request("GET", "/healthz?" + "a" * 9000)[0], 414)

    def test_deflate_and_brotli_are_undone_within_the_limit(self) -> None:
        self.serve()
        self.assertEqual(self.status(zlib.compress(CLOCK), Content_Encoding="deflate"), 200)
        self.assertEqual(self.status(BROTLI_CLOCK, Content_Encoding="br"), 200)
        self.assertEqual(self.status(BROTLI_TOO_LARGE, Content_Encoding="br"), 413)
        self.assertEqual(self.status(BROTLI_CLOCK[:-3], Content_Encoding="br"), 400)
        self.assertEqual(self.status(gzip.compress(CLOCK)[:-3], Content_Encoding="gzip"), 400)

    def test_a_body_whose_end_is_in_doubt_is_refused_and_ends_the_connection(self) -> None:
        self.serve()
        for framing in (b"Content-Length: -1", b"Content-Length: 1\r\nContent-Length: 2",
                        b"Content-Length: 5\r\nTransfer-Encoding: chunked",
                        b"Transfer-Encoding: gzip", b"Transfer-Encoding: chunked"):
            answer = self.raw(b"POST /v1/commands HTTP/1.1\r\n%s\r\n\r\n"
                              b"GET /healthz HTTP/1.1\r\n\r\n" % framing)
            self.assertEqual((answer[:12], answer.count(b"Cache-Control")), (b"HTTP/1.1 400", 1), framing)

    def test_a_second_header_cannot_hide_behind_the_first(self) -> None:
        self.serve()
        answer = self.raw(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\nHOST: other.example\r\n\r\n")
        self.assertEqual(answer[:12], b"HTTP/1.1 403")

    def test_pipelined_requests_are_answered_in_order_and_head_has_no_body(self) -> None:
        self.serve()
        answer = self.raw(b"HEAD /v1 HTTP/1.1\r\n\r\nHEAD /v1/events HTTP/1.1\r\n\r\n"
                          b"PUT /healthz HTTP/1.1\r\n\r\nGET /gone HTTP/1.0\r\n\r\n")
        self.assertEqual(re.findall(rb"HTTP/1.1 (\d+)", answer), [b"200", b"200", b"405", b"404"])
        self.assertEqual(answer.count(b"\r\n\r\nHTTP/1.1"), 2)
        self.assertIn(b"\r\nAllow: GET\r\n", answer)

    def test_a_client_that_waits_for_leave_to_send_its_body_gets_it(self) -> None:
        self.serve()
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as peer:
            peer.sendall(b"POST /v1/commands HTTP/1.1\r\nExpect: 100-continue\r\n"
                         b"Content-Length: %d\r\n\r\n" % len(CLOCK))
            with peer.makefile("rb") as lines:
                self.assertEqual([lines.readline(), lines.readline()], [b"HTTP/1.1 100 Continue\r\n", b"\r\n"])
                peer.sendall(CLOCK)
                self.assertEqual(lines.readline(), b"HTTP/1.1 200 OK\r\n")

    def test_the_content_type_does_not_matter(self) -> None:
        self.serve()
        for kind in ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x"):
            self.assertEqual(self.status(CLOCK.ljust(10_000), Content_Type=kind), 200)

    def test_a_connection_is_kept_for_many_requests(self) -> None:
        self.serve()
        connection = self.connect()
        for _ in range(20):
            connection.request("POST", "/v1/commands", CLOCK)
            response = connection.getresponse()
            response.read()
            self.assertEqual((response.status, response.will_close), (200, False))

    def test_connections_past_the_limit_are_told_at_once(self) -> None:
        self.serve("--max-connections", 4)
        idle = [self.connect() for _ in range(4)]
        for connection in idle:
            connection.connect()
        self.assertEqual(self.raw(b"")[:12], b"HTTP/1.1 503")
        idle[0].close()
        self.eventually(lambda: self.request("GET", "/healthz")[0] == 200)

    def test_a_second_server_cannot_share_the_port(self) -> None:
        self.serve()
        done = self.populace("serve", self.world, "--state", "other.db", "--listen",
                             f"127.0.0.1:{self.port}")
        self.assertEqual(done.returncode, 1)
        self.assertIn("already in use", done.stderr)
        self.assertFalse((self.folder / "other.db").exists())
