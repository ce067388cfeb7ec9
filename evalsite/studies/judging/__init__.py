"""Models that rate a study's items: what each is told, its versions, and the work of running it."""
