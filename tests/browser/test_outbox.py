"""Two phones' outboxes and the server, under any order of answers, decisions, lost replies and reloads."""

from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

RIG = Path(__file__).with_name("outbox_rig.js").read_text(encoding="utf-8")
NAMES = ["Theodore Roosevelt", "Roosevelt", "Teddy Roosevelt", "Mark Twain", "Zorp Quibblewick", "Richard Wagner"]
PLAYERS = ["Ann", "Bob"]
STEPS = (
    ["enter"] * 4
    + ["deliver"] * 3
    + ["accept", "refuse", "lose_reply"] * 2
    + ["lose_request", "reload", "poll", "next_card"]
)

scripts = st.lists(st.tuples(st.integers(0, 1), st.sampled_from(STEPS), st.integers(0, 5)), min_size=12, max_size=24)


def test_each_entry_has_one_outcome_nobody_counts_twice_and_all_phones_agree(new_phone):
    phones, reached = [new_phone(hurried=False), new_phone(hurried=False)], set()
    for phone in phones:
        phone.goto("/health")
    http = phones[0].request

    def step(phone, name, index=0):
        return phone.evaluate("([name, index]) => rig.step(name, index)", [name, index])

    @settings(max_examples=20, phases=[Phase.generate])
    @given(players=st.sampled_from([PLAYERS, []]), script=scripts)
    def play(players, script):
        game = http.post("/games", data={"players": players, "printed": True}).json()
        path, headers = f"/games/{game['id']}", {"Authorization": f"Bearer {game['token']}"}

        def next_card():
            for move in (
                {"type": "time_up"},
                {"type": "open", "deck": "letter", "card": "R"},
                {"type": "open", "deck": "fact", "card": "Owned a parrot"},
            ):
                http.post(f"{path}/moves", data=move, headers=headers)

        next_card()
        for phone in phones:
            phone.evaluate(RIG, game | {"names": NAMES, "players": PLAYERS, "cards": {"letter": "R"}})
        for phone, name, index in script:
            next_card() if name == "next_card" else step(phones[phone], name, index)
        for phone in phones:
            step(phone, "drain")
        seen = [step(phone, "poll") for phone in phones]

        state = http.get(path, headers=headers).json()
        answers = [
            entry["now"] for entry in http.get(f"{path}/log", headers=headers).json()["entries"] if "now" in entry
        ]
        assert [(phone["state"], phone["writes"]) for phone in seen] == [(state, 0)] * 2
        outcomes = [answer["entry_key"] for answer in answers] + [key for phone in seen for key in phone["turned_away"]]
        assert sorted(outcomes) == sorted(key for phone in seen for key in phone["entered"])
        accepted = [(answer["person"] or answer)["name"] for answer in answers if answer["standing"] == "accepted"]
        assert sorted(set(accepted)) == sorted(accepted) == sorted(person["name"] for person in state["used"])
        reached.update(answer["standing"] for answer in answers)
        reached.update("turned away" for phone in seen if phone["turned_away"])

    play()
    assert reached >= {"accepted", "refused", "wrong", "undecided", "turned away"}
