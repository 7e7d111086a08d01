"""The manual's Python and R as they stand, and the files of `--out` in the programs that they are meant for."""

import json
import re
import runpy
import shlex
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from conftest import Stack
from support import CHECKOUT, command, output_of

import affectlab

MANUAL = (CHECKOUT / "docs/reference/python-and-r.md").read_text(encoding="utf-8")


def blocks(language: str) -> str:
    return "".join(re.findall(rf"(?ms)^```{language}\n(.*?)^```$", MANUAL))


@pytest.fixture(scope="module")
def results(stack: Stack, tmp_path_factory: pytest.TempPathFactory) -> Path:
    [line] = [line for line in blocks("sh").splitlines() if line.endswith("--out results")]
    folder = tmp_path_factory.mktemp("study") / "results"
    command(*shlex.split(line)[1:-1], folder)
    return folder


def test_the_manuals_python_finds_the_planted_interaction(stack: Stack, tmp_path: Path) -> None:
    script = tmp_path / "manual.py"
    script.write_text(blocks("python"), encoding="utf-8")

    terms = runpy.run_path(str(script))["campaign"].table("main").set_index("term")

    interaction = terms.loc["moodanxious:genderwoman"]
    assert abs(interaction["estimate"] - -30) < 5 * interaction["se"] < 30


def test_the_manuals_r_fits_in_lme4_what_the_report_says_and_a_factor_in_lavaan(results: Path) -> None:
    checks = """
        stopifnot(nobs(mixed) == 1200, length(items) == 10, lavaan::lavInspect(factors, "converged"))
        stopifnot(lavaan::lavInspect(factors, "nobs") == 1200, all(lavaan::lavInspect(factors, "est")$lambda > 0))
        stopifnot(rowSums(trials[items]) == trials$mood.Negative.Affect)
        write.csv(coef(summary(mixed)), "lme4.csv")
    """
    (results.parent / "manual.R").write_text(blocks("r") + checks, encoding="utf-8")

    output_of("Rscript", "manual.R", folder=results.parent)

    [main] = [table for table in json.loads((results / "report.json").read_bytes())["tables"] if table["id"] == "main"]
    fitted = pd.read_csv(results.parent / "lme4.csv", index_col=0)
    assert {row["where"]["term"]: row["estimate"] for row in main["rows"]} == pytest.approx(
        fitted.Estimate.to_dict(), rel=1e-4
    )


def test_a_streaming_reader_sees_the_whole_workbook(results: Path) -> None:
    observations = pd.read_csv(results / "observations.csv")
    workbook = openpyxl.load_workbook(results / "observations.xlsx", read_only=True)

    assert workbook.sheetnames == ["About", "Observations", "Replies", "Turns"]
    sheet = workbook["Observations"]
    assert (sheet.max_row - 1, sheet.max_column) == observations.shape
    assert next(sheet.values) == tuple(observations.columns)
    for name in workbook.sheetnames:
        assert len(list(workbook[name].values)) == len(pd.read_excel(results / "observations.xlsx", name)) + 1


def test_the_latex_report_compiles_with_its_figures_and_alone(results: Path, tmp_path: Path) -> None:
    figures = [f"figures/{svg.stem}.pdf" for svg in results.glob("figures/*.svg")]
    (tmp_path / "report.tex").write_bytes((results / "report.tex").read_bytes())

    for folder in (results, tmp_path):
        output_of("pdflatex", "-interaction=batchmode", "-halt-on-error", "report.tex", folder=folder)

    log = (results / "report.log").read_text(encoding="latin-1").replace("\n", "")
    assert figures
    assert all(f"<use ./{figure}>" in log for figure in figures)


def test_every_report_names_the_software(results: Path) -> None:
    for suffix in ("txt", "json", "md", "csv", "tex", "html"):
        assert f"affectlab {affectlab.__version__}" in (results / f"report.{suffix}").read_text(encoding="utf-8")
