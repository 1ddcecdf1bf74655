"""The server's access rules and limits."""

from dataclasses import dataclass, field

from ..errors import InputError

TOKEN_VARIABLE = "QA_PIPELINE_TOKEN"


@dataclass(frozen=True)
class ServerSettings:
    """Who may send requests, and how many and how large those may be.

    Attributes:
        token: The bearer token that every POST request needs, or None.
        allowed_hosts: Names accepted in the Host header, besides "localhost" and IP addresses.
        max_body_bytes: The size of the largest request body.
        max_requests: The most POST requests in progress.
        body_timeout: The seconds within which a request's body must arrive.
        queue_timeout: The seconds for which a request may wait for a worker.
    """

    token: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    max_body_bytes: int = 2_000_000
    max_requests: int = 256
    body_timeout: float = 30.0
    queue_timeout: float = 30.0

    def __post_init__(self) -> None:
        token = self.token
        if token is not None and not (token and all("!" <= char <= "~" for char in token)):
            raise InputError(f"{TOKEN_VARIABLE} must be printable ASCII, without spaces")
