"""Servers on this machine's loopback address, for downloads and pre-annotation."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from zlib import crc32


class Handler(BaseHTTPRequestHandler):
    def answer(self, body, status=200, headers=(), sent=None):
        self.send_response(status)
        for name, value in (("Content-Length", len(body)), *headers):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:sent])

    def log_message(self, *_):
        pass


def file_server(files, starts, most=None):
    """Serves `files` with ranges, drops the line after `most` bytes, and lists where each answer starts."""

    class Files(Handler):
        def do_GET(self):
            data = files.get(self.path.partition("?")[0][1:])
            if data is None:
                return self.answer(b"", 404)
            tag = f'"{crc32(data)}"'
            start = int(self.headers["Range"][6:-1]) if self.headers["If-Range"] == tag else 0
            starts.append(start)
            return self.answer(
                data[start:], 416 if start == len(data) else 206 if start else 200, [("ETag", tag)], most
            )

    return Files


def hub_server(files, requests, busy=0, lost=0):
    """Answers as the model hub does, at first `busy` times with a 429, and lists each request."""

    class Hub(Handler):
        def do_GET(self):
            requests.append((self.command, self.path, self.headers))
            data = files.get(self.path[1:].replace("/resolve/main", ""))
            if len(requests) <= busy:
                return self.answer(b"", 429, [("Retry-After", 0)])
            if data is None:
                return self.answer(b"", 403)
            headers = [("ETag", f'"{crc32(data)}"'), ("X-Repo-Commit", "0" * 40)]
            if self.command == "HEAD":
                return self.answer(data, headers=headers, sent=0)
            return self.answer(data[lost:], headers=headers)

        do_HEAD = do_GET

    return Hub


@contextmanager
def serving(handler, tls=None):
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
