from django.urls import path

from refunddesk.demo import views

app_name = "demo"
urlpatterns = [
    path("demo/", views.storefront, name="storefront"),
    path("console/playground/", views.playground, name="playground"),
    path("console/playground/start", views.start, name="start"),
]
