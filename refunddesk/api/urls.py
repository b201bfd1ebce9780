from django.urls import path, re_path

from refunddesk.api import orders, views

app_name = "api"
urlpatterns = [
    path("v1/conversations", views.Conversations.as_view(), name="conversations"),
    path("v1/conversations/<uuid:id>/messages", views.Messages.as_view(), name="messages"),
    path("v1/conversations/<uuid:id>/photos", views.Photos.as_view(), name="photos"),
    path("v1/orders", orders.Orders.as_view(), name="orders"),
    re_path("", views.unknown_route),
]
