"""Prompts: their text, in English and Japanese, and how they are put together."""
