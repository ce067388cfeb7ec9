# For `$retold`: patterns for the first person, each with its words in the second. They are applied in this order.
"\\b(?:I am|I['’]?m|we are|we['’]re)\\b": you are
'\bI was\b': you were
'\b(?:I|me|we)\b': you
'\b(?:my|our)\b': your
'\bmyself\b': yourself
