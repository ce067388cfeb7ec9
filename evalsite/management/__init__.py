"""The commands. `--help` loads one without setting Django up, so each imports models and statistics as it runs."""
