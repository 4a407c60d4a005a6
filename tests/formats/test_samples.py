"""Public exports of transcription platforms read as their labels say."""

import json

from ludiary._formats.detect import read_file
from ludiary._reading.reader import read_page


def faults_of(label, path):
    contents = read_file("sample", path.read_bytes())
    text = " ".join(read_page(page.text, "sample", page.name).text for page in contents.transcriptions)
    if label["pages"] not in (None, len(contents.transcriptions)):
        yield f"{len(contents.transcriptions)} pages"
    if label["pages"] == 0 and not contents.skipped:
        yield "no record counted"
    position = 0
    for phrase in label["contains"]:
        if (found := text.find(phrase, position)) < 0:
            yield f"missing or out of order: {phrase}"
        position = max(position, found)
    yield from (f"unwanted: {phrase}" for phrase in label["lacks"] if phrase in text)
    yield from map(str, contents.diagnostics)


def test_every_sample_reads_as_labelled_without_its_extension(samples):
    folder = samples / "formats"
    labels = [json.loads(line) for line in (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()]
    faults = [(label["file"], fault) for label in labels for fault in faults_of(label, folder / label["file"])]
    assert labels
    assert faults == []
