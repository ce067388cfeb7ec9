"""What the readers of a study file and of the files that it names have in common."""
