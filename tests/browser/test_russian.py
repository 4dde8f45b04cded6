"""A table that knows no English plays a game."""

import re

from playwright.sync_api import expect

from tests.browser.referee import Referee

# Quotations and the free text of notes stay as written, and another language is offered in that language.
SHOWN = """() => {
    const page = document.documentElement.cloneNode(true);
    for (const part of page.querySelectorAll("noscript, .evidence, button[lang]")) part.remove();
    const labels = [...page.querySelectorAll("*")].flatMap((part) =>
        ["aria-label", "placeholder", "title", "alt"].map((name) => part.getAttribute(name) ?? ""));
    return [page.textContent, ...labels].join(" ");
}"""


def test_the_page_follows_the_phones_language_until_it_is_switched(new_phone):
    referee = Referee(new_phone(locale="ru-RU"))
    referee.sees("Какие карты открыты?")
    assert referee.page.evaluate("async () => (await document.fonts.load('600 1rem Nunito', 'Ёж')).length") == 1
    referee.tap("English")
    referee.sees("Which cards are open?")
    referee.page.reload()
    expect(referee.page.locator("html")).to_have_attribute("lang", "en")
    referee.tap("Русский")
    referee.sees("Названо 0 имён")


def test_a_game_with_a_dispute_shows_no_english(new_phone, assert_accessible):
    referee = Referee(new_phone(locale="ru-RU"))
    page, tap = referee.page, referee.tap

    def reads(text, phone=referee):
        phone.sees(text)
        assert re.findall("[A-Za-z]+", phone.page.evaluate(SHOWN)) == []

    def say(player, name):
        tap(player)
        page.get_by_role("textbox", name="Имя").fill(name)
        page.keyboard.press("Enter")

    def turn(deck, card):
        tap(re.compile(f"^{deck}"))
        reads(card)
        tap(re.compile(f"^{card}"), referee.sheet)
        reads("Кто подходит?")

    reads("Играем по встроенной базе.")
    tap("Игра")
    for player in ("Аня", "Боря", "Катя"):
        page.get_by_label("Имя игрока").fill(player)
        page.keyboard.press("Enter")
    page.get_by_role("radio", name="Из коробки").check()
    reads("Кто играет?")
    tap("Начать игру")
    reads("Аня открывает карту")
    katya = Referee(new_phone(locale="ru-RU"), referee.invitation)
    reads("Чей это телефон?", katya)
    katya.tap("Катя", katya.sheet)

    turn("Род занятий", "Писатель")
    say("Аня", "Рузвельт")
    reads("Кто именно?")
    say("Катя", "Зюзя Пупырчатый")
    reads("Неясно")
    say("Боря", "Александр Пушкин")
    reads("Да · Боря")
    assert_accessible(page)
    verdict = page.get_by_role("article")
    for opener, text in {"Почему": "Доказательства", "Другой человек": "Кто имелся в виду?"}.items():
        tap(opener, verdict)
        reads(text)
        tap("Закрыть")
    turn("Буква", "П")
    say("Аня", "Пушкин")
    reads("уже был назван")

    tap("Меню игры")
    reads("Закончить досрочно")
    tap("Все ответы")
    reads("Рузвельт")
    tap("Спор", referee.sheet.get_by_role("listitem").nth(1))
    reads("1 открытая позже карта")
    tap(re.compile("^О фактах"))
    for phone in (referee, katya):
        reads("Мнение судьи", phone)
    katya.tap("Нет")
    for phone in (referee, katya):
        reads("Голосованием отклонён ответ", phone)
    tap("Отменить")
    reads("Отменено")
    tap("Сдаться")
    reads("Кто сдаётся?")
    tap("Все")
    reads("Боря забирает 1 карту.")
    for name in ("Меню игры", "Закончить досрочно", "Закончить"):
        tap(name)
    reads("Побеждает Боря!")
