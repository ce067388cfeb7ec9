from agents.config import AgentConfig
from agents.models import Agent, AgentVersion


def record_version(agent: Agent, config: AgentConfig, author: str) -> AgentVersion:
    """The agent's latest version if it has this config, or else a new one."""
    latest = agent.versions.order_by("number").last()
    if latest and latest.config == config:
        return latest
    number = latest.number + 1 if latest else 1
    return agent.versions.create(number=number, data=config.model_dump(mode="json"), author=author)
