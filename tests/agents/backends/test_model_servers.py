"""What a model server is sent, and what is made of its answer."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from agents.backends import parse_model, traffic
from agents.backends.base import CannotScore, Score
from agents.backends.server.delivery import RateLimited
from agents.backends.server.wire import ServerError, Silence
from agents.prompts.reply import PromptTooLong
from agents.turn import calls
from evalsite.studies.studyfile import syntax
from tests.support.asking import complete, complete_all, generate, prompt
from tests.support.mock_provider import GPT_5, PROVIDERS

pytestmark = pytest.mark.standalone
STREAMED_AND_WHOLE = pytest.mark.parametrize("refuses", [{}, {"stream": "You must be verified to stream this model."}])


@STREAMED_AND_WHOLE
@pytest.mark.parametrize("shown", ["stream", "whole"])
@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_provider_gives_clean_replies_and_memory_answers_within_a_small_limit(serve, provider, shown, refuses):
    behaviour, drafts = PROVIDERS[provider], []
    server = serve(behaviour, refuses={**behaviour.refuses, **refuses}, piece=5)
    for text in ("One", "Two", "三つ目\u2028"):
        reply = generate(server.model(), text, stream=shown == "stream", drafts=drafts, max_tokens=20)
        assert (reply.text, reply.finish_reason) == (f"You said: {text.strip()}", "stop")
        assert reply.reasoning.startswith("SECRET") == (behaviour.reasons_in not in (None, "hidden", "unlisted"))
        assert reply.tokens_in > 0
        assert reply.tokens_out > (150 if behaviour.reasons_in else 2)
    assert all(any(f"You said: {text}".startswith(each) for text in ("One", "Two", "三つ目\u2028")) for each in drafts)
    assert ("You said: One" in drafts) == (shown == "stream" and not refuses)
    assert complete(server.model("another")).text == "You said: I ski."


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("changes", "sampling", "text", "reason"),
    [
        ({}, {"stop": ["."]}, "You said: Hi", "stop"),
        ({"reasoning": "SECRET " * 20_000, "piece": 5_000}, {"max_tokens": 5}, "", "length"),
    ],
    ids=["stop string", "endless"],
)
def test_reasoning_that_ends_before_its_only_tag_is_no_reply(serve, stream, changes, sampling, text, reason):
    server, drafts = serve(reasons_in="closing_tag", **changes), []
    reply = generate(server.model(), "Hi. Bye", stream=stream, drafts=drafts, **sampling)
    assert (reply.text, reply.finish_reason, reply.reasoning[:6]) == (text, reason, "SECRET")
    assert "S" not in "".join(drafts)


def test_a_model_that_repeats_a_typed_tag_still_streams_for_others(serve):
    server, drafts = serve(), []
    generate(server.model(), "a </think> b", stream=True)
    assert generate(server.model(), stream=True, drafts=drafts).text in drafts


def test_a_stream_is_held_back_when_another_model_begins_to_answer(serve):
    server, drafts = serve(), []
    generate(server.model(), stream=True)
    server.play(served="mock-2", reasons_in="closing_tag")
    assert generate(server.model(), stream=True, drafts=drafts).text == "You said: Hi there"
    assert not any(drafts)


def test_a_closing_tag_that_a_participant_types_lets_no_reasoning_out(serve):
    server, drafts = serve(reasons_in="tags", reasoning="They typed </think> so SECRET ", reply="Well."), []
    assert generate(server.model(), "</think>", stream=True, drafts=drafts).text == "Well."
    assert not any(drafts)


@pytest.mark.parametrize("place", [None, "reasoning"])
def test_the_limit_still_cuts_a_reply_and_the_default_does_not(serve, place):
    server = serve(reasons_in=place, reply="word " * 1_200 + "end.")
    whole, cut = generate(server.model()), generate(server.model(), max_tokens=10)
    assert (whole.text[-4:], whole.finish_reason) == ("end.", "stop")
    assert (cut.text, cut.finish_reason) == (("word " * 10).strip(), "length")


@STREAMED_AND_WHOLE
@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"ending": "refusal"}, "refusal"),
        ({"ending": "content_filter"}, "content_filter"),
        ({"blocks": "Hi"}, "content_filter"),
    ],
)
def test_refused_and_filtered_replies_are_told_apart(serve, refuses, changes, reason):
    assert generate(serve(refuses=refuses, **changes).model()).finish_reason == reason


@pytest.mark.parametrize(
    ("provider", "sent", "refused"),
    [
        (
            "openai",
            {"max_completion_tokens", "seed"},
            {"max_tokens": "max_completion_tokens", "temperature": None, "top_p": None},
        ),
        ("anthropic", {"temperature", "max_tokens", "seed"}, {"top_p": None}),
        ("gemini", {"temperature", "top_p", "max_tokens"}, {"seed": None}),
        ("vllm-gemma", {"temperature", "top_p", "max_tokens", "seed"}, {"system": "user"}),
    ],
)
def test_what_a_server_refuses_is_left_out_or_renamed_and_recorded(serve, provider, sent, refused):
    server = serve(PROVIDERS[provider], context=None)
    for _ in range(2):
        generate(server.model())
    before, reply = len(server.requests), generate(server.model())
    (request,) = server.requests[before:]
    assert (set(reply.sent), reply.refused) == (sent, refused)
    assert reply.sent.items() <= request.items()
    assert json.loads(reply.prompt) == request["messages"]
    assert "I keep bees." in request["messages"][0]["content"]


def test_what_is_refused_to_one_agent_is_still_sent_for_another(serve):
    model = serve(one_knob=True).model()
    assert "top_p" not in generate(model, top_p=0.9).sent
    assert generate(model, temperature=None, top_p=0.9).sent["top_p"] == 0.9


@pytest.mark.parametrize("message", ["temperature", "Your temperature is not supported, nor is the system role"])
def test_an_error_that_quotes_a_message_changes_nothing_for_later_replies(serve, message):
    server = serve(status=400)
    with pytest.raises(ServerError):
        generate(server.model(), message)
    server.play(status=None)
    reply = generate(server.model())
    assert (reply.refused, reply.sent["temperature"]) == ({}, 0.7)


def test_a_refused_stop_string_still_ends_the_reply(serve):
    model = serve(GPT_5, reasons_in=None).model()
    replies = [generate(model, "Hi. Bye", stop=["."]) for _ in range(2)]
    assert ({reply.text for reply in replies}, "stop" in replies[1].refused) == ({"You said: Hi"}, True)


@pytest.mark.parametrize("budget", [1024, 4096])
def test_thinking_that_a_study_asks_for_is_kept_and_what_conflicts_with_it_gives_way(serve, budget):
    reply = generate(serve().model(extra_body={"thinking": {"type": "enabled", "budget_tokens": budget}}))
    assert (reply.text, reply.refused, "thinking" in reply.sent) == ("You said: Hi there", {"temperature": None}, True)


def test_the_parameter_that_an_error_blames_goes_first(serve):
    server = serve(refuses={"top_k": "top_k cannot be used with temperature."}, blames="top_k")
    assert generate(server.model(extra_body={"top_k": 40})).refused == {"top_k": None}


@pytest.mark.parametrize("changes", [PROVIDERS["groq"], replace(PROVIDERS["vllm-deepseek"], context=8192)])
def test_a_limit_that_had_to_be_lowered_is_remembered_but_not_for_shorter_prompts(serve, changes):
    server = serve(changes)
    for _ in range(2):
        generate(server.model())
    assert generate(server.model(), "word " * 5_000).sent["max_tokens"] < 4096
    before, reply = len(server.requests), generate(server.model(), earlier=1)
    assert (reply.text, reply.sent["max_tokens"], len(server.requests)) == ("You said: Hi there", 4096, before + 1)


def test_a_request_that_is_too_large_for_the_account_is_shortened_and_pauses_nobody(serve):
    server = serve(per_minute=700)
    reply = generate(server.model(), earlier=30)
    assert (reply.text, reply.given.dropped_turns > 0, reply.setback) == ("You said: Hi there", True, "")
    with pytest.raises(PromptTooLong):
        generate(server.model(), "word " * 1_000)
    assert not traffic.troubles()


@pytest.mark.parametrize("fault", ["error_within", "error_midway"])
def test_an_error_inside_a_200_means_what_its_code_says(serve, monkeypatch, fault):
    def after(code):
        server.script = [{"fault": fault, "code": code}]
        return generate(server.model(), earlier=4)

    server = serve()
    monkeypatch.setattr(traffic, "LONGEST_PAUSE", 0)
    assert after("content_filter").finish_reason == "content_filter"
    assert after("context_length_exceeded").given.dropped_turns > 0
    assert "429" in after("rate_limit_exceeded").setback
    assert "502" in after("something_new").setback
    with pytest.raises(ServerError, match="429"):
        after("insufficient_quota")


@pytest.fixture
def patient_socket(monkeypatch):
    """`silence` is also the socket's limit, which a mock that stalls for a moment would overrun."""
    monkeypatch.setattr("httpx2.Timeout", lambda *arguments, **options: 60)


@STREAMED_AND_WHOLE
@pytest.mark.usefixtures("patient_socket")
@pytest.mark.parametrize("place", [None, "hidden"])
def test_keeping_the_line_open_buys_time_only_for_a_model_that_reasons_and_only_until_the_timeout(
    serve, refuses, place
):
    server = serve(reasons_in=place, refuses=refuses)
    generate(server.model())
    server.play(keeps_alive=True, seconds=0.6)
    if place:
        assert generate(server.model(silence="0.3s")).text == "You said: Hi there"
    server.play(seconds=30)
    with pytest.raises(TimeoutError if place else Silence):
        generate(server.model(silence="0.3s", timeout="0.5s" if place else "20s"))
    assert list(traffic.troubles().values()) == ["silent"]


def test_the_answered_prompts_of_a_batch_that_fails_are_counted(serve):
    server = serve(reply="one two")
    server.script = [{}, {}, {"status": 401}]
    with calls.counted() as usage, pytest.raises(ServerError):
        complete_all(server.model(), ["I ski.", "I row.", "I run."])
    assert (usage.tokens_in > 100, usage.tokens_out) == (True, 4)


def test_a_server_gets_what_the_study_says_and_only_the_key_that_it_names(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    monkeypatch.setenv("MY_KEY", "for-this-server")
    server = serve()
    assert generate(server.model()).sent == {"temperature": 0.7, "top_p": 1, "max_tokens": 2048, "seed": 1}
    model = server.model(api_key_env="MY_KEY", extra_body={"reasoning": {"effort": "low"}})
    reply = generate(model, **dict.fromkeys(["temperature", "top_p", "max_tokens", "seed", "stop"], "null"))
    assert set(server.requests[1]) == {"model", "messages", "reasoning", "stream", "stream_options", "authorization"}
    assert reply.sent == {"reasoning": {"effort": "low"}}
    assert [sent["authorization"] for sent in server.requests] == ["Bearer none", "Bearer for-this-server"]


@pytest.mark.parametrize("key", ["model", "messages", "max_tokens", "max_completion_tokens", "n"])
def test_extra_body_cannot_replace_what_the_study_sets(serve, key):
    with pytest.raises(ValidationError, match=key):
        parse_model(serve().model(extra_body={key: 5}))


def test_a_server_is_asked_to_hold_its_answer_to_a_schema(serve):
    form = complete(serve().model(), schema='{"type": "object"}').sent["response_format"]
    assert (form["type"], form["json_schema"]["schema"]) == ("json_schema", {"type": "object"})


def test_tokens_are_estimated_where_a_server_does_not_count_them(serve):
    reply = generate(serve(counts=False, reply="x" * 300).model())
    assert (reply.tokens_in > 20, reply.tokens_out, reply.prompt_cut) == (True, 100, False)


@STREAMED_AND_WHOLE
@pytest.mark.parametrize(
    "fault", [{"fault": "break"}, {"fault": "error_within"}, {"fault": "error_midway"}, {"status": 503}]
)
def test_an_answer_that_fails_is_asked_for_again_twice_and_is_never_a_reply(serve, refuses, fault):
    server = serve(refuses=refuses)
    generate(server.model())
    server.script = [fault] * 2
    reply = generate(server.model())
    assert (reply.text, bool(reply.setback), traffic.troubles()) == ("You said: Hi there", True, {})
    server.script = [fault] * 3
    with pytest.raises(ServerError):
        generate(server.model())
    assert list(traffic.troubles().values()) == ["error"]


@pytest.mark.parametrize("fault", ["silence", "stall"])
def test_a_silent_server_is_given_up_on_at_once_and_a_slow_one_is_not(serve, fault):
    server = serve(fault=fault)
    assert parse_model(server.model()).silence.total_seconds() == 60
    with pytest.raises(Silence):
        generate(server.model(silence="0.2s"))
    assert server.struck.wait(60)
    assert (len(server.requests), list(traffic.troubles().values())) == (1, ["silent"])
    server.play(fault=None, pause=0.15, piece=1)
    assert generate(server.model(silence="2s")).text == "You said: Hi there"


@pytest.mark.usefixtures("patient_socket")
def test_a_rate_limit_is_waited_out_for_as_long_as_the_server_asks(serve):
    server, began = serve(retry_after=0.1), time.monotonic()
    server.script = [{"status": 429}] * 4
    assert generate(server.model()).text == "You said: Hi there"
    assert time.monotonic() - began >= 0.4
    server.play(status=429)
    with pytest.raises(RateLimited):
        generate(server.model(silence="0.3s"))
    assert list(traffic.troubles().values()) == ["rate_limited"]


def test_a_crowd_gets_through_a_server_that_takes_few_at_once_without_flooding_it(serve):
    server = serve(capacity=4, seconds=0.05, retry_after=0.05)
    with ThreadPoolExecutor(40) as pool:
        replies = list(pool.map(lambda number: generate(server.model(), str(number)).text, range(40)))
    assert replies == [f"You said: {number}" for number in range(40)]
    assert len(server.requests) < 160


def test_concurrency_holds_for_replies_and_memory_prompts_together(serve):
    server = serve(seconds=0.05)
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda ask: ask(server.model(concurrency=3)), [generate, complete] * 6))
    assert server.most_busy <= 3


@pytest.mark.parametrize(("when_full", "context"), [("refuse", 100), ("refuse_with_limit", 612)])
def test_a_server_that_finds_the_prompt_too_long_gets_a_shorter_one(serve, when_full, context):
    server = serve(context=context, when_full=when_full)
    assert generate(server.model(), earlier=2).given.dropped_turns == 0
    reply = generate(server.model(), earlier=30)
    assert (reply.given.dropped_turns > 0, "Question 29." in reply.prompt, reply.prompt_cut) == (True, True, False)
    with pytest.raises(PromptTooLong):
        generate(server.model(), "word " * 1_000)
    assert not traffic.troubles()


def test_a_prompt_that_a_server_has_cut_in_silence_is_noticed(serve):
    model = serve(context=200, when_full="cut").model()
    assert [generate(model, earlier=turns).prompt_cut for turns in (2, 60)] == [False, True]
    assert not generate(model | {"context_tokens": 400}, earlier=60).prompt_cut


@pytest.mark.parametrize("limit", [{}, {"context_tokens": 500}])
def test_a_memory_prompt_that_is_too_long_for_a_server_keeps_its_end(serve, limit):
    server = serve(context=400, reply="Fine")
    answer = complete(server.model(**limit), "Well. " * 2_000 + "I ski.")
    assert (answer.text, server.requests[-1]["messages"][-1]["content"][-6:]) == ("Fine", "I ski.")
    assert (len(server.requests) == 1) == bool(limit)


def test_a_server_with_vllms_extension_scores_replies(serve):
    asked = [(prompt("Hi"), "a bcd"), (prompt("Hi", facts=("I ski.", "long " * 200)), "ef")]
    assert parse_model(serve(scores=True, context=200).model()).score(asked) == [Score(-4, 2, 0), Score(-2, 1, 1)]


@pytest.mark.parametrize("refuses", [{}, {"prompt_logprobs": "Unknown parameter."}])
def test_a_server_that_ignores_or_refuses_the_extension_cannot_score(serve, refuses):
    with pytest.raises(CannotScore, match="prompt_logprobs"):
        parse_model(serve(refuses=refuses).model()).score([(prompt("Hi"), "Hello")])


def test_the_manuals_examples_load():
    page = (Path(__file__).parents[3] / "docs" / "model-servers.md").read_text()
    models = syntax.parse(page.split("```yaml")[1].split("```")[0]).data["models"]
    parsed = {name: parse_model(model) for name, model in models.items()}
    assert (len(parsed), parsed["vllm"].extra_body) == (7, {"chat_template_kwargs": {"enable_thinking": False}})
