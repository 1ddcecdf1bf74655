import threading
from contextlib import ExitStack

import httpx2
import pytest

from qa_pipeline import Collection
from qa_pipeline.server.app import create_app
from qa_pipeline.server.listening import bind_socket, create_server, format_url
from qa_pipeline.server.settings import ServerSettings


@pytest.fixture
def start_server(qa):
    """Return a function that serves on a free loopback port, and returns a client for it."""
    with ExitStack() as stack:

        def start_in_thread(collection=None, pipeline=qa, **settings):
            listener = stack.enter_context(bind_socket("127.0.0.1", 0, has_token=False))
            listener.listen()
            server = create_server(create_app(pipeline, collection, ServerSettings(**settings)))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            client = httpx2.Client(base_url=format_url(listener), timeout=60, trust_env=False)
            return stack.enter_context(client)

        yield start_in_thread


@pytest.fixture
def client(start_server):
    return start_server()


@pytest.fixture(scope="session")
def handbook_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("handbook")
    (directory / "history.md").write_text(
        "# History\n\n## Ferry\n\nThe ferry began running in 1931. "
        "Its first captain was Noor Haddad.\n\n## Bridge\n\nThe bridge opened in 1975.\n"
    )
    (directory / "tickets.md").write_text("# Tickets\n\nA day ticket costs 4 euros.\n")
    return directory


@pytest.fixture(scope="session")
def handbook(handbook_directory):
    return Collection.read(handbook_directory)
