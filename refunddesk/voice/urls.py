from django.urls import path

from refunddesk.voice import views

app_name = "voice"
urlpatterns = [
    path("voice/transcript", views.Transcript.as_view(), name="transcript"),
    path("<uuid:id>/voice/<int:seq>", views.Reading.as_view(), name="reading"),
]
