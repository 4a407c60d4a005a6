from jinja2 import DictLoader, Environment

from ludiary._sheets.compiled import CompiledTemplates


def said(folder, source="{{ 6 * n }}"):
    environment = Environment(loader=DictLoader({"t": source}), bytecode_cache=CompiledTemplates(folder))
    return environment.get_template("t").render(n=7)


def test_a_template_is_compiled_once(tmp_path, monkeypatch):
    said(tmp_path)
    monkeypatch.delattr(Environment, "compile")
    assert said(tmp_path) == "42"


def test_a_stale_damaged_or_unwritable_cache_changes_nothing(tmp_path):
    said(tmp_path, "old")
    assert said(tmp_path) == "42"
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-40] + b"?" * 40)
    assert said(tmp_path) == "42"
    assert said(file / "under-a-file") == "42"
