"""Questions that are answered by choosing among options."""

from collections import Counter

import pandas as pd

from annotations.stats.agreement import Agreement
from annotations.stats.design import codes, rows_by
from annotations.stats.inference import Figures


def choice_figures(frame: pd.DataFrame, several: bool) -> Figures:
    """With `several`, an answer is a list of labels. Two raters agree if they chose the very same ones."""

    def counted(answers: pd.Series) -> Figures:
        counts = Counter(option for text in answers for option in (text.split("|") if several else [text]))
        return {"n": len(answers), "distribution": dict(sorted(counts.items()))}

    answers = frame["text"]
    return {
        **counted(answers),
        "agents": {name: counted(answers.iloc[rows]) for name, rows in rows_by(frame["agent"]).items()},
        **Agreement(frame, codes(answers).astype(float)).in_brief(("nominal",)),
    }
