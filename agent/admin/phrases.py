from django.contrib import admin

from agent.models import Phrase

admin.site.register(Phrase, list_display=["text", "intent"], list_filter=["intent"], search_fields=["text"])
