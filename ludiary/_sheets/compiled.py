"""Compiled templates, kept in `__pycache__` as Python keeps modules: compiling takes longer than typesetting."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

_DIGEST = sha256().digest_size


class CompiledTemplates(BytecodeCache):
    """Only ever a cache: a file that is stale, damaged or cannot be written means that its template is compiled."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            data = self._path(bucket).read_bytes()
            if sha256(data[_DIGEST:]).digest() == data[:_DIGEST]:
                bucket.bytecode_from_string(data[_DIGEST:])

    def dump_bytecode(self, bucket: Bucket) -> None:
        data, path = bucket.bytecode_to_string(), self._path(bucket)
        draft = path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            draft.write_bytes(sha256(data).digest() + data)
            draft.replace(path)

    def _path(self, bucket: Bucket) -> Path:
        return self._folder / f"{bucket.key}-{jinja2.__version__}.jinja"
