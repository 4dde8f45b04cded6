"""A chat bot for the referee, with the terminal as its chat: `python chat_bot.py [URL [LANGUAGE]]`.

Each line is a user's numeric id and what they wrote, such as `101 /new` or `102 Mark Twain`. The commands are
/new [printed], /join, /turn DECK [CARD], /pick NUMBER, /accept, /refuse, /dispute, /yes, /no, /time, /undo, /finish,
/rulings and /forget NUMBER. Anything else is an answer.
"""

import sys
import uuid
from typing import Any

import requests

_PLAIN_MOVES = {"/join": "join", "/time": "time_up", "/undo": "undo", "/finish": "finish"}


class RefusedError(Exception):
    """Its text can be shown in the chat."""


class Referee:
    def __init__(self, url: str = "http://127.0.0.1:8000") -> None:
        self.url = url

    def post(self, path: str, body: object, token: str | None = None) -> Any:
        return self.call("POST", path, token, body)

    def call(self, method: str, path: str, token: str | None = None, body: object = None) -> Any:
        headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {token}"} if token else {})
        try:
            response = requests.request(method, self.url + path, json=body, headers=headers, timeout=10)
        except (requests.ConnectionError, requests.Timeout):
            # With the same key, a write that did arrive does not happen twice.
            response = requests.request(method, self.url + path, json=body, headers=headers, timeout=10)
        if not response.ok:
            raise RefusedError(response.json()["detail"])
        return response.json() if response.content else None


class Chat:
    """One chat is one house. A real bot would store `house` and `game`."""

    def __init__(self, referee: Referee, language: str) -> None:
        self.referee, self.language = referee, language
        self.house = referee.post("/houses", {})
        self.game: Any = None

    def hear(self, user: int, text: str) -> str:
        command, _, rest = text.partition(" ")
        if command == "/new":
            options = {"players": [user], "printed": rest == "printed", "language": self.language}
            self.game = self.referee.post("/games", options | {"house": self.house["id"]}, self.house["token"])
            return str(self.game["state"]["message"])
        if command in ("/rulings", "/forget"):
            return self._rulings(forget=rest)
        if self.game is None:
            raise RefusedError("Start a game with /new.")
        if command in _PLAIN_MOVES:
            return self._move(type=_PLAIN_MOVES[command], player=user)
        if command == "/turn":
            deck, _, card = rest.partition(" ")
            return self._move(type="open", deck=deck, card=card or None, player=user)
        return self._settle(user, command, rest) if command.startswith("/") else self._check(player=user, name=text)

    def _settle(self, user: int, command: str, rest: str) -> str:
        state = self.referee.call("GET", f"/games/{self.game['id']}", self.game["token"])
        last, dispute = state["last_answer"], state["dispute"]
        if dispute and command in ("/yes", "/no"):
            vote = {"player": user, "accept": command == "/yes"}
            return str(self._post(f"/disputes/{dispute['id']}/votes", vote)["state"]["message"])
        if last and command == "/dispute":
            return str(self._post("/disputes", {"game": state["id"], "answer": last["id"]})["state"]["message"])
        if last and command == "/pick":
            return self._check(person=_picked(last["candidates"], rest)["id"], instead_of=last["id"])
        if last and command in ("/accept", "/refuse"):
            return self._move(type="award" if command == "/accept" else "refuse", answer=last["id"])
        raise RefusedError(f"{command} does nothing now.")

    def _check(self, **said: object) -> str:
        reply = self._post("/check", {"game": self.game["id"], **said})
        if reply["standing"] != "undecided":
            return str(reply["state"]["message"])
        people = [f"{person['name']} {person['description']}".strip() for person in reply["candidates"]]
        return "\n".join([reply["message"], *(_numbered("/pick", people) or ["/accept /refuse"])])

    def _rulings(self, forget: str) -> str:
        path, language, token = f"/houses/{self.house['id']}/rulings", f"?language={self.language}", self.house["token"]
        rulings = self.referee.call("GET", path + language, token)["rulings"]
        if forget:
            ruling = _picked(rulings, forget)
            self.referee.call("DELETE", f"{path}/{ruling['id']}{language}", token)
            rulings.remove(ruling)
        return "\n".join(_numbered("/forget", [ruling["message"] for ruling in rulings])) or "No rulings."

    def _move(self, **move: object) -> str:
        return str(self._post(f"/games/{self.game['id']}/moves", move)["message"])

    def _post(self, path: str, body: object) -> Any:
        return self.referee.post(path, body, self.game["token"])


def _numbered(command: str, lines: list[str]) -> list[str]:
    return [f"{command} {number}: {line}" for number, line in enumerate(lines, 1)]


def _picked(offered: list[Any], number: str) -> Any:
    if not (number.isdecimal() and 1 <= int(number) <= len(offered)):
        raise RefusedError("Give one of the numbers in the list.")
    return offered[int(number) - 1]


def main(url: str = "http://127.0.0.1:8000", language: str = "en") -> None:
    chat = Chat(Referee(url), language)
    for line in sys.stdin:
        user, _, text = line.strip().partition(" ")
        try:
            print(chat.hear(int(user), text) if user.isdecimal() else "Begin with your id: 101 /new", flush=True)
        except RefusedError as refusal:
            print(refusal, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:3])
