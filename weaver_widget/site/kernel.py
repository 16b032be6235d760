"""Run by the site's notebook kernels as they start, so that links lead to the site's front page."""

import importlib
import os

# Only the browser knows where the site was put. The kernel is a worker loaded from its extensions folder.
_worker = importlib.import_module("js").location.href
os.environ["WEAVER_BASE_URL"] = _worker.rpartition("/extensions/")[0] + "/"

del importlib, os, _worker  # this runs in the notebook's own namespace
