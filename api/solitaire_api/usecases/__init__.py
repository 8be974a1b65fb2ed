"""What the service does, each change in one transaction."""
