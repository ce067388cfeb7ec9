"""What the declarations say of each key: its shape, and from that the JSON Schema and the reference."""
