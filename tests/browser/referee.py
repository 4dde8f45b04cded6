"""Using the phone page as a person does: by what is written on it."""

import math
import re
import time

from playwright.sync_api import expect

DOUBLE_TAP_MS, DOUBLE_TAP_PX = 400, 24
KEYBOARD_UP = {"width": 360, "height": 370}
CENTRE = """(element) => {
    element.scrollIntoViewIfNeeded();
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Referee:
    def __init__(self, page, path="/"):
        self.page = page
        self.field = page.get_by_role("textbox", name="Name", exact=True)
        self.verdict = page.get_by_role("article", name="Verdict")
        self.sheet = page.get_by_role("dialog").last
        self.cards = page.get_by_role("group", name="Open cards")
        self._last_tap, self._tapped_at = (math.inf, math.inf), 0
        page.goto(path)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tap(self, name, within=None):
        button = self.button(name, within)
        spot = button.evaluate(CENTRE)
        # The page would take two quick taps on one spot for a double tap.
        if math.dist(spot, self._last_tap) <= DOUBLE_TAP_PX:
            self.page.wait_for_timeout(max(0, DOUBLE_TAP_MS - (time.monotonic() - self._tapped_at) * 1000))
        button.tap()
        self._last_tap, self._tapped_at = spot, time.monotonic()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def sees_verdict(self, word, who):
        expect(self.verdict.locator(".verdict-banner")).to_have_text(re.compile(f"^{word}.*{re.escape(who)}"))

    def turn(self, deck, card=None):
        self.tap(re.compile(f"^{deck}"), self.cards)
        if card:
            self.sheet.get_by_role("textbox").fill(card)
            self.page.keyboard.press("Enter")
        expect(self.cards.locator(f".face[data-deck={deck.lower()}]")).to_contain_text(card or "", ignore_case=True)

    def say(self, name, player=None):
        if player:
            self.tap(player)
        self.field.fill(name)
        self.field.press("Enter")

    def say_slowly(self, name, player=None):
        """Keeps the check back, and gives its route."""
        held = hold(self.page, "/check")
        self.say(name, player)
        wait_until(self.page, lambda: held)
        self.sees("Looking up")
        return held[0]

    def row(self, who):
        return self.page.locator(".outcome .past-answer").filter(has=self.page.locator("strong", has_text=who))

    def guest(self, page, seat):
        """Another phone, which joins this one's game."""
        guest = Referee(page, self.invitation)
        guest.tap(seat, guest.sheet)
        return guest

    def dispute(self, kind="On the facts", within=None):
        self.tap("Dispute", within or self.verdict)
        self.tap(re.compile(f"^{kind}"))

    def set_up(self, players=("Ann", "Bob", "Cat"), options=("Printed box",)):
        self.tap("Game")
        for player in players:
            self.page.get_by_label("Player's name").fill(player)
            self.page.keyboard.press("Enter")
        for option in options:
            self.page.get_by_role("radio", name=option).or_(self.page.get_by_role("checkbox", name=option)).check()

    def start(self, **choices):
        self.set_up(**choices)
        self.tap("Start the game")
        self.sees("turns a card")
        return self

    def vote(self, voter, word):
        self.tap(word, self.page.get_by_role("group", name=f"{voter}'s vote"))

    @property
    def game(self):
        return self.page.evaluate("JSON.parse(localStorage.getItem('celebrity-referee/game')).value")

    @property
    def invitation(self):
        return "/#game={id}&token={token}".format(**self.game)

    def api(self, path="", body=None):
        """Asks the server itself about this phone's game, or moves behind the page's back."""
        game = self.game
        headers = {"Authorization": f"Bearer {game['token']}"}
        url, method = f"/games/{game['id']}{path}", "POST" if body else "GET"
        response = self.page.request.fetch(url, method=method, headers=headers, data=body)
        assert response.ok, response.text()
        return response.json()

    @property
    def standings(self):
        return [entry["now"]["standing"] for entry in self.api("/log")["entries"] if "now" in entry]

    def logged(self, *types):
        return [entry for entry in self.api("/log")["entries"] if entry["type"] in types]


def in_a_game(page, letter="N"):
    """The referee of Ann, Bob and Cat with a letter open, spared the set-up."""
    game = page.request.post("/games", data={"players": ["Ann", "Bob", "Cat"], "printed": True}).json()
    move = {"type": "open", "deck": "letter", "card": letter}
    page.request.post(f"/games/{game['id']}/moves", data=move, headers={"Authorization": f"Bearer {game['token']}"})
    referee = Referee(page, "/#game={id}&token={token}".format(**game))
    referee.tap("The referee", referee.sheet)
    return referee


def hold(page, path):
    """Keeps back the next request to `path`. The list gets its route, to be let go or dropped."""
    held = []
    page.route(f"**{path}", lambda route: held.append(route), times=1)
    return held


def wait_until(page, condition):
    for _ in range(400):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")
