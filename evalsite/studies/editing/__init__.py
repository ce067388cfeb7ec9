"""Editing a study: drafts, and what can be done to their parts."""
