"""The app factory."""

from importlib.metadata import version

from apiflask import APIFlask

from api import guards, logs, openapi, problems
from api.bodies import LimitedRequest
from api.games.access import SECURITY_SCHEMES
from api.routes import cards, check, disputes, games, health, houses, page, picture_perfect
from api.services import Services

BLUEPRINTS = (
    check.routes,
    games.routes,
    disputes.routes,
    houses.routes,
    cards.routes,
    health.routes,
    picture_perfect.routes,
    page.routes,
)


def create_app(services: Services) -> APIFlask:
    app = APIFlask(__name__, title="Celebrity Referee", version=version("celebrity-referee"), docs_path=None)
    app.request_class = LimitedRequest
    app.extensions["referee"] = services
    app.config["SERVERS"] = [{"url": "/"}]
    app.config["SECURITY_SCHEMES"] = SECURITY_SCHEMES
    if services.settings.database_url:
        _ = services.games  # A mistyped URL stops the start, not the first game.
    logs.install(app)
    problems.install(app)
    guards.install(app, services.settings)
    openapi.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
