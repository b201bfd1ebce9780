from django.urls import path

from refunddesk.webhooks import stripe

app_name = "webhooks"
urlpatterns = [
    path("stripe", stripe.receive, name="stripe"),
]
