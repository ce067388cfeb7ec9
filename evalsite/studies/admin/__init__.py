"""The researcher's pages. The lists are Django's; every change goes through the functions that the commands call."""

from evalsite.studies.admin import accounts, agents, drafts, participants, studies

__all__ = ["accounts", "agents", "drafts", "participants", "studies"]
