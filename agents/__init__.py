"""Talking: agents and their versions, conversations, replies and the work that makes them."""
