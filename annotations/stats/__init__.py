"""The statistics: plain Python on data frames. docs/statistics.md explains each method."""

IDENTIFICATION = "identification"  # stands for the accuracy in line-ups wherever a question is named
FACTOR = "factor_"  # begins the name of a column with each agent's level
OWN_ROLES = ("partner", "side")  # of an agent that replies as itself, and not in a line-up
STYLE = ("length", "headings", "list_items", "bold")  # of each side of a pair, in columns that end in _a and _b
# Of a score's variance, from the widest to the narrowest.
PARTS = (
    *("participant", "participant_agent", "scenario", "scenario_agent", "persona", "persona_agent"),
    *("conversation", "item", "residual"),
)
