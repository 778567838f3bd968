"""The parts of ipykernel and ipywidgets that a page's kernel relies on, and that neither documents."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from ipywidgets import Box, Widget

from warassist.server.settings import ROOT_WIDGET


def root_widget(child: Widget, on_drawn: Callable[[], object]) -> Box:
    """Return `child` in a box with the id that the page looks for. `on_drawn` is called once the browser shows it."""
    root = Box([child], model_id=ROOT_WIDGET, _view_count=0, _dom_classes=["wa-root"])
    root.observe(lambda _: on_drawn(), "_view_count")
    return root


def report_late_taps(kernel: Any, on_late_tap: Callable[[], object]) -> None:
    """Have `kernel` call `on_late_tap` for a tap on a button that has been closed, which it would silently drop."""
    deliver = kernel.shell_handlers["comm_msg"]

    def receive(stream: object, sender: object, message: dict[str, Any]) -> None:
        content = message["content"]
        if content["comm_id"] in kernel.comm_manager.comms:
            deliver(stream, sender, message)
        elif content["data"].get("content") == {"event": "click"}:
            on_late_tap()

    kernel.shell_handlers["comm_msg"] = receive
    # Nor is it worth a warning when both ends close a widget at once.
    logging.getLogger("Comm").setLevel(logging.ERROR)


def send_without_queueing(iopub: Any) -> None:
    """Have each thread write its own messages to the kernel's `IOPubThread`'s socket, instead of queueing them there.

    While the page is being worked out, that thread waits for the interpreter's lock before every part of every
    message. It can no longer greet a new subscriber, so call this once the server has subscribed.
    """
    lock, handed_over = threading.Lock(), threading.Event()

    def send(*arguments: object, **keywords: object) -> None:
        with lock:
            iopub._really_send(*arguments, **keywords)

    def hand_over() -> None:
        iopub._xpub_stream.stop_on_recv()
        iopub.io_loop.remove_handler(iopub.socket)
        iopub.send_multipart = send
        handed_over.set()

    iopub.schedule(hand_over)
    handed_over.wait()
