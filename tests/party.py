"""Playing a game through the API, as a frontend would."""

PLAYERS = ["Ann", "Bob", "Cat"]
PRINTED = {"letter": "M", "activity": "Writer, Poet", "fact": "Owned a parrot", "country": "France"}
M = {"letter": "M"}


def expect(response, status):
    assert response.status_code == status, response.text
    if status >= 400:
        assert response.headers["Content-Type"] == "application/problem+json"
    return response.json() if callable(response.json) else response.json


class Party:
    """`client` is a Flask test client or a `tests.servers.Server`. Each call asserts its `status`."""

    def __init__(self, client, headers=None, **options):
        self.client, self.printed = client, options.get("printed")
        created = expect(client.post("/games", json=options, headers=headers), 201)
        self.id, self.token = created["id"], created["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path, status=200):
        return expect(self.client.get(path, headers=self.headers), status)

    def send(self, path, body, key=None):
        return self.client.post(path, json=body, headers=self.headers | ({"Idempotency-Key": key} if key else {}))

    @property
    def state(self):
        return self.get(f"/games/{self.id}")

    @property
    def log(self):
        return self.get(f"/games/{self.id}/log")["entries"]

    @property
    def used(self):
        return [person["name"] for person in self.state["used"]]

    @property
    def hands(self):
        return {player["name"]: sum(player["cards"].values()) for player in self.state["players"]}

    def move(self, type, status=200, key=None, **fields):
        return expect(self.send(f"/games/{self.id}/moves", {"type": type, **fields}, key), status)

    def open(self, deck="letter", status=200):
        return self.move("open", status, deck=deck, card=PRINTED[deck] if self.printed else None)

    def say(self, player, name, status=200, key=None, **fields):
        return expect(self.send("/check", {"game": self.id, "player": player, "name": name, **fields}, key), status)

    def win(self, player, *decks):
        """The player is awarded a card of each deck in turn."""
        for deck in decks:
            self.open(deck)
            state = self.move("award", player=player)
        return state

    def fail(self, deck, times=1):
        for _ in range(times):
            self.open(deck)
            state = self.move("time_up")
        return state

    def dispute(self, reply, status=201, key=None, **fields):
        return expect(self.send("/disputes", {"game": self.id, "answer": reply["answer"], **fields}, key), status)

    def vote(self, dispute, player, accept, status=200, key=None):
        return expect(self.send(f"/disputes/{dispute['id']}/votes", {"player": player, "accept": accept}, key), status)

    def close(self, dispute, status=200, key=None):
        return expect(self.send(f"/disputes/{dispute['id']}/close", None, key), status)

    def rule(self, reply, accept, **fields):
        """Dispute the answer, and let one voter decide it."""
        dispute = self.dispute(reply, **fields)
        voted = self.vote(dispute, dispute["voters"][0], accept)
        return self.close(dispute) if voted["status"] == "open" else voted


class House:
    def __init__(self, client):
        created = expect(client.post("/houses"), 201)
        self.client, self.id, self.token = client, created["id"], created["token"]
        self.headers, self.path = {"Authorization": f"Bearer {self.token}"}, f"/houses/{self.id}/rulings"

    def game(self, **options):
        return Party(self.client, self.headers, house=self.id, **options)

    def check(self, name, cards=M, **fields):
        """In a new game."""
        return self.game().say(None, name, cards=cards, **fields)

    def accept(self, name, cards=M):
        game = self.game()
        game.move("award", answer=game.say(None, name, cards=cards)["answer"])
        return game

    def vote(self, name, accept, cards=M, **fields):
        game = self.game()
        game.rule(game.say(None, name, cards=cards), accept, voters=["Ann"], **fields)
        return game

    @property
    def rulings(self):
        return expect(self.client.get(self.path, headers=self.headers), 200)["rulings"]

    def forget(self, ruling):
        assert self.client.delete(f"{self.path}/{ruling['id']}", headers=self.headers).status_code == 204


def on_the_table(state):
    """What an undo must restore."""
    fields = "phase leader open left discarded players used last_turn tiebreak winner winners gave_up"
    return {field: state[field] for field in fields.split()}
