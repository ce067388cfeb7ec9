"""Items for third parties: what they hold, reading them from a table, storing and redacting them."""
