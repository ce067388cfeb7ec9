"""Each method with real small models, in both languages."""

import pytest

from agents.memory import parse_memory
from agents.memory.working import EMBEDDING_MODEL, NLI_MODEL
from agents.turn import responding
from agents.turn.toolkit import DictCache, Toolkit
from evalsite.studies.spec.agents import AgentSpec
from tests.support.memory import held, memory_of, operations, talk
from tests.support.models import CHAT_MODEL, hub_model

pytestmark = [pytest.mark.standalone, pytest.mark.slow]
CACHE = DictCache()


def agent_with(method, *facts, language="en", owner="participant"):
    settings = {
        "model": {"backend": "transformers", "name": hub_model(CHAT_MODEL)},
        "memory": method,
        "memory_model": {"backend": "transformers", "name": hub_model("ibm-granite/granite-4.0-350m")},
        "sampling": {"temperature": 0, "max_tokens": 8},
        "embedding_model": hub_model(EMBEDDING_MODEL),
        "nli_model": hub_model(NLI_MODEL),
    }
    config = AgentSpec.model_validate(settings).config(language, {})
    return config, memory_of(*facts, owner=owner, models=Toolkit(config, CACHE), language=language)


@pytest.mark.parametrize("method", ["track", "accumulate", "classify", "generate", "absorb", "grounded"])
def test_a_fact_from_one_chat_reaches_the_prompt_of_the_next(method):
    config, memory = agent_with(method, "I play the oboe.")
    responding.overhear(config, memory, talk("I work in a bakery."))
    memory.episode += 1
    reply = responding.respond(config, memory, talk("What is my job?"), seed=1)
    assert reply.text
    assert "bakery" in reply.prompt


def test_a_batch_with_shared_shots_gives_what_one_at_a_time_gives():
    config, _memory = agent_with("track")
    inputs = [{"dialogue": talk(text)} for text in ("I ski.", "My sister and I keep three old goats on a hill.")]
    together = Toolkit(config, DictCache()).complete("extract", inputs)
    assert together == [Toolkit(config, DictCache()).complete("extract", [each])[0] for each in inputs]


@pytest.mark.parametrize(
    ("language", "lines", "current", "past"),
    [
        (
            "en",
            [
                "Hello! I work at a bank. How are you?",
                "Fine. Do you have pets?",
                "Two cats.",
                "Nice!",
                "I quit my job at the bank.",
            ],
            ["(Do you have pets?) Two cats.", "I quit my job at the bank."],
            "I work at a bank.",
        ),
        (
            "ja",
            [
                "こんにちは。銀行で働いています。お元気ですか？",
                "はい。ペットはいますか？",
                "猫が二匹。",
                "いいですね。",
                "先月、銀行を辞めました。",
            ],
            ["(ペットはいますか？) 猫が二匹。", "先月、銀行を辞めました。"],
            "銀行で働いています。",
        ),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_grounded_keeps_the_speakers_words_and_marks_what_is_past(version, language, lines, current, past):
    config, memory = agent_with({"method": "grounded", "version": version}, language=language)
    responding.overhear(config, memory, talk(*lines))
    assert held(memory) == current
    first = memory.facts("participant", past=True)[0]
    assert (first.text, first.past_since) == (past, "2027-01-08")
    asked = talk(lines[1])
    assert parse_memory({"method": "grounded", "top": 1}).recall(memory, asked, 0).participant_facts == (current[0],)
    assert set(config.memory.recall(memory, asked, 0).participant_facts) == set(current)
    recalled = parse_memory({"method": "grounded", "past_facts": True}).recall(memory, asked, 0).participant_facts
    assert any(past in fact and "2027-01-08" in fact for fact in recalled)


@pytest.mark.parametrize("version", [1, 2])
def test_grounded_lets_no_reply_overrule_the_persona_or_pass_the_participants_fact_off_as_its_own(version):
    config, memory = agent_with({"method": "grounded", "version": version}, "I work at a bank.", owner="agent")
    responding.overhear(config, memory, talk("I have two cats.", "I have two cats too. I quit my job at the bank."))
    assert (held(memory, "agent"), operations(memory)) == (["I work at a bank."], ["add", "reject", "reject"])


def after_weeks(*chats, language="en", **options):
    """Each chat is the agent's line and the participant's answer."""
    config, memory = agent_with({"method": "grounded", "own_facts": False, **options}, language=language)
    for week, lines in enumerate(chats):
        memory.episode, memory.day = week + 1, f"2027-01-{1 + 7 * week:02}"
        responding.overhear(config, memory, talk("", *lines)[1:])
    return config, memory


@pytest.mark.parametrize(
    ("language", "before", "question", "news"),
    [
        ("en", "I have a sore knee.", "How's the knee?", "All better."),
        ("ja", "膝を痛めています。", "膝はどうですか？", "もう治りました。"),
    ],
)
def test_grounded_reads_news_together_with_its_question(language, before, question, news):
    _config, memory = after_weeks(("Hi.", before), (question, news), language=language)
    assert held(memory) == [f"({question}) {news}"]
    assert "it was asked about" in memory.log[-1].reason


@pytest.mark.parametrize(
    ("language", "both", "news", "ended", "holding"),
    [
        ("en", "I live in Leeds and I keep bees.", "I moved to Bristol last month.", "I live in Leeds", "I keep bees."),
        (
            "ja",
            "奈良に住んでいて、猫を飼っています。",
            "先月、神戸に引っ越しました。",
            "奈良に住んでいて",
            "猫を飼っています。",
        ),
    ],
)
def test_grounded_ends_one_clause_and_dates_what_it_recalls(language, both, news, ended, holding):
    config, memory = after_weeks(("Hi.", both), ("Hi.", news), language=language)
    assert [fact.text for fact in memory.facts("participant", past=True) if fact.past_since] == [ended]
    recalled = config.memory.recall(memory, talk(news), 0).participant_facts
    assert recalled == (f"(2027-01-01) {holding}", f"(2027-01-08) {news}")


@pytest.mark.parametrize(
    ("language", "fact", "said"),
    [
        ("en", "I live in Leeds.", "My sister moved to Bristol."),
        ("en", "I live in Leeds.", "I might move to Bristol one day."),
        ("en", "I work at a bank.", "I nearly quit my job at the bank."),
        ("ja", "スマホはGalaxyです。", "スマホを落としたけど、壊れませんでした。"),
    ],
)
def test_grounded_ends_nothing_for_a_wish_a_near_miss_or_someone_elses_news(language, fact, said):
    _config, memory = after_weeks(("Hi.", fact), ("Hi.", said), language=language)
    assert fact in held(memory)


@pytest.mark.parametrize(
    ("language", "fact", "of_the_agent", "of_both"),
    [
        ("en", "I work at a bank.", "Tell me about yourself.", "What do you know about me?"),
        ("ja", "銀行で働いています。", "お仕事は何ですか？", "あなたは私の仕事を知っていますか？"),
    ],
)
def test_grounded_can_leave_the_participant_out_when_asked_about_the_agent(language, fact, of_the_agent, of_both):
    config, memory = after_weeks(("Hi.", fact), language=language, keep_apart=True)
    given = [config.memory.recall(memory, talk(asked), 0).participant_facts for asked in (of_the_agent, of_both)]
    assert given == [(), (fact,)]
    assert parse_memory("grounded").recall(memory, talk(of_the_agent), 0).participant_facts == (fact,)


def test_the_first_version_of_grounded_keeps_whole_sentences_and_recalls_them_by_similarity_without_dates():
    lines = ["I live in Leeds and I keep bees.", "I work at a bank."]
    config, memory = after_weeks(*(("Hi.", line) for line in lines), version=1)
    assert config.memory.recall(memory, talk("Which bank do I work at?"), 0).participant_facts == tuple(lines[::-1])
