"""8-bit weights."""

from copy import deepcopy

import pytest
import torch
import transformers

from agents.backends import parse_model
from agents.backends.torch_engine import int8
from agents.backends.torch_engine.batches import RunningBatch
from tests.support.checkpoints import checkpoint, local, prompt, random_model, reply

pytestmark = [pytest.mark.standalone, pytest.mark.slow]


@pytest.fixture(params=[False, True])
def layers(request):
    torch.manual_seed(0)
    plain = torch.nn.Linear(64, 48).requires_grad_(False)
    return plain, int8.Linear(plain, have_outliers=request.param), torch.randn(2, 5, 64)


def test_a_layer_is_within_two_percent_of_the_plain_one(layers):
    plain, small, given = layers
    assert 0 < (small(given) - plain(given)).norm() / plain(given).norm() < 0.02


def test_an_outlier_does_not_drown_the_other_inputs():
    torch.manual_seed(0)
    plain, given = torch.nn.Linear(64, 48, bias=False).requires_grad_(False), torch.randn(5, 64)
    plain.weight[:, 0], given[:, 0] = 0, 1000
    coarse, fine = (int8.Linear(plain, have_outliers=have)(given) - plain(given) for have in (False, True))
    assert fine.norm() < 0.02 * plain(given).norm() < coarse.norm() / 40


def test_no_token_bears_on_the_rounding_of_another(layers):
    _plain, small, given = layers
    alone = small(given[:1, :1])
    given[0, 1], given[1] = 0, 1e6
    assert torch.equal(small(given)[:1, :1], alone)
    assert small(given).isfinite().all()


def test_processors_with_and_without_the_instructions_get_the_same_numbers(layers, monkeypatch):
    plain, small, given = layers
    found = []
    for has in (True, False):
        monkeypatch.setattr(int8, "has_instructions", lambda has=has: has)
        monkeypatch.setattr(torch.backends.mkldnn, "enabled", False)  # so that any processor can take the first way
        found.append(int8.Linear(plain, have_outliers=small.have_outliers)(given))
    assert torch.equal(*found)


def test_a_model_with_the_option_shares_batches_and_scores_nearly_as_the_plain_one(tmp_path):
    plain = checkpoint(tmp_path, random_model(initializer_range=0.05, tie_word_embeddings=True))
    small = local(tmp_path, dtype="int8")
    loaded = small.engine().checkpoint
    assert isinstance(loaded.batch, RunningBatch)
    mlp = loaded.model.model.layers[0].mlp
    assert [layer.have_outliers for layer in (mlp.up_proj, mlp.down_proj, loaded.model.lm_head)] == [False, True, False]
    exact, rounded = (model.score([(prompt("Hi"), "Hello there")])[0].log_probability for model in (plain, small))
    assert exact != rounded == pytest.approx(exact, rel=0.01)
    assert reply(small).tokens_out > 0


def test_the_rest_of_a_bfloat16_checkpoint_is_float32_on_any_processor(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})
    checkpoint(tmp_path, random_model(attention_bias=True).to(torch.bfloat16))
    small = local(tmp_path, dtype="int8")
    assert {each.dtype for each in small.engine().checkpoint.model.state_dict().values()} == {torch.float32}
    assert reply(small).tokens_out > 0


@pytest.mark.parametrize("has_instructions", [True, False])
@pytest.mark.parametrize(
    ("kind", "own"),
    [
        ("mamba", {}),
        ("mamba2", {"num_heads": 4, "head_dim": 16, "n_groups": 1}),
        ("rwkv", {"num_hidden_layers": 3, "rescale_every": 1}),
    ],
)
def test_a_model_that_reads_its_layers_weights_stays_near_the_plain_one(kind, own, has_instructions, monkeypatch):
    monkeypatch.setattr(int8, "has_instructions", lambda: has_instructions)
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", False)
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, vocab_size=50, hidden_size=32, **{"num_hidden_layers": 1} | own)
    model, tokens = transformers.AutoModelForCausalLM.from_config(config), torch.arange(8)[None]
    exact = deepcopy(model.eval().requires_grad_(False))(tokens, use_cache=False).logits
    int8.quantize(model)
    assert 0 < (model(tokens, use_cache=False).logits - exact).norm() / exact.norm() < 0.05


def test_it_is_refused_on_a_gpu():
    with pytest.raises(ValueError, match="`int8` runs on the CPU"):
        parse_model({"backend": "transformers", "name": "org/model", "dtype": "int8", "device": "cuda"})
