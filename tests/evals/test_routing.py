import pytest
from django.core.management import CommandError, call_command

from evals.routing import Row, measure


def test_wrong_routes_and_copied_examples_are_counted():
    rows = [Row(text="Talk to a human!", accept=["help"]), Row(text="show me my orders", accept=["lookup"])]
    report = measure(rows, None)
    score = report.scores["all"]
    assert (score.accuracy, score.false_escalations, report.near_duplicates) == (0.5, 1, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no messages"),
        ("{", "line 1: Invalid JSON"),
        ('\n{"text": "a", "accept": ["x"]}', "line 2: accept"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "rows.jsonl").write_text(content)
    with pytest.raises(CommandError, match=cause):
        call_command("measure_routing", tmp_path / "rows.jsonl")
