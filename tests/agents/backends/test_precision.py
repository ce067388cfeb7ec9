"""Which dtype a local model runs in, with the processor's abilities stood in for."""

import pytest
import torch

from tests.support.checkpoints import checkpoint, prompt, random_model, reply

pytestmark = [pytest.mark.standalone, pytest.mark.slow]


@pytest.mark.parametrize(
    ("abilities", "dtype", "expected"),
    [
        ({"avx2": True, "avx512_bf16": False}, "auto", torch.float32),
        ({"avx2": True, "avx512_bf16": False}, "bfloat16", torch.bfloat16),
        ({"bf16": True}, "auto", torch.bfloat16),
        ({"avx512_bf16": True}, "auto", torch.bfloat16),
    ],
)
def test_a_bfloat16_checkpoint_scores_as_transformers_own_loss_does(tmp_path, monkeypatch, abilities, dtype, expected):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: abilities)
    saved = random_model().bfloat16()
    model = checkpoint(tmp_path, saved, dtype=dtype)
    loaded = model.engine().checkpoint
    (score,) = model.score([(prompt("Hi"), "Hello, friend.")])

    start, end = loaded.tokenizer([reply(model).prompt, "Hello, friend."])["input_ids"]
    given = {"input_ids": torch.tensor([start + end]), "labels": torch.tensor([[-100] * len(start) + end])}
    assert loaded.model.dtype == expected
    for judge in (saved.float(), loaded.model):
        assert score.log_probability == pytest.approx(-judge(**given).loss.item() * len(end), rel=0.03)


def test_float32_gives_the_same_on_intel_and_on_amd(tmp_path, monkeypatch):
    saved, found = random_model(attention_bias=True), []
    for name in ("Intel Xeon", "AMD EPYC"):
        monkeypatch.setattr(torch.cpu, "get_capabilities", lambda name=name: {"cpu_name": name})
        model = checkpoint(tmp_path / name, saved)
        is_rerouted = "forward" in vars(model.engine().checkpoint.model.lm_head)
        assert is_rerouted == (name == "AMD EPYC" and torch.backends.mkldnn.is_available())
        found.append((reply(model).text, model.score([(prompt("Hi"), "Hello, friend.")])[0].log_probability))
    (text, score), on_amd = found
    assert on_amd == (text, pytest.approx(score, rel=1e-5))
