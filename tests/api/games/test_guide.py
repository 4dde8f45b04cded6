import re

from tests.servers import ROOT, Server


def test_the_examples_in_the_guide_for_frontends_run(tmp_path, capsys):
    guide = (ROOT / "docs/frontends.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL))
    with Server(tmp_path) as server:
        exec(examples.replace("http://127.0.0.1:8000", server.url), {})
    assert "Mark Twain fits" in capsys.readouterr().out
