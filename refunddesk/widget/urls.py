from django.urls import path

from refunddesk.widget import views

app_name = "widget"
urlpatterns = [
    path("", views.chat, name="chat"),
    path("<uuid:id>/messages", views.Send.as_view(), name="send"),
]
