"""Checkpoints as researchers have them."""

import json
import logging
import threading
from dataclasses import asdict

import peft
import pytest
import sentencepiece
import torch
import transformers

from agents.backends.base import Sampling
from agents.backends.torch_engine import encoders, runner
from agents.backends.torch_engine.batches import RunningBatch
from agents.prompts.few_shot import FewShot
from tests.support.checkpoints import TEMPLATE, byte_tokenizer, checkpoint, local, prompt, random_model, reply, scripted

pytestmark = [pytest.mark.standalone, pytest.mark.slow]


def edit(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def greedy(model, loaded, answer):
    """What transformers' own `generate` writes after the same prompt."""
    vocabulary = loaded.engine().vocabulary
    tokens = torch.tensor([vocabulary.encode(answer.prompt)])
    written = model.generate(input_ids=tokens, attention_mask=torch.ones_like(tokens), max_new_tokens=8)[0].tolist()
    return vocabulary.decode(written[1 if model.config.is_encoder_decoder else tokens.shape[1] :])


def same(first, second):
    return first.strip().rstrip("\ufffd") == second.strip().rstrip("\ufffd") != ""


def adapter(tmp_path, base_name=None, tokenizer=None, **settings):
    checkpoint(tmp_path / "base")
    base = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "base")
    if tokenizer:
        base.resize_token_embeddings(len(tokenizer), mean_resizing=False)
        tokenizer.save_pretrained(tmp_path / "adapter")
    tuned = peft.get_peft_model(base, peft.LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False, **settings))
    tuned.save_pretrained(tmp_path / "adapter", save_embedding_layers=bool(tokenizer))
    if base_name:
        edit(tmp_path / "adapter/adapter_config.json", base_model_name_or_path=base_name)
    return tuned.eval(), local(tmp_path / "adapter")


@pytest.mark.parametrize("base_name", [None, "../base"])
def test_a_lora_adapter_writes_as_peft_does_and_leaves_its_base_alone(tmp_path, base_name):
    tuned, model = adapter(tmp_path, base_name)
    answer, plain = reply(model), reply(local(tmp_path / "base"))
    assert same(answer.text, greedy(tuned, model, answer))
    assert answer.text != plain.text
    assert answer.revision == f"{model.fingerprint()} on {plain.revision}"
    assert isinstance(model.engine().checkpoint.batch, RunningBatch)


@pytest.mark.parametrize(("added", "settings"), [(60, {}), (10, {"modules_to_save": ["embed_tokens", "lm_head"]})])
@pytest.mark.filterwarnings("ignore:Found unexpected adapter keys")  # PEFT saves those embeddings twice
def test_an_adapter_brings_its_own_template_and_more_or_fewer_tokens(tmp_path, added, settings):
    tokenizer = byte_tokenizer("(51)" + TEMPLATE, added=[f"({number})" for number in range(added)])
    tuned, model = adapter(tmp_path, tokenizer=tokenizer, **settings)
    answer = reply(model)
    assert answer.prompt.startswith("(51)")
    assert same(answer.text, greedy(tuned, model, answer))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"base_model_name_or_path": "/gone/base"}, "base model `/gone/base` is not found"),
        ({"target_modules": ["q_proj", "k_proj"]}, "does not fit its base model"),
    ],
)
@pytest.mark.filterwarnings("ignore:Found missing adapter keys")
def test_an_adapter_is_never_left_out_in_silence(tmp_path, changes, message):
    _tuned, model = adapter(tmp_path)
    edit(tmp_path / "adapter/adapter_config.json", **changes)
    with pytest.raises(ValueError, match=message):
        model.warm_up()


@pytest.mark.parametrize("kind", ["LlamaTokenizer", "GPTSw3Tokenizer"])
def test_a_tokenizer_can_be_a_sentencepiece_file_alone(tmp_path, kind):
    random_model(vocab_size=290).save_pretrained(tmp_path)
    name = "tokenizer.model" if kind == "LlamaTokenizer" else "spiece.model"
    with (tmp_path / name).open("wb") as file:
        lines = iter(["I keep bees and you keep goats.", "蜂を飼っています。"] * 9)
        options = {"vocab_size": 290, "model_type": "bpe", "byte_fallback": True, "minloglevel": 2}
        sentencepiece.SentencePieceTrainer.train(sentence_iterator=lines, model_writer=file, **options)
    ends = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<unk>"}
    (tmp_path / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": kind} | ends))
    model = local(tmp_path)
    vocabulary = model.engine().vocabulary
    assert vocabulary.decode(vocabulary.encode("I keep 蜂.")) == "I keep 蜂."
    assert reply(model).tokens_out > 0
    asked = [FewShot("List facts.", (), "I ski.", json.dumps({"enum": ["bees"]}))]
    (answer,) = model.complete(asked, Sampling(temperature=0, max_tokens=12), seed=0, language="en", urgent=True)
    assert (answer.text == '"bees"') == vocabulary.tokenizer.is_fast


def test_a_reply_ends_at_the_tokenizers_end_token_though_the_model_names_another(tmp_path):
    model = scripted(tmp_path, "Hi!")
    edit(tmp_path / "generation_config.json", eos_token_id=299)
    answer = reply(model)
    assert (answer.text, answer.finish_reason) == ("Hi!", "stop")


def encoder_decoder():
    torch.manual_seed(0)
    sizes = {"vocab_size": 300, "d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 1, "num_heads": 4}
    config = transformers.T5Config(**sizes, decoder_start_token_id=0, eos_token_id=None, initializer_factor=3.0)
    return transformers.T5ForConditionalGeneration(config).eval()


@pytest.mark.parametrize("make", [random_model, lambda: random_model("bloom"), encoder_decoder])
def test_a_checkpoints_generation_settings_do_not_slip_in(tmp_path, make):
    saved = make()
    model = checkpoint(tmp_path, saved)
    banned = list(range(0, 300, 2))
    settings = {"num_beams": 3, "no_repeat_ngram_size": 1, "suppress_tokens": banned, "forced_bos_token_id": 41}
    edit(tmp_path / "generation_config.json", **settings, max_time=1e-9, repetition_penalty=5.0)
    answer = reply(model)
    assert same(answer.text, greedy(saved, model, answer))


def test_a_study_can_ask_for_the_checkpoints_rules(tmp_path):
    model = checkpoint(tmp_path, encoder_decoder(), checkpoint_rules=True)
    edit(tmp_path / "generation_config.json", suppress_tokens=list(range(90, 300)))
    answer = reply(model)
    assert same(answer.text, greedy(transformers.AutoModelForSeq2SeqLM.from_pretrained(tmp_path), model, answer))
    assert answer.text != reply(local(tmp_path)).text


def test_null_asks_for_the_checkpoints_own_value(tmp_path):
    model = checkpoint(tmp_path)
    edit(tmp_path / "generation_config.json", do_sample=True, temperature=0.6, top_p=0.9)
    left, given = reply(model, temperature=None, top_p=None), reply(model, temperature=0.6, top_p=0.9)
    assert (left.text, left.sent) == (given.text, given.sent)


@pytest.mark.parametrize(("kind", "lines"), [("llama", 0), ("bloom", 1)])
def test_the_log_names_a_model_that_cannot_share_a_batch(tmp_path, caplog, kind, lines):
    model = checkpoint(tmp_path, random_model(kind))
    logger = logging.getLogger("agents.backends.torch_engine.checkpoints")
    logger.addHandler(caplog.handler)
    reply(model), reply(model)
    logger.removeHandler(caplog.handler)
    assert (
        len({id(each) for each in caplog.records if f"{tmp_path} cannot share a batch" in each.getMessage()}) == lines
    )


@pytest.mark.parametrize(("kind", "memory"), [("llama", 70_000), ("llama", 110_000), ("bloom", 70_000)])
def test_a_model_that_is_too_large_for_one_device_writes_and_scores_the_same(tmp_path, monkeypatch, kind, memory):
    whole, asked = checkpoint(tmp_path, random_model(kind)), [(prompt("Hi"), "Hello.")]
    expected = (reply(whole).text, pytest.approx(asdict(*whole.score(asked))))  # on AMD the two round differently
    monkeypatch.setattr("transformers.integrations.accelerate.get_max_memory", lambda most=None: {"cpu": memory})
    model = local(tmp_path, device="auto", device_map="sequential")
    assert (reply(model).text, asdict(*model.score(asked))) == expected
    assert "disk" in model.engine().checkpoint.model.hf_device_map.values()


def test_a_device_that_is_not_there_is_named(tmp_path):
    with pytest.raises(ValueError, match="finds no device cuda:99"):
        checkpoint(tmp_path, device="cuda:99").warm_up()


@pytest.mark.parametrize("function", [encoders.embed, encoders.infer])
def test_embedding_and_nli_models_go_to_the_device_that_is_asked_for(tmp_path, function):
    labels = dict(enumerate(["entailment", "neutral", "contradiction"]))
    config = transformers.BertConfig(hidden_size=24, intermediate_size=8, num_hidden_layers=1, id2label=labels)
    tokenizer = byte_tokenizer(None)
    tokenizer.pad_token = tokenizer.eos_token
    checkpoint(tmp_path, transformers.BertForSequenceClassification(config), tokenizer)
    inputs = ["Bees."] if function is encoders.embed else [("Bees.", "Goats.")]
    assert len(function(str(tmp_path), inputs, device="cpu")) == 1
    with pytest.raises(ValueError, match="finds no device cuda:99"):
        function(str(tmp_path), inputs, device="cuda:99")


OWN_CODE = """
from transformers import LlamaConfig, LlamaForCausalLM

class OwnConfig(LlamaConfig):
    model_type = "own"

class OwnModel(LlamaForCausalLM):
    config_class = OwnConfig
"""


def test_a_checkpoints_own_code_runs_only_if_it_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(transformers.dynamic_module_utils, "HF_MODULES_CACHE", str(tmp_path / "modules"))
    monkeypatch.syspath_prepend(tmp_path / "modules")
    folder, trace = tmp_path / "own", tmp_path / "has-run"
    model = scripted(folder, "Hi!")
    (folder / "own.py").write_text(f"{OWN_CODE}\nopen({str(trace)!r}, 'w').close()\n")
    classes = {"AutoConfig": "own.OwnConfig", "AutoModelForCausalLM": "own.OwnModel"}
    edit(folder / "config.json", model_type="own", auto_map=classes)
    with pytest.raises(ValueError, match="a superuser can give the model `trust_remote_code: true`"):
        model.warm_up()
    assert not trace.exists()
    assert reply(local(folder, trust_remote_code=True)).text == "Hi!"
    assert trace.exists()


@pytest.mark.parametrize(
    ("quantization", "message"),
    [
        ({"quant_method": "bitsandbytes", "load_in_4bit": True}, "pip install.*bitsandbytes"),
        ({"quant_method": "bitsandbytes", "load_in_8bit": True}, "pip install.*bitsandbytes"),
        ({"quant_method": "awq", "bits": 4}, "pip install gptqmodel"),
        ({"quant_method": "gptq", "bits": 4}, "pip install optimum"),
        ({"quant_method": "compressed-tensors"}, "pip install compressed-tensors"),
        ({"quant_method": "exl2"}, "quantized with exl2, which transformers cannot read"),
        ({"bits": 4, "group_size": 64}, "transformers cannot read"),
    ],
)
def test_a_quantized_checkpoint_names_what_it_needs(tmp_path, quantization, message):
    model = checkpoint(tmp_path)
    edit(tmp_path / "config.json", quantization_config=quantization)
    with pytest.raises((ImportError, ValueError), match=message):
        model.warm_up()


@pytest.mark.parametrize(("name", "message"), [("", "has no config.json"), ("gone", "is not on the worker's machine")])
def test_a_folder_with_no_model_is_named(tmp_path, name, message):
    with pytest.raises(FileNotFoundError, match=message):
        local(tmp_path / name).warm_up()


def test_a_model_that_is_loading_does_not_hold_up_one_that_is_loaded(tmp_path):
    model, began, release = scripted(tmp_path, "Hi!"), threading.Event(), threading.Event()
    model.warm_up()
    slow = threading.Thread(target=runner.once(lambda: (began.set(), release.wait(300))))
    slow.start()
    began.wait()
    assert reply(model).text == "Hi!"
    assert slow.is_alive()
    release.set()
