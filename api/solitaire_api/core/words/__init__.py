"""Sentences in the language of the request, made from codes and cards."""
