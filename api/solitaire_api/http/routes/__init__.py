"""Each route names a use case and holds no logic."""
