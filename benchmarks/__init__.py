"""Measurements, each run with `python -m benchmarks.NAME` in a clone."""
