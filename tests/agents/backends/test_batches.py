"""The running batch against transformers' own `generate`, in float32, on tiny models with random weights."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
import torch
import transformers
from scipy.stats import chisquare

from agents.backends.base import Sampling
from agents.backends.torch_engine import attention, batches, kv_cache, runner
from agents.backends.torch_engine.pooling import Pool
from agents.backends.torch_engine.sequence import Writing, _nucleus

pytestmark = [pytest.mark.standalone, pytest.mark.slow]

SIZES = {"vocab_size": 300, "hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
SIZES |= {"initializer_range": 0.3, "bos_token_id": None, "eos_token_id": None, "pad_token_id": 0}
GROUPED = {"intermediate_size": 48, "num_key_value_heads": 2, "head_dim": 8}
PACKED = {
    "llama": GROUPED,
    "qwen3": GROUPED,
    "gpt2": {},
    "mistral": GROUPED | {"sliding_window": 9},
    "gemma3_text": GROUPED | {"sliding_window": 9, "layer_types": ["sliding_attention", "full_attention"]},
}
NOT_PACKED = {
    "lfm2": GROUPED | {"layer_types": ["conv", "full_attention"]},
    "bloom": {},
    "qwen2": GROUPED | {"rope_parameters": {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}},
}
WORDING = list(range(1, 21))


@cache
def tiny(kind):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SIZES, **(PACKED | NOT_PACKED)[kind])
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    with torch.inference_mode():
        return model, attention.enable(model)


def plain(kind, prompt, count):
    tokens = torch.tensor([prompt])
    output = tiny(kind)[0].generate(tokens, attention_mask=torch.ones_like(tokens), max_new_tokens=count)
    return output[0, len(prompt) :].tolist()


def writing(own, *, owner="", seed=0, urgent=True, endings=(), **sampling):
    sampling = Sampling(**{"temperature": 0, "max_tokens": 6} | sampling)
    return Writing(WORDING + own, sampling, seed, spell, endings, urgent, (len(WORDING),), owner)


def spell(tokens):
    return "".join(f"<{token}>" for token in tokens)


def words(seed, count):
    return random.Random(seed).choices(range(1, 300), k=count)


def write(batch, *writings):
    batch.start(writings)
    for each in writings:
        each.follow(lambda text: None)
    runner.submit(lambda: None, urgent=True).result()  # the pass has put its contexts away
    return [each.written for each in writings]


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    monkeypatch.setattr(kv_cache, "kept", kv_cache.Contexts(2**24))


@pytest.fixture
def batch():
    return batches.RunningBatch(tiny("llama")[0])


@pytest.fixture
def passes(monkeypatch):
    """For each pass, how many tokens of each text were known, and how many were read."""
    seen, read = [], attention.read

    def watched(model, pieces):
        seen.append([(len(piece.context.tokens), len(piece.tokens)) for piece in pieces])
        return read(model, pieces)

    tiny("llama")
    monkeypatch.setattr(attention, "read", watched)
    return seen


@pytest.mark.parametrize("kind", PACKED)
def test_conversations_that_come_and_go_get_the_greedy_text_of_plain_generate(kind, monkeypatch):
    model, is_packed = tiny(kind)
    batch = batches.RunningBatch(model)
    monkeypatch.setattr(batches, "READ", 37)

    def converse(number):
        said, turns = [], []
        for turn in range(3):
            # The last prompt changes in the middle, as it does when other facts are selected.
            said = said[: 5 if turn == 2 else None] + words(10 * number + turn, 3 + 25 * number)
            turns.append(writing(said, owner=str(number), max_tokens=2 + number, urgent=number != 2))
            said = said + write(batch, turns[-1])[0]
        return turns

    with ThreadPoolExecutor(4) as pool:
        turns = [turn for each in pool.map(converse, range(4)) for turn in each]
    assert is_packed
    assert [turn.written for turn in turns] == [plain(kind, turn.prompt, turn.sampling.max_tokens) for turn in turns]


@pytest.mark.parametrize("kind", NOT_PACKED)
def test_a_model_that_cannot_be_packed_writes_the_same_text_in_rounds(kind):
    model, is_packed = tiny(kind)
    writings = [writing(words(number, 2 + 3 * number)) for number in range(3)]
    assert not is_packed
    assert write(batches.Rounds(model, 0), *writings) == [plain(kind, each.prompt, 6) for each in writings]


def test_a_model_that_mixes_tokens_outside_attention_fails_the_trial():
    model = transformers.AutoModelForCausalLM.from_config(tiny("llama")[0].config, attn_implementation="sdpa")
    model.model.embed_tokens.register_forward_hook(lambda layer, given, output: output.cumsum(1))
    with torch.inference_mode():
        assert not attention.enable(model)


def test_a_short_text_joins_a_long_one_and_leaves_first(batch, passes):
    long, short = writing([30], max_tokens=2000), writing([31], max_tokens=2)
    joined = []

    def join(text):
        if text and not joined:
            joined.extend(write(batch, short))
            long.end()

    batch.start([long])
    long.follow(join)
    assert joined == [plain("llama", short.prompt, 2)]
    assert len(long.written) < 2000
    assert [len(each) for each in passes].count(2) == 2


def test_each_text_keeps_its_own_sampling_seed_and_stop_in_any_company(batch):
    greedy = plain("llama", [*WORDING, 30], 6)

    def company():
        sampled = [{"temperature": 1.5, "seed": 1}, {"temperature": 1.5, "seed": 2}, {"temperature": 1, "top_p": 0.5}]
        ended = [{"stop": [spell(greedy[1:3])]}, {"endings": greedy[1:2]}, {}]
        return [writing([30], **options) for options in sampled + ended]

    together = company()
    assert write(batch, *together) == [write(batch, each)[0] for each in company()]
    assert together[0].written != together[1].written
    assert [each.written for each in together[3:]] == [greedy[:3], greedy[:2], greedy]
    assert [each.cut_short for each in together[3:]] == [False, False, True]
    assert together[3].text == spell(greedy[:1])


@pytest.mark.parametrize(("top_p", "chances"), [(1, [16, 9, 4, 1]), (0.8, [16, 9])])
def test_tokens_are_drawn_with_the_chances_that_temperature_and_top_p_give(top_p, chances):
    tokens, logits = [599, 0, 256, 255], torch.full([600], -torch.inf)
    logits[tokens] = torch.tensor([4.0, 3, 2, 1]).log()
    drawn = writing([], temperature=0.5, top_p=top_p, max_tokens=1500)
    drawn.decode = lambda tokens: ""
    while not drawn.has_ended:
        drawn.choose(logits)
    counts = Counter(drawn.written)
    assert set(counts) == set(tokens[: len(chances)])
    expected = [1500 * chance / sum(chances) for chance in chances]
    assert chisquare([counts[token] for token in tokens[: len(chances)]], expected).pvalue > 0.01


@pytest.mark.parametrize("spread", [0.1, 1, 5])
@pytest.mark.parametrize("top_p", [0.01, 0.5, 0.9])
def test_top_p_keeps_the_tokens_that_transformers_keeps(spread, top_p):
    logits = spread * torch.randn(2000, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
    expected = transformers.TopPLogitsWarper(top_p)(None, logits[None])[0].isfinite()
    assert torch.equal(_nucleus(logits.softmax(-1), top_p) > 0, expected)


def read_count(passes):
    count = sum(new for each in passes for _known, new in each)
    passes.clear()
    return count


def test_shared_wording_is_read_once_and_a_conversation_reads_only_what_is_new(batch, passes):
    first = [writing(words(number, 10), owner=str(number), max_tokens=1) for number in range(5)]
    write(batch, *first)
    assert read_count(passes) == len(WORDING) + 5 * 10
    write(batch, writing(words(3, 10) + first[3].written + [7, 8], owner="3", max_tokens=1))
    assert read_count(passes) == 3


@pytest.mark.parametrize(("mine", "theirs"), [("a", "b"), ("a", ""), ("", "")])
def test_nobody_is_served_what_was_read_for_another_even_for_the_same_words(batch, passes, mine, theirs):
    secret = words(1, 40)
    write(batch, writing(secret, owner=mine))
    passes.clear()
    write(batch, writing(secret, owner=theirs))
    assert passes[0] == [(len(WORDING), 40)]


def test_what_is_shared_holds_nothing_of_the_conversation_that_read_it(batch):
    write(batch, writing(words(1, 40), owner="a"))
    reworded = writing(words(1, 40), owner="a")
    reworded.prompt[5] = 99
    write(batch, reworded)
    other = writing([7], owner="b")
    other.prompt[5] = 99
    context = kv_cache.kept.take(batch, other)
    assert context.tokens == other.prompt[: len(WORDING)]
    assert {each.shape[2] for pair in context.layers.values() for each in pair} == {len(WORDING)}


def test_a_spoilt_context_spoils_no_other_text_in_its_pass(batch):
    write(batch, writing([30, 31], owner="a"))
    spoilt, neighbour = writing([30, 31, 32], owner="a", temperature=1), writing([30, 31, 32], owner="b")
    with torch.inference_mode():
        for pair in kv_cache.kept._kept[batch, "a"].layers.values():
            pair[1].fill_(torch.nan)
    with pytest.raises(RuntimeError, match="nan"):
        write(batch, neighbour, spoilt)
    assert neighbour.written == plain("llama", neighbour.prompt, 6)


def test_two_models_share_no_context(batch):
    write(batch, writing([30, 31], owner="a"))
    assert kv_cache.kept.take(batches.RunningBatch(tiny("gpt2")[0]), writing([30, 31], owner="a")).tokens == []


@pytest.mark.parametrize("budget", [0, 100_000])
def test_the_budget_holds_and_costs_only_time(batch, monkeypatch, budget):
    monkeypatch.setattr(kv_cache, "kept", kv_cache.Contexts(budget))
    writings = [writing(words(number, 10), owner=str(number)) for number in range(6)]
    assert [write(batch, each)[0] for each in writings] == [plain("llama", each.prompt, 6) for each in writings]
    assert budget / 2 <= kv_cache.kept._kept.currsize <= budget
    known = [len(kv_cache.kept.take(batch, each).tokens) for each in (writings[0], writings[-1])]
    assert known == ([20, 29] if budget else [0, 0])


def test_the_budget_is_set_in_megabytes(monkeypatch):
    monkeypatch.setenv("EVALSITE_MODEL_CACHE_MB", "3")
    assert kv_cache._budget() == 3 * 1024 * 1024
    monkeypatch.setenv("EVALSITE_MODEL_CACHE_MB", "2GB")
    with pytest.raises(ValueError, match="EVALSITE_MODEL_CACHE_MB must be a whole number"):
        kv_cache._budget()


def test_a_pass_that_fails_ends_its_texts_and_the_next_one_runs(batch):
    with pytest.raises(IndexError):
        write(batch, writing([5000]))
    assert write(batch, writing([30])) == [plain("llama", [*WORDING, 30], 6)]


@pytest.fixture
def held():
    """Keeps the models' thread busy until it is set."""
    release = threading.Event()
    runner.submit(release.wait, urgent=True)
    yield release
    release.set()


def test_memory_work_gives_way_to_a_reply(batch, passes, held):
    jobs, reply = [writing(words(number, 100), urgent=False) for number in range(20)], writing(words(99, 100))
    batch.start([*jobs, reply])
    held.set()
    for each in jobs:
        each.follow(lambda text: None)
    assert passes[1] == [(20, 100), (20, batches.READ_ASIDE)]
    assert max(map(len, passes)) <= batches.ROWS
    assert len(reply.written) == 6


def test_inputs_of_several_threads_share_a_batch_and_each_gets_its_own_outputs(held):
    seen = []
    pool = Pool(lambda texts: seen.append(texts) or [text.upper() for text in texts], len)
    asked = [["ccc", "a"], ["b"], ["d" * 1000]]
    with ThreadPoolExecutor(3) as threads:
        answers = []
        for count, texts in zip((2, 3, 4), asked, strict=True):
            answers.append(threads.submit(pool, texts, urgent=texts == ["b"]))
            while len(pool._waiting) < count:
                held.wait(0.001)
        held.set()
        assert [answer.result() for answer in answers] == [[text.upper() for text in texts] for texts in asked]
    assert seen == [["b", "a", "ccc"], ["d" * 1000]]


def test_a_batch_that_fails_fails_its_callers():
    with pytest.raises(ZeroDivisionError):
        Pool(lambda values: [1 / value for value in values], abs)([1, 0], urgent=True)
