"""Tables for a paper. They need the package booktabs."""

import re
from collections.abc import Sequence

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    # At the start of a row, `[` and `*` would be read as options of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}", "<": "$<$", ">": "$>$", "–": "--"}
    | {"−": "$-$", "→": r"$\rightarrow$", "α": r"$\alpha$", "κ": r"$\kappa$", "×": r"$\times$"}
)


def _text(text: str) -> str:
    """A hash may be broken, or it would not fit its column."""
    return re.sub("[0-9a-f]{8}(?=[0-9a-f]{8})", r"\g<0>\\allowbreak{}", text.translate(_ESCAPES))


def table(caption: str, rows: Sequence[Sequence[str]], labels: int) -> str:
    header, *body = (" & ".join(map(_text, row)) + r" \\" for row in rows)
    count = len(rows[0])
    columns = rf"p{{{0.8 / count:.2f}\linewidth}}" * count if labels == count else "l" * labels + "r" * (count - labels)
    return "\n".join(
        [
            *(r"\begin{table*}", r"\centering\small", rf"\caption{{{_text(caption)}}}"),
            *(rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header, r"\midrule", *body, r"\bottomrule"),
            *(r"\end{tabular}", r"\end{table*}"),
        ]
    )
