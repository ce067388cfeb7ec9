"""Tables for a paper. They need the package booktabs."""

from collections.abc import Sequence

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    # At the start of a row, `[` and `*` would be read as options of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}", "<": "$<$", ">": "$>$", "–": "--"}
    | {"−": "$-$", "→": r"$\rightarrow$", "α": r"$\alpha$", "κ": r"$\kappa$", "×": r"$\times$"}
)


def table(caption: str, rows: Sequence[Sequence[str]], labels: int) -> str:
    header, *body = (" & ".join(cell.translate(_ESCAPES) for cell in row) + r" \\" for row in rows)
    count = len(rows[0])
    columns = rf"p{{{0.8 / count:.2f}\linewidth}}" * count if labels == count else "l" * labels + "r" * (count - labels)
    return "\n".join(
        [
            *(r"\begin{table*}", r"\centering\small", rf"\caption{{{caption.translate(_ESCAPES)}}}"),
            *(rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header, r"\midrule", *body, r"\bottomrule"),
            *(r"\end{tabular}", r"\end{table*}"),
        ]
    )
