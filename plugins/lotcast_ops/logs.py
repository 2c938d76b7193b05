"""The server's log, on standard error."""

import logging
import sys
from contextlib import suppress

import structlog
from structlog.typing import Processor


class _Writer(structlog.PrintLogger):
    def msg(self, message: str) -> None:
        with suppress(OSError):  # The log may be on the full disk that it is reporting.
            super().msg(message)

    info = warning = error = exception = msg


def configure(*, as_json: bool) -> None:
    # Plain tracebacks, since the default ones print local variables, and those hold hands and seeds.
    console = structlog.dev.ConsoleRenderer(
        colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
    )
    json: list[Processor] = [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    processors: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
    ]
    processors += json if as_json else [console]
    structlog.configure(
        processors=processors,
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=lambda *names: _Writer(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    formatter = structlog.stdlib.ProcessorFormatter
    libraries.setFormatter(formatter(processors=[formatter.remove_processors_meta, *processors]))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING)
