"""Turning the config file, the command line and the environment into a `Config`."""
