from typing import Any

from django.core.management.base import BaseCommand

from calculators.web.management.translations import save_catalogue, untranslated, updated_catalogue


class Command(BaseCommand):
    help = "Bring the Russian catalogue in step with the code and templates, and list what awaits translation."

    def handle(self, *args: Any, **options: Any) -> None:
        catalogue = updated_catalogue()
        save_catalogue(catalogue)
        for message in untranslated(catalogue):
            self.stdout.write(f"untranslated: {message.id}")
