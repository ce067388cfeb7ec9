"""The commands. Each reads its options, calls a function of `evalsite.api` or of a layer below, and prints."""
