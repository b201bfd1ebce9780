"""The Django project: settings, servers, commands and the web surfaces."""

import os

# Before NumPy loads. Its threads would spin on every core for each small product.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from refunddesk.celery import app as celery_app

__all__ = ["celery_app"]
