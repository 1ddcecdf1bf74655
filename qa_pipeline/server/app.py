"""The ASGI application and its routes."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Response

from ..answering import Pipeline
from ..answers import Answer, SearchResult
from ..reading.options import ReadingOptions
from ..retrieval.collection import Collection
from . import schemas
from .admission import AdmissionMiddleware
from .pages import add_page_routes
from .responses import ERROR_HANDLERS, build_json_response
from .service import QuestionService
from .settings import ServerSettings

_ERROR_DESCRIPTIONS = {
    401: "The bearer token is missing or wrong.",
    413: "The body is over the limit.",
    415: "The Content-Type is not application/json.",
    422: "A field is invalid.",
    503: "The server is overloaded. Retry later.",
}


def _add_api_routes(app: FastAPI, service: QuestionService, requires_token: bool) -> None:
    metadata: dict[str, Any] = {
        "responses": {
            status_code: {"model": schemas.Error, "description": description}
            for status_code, description in _ERROR_DESCRIPTIONS.items()
        },
        "openapi_extra": {"security": [{"bearer": []}]} if requires_token else None,
    }

    @app.post("/answer", response_model=Answer | list[Answer], **metadata)
    async def answer_question(request: schemas.AnswerRequest) -> Response:
        """Returns an answer, or a list if top_k is above 1. "No answer" has an empty text."""
        top_k = request.top_k
        # "No answer" is returned only where it comes first.
        options = ReadingOptions(request.abstain, top_k + (top_k > 1))
        best, *others = await service.find_answers(request.question, request.context, options)
        return build_json_response([best, *filter(None, others)][:top_k] if top_k > 1 else best)

    @app.post("/search", response_model=list[SearchResult], **metadata)
    async def search_passages(request: schemas.SearchRequest) -> Response:
        """Returns the passages that are most likely to answer the question, best first."""
        passages = await service.find_passages(request.question, request.context, request.top_k)
        return build_json_response(passages)

    @app.post(
        "/", response_model=schemas.InferenceResult | list[schemas.InferenceResult], **metadata
    )
    async def answer_inference_request(request: schemas.InferenceRequest) -> Response:
        """Hugging Face's question-answering API. Returns a list if top_k is above 1."""
        options = (request.parameters or schemas.InferenceParameters()).to_reading_options()
        inputs = request.inputs
        results = [
            {"answer": answer.text, "score": answer.score, "start": answer.start, "end": answer.end}
            for answer in await service.find_answers(inputs.question, inputs.context, options)
        ]
        return build_json_response(results if options.top_k > 1 else results[0])


def create_app(
    qa: Pipeline, collection: Collection | None = None, settings: ServerSettings | None = None
) -> FastAPI:
    """Return the application, for any ASGI server.

    Args:
        qa: The pipeline that answers.
        collection: The documents for requests without a context.
        settings: The access rules and limits. Default: no token, and the default limits.
    """
    settings = settings or ServerSettings()
    requires_token = settings.token is not None
    app = FastAPI(
        title="qa-pipeline",
        version=version("qa-pipeline"),
        summary="Extractive question answering. Offsets count Unicode code points.",
        # FastAPI's own documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        exception_handlers=ERROR_HANDLERS,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(AdmissionMiddleware, settings=settings)
    _add_api_routes(app, QuestionService(qa, collection, settings.queue_timeout), requires_token)

    @app.get("/health")
    async def get_health() -> schemas.Health:
        """Needs no token, and responds even under overload."""
        return schemas.Health(
            status="ok", has_documents=collection is not None, requires_token=requires_token
        )

    add_page_routes(app)
    # The middleware checks the token before the body is read, which a dependency cannot do.
    security_schemes = {"bearer": {"type": "http", "scheme": "bearer"}}
    app.openapi()["components"]["securitySchemes"] = security_schemes
    return app
