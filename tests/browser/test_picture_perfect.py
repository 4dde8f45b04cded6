import io
import re

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.test_russian import SHOWN

SIZE = (3000, 2000)
GUEST, STAR, FAR, NEAR = (900, 1000), (1500, 1000), (2700, 1000), (1500, 600)


def photo_file(turned=False):
    """Upright, it has a green face at GUEST. `turned` stores it on its side, as phones do."""
    image, exif, data = Image.new("RGB", SIZE, "steelblue"), Image.Exif(), io.BytesIO()
    for point in (GUEST, STAR, FAR, NEAR):
        ImageDraw.Draw(image).circle(point, 180, "lime" if point == GUEST else "wheat")
    if turned:
        image = image.transpose(Image.Transpose.ROTATE_90)
        exif[ExifTags.Base.Orientation] = 6
    image.save(data, "JPEG", exif=exif)
    return {"name": "party.jpg", "mimeType": "image/jpeg", "buffer": data.getvalue()}


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def place(page, piece, row, column):
    press(page, piece, f"Row {row}, column {column}: empty")


def open_photo(page, **options):
    page.goto("/picture-perfect#picture")
    page.get_by_label("Choose a photo").set_input_files(photo_file(**options))
    expect(page.get_by_alt_text("Your guests")).to_be_visible()


def tap_faces(page, *points):
    image = page.get_by_alt_text("Your guests")
    shown = image.bounding_box()["width"] / SIZE[0]
    for x, y in points:
        image.tap(position={"x": x * shown, "y": y * shown})


def expect_verdict(page, word, reason):
    status = page.get_by_role("status")
    expect(status.locator(".message")).to_contain_text(reason)
    expect(status.locator(".verdict-banner")).to_have_text(word)


def test_the_first_page_links_here(phone):
    phone.goto("/")
    phone.locator("a[href^='/picture-perfect']:visible").first.tap()
    expect(phone.get_by_role("heading", name="Movie Star")).to_be_visible()


def test_speak_with_follows_the_guests_as_they_are_placed_and_turned(phone, assert_accessible):
    phone.goto("/picture-perfect")
    assert_accessible(phone)
    place(phone, "Man", 1, 2)
    press(phone, "a woman")
    place(phone, "Woman", 2, 2)
    expect_verdict(phone, "Unsure", "the direction that Man 1 faces was not given")
    press(phone, "Row 1, column 2: Man 1, has the card", "Back")
    expect_verdict(phone, "Yes", "Woman 2, a woman")
    man, woman = (phone.get_by_role("button", name=name).bounding_box() for name in ("Man 1", "Woman 2"))
    assert woman["y"] < man["y"]
    press(phone, "Front")
    expect_verdict(phone, "No", "the edge of the floor")
    press(phone, "Right")
    place(phone, "Duo", 1, 3)
    expect_verdict(phone, "Unsure", "whose sex was not given")
    press(phone, "Both")
    expect_verdict(phone, "Yes", "Duo 3")
    assert_accessible(phone)
    press(phone, "Remove")
    expect_verdict(phone, "No", "an empty space")


def test_the_floor_works_by_keyboard(phone):
    phone.goto("/picture-perfect")
    phone.get_by_role("button", name="Row 1, column 1").focus()
    for key in ("Enter", "ArrowUp", "Enter", "ArrowDown", "Enter", "Tab", "Tab", "Tab", "Tab", "Enter"):
        phone.keyboard.press(key)
    expect_verdict(phone, "Yes", "to the back, Man 1 faces Man 2")
    expect(phone.get_by_role("button", name="Back", exact=True)).to_be_focused()


@pytest.mark.parametrize("turned", [False, True])
def test_a_photo_that_is_shown_smaller_is_measured_upright_in_its_own_pixels(phone, turned):
    open_photo(phone, turned=turned)
    image = phone.get_by_alt_text("Your guests")
    shown = Image.open(io.BytesIO(image.screenshot())).convert("RGB")
    assert shown.width < SIZE[0] / 8
    red, green, _ = shown.getpixel([value * shown.width // SIZE[0] for value in GUEST])
    assert red < 50 < 200 < green

    tap_faces(phone, GUEST, STAR, FAR)
    expect_verdict(phone, "Yes", "than Guest 3's face is")
    labels = [int(text) for text in phone.locator("#photo-lines text").all_text_contents()]
    assert sorted(labels) == pytest.approx([600, 1200], abs=15)
    mark, line = (phone.locator(part).first.bounding_box() for part in (".face", "#photo-lines .own"))
    across = image.bounding_box()["x"] + GUEST[0] * shown.width / SIZE[0]
    assert [mark["x"] + mark["width"] / 2, line["x"]] == pytest.approx([across, across], abs=4)


def test_a_covered_face_stops_competing_and_only_positions_leave_the_phone(phone, assert_accessible):
    sent = []
    phone.on("request", lambda request: sent.append(request))
    phone.goto("/picture-perfect#picture")
    assert_accessible(phone)
    open_photo(phone)
    tap_faces(phone, GUEST, STAR, NEAR)
    expect_verdict(phone, "No", "Guest 3's face is nearer")
    press(phone, "Covered")
    expect_verdict(phone, "Yes", "only Guest 1")
    phone.get_by_text("Evidence").tap()
    expect(phone.get_by_text("so it does not compete")).to_be_visible()
    assert_accessible(phone)
    bodies = [request.post_data_json for request in sent if request.method != "GET"]
    assert {key for body in bodies for guest in body["guests"] for key in guest["photo"][0]} == {"x", "y", "visible"}
    assert max(len(request.url) + len(request.post_data or "") for request in sent) < 500


def test_two_taps_make_one_duo_and_roles_can_be_swapped(phone):
    open_photo(phone)
    tap_faces(phone, GUEST, STAR)
    press(phone, "Duo")
    tap_faces(phone, NEAR, FAR)
    expect_verdict(phone, "Unsure", "only one half of the duo")
    press(phone, "Has the card")
    expect_verdict(phone, "No", "Guest 1's face is nearer to Guest 2's face than Duo 3's second face")


def test_faces_can_be_marked_by_keyboard(phone):
    open_photo(phone)
    for keys in (["Shift+ArrowLeft"] * 2, []):
        phone.get_by_role("button", name="Add a mark").press("Enter")
        for key in keys:
            phone.keyboard.press(key)
    expect_verdict(phone, "Yes", "300 px")


def test_a_file_that_is_no_picture_is_refused_and_the_marks_stay(phone):
    open_photo(phone)
    tap_faces(phone, GUEST)
    phone.get_by_label("Choose a photo").set_input_files(photo_file() | {"buffer": b"not a picture"})
    expect(phone.get_by_role("alert")).to_contain_text("cannot show party.jpg")
    tap_faces(phone, STAR)
    expect_verdict(phone, "Yes", "only Guest 1")


def test_a_lost_connection_hides_the_old_verdict_and_loses_no_guest(phone):
    phone.goto("/picture-perfect")
    place(phone, "Plant", 1, 1)
    expect_verdict(phone, "No", "no neighbour is a man")
    phone.context.set_offline(True)
    place(phone, "Man", 1, 2)
    expect(phone.get_by_role("status")).to_have_text(re.compile("^The referee's server cannot be reached"))
    phone.context.set_offline(False)
    press(phone, "Try again")
    expect_verdict(phone, "Yes", "Man 2")


def test_a_late_reply_does_not_replace_a_newer_one(phone):
    held = []
    phone.goto("/picture-perfect")
    phone.route("**/check?*", lambda route: held.append(route), times=1)
    place(phone, "Plant", 1, 1)
    place(phone, "Man", 1, 2)
    expect_verdict(phone, "Yes", "Man 2")
    with phone.expect_event("requestfinished"):
        held[0].continue_()
    press(phone, "Dog")
    expect_verdict(phone, "Yes", "Man 2")


def test_the_set_up_keeps_its_draw_when_the_cards_are_counted_and_shows_markup_as_text(phone, assert_accessible):
    phone.goto("/picture-perfect")
    phone.get_by_role("link", name="Set-up").tap()
    phone.get_by_label("Players").select_option("5")
    phone.get_by_label("Guests, one on each line").fill("\n".join(f"<b>{number}</b>" for number in range(14)) + "\n\n")
    press(phone, "Draw the guests to take out")
    drawn = phone.locator(".envelopes li")
    expect(drawn).to_have_text([re.compile(r"^<b>\d+</b>$")] * 3)
    before = drawn.all_text_contents()
    press(phone, "4")
    expect(phone.get_by_role("status")).to_contain_text("Take out 8 more")
    expect(phone.get_by_role("status")).to_contain_text("5-6 player expansion")
    assert drawn.all_text_contents() == before
    assert_accessible(phone)


def test_mixed_boxes_need_no_names_and_no_count(phone):
    phone.goto("/picture-perfect#set-up")
    phone.get_by_label("already mixed").check()
    press(phone, "Draw the guests to take out")
    expect(phone.get_by_role("status")).to_contain_text("the 17 guests in a row")
    expect(phone.get_by_role("status")).not_to_contain_text("How many")


def test_the_action_cards_are_explained(phone, assert_accessible):
    phone.goto("/picture-perfect#cards")
    expect(phone.get_by_role("heading", level=3)).to_have_text(["Autograph", "Gossip", "Autobiography"])
    assert_accessible(phone)


def test_the_set_up_and_its_draw_outlast_a_reload(phone):
    phone.goto("/picture-perfect#set-up")
    form, plan = phone.locator("#set-up-form"), phone.locator("#plan")
    expect(phone.locator("#action-cards")).not_to_be_empty()
    form.get_by_role("combobox").select_option("5")
    form.get_by_role("button").tap()
    expect(plan.locator(".envelopes li")).to_have_count(3)
    drawn = plan.text_content()
    phone.reload()
    expect(plan).to_have_text(drawn)
    expect(form.get_by_role("combobox")).to_have_value("5")


def test_no_screen_shows_english_to_a_russian_phone(new_phone, assert_accessible):
    phone = new_phone(locale="ru-RU")

    def reads(text):
        expect(phone.get_by_text(text).filter(visible=True).first).to_be_visible()
        assert re.findall("[A-Za-z]+", phone.evaluate(SHOWN)) == []

    phone.goto("/picture-perfect")
    press(phone, "Ряд 1, столбец 2: пусто", "Вправо", "Дуэт", "Ряд 1, столбец 3: пусто")
    reads("Мужчина 1 смотрит вправо, а там Дуэт 2")
    assert_accessible(phone)
    phone.get_by_role("link", name="Снимок").tap()
    phone.get_by_label("Выбрать снимок").set_input_files(photo_file() | {"name": "пусто", "buffer": b"-"})
    reads("Браузер не может показать")
    phone.get_by_label("Выбрать снимок").set_input_files(photo_file())
    for x in (50, 150, 170):
        phone.get_by_alt_text("Ваши гости").tap(position={"x": x, "y": 100})
    press(phone, "Закрыто")
    reads("Выполнено")
    phone.get_by_role("link", name="Начало").tap()
    for guests, said in (("Аня, Боря", "Сейчас в списке: 2"), ("", "В этот раз не играют")):
        phone.get_by_label("Гости, по одному в строке").fill(guests)
        press(phone, "Разыграть, кого убрать")
        reads(said)
    drawn = phone.locator(".envelopes li").all_text_contents()
    phone.get_by_role("link", name="Карты").tap()
    reads("Автограф")
    press(phone, "English")
    expect(phone.locator(".envelopes li")).to_have_text([name.replace("Гость", "Guest") for name in drawn])
