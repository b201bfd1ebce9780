from django.urls import path

from refunddesk.operations import views

app_name = "setup"
urlpatterns = [
    path("", views.setup, name="checklist"),
    path("connections/", views.connections, name="connections"),
    path("privacy/", views.privacy, name="privacy"),
]
