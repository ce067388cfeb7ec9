"""Studies: the study file, participants, allocation, sessions and steps, and their pages and routes."""
