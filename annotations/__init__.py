"""Judging: questions, the forms that ask them about an item, and the answers."""
