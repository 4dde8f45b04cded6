"""The entry point for a WSGI server of your own: `api.wsgi:application`. Settings come from the environment."""

import atexit
from contextlib import ExitStack

from api import logs
from api.app import create_app
from api.settings import load_settings
from api.wiring import open_services, warm_up
from cache.folder_lock import serving_from

_resources = ExitStack()
atexit.register(_resources.close)

_settings = load_settings()
logs.start(_settings.log_level)
_resources.enter_context(serving_from(_settings.data_dir))
_services = _resources.enter_context(open_services(_settings))
warm_up(_services)
application = create_app(_services)
