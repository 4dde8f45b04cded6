"""Random play, with the rules' invariants checked after every step."""

import json
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from cache.games import SqlGameStore
from tests.party import PLAYERS, on_the_table
from verifier.errors import RuleViolationError
from verifier.game.claims import Claim
from verifier.game.events import Options
from verifier.game.views import state_json

players = st.sampled_from(PLAYERS)
names = st.sampled_from(["Twain", "Samuel Clemens", "Mann", "Einstein", "Ronaldo", "Nobody Much", "Miss Marple"])


class Play(RuleBasedStateMachine):
    def __init__(self, host, reached):
        super().__init__()
        self.host, self.reached, self.answers, self.undoable = host, reached, [], []

    @initialize(seed=st.integers(0, 9), decks=st.sampled_from([3, 4]), facts_gone=st.sampled_from([0, 22, 23, 24]))
    def start(self, seed, decks, facts_gone):
        self.game, self.token = self.host.start(PLAYERS, Options(decks=decks), seed)
        for _ in range(facts_gone):
            self.act(lambda visit: visit.open_card("fact"))
            self.act(lambda visit: visit.signal("time_up"))

    @property
    def state(self):
        return json.loads(state_json(self.game))

    def act(self, move):
        before, history, rulings = self.state, self.game.history, self.game.table.rulings
        with suppress(RuleViolationError):
            self.game = move(self.host.enter(self.game.id, self.token))
        after = self.state
        assert self.host.store.head(self.game.id).version == after["version"] >= before["version"]
        moved_on = (after["open"], after["phase"]) != (before["open"], before["phase"])
        assert after["quest"] == before["quest"] + moved_on
        if self.game.history and self.game.history.before is history:
            self.undoable.append((on_the_table(before), rulings))
        elif self.game.history is not history:
            assert (on_the_table(after), self.game.table.rulings) == self.undoable.pop()
        else:
            assert (on_the_table(after), self.game.table.rulings) == (on_the_table(before), rulings)
        if after["last_answer"]:
            self.answers.append(after["last_answer"]["id"])
        self.reached.update(
            [after["phase"], after["tiebreak"] and "tiebreak", (after["last_dispute"] or {}).get("status")]
        )

    @precondition(lambda self: self.state["can_open"])
    @rule(data=st.data())
    def open_card(self, data):
        deck = data.draw(st.sampled_from(self.state["can_open"]))
        self.act(lambda visit: visit.open_card(deck))
        assert deck in self.state["open"]

    @rule(player=players, name=names, tied=st.lists(players, max_size=1))
    def answer(self, player, name, tied):
        self.act(lambda visit: visit.answer(Claim(name, player=player, tied_with=tied)))

    @rule(player=players, name=st.none() | names)
    def award(self, player, name):
        self.act(lambda visit: visit.award(Claim(name, player=player)))

    @rule(player=st.none() | players)
    def give_up(self, player):
        self.act(lambda visit: visit.give_up(player))

    @rule(kind=st.sampled_from(["time_up", "undo", "pause", "resume", "finish"]))
    def signal(self, kind):
        self.act(lambda visit: visit.signal(kind))

    @precondition(lambda self: self.answers)
    @rule(data=st.data(), dispute=st.sampled_from([None, "facts", "fame"]))
    def come_back_to_an_answer(self, data, dispute):
        answer = self.answers[data.draw(st.integers(-len(self.answers), -1))]
        self.act(lambda visit: visit.dispute(answer, dispute) if dispute else visit.award(Claim(), answer))

    @precondition(lambda self: self.game.open_ballot)
    @rule(player=players, accept=st.none() | st.booleans())
    def vote_or_close(self, player, accept):
        number = self.game.ballot.number
        self.act(lambda visit: visit.close(number) if accept is None else visit.vote(number, player, accept))

    @invariant()
    def no_card_is_lost_or_doubled(self):
        state = self.state
        if not state["tiebreak"]:
            held = sum(sum(player["cards"].values()) for player in state["players"])
            assert sum(state["left"].values()) + len(state["open"]) + held + state["discarded"] == 24 * len(
                state["left"]
            )

    @invariant()
    def nobody_is_accepted_twice(self):
        used = [person["id"] for person in self.state["used"]]
        assert len(used) == len(set(used))

    def teardown(self):
        if hasattr(self, "game"):
            replayed = SqlGameStore(self.host.store.database).load(self.game.id, self.game.version)
            assert (replayed, state_json(replayed)) == (self.game, state_json(self.game))


def test_random_play_keeps_the_invariants(services):
    reached = set()
    run(lambda: Play(services.games, reached), settings=settings(max_examples=60, stateful_step_count=50))
    assert reached >= {"over", "tiebreak", "accepted", "rejected"}
