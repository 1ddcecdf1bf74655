"""Bind a socket, and serve an application on it."""

import socket
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from ..errors import InputError
from .settings import TOKEN_VARIABLE

SHUTDOWN_TIMEOUT = 60


def bind_socket(host: str, port: int, has_token: bool) -> socket.socket:
    """Return a socket that is bound and does not listen yet. Port 0 selects a free port.

    Raises:
        InputError: If the address cannot be bound, or is not loopback and `has_token` is false.
    """
    listener = None
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(
            addresses, key=lambda entry: entry[0] != socket.AF_INET
        )
        if not has_token and not ip_address(address[0]).is_loopback:
            raise InputError(
                f"--host {host} is reachable from other machines: set {TOKEN_VARIABLE} to a secret"
            )
        listener = socket.socket(family, kind, protocol)
        # On Windows this option would let two servers bind one port.
        if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        if listener:
            listener.close()
        raise InputError(f"cannot listen on {host} port {port}: {error}") from error
    return listener


def format_url(listener: socket.socket) -> str:
    """Return the base URL of a bound socket."""
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def create_server(app: ASGIApp) -> uvicorn.Server:
    """Return a server whose `run` finishes the requests in progress on SIGTERM or SIGINT."""
    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_TIMEOUT,
    )
    return uvicorn.Server(config)
