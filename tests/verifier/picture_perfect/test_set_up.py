import pytest

from verifier.errors import InvalidInputError
from verifier.picture_perfect import plan_set_up

ALL = [f"Name {letter}" for letter in "ABCDEFGHIJKLMNOPQ"]
BASE = ALL[:14]


def plan(players=4, guests=BASE, mixed=False, pictured=None, seed=1):
    return plan_set_up(players, guests, mixed=mixed, pictured=pictured, seed=seed)


def steps(**changes):
    return " ".join(plan(**changes).steps)


@pytest.mark.parametrize(("guests", "mixed"), [(BASE, False), (ALL, True)])
def test_any_three_different_guests_may_be_taken_out(guests, mixed):
    draws = [plan(guests=guests, mixed=mixed, seed=seed).remove for seed in range(100)]
    assert {len(set(draw)) for draw in draws} == {3}
    assert {name for draw in draws for name in draw} == set(guests)


def test_a_seed_keeps_the_draw_whatever_the_order_or_the_count_of_cards():
    assert plan().remove == plan(guests=BASE[::-1], pictured=5).remove != plan(seed=2).remove


def test_a_first_game_asks_how_many_cards_pictured_the_three():
    assert "How many cards" in steps()
    assert "How many cards" not in steps(pictured=4)
    assert plan().pictured_choices == (3, 4, 5, 6)


@pytest.mark.parametrize(("pictured", "further"), [(3, 9), (4, 8), (6, 6)])
def test_further_cards_go_until_twelve_are_gone(pictured, further):
    assert f"Take out {further} more preference cards, unseen" in steps(pictured=pictured)


def test_only_a_first_game_adds_the_new_cards_and_the_stars():
    assert "12 new preference cards" in steps()
    assert "three stars" in steps()
    mixed = steps(guests=ALL, mixed=True)
    assert "three preference cards in each" in mixed
    assert "12" not in mixed
    assert "stars" not in mixed


@pytest.mark.parametrize(("players", "cards"), [(2, "2"), (3, "3-4"), (4, "3-4"), (5, "5-6"), (6, "5-6")])
@pytest.mark.parametrize("mixed", [False, True])
def test_the_action_cards_go_by_player_count_and_five_need_another_expansion(players, cards, mixed):
    text = steps(players=players, mixed=mixed)
    assert f"two exchange cards and the one auction card for {cards} players" in text
    assert ("player expansion" in text) == (players >= 5)


def test_without_names_the_envelopes_are_drawn_by_number():
    drawn = {name for seed in range(100) for name in plan(guests=None, mixed=True, seed=seed).remove}
    assert drawn == {f"Guest {number}" for number in range(1, 18)}


def test_a_short_list_is_pointed_out():
    assert "only 13 of the 14" in steps(guests=BASE[1:])
    assert "Check your list" not in steps()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 1}, "2 to 6"),
        ({"players": 7}, "2 to 6"),
        ({"pictured": 2}, "3 to 6"),
        ({"pictured": 7}, "3 to 6"),
        ({"guests": BASE[:2]}, "at least three"),
        ({"guests": ALL}, "14 base guests"),
        ({"guests": ["O’Hara", "Bob", " o'hara"]}, "listed twice"),
        ({"guests": ["Ann", "Bob", " "]}, "empty"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InvalidInputError, match=cause):
        plan(**changes)
