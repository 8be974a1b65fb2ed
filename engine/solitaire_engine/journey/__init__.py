"""The Journey: a course of made tables, in chapters that each teach one idea."""
