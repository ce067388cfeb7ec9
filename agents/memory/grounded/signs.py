"""Words that tell whether a new fact ends an old one. They are cues: the classifier learns what each is worth."""

import re


def _any_of(english: str, japanese: str) -> re.Pattern[str]:
    phrases = "|".join(phrase.replace("_", " ") for phrase in english.split())
    return re.compile(rf"\b(?:{phrases})\b|{'|'.join(japanese.split())}")


_ENDING = _any_of(
    """quit left sold died passed_away stopped gave_up given_up no_longer any_?more broke_up split divorced finished
    graduated retired resigned lost fired laid_off cancell?ed ended gone recovered healed dropped closed got_rid moved
    relocated switched changed now""",
    """辞め やめ 退職 退会 卒業 売っ 売り 手放 亡くな 死ん 別れ 離婚 治り 治っ 終わ 終え 解約 引退 引っ越 転職 なくな
    閉め 変え 替え 今は""",
)
# A person has one home and, mostly, one job.
_SINGLE_VALUED = (
    _any_of("live living moved relocated settled", "住ん 住み 住ま 暮らし 引っ越 越し"),
    _any_of("work working job career retired resigned fired laid_off", "働い 働く 仕事 勤め 転職 退職 辞め"),
)
_PEOPLE = _any_of(
    """sister brother mum mom dad mother father parents wife husband son daughter friends? colleague boss neighbou?r
    partner girlfriend boyfriend""",
    "姉 妹 兄 弟 母 父 両親 妻 夫 息子 娘 友 同僚 上司 彼",
)
_HEDGE = _any_of(
    "might may thinking considering plan planning want hope would used_to also too another second as_well but",
    "たい かも 考え 予定 迷 つもり 昔 以前 も始 も飼 もし 検討",
)
_ALREADY_PAST = _any_of("used_to", "昔 以前")


def signs_of_change(old: str, new: str) -> dict[str, bool]:
    old, new = old.lower(), new.lower()
    someone_else = bool(set(_PEOPLE.findall(new)) - set(_PEOPLE.findall(old)))
    hedged = bool(_HEDGE.search(new) or _ALREADY_PAST.search(old))
    ending = bool(_ENDING.search(new)) and not someone_else and not hedged
    same_attribute = any(pattern.search(old) and pattern.search(new) for pattern in _SINGLE_VALUED)
    return {"someone else": someone_else, "hedged": hedged, "ending": ending, "attribute": ending and same_attribute}
