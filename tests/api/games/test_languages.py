import re

from tests.party import M, Party, expect
from verifier.language import ENGLISH

PLAYERS = ["Аня", "Боря", "Катя"]


def is_russian(text):
    return bool(re.search("[а-я]", text)) and not re.search("[A-Za-z]{2}", text.replace("Mark Twain", ""))


def test_a_check_is_in_the_language_that_the_body_or_the_query_names(client):
    body = {"name": "Twain", "cards": M}
    assert is_russian(client.post("/check", json=body | {"language": "ru"}).json["message"])
    assert is_russian(client.post("/check?language=ru", json=body).json["message"])
    assert is_russian(client.get("/check?name=Twain&letter=M&language=ru-RU").json["message"])
    for language in ("tlh", None, 7):
        assert client.post("/check", json=body | {"language": language}).json == client.post("/check", json=body).json


def test_a_games_language_picks_its_letters_and_is_the_default_for_its_replies(client):
    party = Party(client, players=PLAYERS, language="ru")
    state = party.open()
    assert re.fullmatch("[А-Я]", state["open"]["letter"]["text"])
    reply = party.say("Боря", "Некто Никакой")
    dispute = party.dispute(reply)
    texts = [state["message"], reply["message"], dispute["message"], party.move("undo", 409)["detail"]]
    texts += [party.close(dispute)["message"], *(entry["message"] for entry in party.log)]
    assert [text for text in texts if not is_russian(text)] == []
    assert party.move("pause", language=ENGLISH)["message"].startswith("The clock is stopped.")


def test_a_stored_answer_is_read_in_any_language_and_each_has_its_etag(asked):
    asked.say("Bob", "Twain")
    path, get = f"/games/{asked.id}", asked.client.get
    english, russian = (get(path + query, headers=asked.headers) for query in ("", "?language=ru"))
    assert is_russian(russian.json["last_answer"]["check"]["message"])
    assert is_russian(asked.get(f"{path}/log?language=ru")["entries"][-1]["check"]["message"])
    statuses = [
        get(f"{path}?language=ru", headers=asked.headers | {"If-None-Match": held.headers["ETag"]}).status_code
        for held in (english, russian)
    ]
    assert statuses == [200, 304]


def test_a_dispute_with_no_game_keeps_its_language(client):
    body = {"name": "Twain", "cards": M, "voters": ["Аня"], "language": "ru"}
    dispute = expect(client.post("/disputes", json=body), 201)
    path, headers = f"/disputes/{dispute['id']}", {"Authorization": f"Bearer {dispute['token']}"}
    assert is_russian(client.get(path, headers=headers).json["message"])
    assert client.post(f"{path}/close", json={"language": "en"}, headers=headers).json["message"].startswith("The vote")


def test_what_a_table_can_get_wrong_is_said_in_its_language(client):
    for players in (["Аня", "аня"], ["Аня", "\u200b"], list(range(21))):
        assert is_russian(expect(client.post("/games", json={"players": players, "language": "ru"}), 422)["detail"])
    assert is_russian(expect(client.get("/check/cards?letter=Щч&language=ru"), 422)["detail"])


def test_the_cards_are_listed_in_a_language_with_its_own_letters(client):
    english, russian = (client.get(f"/cards?language={language}").json for language in ("en", "ru"))
    assert [card["id"] for card in russian["fact"]] == [card["id"] for card in english["fact"]]
    assert all(re.fullmatch("[А-Я]", card["text"]) for card in russian["letter"])
