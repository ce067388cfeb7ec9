import random

import pytest

from agents.prompts.deltas import Base, Chains, Given
from tests.support.long_chats import words

pytestmark = pytest.mark.standalone
PIECES = ["a", "\n", '"', "\\", "髙橋①’😀", "[0,1]", "ab" * 40, " ", "\u2028", "\r\n"]


def edited(text, rng, seen):
    start, end = sorted(rng.randint(0, len(text)) for _ in range(2))
    new = rng.choice([rng.choice(seen), "".join(rng.choices(PIECES, k=rng.randrange(30))), words(rng.random(), 9)])
    return rng.choice([text + new, text[:start] + new + text[end:], text[end:] + new + text[:start], ""])[-3000:]


@pytest.mark.parametrize("seed", range(10))
def test_any_tree_of_prompts_is_read_back_exactly_in_any_order(seed):
    rng, deltas, given = random.Random(seed), {}, {}
    for number in range(1, 80):
        base = rng.choice([number - 1, number - 1, rng.randrange(number)]) or None
        before, seen = Chains(deltas).at(base), ["", *(each.prompt for each in given.values())]
        facts = ([edited("", rng, seen) for _ in range(rng.randrange(3))] for _ in range(2))
        given[number] = Given(edited(before.given.prompt, rng, seen), *facts)
        deltas[number] = base, before.delta_to(given[number])
    chains = Chains(deltas)
    assert {number: chains.at(number).given for number in rng.sample(list(given), len(given))} == given


def test_the_stored_format_stays_readable():
    deltas = {1: (None, '["[[\\"f\\"],[]]\\nHello"]'), 2: (1, '[[0,11],"Bye"]'), 3: (2, '[[0,14],", ",[11,16,0]]')}
    assert Chains(deltas).at(3).given == Given("Bye, Hello", ["f"], [])


def growing(lines, turn):
    return Given("\n".join(lines[:turn]) + "\nAgent:")


def sliding(lines, turn):
    return Given("Be kind.\n" + "\n".join(lines[turn // 2 : turn]), dropped_facts=lines[: turn // 2])


def excerpts(lines, turn):
    chosen = sorted(random.Random(turn).sample(lines[:turn], min(turn, 5)))
    return Given("\n".join([*chosen, lines[turn - 1]]), chosen)


@pytest.mark.parametrize("prompt", [growing, sliding, excerpts])
@pytest.mark.parametrize(
    "line", [lambda n: words(n, 60), lambda n: "The same again. " * 20, lambda n: f"{'x' * 300}{n}"]
)
def test_ten_times_the_turns_take_about_ten_times_the_space(prompt, line):
    lines, base, sizes = [line(number) for number in range(200)], Base(), []
    for turn in range(1, 201):
        delta = base.delta_to(prompt(lines, turn))
        base = base.then(delta)
        sizes.append(len(delta))
    assert base.given == prompt(lines, 200)
    assert sum(sizes) < min(15 * sum(sizes[:20]), 2 * len("".join(lines)))
