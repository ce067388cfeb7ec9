"""What a participant's answers do to later steps: conditions, and variables in texts."""
