"""Nodes, layout and painting. Knows neither game."""
