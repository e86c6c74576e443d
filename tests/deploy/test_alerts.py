import re
import subprocess
from pathlib import Path

import pytest
import yaml
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families

from contract_assets.web.metrics import LedgerMetrics
from tests import samples
from tests.programs import ROOT, program

ALERTS, CASES = ROOT / "deploy/alerts.yml", Path(__file__).with_name("alert_cases.yml")
RULES = [rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]]
MANUAL = (ROOT / "docs/monitoring.md").read_text("utf-8")

GROUPING = re.compile(r"\b(?:by|on) \((.*?)\)")  # by (format, outcome)
SELECTOR = re.compile(r"\b([a-z]\w*)\b(?!\()(?:\{(.*?)\})?")  # name{status="done"}, but no function(
MATCHER = re.compile(r'(\w+)(?:=|!=|=~)"(.*?)"')
KEYWORDS = {"and", "or", "unless", "offset", "max", "sum"}


@pytest.fixture
def exported(home):
    """The series of a home in which one document got through and one did not."""
    home.done(samples.risky())
    home.done(samples.SOUND)
    families = text_string_to_metric_families(generate_latest(LedgerMetrics(home.ledger)).decode())
    return {family.name: family.samples for family in families}


@pytest.mark.integration
@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "rules", ALERTS],
        ["check", "config", "--syntax-only", ROOT / "deploy/prometheus.yml"],
        ["test", "rules", CASES],
    ],
    ids=["rules", "config", "cases"],
)
def test_promtool_accepts(arguments):
    done = subprocess.run([program("promtool"), *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_alert_fires_in_some_case_and_is_in_the_manual():
    names = {rule["alert"] for rule in RULES}
    assert set(re.findall(r'alertname="(\w+)"', CASES.read_text())) == names
    assert set(re.findall(r"^\| `(Contracts\w+)`", MANUAL, re.MULTILINE)) == names


def test_the_rules_name_only_metrics_labels_and_values_that_are_exported(exported):
    series = [sample for family in exported.values() for sample in family]
    for rule in RULES:
        expression = " ".join(rule["expr"].split())
        selectors = [s for s in SELECTOR.findall(GROUPING.sub("", expression)) if s[0] not in KEYWORDS]
        assert selectors
        labels = {"job", "instance"}  # Prometheus adds these, and the metric `up`.
        for name, matchers in (selector for selector in selectors if selector[0] != "up"):
            found = [sample.labels for sample in series if sample.name == name]
            assert found, name
            labels.update(*found)
            for label, values in MATCHER.findall(matchers):
                assert set(values.split("|")) <= {one[label] for one in found}
        assert {label for names in GROUPING.findall(expression) for label in names.split(", ")} <= labels


def test_the_manual_lists_every_metric(exported):
    section = MANUAL.split("| Metric |")[1].split("\n\n")[0]
    assert set(re.findall(r"^\| `(\w+?)(?:_total)?`", section, re.MULTILINE)) == set(exported)
