"""A proxy that serves the game under a sub-path, as nginx would."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx


@contextmanager
def under_a_sub_path(url, path):
    client = httpx.Client(base_url=url, timeout=60)

    class Forward(BaseHTTPRequestHandler):
        def forward(self):
            if not self.path.startswith(f"{path}/"):
                return self.send_error(404)
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            target, headers = self.path.removeprefix(path), dict(self.headers)
            with suppress(httpx.HTTPError, OSError, RuntimeError):
                client.cookies.clear()
                answer = client.request(self.command, target, headers=headers, content=body)
                self.send_response(answer.status_code)
                for name, value in answer.headers.multi_items():
                    if name not in ("content-length", "content-encoding", "transfer-encoding"):
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.content)
            return None

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward

        def log_message(self, *_):
            pass

    ThreadingHTTPServer.request_queue_size = 128
    with client, ThreadingHTTPServer(("127.0.0.1", 0), Forward) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}{path}"
        finally:
            proxy.shutdown()
