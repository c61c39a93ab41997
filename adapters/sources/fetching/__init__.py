"""An address becomes a document.

1. `document` says what is wanted, from where, and how to parse it.
2. `deadline.fetch` starts a thread for each document, and waits for all of them.
3. `body` reads the bytes, from a file or through `http`, whose failures `http_faults` explains.
4. The document parses and converts them. Any `DocumentError` ends up in one `SourceError`.
"""

from adapters.sources.fetching.addresses import is_url, path_of
from adapters.sources.fetching.deadline import fetch
from adapters.sources.fetching.document import MOST_BYTES, Document, DocumentError, json_from

__all__ = ["MOST_BYTES", "Document", "DocumentError", "fetch", "is_url", "json_from", "path_of"]
