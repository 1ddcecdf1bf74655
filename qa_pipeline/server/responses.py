"""JSON responses, and the translation of errors to them."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ..errors import InputError
from .batching import QueueTimeoutError

RETRY_HEADERS = {"Retry-After": "1"}
MAX_REPORTED_ERRORS = 5
MAX_MESSAGE_LENGTH = 1000


def build_json_response(
    value: Any, status_code: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    """Serialize `value`, which may hold dataclasses. ASCII escapes preserve lone surrogates."""
    return Response(json.dumps(value, default=vars), status_code, headers, "application/json")


def build_error_response(
    status_code: int, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    """Return `message` under the key that Hugging Face's client displays."""
    return build_json_response({"error": message[:MAX_MESSAGE_LENGTH]}, status_code, headers)


def _describe_validation_error(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not valid JSON: {error['ctx']['error']} at offset {error['loc'][1]}"
    return f"{'.'.join(map(str, error['loc'][1:])) or 'body'}: {error['msg']}"


async def _handle_validation_error(request: Request, error: RequestValidationError) -> Response:
    if isinstance(error.body, bytes):
        content_type = request.headers.get("content-type")
        message = f"Content-Type must be application/json; got {content_type!r}"
        return build_error_response(415, message)
    descriptions = map(_describe_validation_error, error.errors()[:MAX_REPORTED_ERRORS])
    return build_error_response(422, "; ".join(descriptions))


async def _handle_input_error(request: Request, error: InputError) -> Response:
    return build_error_response(422, str(error))


async def _handle_queue_timeout(request: Request, error: QueueTimeoutError) -> Response:
    return build_error_response(503, str(error), RETRY_HEADERS)


async def _handle_http_error(request: Request, error: HTTPException) -> Response:
    return build_error_response(error.status_code, error.detail, error.headers)


async def _handle_internal_error(request: Request, error: Exception) -> Response:
    return build_error_response(500, "internal error: the server's log has the traceback")


ERROR_HANDLERS: dict[Any, Any] = {
    RequestValidationError: _handle_validation_error,
    InputError: _handle_input_error,
    QueueTimeoutError: _handle_queue_timeout,
    HTTPException: _handle_http_error,
    Exception: _handle_internal_error,
}
