"""An agent that counts its chats with each participant and quotes the last one."""

from evalsite.api import Turn

LINES = {
    "en": ("Nice to meet you!", "This is chat {chats}. Last time you said: {last}", "Tell me more."),
    "ja": ("はじめまして！", "{chats}回目ですね。前回は「{last}」と話していましたね。", "もっと聞かせてください。"),
}


def reply(turn: Turn) -> str:
    greeting, welcome_back, go_on = LINES[turn.language]
    state = turn.state  # stored for this participant, from session to session
    if len(turn.dialogue) == 1:
        state["chats"] = state.get("chats", 0) + 1
        text = welcome_back.format(**state) if "last" in state else greeting
    else:
        text = go_on
    state["last"] = turn.message
    return text
