"""An address becomes a document.

1. `document` says what is wanted, from where, and how to parse it.
2. `parallel_fetch` starts a thread for each document, and waits for them until one deadline.
3. `body` reads the bytes, from a file or through `http` and any of the `proxies`.
   `answers` decompresses them. `http_faults` and `tls_faults` explain a failure.
4. The document parses and converts them. Any `DocumentError` ends up in one `SourceError`.
"""

from adapters.sources.fetching.addresses import is_url, path_of
from adapters.sources.fetching.document import MOST_BYTES, Document, DocumentError, json_from
from adapters.sources.fetching.parallel_fetch import fetch, is_fetch_under_way

__all__ = [
    "MOST_BYTES",
    "Document",
    "DocumentError",
    "fetch",
    "is_fetch_under_way",
    "is_url",
    "json_from",
    "path_of",
]
