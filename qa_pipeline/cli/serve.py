"""`qa-pipeline serve`."""

import os
import signal
import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import require_extra
from ..server.settings import TOKEN_VARIABLE, ServerSettings
from . import options
from .display import show_progress
from .startup import configure_process
lazy from ..retrieval.collection import Collection
lazy from ..server.app import create_app
lazy from ..server.listening import bind_socket, create_server, format_url
lazy from ..warmup import warm_up_pipeline


def run_command(
    paths: Annotated[
        list[Path] | None,
        Argument(help="Documents, directories or an index. Without any, requests give the text."),
    ] = None,
    host: Annotated[
        str, Option(help=f"The address to bind. Any but loopback needs ${TOKEN_VARIABLE}.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 selects a free port.")] = 8000,
    allow_host: Annotated[
        list[str] | None, Option(help="A further name that clients use for this server.")
    ] = None,
    max_body_bytes: Annotated[
        int, Option(min=1, help="A larger request gets status 413.")
    ] = ServerSettings.max_body_bytes,
    max_requests: Annotated[
        int, Option(min=1, help="With this many in progress, a request gets status 503.")
    ] = ServerSettings.max_requests,
    model: options.Model = None,
    selector: options.Selector = None,
    precision: options.Precision = None,
    device: options.Device = "cpu",
    threads: options.Threads = None,
    code: options.Code = None,
) -> None:
    """Serve an HTTP API and a page for asking questions."""
    require_extra("server", "The server")
    settings = ServerSettings(
        token=os.environ.get(TOKEN_VARIABLE, "").strip() or None,
        allowed_hosts=(host, socket.gethostname(), *(allow_host or ())),
        max_body_bytes=max_body_bytes,
        max_requests=max_requests,
    )
    with bind_socket(host, port, has_token=settings.token is not None) as listener:
        configure_process()
        with show_progress() as progress:
            collection = Collection.read(*paths) if paths else None
            qa = options.load_pipeline(model, selector, precision, device, threads)
            if collection is not None:
                qa.embed_collection(collection, progress)
        with show_progress("Warming up"):
            warm_up_pipeline(qa, collection)
        server = create_server(create_app(qa, collection, settings))
        # uvicorn raises the signal again after it shuts down. Either one then gives status 0.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            listener.listen()
            print(f"Serving on {format_url(listener)}", flush=True)
            server.run([listener])
