"""Pegs & Pins. The modules are internal; the command and the record format are the public interface."""
