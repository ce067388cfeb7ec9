"""The participant API."""
