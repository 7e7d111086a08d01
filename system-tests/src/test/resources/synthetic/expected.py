"""Writes expected.csv from synthetic-PANAS-testing.csv, with no code of affectlab's. See README.md."""

from pathlib import Path

import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

HERE = Path(__file__).parent
ALPHA = 0.01
POSITIVE_ITEMS = [1, 3, 5, 9, 10, 12, 14, 16, 17, 19]


def read_scores() -> pd.DataFrame:
    """One row for each sheet and subscale."""
    cells = pd.read_csv(HERE / "synthetic-PANAS-testing.csv").iloc[1:]
    scores = []
    for sheet in cells.filter(like="_test-"):
        factor, *_, order = sheet.split("_")
        positive = cells[order].astype(int).isin(POSITIVE_ITEMS)
        for measure, items in (("Positive Affect", positive), ("Negative Affect", ~positive)):
            scores.append(
                {
                    "measure": measure,
                    "factor": factor,
                    "emotion": factor.split("-")[0],
                    "overall": "",
                    "situation": sheet.split("_test")[0],
                    "score": cells[sheet].astype(int)[items].sum(),
                }
            )
    return pd.DataFrame(scores)


def compare(x: pd.Series, y: pd.Series, strict: bool) -> dict[str, object]:
    """An F-test chooses between Student and Welch, except that the strict test is always Welch's."""
    f, ratio = stats.f(len(x) - 1, len(y) - 1), x.var() / y.var()
    equal = not strict and 2 * min(f.cdf(ratio), f.sf(ratio)) > ALPHA
    test = stats.ttest_ind(x, y, equal_var=equal)
    return {
        "test": "student" if equal else "welch",
        "arrow": "none" if test.pvalue > ALPHA else "up" if test.statistic > 0 else "down",
        "n": len(x),
        "mean": x.mean(),
        "sd": x.std(),
        "delta": x.mean() - y.mean(),
        "t": test.statistic,
        "df": test.df,
        "p": test.pvalue,
    }


def family(scores: pd.DataFrame, by: str, strict: bool) -> pd.DataFrame:
    default, evoked = scores[scores.factor == "General"], scores[scores.factor != "General"]
    rows = pd.DataFrame(
        {"by": by, "level": level, "measure": measure, "strict": strict}
        | compare(
            group.groupby("situation").score.mean() if strict else group.score,
            default[default.measure == measure].score,
            strict,
        )
        for (level, measure), group in evoked.groupby([by, "measure"])
    )
    return rows.assign(pHolm=multipletests(rows.p, method="holm")[1], pBh=multipletests(rows.p, method="fdr_bh")[1])


if __name__ == "__main__":
    every = read_scores()
    families = [family(every, by, strict) for by in ("factor", "emotion", "overall") for strict in (False, True)]
    pd.concat(families).to_csv(HERE / "expected.csv", index=False)
