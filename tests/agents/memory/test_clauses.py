import pytest

from agents.memory.grounded.clauses import as_case, clauses

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize(
    ("language", "fact", "parts"),
    [
        ("en", "I'm a vet, but I grew up on a farm.", ["I'm a vet", "I grew up on a farm."]),
        ("en", "(Any pets?) Two cats, and I ride.", ["(Any pets?) Two cats", "I ride."]),
        ("en", "Yes, I ski and I swim.", ["Yes, I ski", "I swim."]),
        ("ja", "看護師をしていて、猫を飼っています。", ["看護師をしていて", "猫を飼っています。"]),
        ("en", "I'm 24 and doing a law degree.", ["I'm 24", "doing a law degree."]),
        ("en", "I'm a midwife, on nights mostly.", ["I'm a midwife", "on nights mostly."]),
        ("ja", "彼女と、猫が一匹。", ["彼女と", "猫が一匹。"]),
        ("en", "My colleague retired and moved to Florida.", None),
        ("en", "I love salt and vinegar crisps.", None),
        ("en", "(Sort of) I ski.", None),
        ("en", "If I win, I leave and I buy a farm.", None),
        ("ja", "夜勤なので、昼は寝ています。", None),
    ],
)
def test_a_fact_is_split_only_where_each_part_can_stand_alone(language, fact, parts):
    assert [part.with_question for part in clauses(as_case(fact, language))] == (parts or [fact])
