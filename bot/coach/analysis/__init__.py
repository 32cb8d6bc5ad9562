"""The coach's calculations. Importing this loads NumPy."""

import os

# NumPy reads these as it loads. On matrices this small, threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

from bot.coach.analysis.decisions import study, values
from bot.coach.analysis.rounds import column, edge, strategy

__all__ = ["column", "edge", "strategy", "study", "values"]
