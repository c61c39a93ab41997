WRONG_PLACE = "Check that the address leads to the document itself."


class DocumentError(Exception):
    """Why a document cannot be used: the cause, then lines of detail and what to try."""
