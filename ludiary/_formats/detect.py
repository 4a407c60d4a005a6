"""Tell a file's format from its content, and read it."""

from ludiary._base.diagnostics import error
from ludiary._formats import limits
from ludiary._formats.contents import Contents, Transcription
from ludiary._formats.text import decode


def read_file(name: str, data: bytes) -> Contents:
    """The pages in a file. Raises `LudiaryError` if the whole file is refused."""
    limits.check_file_size(len(data), name)
    text = decode(data, name)
    if not text.strip():
        raise error("the file is empty", name, hint="save the page's transcription in it")
    limits.check_page_size(len(text), name)
    return Contents((Transcription(name, text, data),))
