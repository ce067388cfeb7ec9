"""What a local model has read of a persona serves everyone, and tells no partner from another."""

from dataclasses import replace

import pytest

from agents.backends.base import Request, Sampling
from agents.backends.torch_engine import attention, kv_cache
from agents.memory.base import Recall
from tests.support.checkpoints import checkpoint, prompt, random_model
from tests.support.person import Person
from tests.support.studies import chat, load

pytestmark = [pytest.mark.standalone, pytest.mark.slow]
PERSONA = ("I keep bees on a roof.", "I mend violins.")


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.setattr(kv_cache, "kept", kv_cache.Contexts(2**26))
    weights = random_model().requires_grad_(False)
    weights.lm_head.weight[94:] = 0  # so that it writes only ASCII, and always some text
    return checkpoint(tmp_path, weights, dtype="float32")


@pytest.fixture
def read(model, monkeypatch):
    """The text that the model has read since this was last called."""
    decode, real, tokens = model.engine().checkpoint.tokenizer.decode, attention.read, []

    def watched(weights, pieces):
        tokens.extend(token for piece in pieces for token in piece.tokens)
        return real(weights, pieces)

    def since():
        text = decode(tokens)
        tokens.clear()
        return text

    monkeypatch.setattr(attention, "read", watched)
    return since


def among(text, *words):
    return [word for word in words if word in text]


def ask(model, recall, persona=PERSONA):
    sampling = Sampling(temperature=0, max_tokens=6)
    request = Request(replace(prompt("Hi"), recall=recall), sampling, 1, "en", persona=persona)
    return model.generate(request, lambda text: None).text


def test_a_persona_is_read_once_and_what_was_learnt_is_read_for_each(model, read):
    learnt = Recall((*PERSONA, "I know their secret."), ("I am ill.",))
    cold = ask(model, learnt, persona=())
    ask(model, Recall(PERSONA))
    read()
    for _ in range(2):
        assert ask(model, learnt) == cold != ""
        assert among(read(), "bees", "secret", "ill") == ["secret", "ill"]


def test_facts_that_a_method_has_chosen_from_the_persona_are_not_taken_for_it(model, read):
    chosen = Recall(PERSONA[::-1])
    cold = ask(model, chosen, persona=())
    ask(model, Recall(PERSONA))
    read()
    assert ask(model, chosen) == cold
    assert "bees" in read()


@pytest.mark.parametrize("first", [1, 3])
def test_whoever_replies_first_in_a_line_up_has_every_persona_read(db, model, read, first):
    only = {
        "model": model.model_dump(mode="json", exclude_defaults=True),
        "persona": PERSONA,
        "sampling": {"temperature": 0, "max_tokens": 3},
    }
    decoys = {"a": {"persona": ["I sail a dinghy alone."]}, "b": {"persona": ["I paint murals at night."]}}
    load(chat(), {"identify": {"lineup": 3, "turns": 1}}, agents={"only": only}, decoys=decoys)
    person = Person()
    person.finish_step()
    read()
    person.say(position=first)
    assert among(read(), "bees", "sail", "paint") == ["sail", "paint"]
    for position in {1, 2, 3} - {first}:
        person.say(position=position)
    assert among(read(), "Hello", "bees", "sail", "paint") == ["Hello"]
