"""Choosing between the two pictures of a whole graph."""

from ...errors import WeaverError
from .boxes import in_boxes
from .content import MOST_ON_A_MAP, Content, too_large
from .drawing import Drawing
from .maps import Map, as_map

WholePicture = Drawing | Map


def picture_of(content: Content) -> WholePicture:
    """Return boxes where there is room for them, or else a map. A grid is always a map."""
    if not content.cells:
        try:
            return in_boxes(content)
        except WeaverError:
            if not content.positions:
                raise
    if reason := too_large(len(content.edges), MOST_ON_A_MAP):
        raise WeaverError(reason)
    return as_map(content)
