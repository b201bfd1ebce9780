from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class CrmConfig(AppConfig):
    name = "crm"
    verbose_name = _("Shop")

    def ready(self) -> None:
        from crm.actions.setup import set_up_desk

        post_migrate.connect(set_up_desk, sender=self)
