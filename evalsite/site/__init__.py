"""What belongs to the whole site and to no one study: its logins, its models, and the jobs that its workers run."""
