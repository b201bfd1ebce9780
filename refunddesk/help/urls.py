from django.urls import path

from refunddesk.help import views

app_name = "help"
urlpatterns = [
    path("", views.index, name="index"),
    path("<str:slug>/", views.article, name="article"),
]
