"""Reject a request for its host, token or size, or for overload, before its body is read."""

import asyncio
import re
import secrets

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .responses import RETRY_HEADERS, build_error_response
from .settings import TOKEN_VARIABLE, ServerSettings

_PORT_SUFFIX = re.compile(r":[0-9]*\Z")
_IP_LITERAL = re.compile(r"[0-9]+(?:\.[0-9]+){3}|\[[0-9a-f:.]+\]")


class AdmissionMiddleware:
    """Applies `ServerSettings`. Only POST requests reach the documents and the models."""

    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app = app
        self._settings = settings
        self._allowed_hosts = {"localhost", *map(str.lower, settings.allowed_hosts)}
        self._request_count = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_post = scope["method"] == "POST"
        headers = Headers(scope=scope)
        try:
            self._check_host(headers.get("host", ""))
            if is_post:
                self._check_token(headers.get("authorization", ""))
                self._check_body_size(int(headers.get("content-length", 0)))
                self._check_capacity()
        except HTTPException as error:
            response = build_error_response(error.status_code, error.detail, error.headers)
            await response(scope, receive, send)
            return
        self._request_count += is_post
        try:
            await self._app(scope, self._limit_body(receive), send)
        finally:
            self._request_count -= is_post

    def _check_host(self, header: str) -> None:
        """Prevent DNS rebinding, which needs a name: an IP literal is therefore always accepted."""
        host = _PORT_SUFFIX.sub("", header).lower()
        if host not in self._allowed_hosts and not _IP_LITERAL.fullmatch(host):
            message = f"the Host header {host!r:.100} is not allowed: see the option --allow-host"
            raise HTTPException(400, message)

    def _check_token(self, header: str) -> None:
        if self._settings.token is None:
            return
        scheme, _, token = header.partition(" ")
        is_match = secrets.compare_digest(token.strip().encode(), self._settings.token.encode())
        if scheme.lower() != "bearer" or not is_match:
            message = f"the bearer token is missing or is not the server's {TOKEN_VARIABLE}"
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    def _check_body_size(self, byte_count: int) -> None:
        if byte_count > (limit := self._settings.max_body_bytes):
            raise HTTPException(413, f"the body is over the limit of {limit:,} bytes")

    def _check_capacity(self) -> None:
        if self._request_count >= (limit := self._settings.max_requests):
            message = f"the server is overloaded: it is at its limit of {limit:,} requests"
            raise HTTPException(503, message, RETRY_HEADERS)

    def _limit_body(self, receive: Receive) -> Receive:
        """Wrap `receive` to bound a chunked body's size, and the time that any body takes."""
        timeout = self._settings.body_timeout
        deadline = asyncio.get_running_loop().time() + timeout
        byte_count = 0

        async def receive_within_limits() -> Message:
            nonlocal byte_count
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                cause = f"the body did not arrive within {timeout:g} seconds"
                raise HTTPException(408, cause, {"Connection": "close"}) from None
            byte_count += len(message.get("body", b""))
            self._check_body_size(byte_count)
            return message

        return receive_within_limits
