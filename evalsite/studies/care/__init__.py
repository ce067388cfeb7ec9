"""Looking after participants: the safety list, and the debriefing."""
