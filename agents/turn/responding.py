"""One turn of an agent, and learning from whole conversations. Plain Python: the callers store what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import dropwhile

from agents import languages
from agents.backends import reasoning
from agents.backends.base import Generation, OnText, Request
from agents.config import AgentConfig
from agents.dialogue import MAX_MESSAGE_LENGTH, SPEAKERS, Dialogue, Speaker, Utterance
from agents.memory import log
from agents.memory.working import WorkingMemory
from agents.prompts.few_shot import few_shot
from agents.prompts.reply import Prompt
from agents.prompts.variables import Variables
from agents.turn import calls


def respond(
    config: AgentConfig,
    memory: WorkingMemory,
    dialogue: Dialogue,
    seed: int,
    *,
    new: int = 1,
    on_text: OnText = lambda text: None,
    stream: bool = False,
    gap: str = "",
    conversation: str = "",
    variables: Variables | None = None,
    cue: Utterance | None = None,
) -> Generation:
    """Reply to the last `new` utterances, and note all in `memory`. `learn_after_reply` does the other learning.

    In a chat that the agent begins, `cue` stands for the message before its first one. No memory hears it.
    """
    said = dialogue[-1] if dialogue else cue
    assert said
    if dialogue:
        prompt = reply_prompt(config, memory, dialogue, seed, gap, new)
    else:
        prompt = Prompt(
            config.wording, config.memory.recall(memory, _last_topic(memory, said), seed), (), config.shots, gap
        )
    prompt = replace(prompt, variables=variables or {}, cue=cue.text if cue and prompt.dialogue == dialogue else "")
    state = {owner: log.stored_state(memory.log, owner) for owner in SPEAKERS}
    request = Request(
        prompt, config.sampling, seed, config.language, stream, state, conversation, log.persona(memory.log)
    )
    generation = calls.generate(config.model, request, on_text)
    generation = replace(generation, given=generation.given or prompt)
    if 0 < len(generation.text) <= config.continue_short and generation.finish_reason in ("stop", "length"):
        generation = _continued(config, generation, request)
    memory.record("hear", "agent", generation.text, Utterance("agent", generation.text, said.ref))
    for owner, value in generation.state.items():
        if value != state[owner]:
            memory.record("store", owner, value, said)
    return generation


def reply_prompt(
    config: AgentConfig, memory: WorkingMemory, dialogue: Dialogue, seed: int, gap: str = "", new: int = 1
) -> Prompt:
    """Note the last `new` utterances in `memory`, and recall what the reply to them is given."""
    method = config.memory
    for so_far in _growing(dialogue, new):
        memory.record("hear", "participant", so_far[-1].text, so_far[-1])
        if method.hears_before_replying():
            method.hear(memory, so_far)
    return Prompt(config.wording, method.recall(memory, dialogue, seed), _window(config, dialogue), config.shots, gap)


def _last_topic(memory: WorkingMemory, cue: Utterance) -> Dialogue:
    """With no message to answer, a memory recalls what bears on all that the participant said in their last chat."""
    for dialogue in reversed(memory.earlier()):
        if said := [each.text for each in dialogue if each.speaker == "participant"]:
            return (Utterance("participant", "\n".join(said)[-MAX_MESSAGE_LENGTH:]),)
    return (cue,)


def _growing(dialogue: Dialogue, new: int) -> list[Dialogue]:
    """The dialogue up to each of its last `new` utterances."""
    return [dialogue[: end + 1] for end in range(len(dialogue) - new, len(dialogue))]


def _window(config: AgentConfig, dialogue: Dialogue) -> Dialogue:
    """Many chat templates refuse a dialogue that the assistant begins."""
    if not config.recent_utterances or len(dialogue) <= config.recent_utterances:
        return dialogue
    recent = dialogue[-config.recent_utterances :]
    return tuple(dropwhile(lambda said: said.speaker == "agent", recent)) if config.whole_turns else recent


def _continued(config: AgentConfig, short: Generation, request: Request) -> Generation:
    given = short.given or request.prompt
    dialogue = (*given.dialogue[-3:], Utterance("agent", short.text))
    prompt = few_shot(config.tasks["continue"], {"facts": " ".join(given.recall.own_facts), "dialogue": dialogue})
    (more,) = calls.complete(
        config.model, [prompt], config.sampling, seed=request.seed, language=config.language, urgent=True
    )
    if more.finish_reason in ("content_filter", "refusal"):
        return short
    return replace(
        short,
        text=languages.about(config.language).space.join([short.text, more.text]).strip(),
        prompt=f"{short.prompt}\n\n[continuation]\n{more.prompt}",
        finish_reason=more.finish_reason,
        reasoning=reasoning.join(short.reasoning, more.reasoning),
    )


def learn_after_reply(config: AgentConfig, memory: WorkingMemory, dialogue: Dialogue, new: int = 1) -> None:
    """`dialogue` ends with `new` messages and their reply."""
    for so_far in _growing(dialogue, 1 if config.memory.hears_before_replying() else new + 1):
        config.memory.hear(memory, so_far)


def overhear(
    config: AgentConfig, memory: WorkingMemory, dialogue: Dialogue, speakers: Sequence[Speaker] = SPEAKERS
) -> None:
    """Learn what `speakers` said in a finished conversation, as if the agent had been in it."""
    for index, said in enumerate(dialogue):
        if said.speaker in speakers:
            overhear_last(config, memory, dialogue[: index + 1])
    config.memory.review(memory, dialogue, speakers)


def overhear_last(config: AgentConfig, memory: WorkingMemory, dialogue: Dialogue) -> None:
    said = dialogue[-1]
    memory.record("hear", said.speaker, said.text, said)
    config.memory.hear(memory, dialogue)


def warm_up(
    config: AgentConfig,
    memory: WorkingMemory,
    script: Sequence[str],
    seed: int,
    on_turn: Callable[[], None] = lambda: None,
) -> None:
    """Chat with a script: the agent replies to each of its lines."""
    dialogue: Dialogue = ()
    for turn, line in enumerate(script):
        dialogue += (Utterance("participant", line),)
        dialogue += (Utterance("agent", answer_script(config, memory, dialogue, seed + turn).text),)
        on_turn()
    config.memory.review(memory, dialogue, SPEAKERS)


def answer_script(config: AgentConfig, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Generation:
    """Reply to a script's latest line, and learn from both."""
    # Only the recent turns, or a script of a thousand lines would fill the model's context at every one.
    recent = dialogue[-7:]
    generation = respond(config, memory, recent, seed)
    learn_after_reply(config, memory, (*recent, Utterance("agent", generation.text)))
    return generation
