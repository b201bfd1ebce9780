from django.urls import path

from agent.actions import handoffs
from refunddesk.console import views

app_name = "console"
urlpatterns = [
    path("", views.inbox, name="inbox"),
    path("<uuid:id>/", views.conversation, name="conversation"),
    path("<uuid:id>/take-over", views.act, {"action": handoffs.take_over}, name="take_over"),
    path("<uuid:id>/reply", views.act, {"action": handoffs.staff_reply}, name="reply"),
    path("<uuid:id>/hand-back", views.act, {"action": handoffs.hand_back}, name="hand_back"),
    path("<uuid:id>/resolve", views.act, {"action": handoffs.resolve}, name="resolve"),
]
