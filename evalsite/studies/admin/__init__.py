"""The researcher's pages. The lists are Django's; every change goes through the functions that the commands call."""

from evalsite.studies.admin import agents, drafts, participants, studies

__all__ = ["agents", "drafts", "participants", "studies"]
