"""A mock of an OpenAI-compatible server, which misbehaves on request."""

import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal

Mode = Literal["well", "hold_reply", "hold_memory", "hang", "429", "500", "break"]
MEMORY_MODEL = "memory"
MESSAGE = re.compile(r"p\d+m\d+")
THINKING = 0.3  # seconds for each answer


def reply_to(message: str) -> str:
    return f"Well, {message}"


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mode: Mode = "well"
        self.struck = threading.Event()  # a request has met the fault
        self.closed = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def misbehave(self, mode: Mode) -> None:
        """Returns when a request has met the fault."""
        self.struck.clear()
        self.mode = mode
        if not self.struck.wait(120):
            raise TimeoutError(f"No request came to meet the fault `{mode}`.")

    def server_close(self) -> None:
        self.closed.set()
        self.shutdown()
        super().server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # as when a worker is killed
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        message, mode = MESSAGE.findall(asked["messages"][-1]["content"])[-1], self.server.mode
        if mode == "hang" or (mode == "hold_memory" and asked["model"] == MEMORY_MODEL):
            self._never_answer()
        elif mode in ("429", "500"):
            self.server.struck.set()
            self._begin(int(mode), "application/json")
            self.wfile.write(b'{"error": {"message": "A fault of the drill."}}')
        elif asked.get("stream"):
            self._stream(message, mode)
        else:
            time.sleep(THINKING)
            self._begin(200, "application/json")
            self.wfile.write(_answer({"message": {"content": message}, "finish_reason": "stop"}))

    def _stream(self, message: str, mode: Mode) -> None:
        self._begin(200, "text/event-stream")
        self._event({"delta": {"content": reply_to("")}})
        time.sleep(THINKING)
        if mode == "hold_reply":
            self._never_answer()
        elif mode == "break":
            self.server.struck.set()
        else:
            self._event({"delta": {"content": message}, "finish_reason": "stop"})
            self.wfile.write(b"data: [DONE]\n\n")

    def _never_answer(self) -> None:
        self.server.struck.set()
        self.server.closed.wait()

    def _begin(self, status: int, content_type: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        if status == 429:
            self.send_header("Retry-After", "2")
        self.end_headers()

    def _event(self, choice: dict[str, Any]) -> None:
        self.wfile.write(b"data: " + _answer(choice) + b"\n\n")

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _answer(choice: dict[str, Any]) -> bytes:
    return json.dumps({"model": "mock", "choices": [choice]}).encode()
