"""TRANSITION"""

from .result import Result as Result
from .result import ladder_cost as ladder_cost
