from html.parser import HTMLParser
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from support import command, guessing

import affectlab
from affectlab import BadInputError, Lab, UnfinishedError


def test_the_package_is_typed_and_has_the_servers_version(lab: Lab) -> None:
    assert files("affectlab").joinpath("py.typed").is_file()
    assert command("--version").strip() == f"affectlab {affectlab.__version__}"


def test_a_plan_counts_and_starts_nothing(lab: Lab) -> None:
    before = len(lab.campaigns())
    campaign = guessing(sampling={"temperature": np.float64(1e-5)}, seed=np.int64(3), name="é 😀")

    plan = lab.plan(campaign, models=["sim/flat", "sim/quirky"])

    assert (plan.trials, plan.calls) == (20, 20)
    assert plan.data["file"]["sampling"]["temperature"] == 1e-5
    assert plan.data["file"]["name"] == "é 😀"
    assert "by-city" in set(plan.power().table)
    assert "SIMULATED" in repr(plan)
    assert len(lab.campaigns()) == before


def test_run_waits_and_shows_its_progress(lab: Lab, capsys: pytest.CaptureFixture[str]) -> None:
    campaign = lab.run(guessing())

    assert "10/10" in capsys.readouterr().err
    assert repr(campaign) == f"Campaign {campaign.id} (SIMULATED) is completed: 10 of 10 trials answered."
    assert lab.campaigns().id[0] == campaign.id
    assert lab.campaign(campaign.id).wide().equals(campaign.wide())


def test_trials_without_an_answer_are_told_even_without_a_bar(lab: Lab, capsys: pytest.CaptureFixture[str]) -> None:
    lab.run(guessing("sim/refuser"), progress=False)

    assert "0 of 10 trials answered, 10 refused" in capsys.readouterr().err


def test_a_spent_budget_is_no_finished_campaign_until_it_is_raised(lab: Lab) -> None:
    with pytest.raises(UnfinishedError, match=r"(?s)is paused.*resume") as stopped:
        lab.run(guessing(budget={"calls": 4}))
    campaign = stopped.value.campaign

    for result in (campaign.wide, campaign.observations, campaign.codebook, campaign.tables, campaign.report):
        with pytest.raises(UnfinishedError):
            result()
    with pytest.raises(UnfinishedError):
        campaign.table("means")
    assert len(campaign.wide(partial=True)) <= 4
    assert "PARTIAL" in repr(campaign.report(partial=True))

    assert len(campaign.resume(calls=10).wait().wide()) == 10
    assert campaign.status()["spent"]["calls"] == 10


def test_a_campaign_is_paused_resumed_and_cancelled(lab: Lab) -> None:
    campaign = lab.start(guessing(repeats=1000, concurrency=1))

    assert campaign.pause().state == "paused"
    assert campaign.resume().state == "running"
    with pytest.raises(UnfinishedError, match="is cancelled"):
        campaign.cancel().wait()
    with pytest.raises(BadInputError, match="cancelled"):
        campaign.resume()


def test_a_failed_campaign_raises(lab: Lab) -> None:
    with pytest.raises(UnfinishedError, match="is failed: 0 of 2 trials answered"):
        lab.run(guessing("fake/broken", repeats=1))


def test_every_mistake_of_a_file_comes_with_its_line(lab: Lab, tmp_path: Path) -> None:
    file = tmp_path / "campaign.yaml"
    file.write_text("models: [sim/flat]\nsampling:\n  temperature: 9\n  maxToken: 5\nstudy: {kind: bargaining}\n")

    with pytest.raises(BadInputError, match=r"line 3: sampling\.temperature = 9") as refused:
        lab.run(file)

    assert [(mistake.line, mistake.nearest) for mistake in refused.value.mistakes][1:] == [(4, "maxTokens")]


def test_wrong_names_are_refused_with_help(lab: Lab) -> None:
    with pytest.raises(BadInputError, match="no campaign"):
        lab.campaign("nowhere")
    with pytest.raises(BadInputError, match="not a campaign's id"):
        lab.campaign("../materials")
    with pytest.raises(BadInputError, match="nearest valid: means"):
        lab.run(guessing()).table("mean")
    with pytest.raises(BadInputError, match="holds a set"):
        lab.plan({"models": {"sim/flat"}})


def test_the_inline_report_is_one_sandboxed_frame(lab: Lab) -> None:
    report = lab.run(guessing(name='"></iframe><script>alert(1)</script>')).report()
    tags: list[tuple[str, dict[str, str | None]]] = []

    class Tags(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            tags.append((tag, dict(attrs)))

    Tags().feed(report._repr_html_())

    [(tag, attributes)] = tags
    assert (tag, attributes["sandbox"]) == ("iframe", "")
    assert str(attributes["srcdoc"]).replace("about:srcdoc", "") == report.html
    assert "<svg" in report.html
    assert "SIMULATED" in report.html
