"""The statistics: plain Python on data frames. docs/statistics.md explains each method."""

IDENTIFICATION = "identification"  # stands for the accuracy in line-ups wherever a question is named
