"""TRANSITION"""

from .model import Frontiers as Frontiers
from .model import Route

Way = Route
