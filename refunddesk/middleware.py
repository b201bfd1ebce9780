from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFilesMiddleware(MiddlewareMixin):
    """WhiteNoise under ASGI. Its own middleware is synchronous: it would block a thread for as long as
    any view waits for a model, and Django warns about each file that it streams."""

    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        super().__init__(get_response)
        self.find: Callable[[HttpRequest], Any] = WhiteNoiseMiddleware(lambda request: None)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        found = self.find(request)
        if found is None:
            return None
        response = HttpResponse(found.getvalue(), status=found.status_code, headers=found.headers)
        if found.file_to_stream:
            found.file_to_stream.close()
        return response
