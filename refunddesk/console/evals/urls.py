from django.urls import path

from refunddesk.console.evals import cases, drift, runs

app_name = "evals"
urlpatterns = [
    path("", runs.index, name="index"),
    path("start", runs.start, name="start"),
    path("schedule", runs.set_schedule, name="schedule"),
    path("runs/<int:id>/", runs.run, name="run"),
    path("runs/<int:id>/progress", runs.progress, name="progress"),
    path("runs/<int:id>/stop", runs.stop, name="stop"),
    path("runs/<int:id>/report.<slug:ending>", runs.export, name="export"),
    path("results/<int:id>/", runs.result, name="result"),
    path("results/<int:id>/verdict", runs.give_verdict, name="verdict"),
    path("drift/", drift.choose, name="drift"),
    path("drift/start", drift.start, name="start_drift"),
    path("drift/<int:id>/", drift.comparison, name="comparison"),
    path("cases/", cases.listing, name="cases"),
    path("cases/from/<uuid:id>", cases.from_conversation, name="new_case"),
    path("cases/<int:id>/", cases.edit, name="case"),
    path("cases/<int:id>/delete", cases.delete, name="delete_case"),
]
