"""The study file's keywords as a researcher would say them. One that is not here is shown as it is written."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from agents import languages

# By the key that it is a value of.
_KEYWORDS: dict[str, dict[str, object]] = {
    "step": {
        "instructions": _("Instructions"),
        "ask": pgettext_lazy("keyword", "Questionnaire"),
        "chat": pgettext_lazy("keyword", "Chat"),
        "for_each_agent": pgettext_lazy("keyword", "For each agent"),
        "compare": pgettext_lazy("keyword", "Side-by-side comparison"),
        "identify": pgettext_lazy("keyword", "Line-up"),
        "rate": pgettext_lazy("keyword", "Rating of items"),
    },
    "type": {
        "scale": pgettext_lazy("keyword", "Rating scale"),
        "slider": pgettext_lazy("keyword", "Slider"),
        "choice": pgettext_lazy("keyword", "Single choice"),
        "labels": pgettext_lazy("keyword", "Multiple choice"),
        "text": pgettext_lazy("keyword", "Free text"),
        "number": pgettext_lazy("keyword", "Number"),
        "grid": pgettext_lazy("keyword", "Grid of items"),
        "side": pgettext_lazy("keyword", "Choice between sides"),
        "spans": pgettext_lazy("keyword", "Marked passages"),
    },
    "backend": {
        "site": pgettext_lazy("keyword", "One of this site's models"),
        "transformers": pgettext_lazy("keyword", "On this machine (transformers)"),
        "openai": pgettext_lazy("keyword", "On a server (OpenAI-compatible)"),
        "python": pgettext_lazy("keyword", "A Python function"),
    },
    "design": {
        "within": pgettext_lazy("keyword", "Within subjects"),
        "between": pgettext_lazy("keyword", "Between subjects"),
    },
    "if_missed": {
        "end": pgettext_lazy("keyword", "The study ends"),
        "skip": pgettext_lazy("keyword", "Skip to the next session"),
    },
    "show": {"whole": pgettext_lazy("keyword", "Whole, after a delay"), "stream": pgettext_lazy("keyword", "Streamed")},
    "format": {"markdown": "Markdown", "text": pgettext_lazy("keyword", "Plain text")},
    "first": {"participant": _("Participant"), "agent": _("Agent")},
    "rate_when": {
        "during": pgettext_lazy("keyword", "During the chat"),
        "after": pgettext_lazy("keyword", "After the chat"),
    },
    "score": {"mean": pgettext_lazy("keyword", "Mean"), "sum": pgettext_lazy("keyword", "Sum")},
    "site": {
        "prolific": "Prolific",
        "sona": "Sona",
        "typed": pgettext_lazy("keyword", "Participants type their ID"),
        "invitation": pgettext_lazy("keyword", "By invitation"),
    },
    "kind": {
        "reply": pgettext_lazy("keyword", "A reply"),
        "conversation": pgettext_lazy("keyword", "A conversation"),
        "reply_pair": pgettext_lazy("keyword", "A pair of replies"),
        "conversation_pair": pgettext_lazy("keyword", "A pair of conversations"),
        "fact": pgettext_lazy("keyword", "An extracted fact"),
        "match": pgettext_lazy("keyword", "A conversation to match"),
    },
    "seed": {"null": pgettext_lazy("keyword", "Send none")},
    "language": {code: languages.about(code).name for code in languages.codes()},
}
_SENTENCES: dict[str, dict[str, object]] = {
    "step": {
        "instructions": _("A page of text to read."),
        "ask": _("A page of questions. After a chat, they are about that chat."),
        "chat": _("A conversation with an agent, whose replies may be rated."),
        "for_each_agent": _("Repeats the steps under it for each agent that the participant meets."),
        "compare": _("Each message goes to several agents, and the participant judges their replies side by side."),
        "identify": _("The participant tries to recognize their partner among decoys."),
        "rate": _("The participant rates replies or conversations from a file or from another study."),
    },
    "method": {
        "none": _("It has only the current chat."),
        "fixed": _("It has its persona and the current chat."),
        "history": _("It also has its earlier chats with this participant, word for word."),
        "summary": _("It keeps a running summary of its earlier chats."),
        "retrieve": _("It looks up the earlier passages that bear on the current message."),
        "track": _("It extracts facts about both speakers, and keeps them up to date."),
        "accumulate": _("It extracts facts, and keeps them all."),
        "classify": _("It extracts facts, and an NLI model decides which old ones they replace."),
        "generate": _("It extracts facts, and a language model merges them with the old ones."),
        "absorb": _("It takes utterances into its own persona."),
        "relations": _("It keeps a graph of the people whom the participant mentions."),
        "grounded": _("It keeps facts in the speakers' own words, which suits small models."),
    },
}


def keyword(key: object, word: str) -> str:
    return str(_KEYWORDS.get(str(key), {}).get(word, word))


def sentence(key: object, word: str) -> str:
    """What choosing it does."""
    return str(_SENTENCES.get(str(key), {}).get(word, ""))
