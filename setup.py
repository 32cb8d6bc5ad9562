"""Builds in a new folder each time. In `build/`, setuptools would ship modules that are gone."""

import tempfile

from setuptools import setup

with tempfile.TemporaryDirectory() as folder:
    setup(options={"build": {"build_base": folder}})
