"""Download public data sets and vectors into the user's cache."""

import logging
from pathlib import Path
from typing import NamedTuple

import pooch

from ..errors import InputError, get_first_line, require_choice
from ..progress import Progress, ignore_progress
from ..storage import PathLike, get_cache_directory

CHUNK_BYTES = 1 << 20
TIMEOUT_SECONDS = 30


class Resource(NamedTuple):
    """A file to download. `sha256` is None if the publisher gives no checksum."""

    url: str
    sha256: str | None = None


_SQUAD = "https://rajpurkar.github.io/SQuAD-explorer/dataset"
RESOURCES = {
    "squad-train": Resource(
        f"{_SQUAD}/train-v1.1.json",
        "3527663986b8295af4f7fcdff1ba1ff3f72d07d61a20f487cb238a6ef92fd955",
    ),
    "squad-dev": Resource(
        f"{_SQUAD}/dev-v1.1.json",
        "95aa6a52d5d6a735563366753ca50492a658031da74f301ac5238b03966972c9",
    ),
    "squad2-train": Resource(
        f"{_SQUAD}/train-v2.0.json",
        "68dcfbb971bd3e96d5b46c7177b16c1a4e7d4bdef19fb204502738552dede002",
    ),
    "squad2-dev": Resource(
        f"{_SQUAD}/dev-v2.0.json",
        "80a5225e94905956a6446d296ca1093975c4d3b3260f1d6c8f68bc2ab77182d8",
    ),
    "glove": Resource("https://nlp.stanford.edu/data/glove.840B.300d.zip"),
    "fasttext": Resource(
        "https://dl.fbaipublicfiles.com/fasttext/vectors-english/crawl-300d-2M.vec.zip"
    ),
    "infersent1": Resource("https://dl.fbaipublicfiles.com/infersent/infersent1.pkl"),
    "infersent2": Resource("https://dl.fbaipublicfiles.com/infersent/infersent2.pkl"),
}


class _ProgressAdapter:
    """The part of tqdm's interface that pooch calls, forwarded to a `Progress` callback."""

    def __init__(self, task: str, progress: Progress) -> None:
        self._task = task
        self._progress = progress
        self._byte_count = 0
        self.total = 0

    def update(self, byte_count: int) -> None:
        self._byte_count += byte_count
        self._progress(
            self._task, min(self._byte_count, self.total or self._byte_count), self.total
        )

    def reset(self) -> None:
        self._byte_count = 0

    def close(self) -> None:
        pass


def compute_sha256(path: Path) -> str:
    """Return the SHA-256 of the file at `path`, in hexadecimal."""
    return pooch.file_hash(str(path))


def download_resource(
    name: str, directory: PathLike | None = None, progress: Progress = ignore_progress
) -> Path:
    """Return the path of `RESOURCES[name]` in `directory` or the cache, downloading it if absent.

    Raises:
        InputError: `name` is unknown, the download fails, or a checksum does not match.
    """
    require_choice("the name", name, RESOURCES)
    url, checksum = RESOURCES[name]
    path = Path(directory or get_cache_directory() / "downloads").expanduser()
    path /= url.rpartition("/")[2]
    if path.exists():
        # pooch would replace a file with another checksum, which may be the user's own.
        if checksum and compute_sha256(path) != checksum:
            raise InputError(f"{path} exists and is not the official file: move or delete it")
        return path
    downloader = pooch.HTTPDownloader(
        _ProgressAdapter(f"Downloading {name}", progress), CHUNK_BYTES, timeout=TIMEOUT_SECONDS
    )
    pooch.get_logger().setLevel(logging.WARNING)
    try:
        pooch.retrieve(url, checksum, path.name, path.parent, downloader=downloader)
    except OSError as error:  # The exceptions of requests are OSErrors.
        raise InputError(f"cannot download {url}: {get_first_line(error)}") from error
    except ValueError as error:
        raise InputError(f"{url} arrived with the wrong checksum: try again") from error
    return path
