from typing import Any

from gunicorn.glogging import Logger

CLIENT_LEFT = 499  # as nginx has it


class AccessLog(Logger):  # type: ignore[misc]
    def access(self, response: Any, *request: Any) -> None:
        """Gunicorn logs a request whose client left as an empty 500, and the page drops one at each keystroke."""
        if response.status == 500 and not response.sent:
            response.status = CLIENT_LEFT
        super().access(response, *request)
