"""Copies of a profile: exports, imports and what earlier releases stored."""
