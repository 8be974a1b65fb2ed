"""HTTP: each route names a use case and holds no logic."""
