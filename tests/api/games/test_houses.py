"""Who may do what with a house."""

import pytest

from tests.party import House, M, expect


@pytest.fixture
def house(client):
    house = House(client)
    house.accept("Ethel Mertz")
    return house


def test_only_the_house_token_starts_a_game_in_it_or_opens_its_rulings(client, house):
    guest, ruling = house.game(), house.rulings[0]["id"]
    assert guest.state["house"] == house.id
    for headers, status in (({}, 401), (guest.headers, 403), (House(client).headers, 403)):
        expect(client.post("/games", json={"house": house.id}, headers=headers), status)
        expect(client.get(house.path, headers=headers), status)
        expect(client.delete(f"{house.path}/{ruling}", headers=headers), status)
    assert guest.say(None, "Ethel Mertz", cards=M)["verdict"] == "yes"


def test_a_house_cannot_forget_the_ruling_of_another(client, house):
    other = House(client)
    expect(client.delete(f"{other.path}/{house.rulings[0]['id']}", headers=other.headers), 404)
    assert len(house.rulings) == 1


@pytest.mark.parametrize("unknown", ["0" * 16, "0" * 16 + "-r2", "%00"])
def test_an_unknown_house_or_ruling_is_a_404_in_the_readers_language(client, house, unknown):
    expect(client.post("/games", json={"house": unknown}, headers=house.headers), 404)
    expect(client.get(f"/houses/{unknown}/rulings", headers=house.headers), 404)
    refusal = expect(client.delete(f"{house.path}/{unknown}?language=ru", headers=house.headers), 404)
    assert refusal["detail"] == "У этой компании нет такого решения."


def test_the_rulings_come_newest_first_in_pages_and_in_either_language(client, house):
    house.accept("Einstein", {"activity": "writer"})
    page = expect(client.get(f"{house.path}?limit=1&language=ru", headers=house.headers), 200)
    assert (page["total"], page["full"], len(page["rulings"])) == (2, False, 1)
    assert page["rulings"][0]["message"].endswith("Albert Einstein подходит под «Писатель, поэт».")
    assert client.get(f"{house.path}?offset=1", headers=house.headers).json["rulings"] == house.rulings[1:]


def test_new_houses_share_the_limit_of_new_games_and_a_repeat_gets_the_first_one(client):
    def post(path, key):
        return client.post(path, headers={"Idempotency-Key": key}, environ_base={"REMOTE_ADDR": "192.0.2.1"})

    first = expect(post("/houses", "first"), 201)
    assert {post("/games", str(number)).status_code for number in range(59)} == {201}
    assert (post("/houses", "first").json, post("/houses", "second").status_code) == (first, 429)
    expect(client.get(f"/houses/{first['id']}/rulings", headers={"Authorization": f"Bearer {first['token']}"}), 200)
