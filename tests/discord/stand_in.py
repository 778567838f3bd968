"""A stand-in for Discord on loopback. It checks a post's length, and can refuse, throttle or hang."""

import json
import threading
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "s3cret-T0ken_of-the-webhook"
HANG, DROP = "hang", "drop"
DELETED = 404, {"message": "Unknown Webhook", "code": 10015}, {}


def throttled(seconds):
    return 429, {"message": "You are being rate limited.", "retry_after": seconds, "global": False}, {}


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/api/webhooks/1234/{TOKEN}"
        self.answers = []
        """How to answer the next requests: `HANG`, `DROP`, or a status with a body and headers."""
        self.paths, self.messages = [], []
        self.requests, self.released = threading.Semaphore(0), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def texts(self):
        return [message["content"] for message in self.messages]

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, message = self.server, self._message()
        server.paths.append(self.path)
        answer = server.answers.pop(0) if server.answers else (200, {"id": "1"}, {})
        if not 0 < len(message["content"].encode("utf-16-le")) // 2 <= 2000:
            answer = 400, {"message": "Invalid Form Body", "code": 50035}, {}
        if answer[0] == 200:
            server.messages.append(message)
        server.requests.release()
        if answer == HANG:
            server.released.wait()
        elif answer != DROP:
            self._answer(*answer)

    def _answer(self, status, body, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else json.dumps(body).encode())

    def _message(self):
        kind, body = self.headers["Content-Type"], self.rfile.read(int(self.headers["Content-Length"]))
        if kind == "application/json":
            return json.loads(body)
        form = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body).get_payload()
        parts = {part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True) for part in form}
        return {**json.loads(parts.pop("payload_json")), **parts}

    def log_message(self, *unused):
        pass
