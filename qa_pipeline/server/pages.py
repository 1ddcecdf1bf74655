"""The question page and the API reference, with their scripts and style sheet."""

from importlib.resources import files

from fastapi import FastAPI, Request, Response

_STATIC_FILES = {
    "/": ("index.html", "text/html"),
    "/docs": ("docs.html", "text/html"),
    "/static/docs.js": ("docs.js", "text/javascript"),
    "/static/dom.js": ("dom.js", "text/javascript"),
    "/static/page.js": ("page.js", "text/javascript"),
    "/static/style.css": ("style.css", "text/css"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def _add_file_route(app: FastAPI, path: str, file_name: str, media_type: str) -> None:
    content = files(__package__).joinpath("static", file_name).read_bytes()

    async def get_file(request: Request) -> Response:
        return Response(content, headers=_HEADERS, media_type=media_type)

    app.add_route(path, get_file, include_in_schema=False)


def add_page_routes(app: FastAPI) -> None:
    """Serve a fixed list of files from memory, so that no request path reaches the file system."""
    for path, (file_name, media_type) in _STATIC_FILES.items():
        _add_file_route(app, path, file_name, media_type)
