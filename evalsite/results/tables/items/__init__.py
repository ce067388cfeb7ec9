"""The tables about a study's items beyond people's ratings: the sample, marked passages, judges and final answers."""

from evalsite.results.tables.items import final_answers, judges, sample, spans

TABLES = (
    spans.OF_PEOPLE,
    final_answers.TABLE,
    judges.RATINGS,
    judges.COMPARISONS,
    spans.OF_JUDGES,
    judges.VERSIONS,
    sample.TABLE,
)
