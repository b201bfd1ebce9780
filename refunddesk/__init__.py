"""The Django project: settings, servers, commands and the web surfaces."""

from refunddesk.celery import app as celery_app

__all__ = ["celery_app"]
