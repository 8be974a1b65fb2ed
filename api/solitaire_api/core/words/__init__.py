"""Sentences, made from the engine's codes and cards."""
