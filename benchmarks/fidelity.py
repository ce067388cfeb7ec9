"""Whether batches, kept contexts and the dtype change what a model says. In float32 they must not."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from math import exp

from agents.backends.base import Generation, Request, Sampling
from agents.backends.local import LocalModel
from agents.dialogue import Dialogue, Utterance
from agents.lib.schema import Language
from agents.memory.base import Recall
from agents.prompts.reply import Prompt
from agents.prompts.wording import default_prompts, default_wording
from benchmarks.harness.labelled_set import LANGUAGES, MODEL
from tests.support.life import script
from tests.support.plain_generate import Plain

TOKENS, TURNS = 24, 3


def reply(model: LocalModel, request: Request) -> Generation:
    return model.generate(request, lambda text: None)


def converse(model: LocalModel, person: tuple[Language, int]) -> list[tuple[Request, Generation]]:
    language, number = person
    lines = [line["say"] for week in script(language) for line in week["lines"]]
    shots, turns = default_prompts(language).reply_shots or [], []
    dialogue: Dialogue = ()
    for line in lines[TURNS * number :][:TURNS]:
        dialogue += (Utterance("participant", line),)
        prompt = Prompt(default_wording(language), Recall(tuple(shots[number].own_facts)), dialogue)
        sampling = Sampling(temperature=0, max_tokens=TOKENS)
        request = Request(prompt, sampling, 0, language, conversation=str(person), persona=prompt.recall.own_facts)
        turns.append((request, reply(model, request)))
        dialogue += (Utterance("agent", turns[-1][1].text),)
    return turns


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL, help="a chat model; default: %(default)s")
    name = parser.parse_args().model
    dtypes = ("float32", "bfloat16", "int8")
    exact, usual, small = (LocalModel(backend="transformers", name=name, dtype=dtype) for dtype in dtypes)
    with ThreadPoolExecutor(8) as pool:
        chats = list(pool.map(partial(converse, exact), product(LANGUAGES, range(4))))

        def again(model: LocalModel) -> list[str]:
            found = pool.map(lambda chat: [reply(model, request).text for request, _reply in chat], chats)
            return [text for chat in found for text in chat]

        batched, rounded = again(usual), again(small)
    requests, replies = zip(*(turn for chat in chats for turn in chat), strict=True)

    def plainly(dtype: str) -> list[str]:
        plain = Plain(name, dtype)
        return [plain.text(each.prompt, TOKENS).lstrip().rstrip("\ufffd") for each in replies]

    texts = {
        "float32, plain": plainly("float32"),
        "float32, 8 at once": [each.text for each in replies],
        "bfloat16, plain": plainly("bfloat16"),
        "bfloat16, 8 at once": batched,
        "bfloat16, alone and uncached": [reply(usual, replace(each, conversation="")).text for each in requests],
        "int8, 8 at once": rounded,
    }
    print("| Greedy replies | Same as float32, plain | Same as bfloat16, 8 at once | Perplexity in float32 |")
    print("| --- | --- | --- | --- |")
    for way, found in texts.items():
        scores = exact.score([(request.prompt, text) for request, text in zip(requests, found, strict=True)])
        perplexity = exp(-sum(score.log_probability for score in scores) / sum(score.tokens for score in scores))
        same = (sum(map(str.__eq__, found, other)) for other in (texts["float32, plain"], batched))
        print("", way, *(f"{count} of {len(found)}" for count in same), f"{perplexity:.2f}", "", sep=" | ")
    sys.exit(texts["float32, plain"] != texts["float32, 8 at once"])


if __name__ == "__main__":
    main()
