"""The original imports inspect, to document methods that no player reads about."""


def get_cmeth_docstring(function):
    return ""
