import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verifier.cards.records import judged, notes, place, record, verdict, wikidata, wikipedia
from verifier.cards.name_parts import initial, parts_of


def letters(*records, among="ABCDEFGHIJKLMNOPQRSTUVWXYZ", name="Ada Quill"):
    """The letters that fit, and those left in doubt."""
    verdicts = {letter: verdict("letter", letter, *records, name=name) for letter in among}
    return tuple("".join(letter for letter in among if verdicts[letter] == kind) for kind in ("yes", "unsure"))


@pytest.mark.parametrize(
    ("names", "fit", "doubtful"),
    [
        ({"usual": "Émile Zola"}, "EZ", ""),
        ({"usual": "Vincent van Gogh"}, "GV", ""),
        ({"usual": "Osama bin Laden"}, "BLO", ""),
        ({"usual": "Jeanne d'Albret"}, "ADJ", ""),
        ({"usual": "Bashar al-Assad"}, "AB", ""),
        ({"usual": "Daniel Day-Lewis"}, "DL", ""),
        ({"usual": "Ban Ki-moon"}, "BK", "M"),
        ({"usual": "Sir Walter Raleigh"}, "RW", ""),
        ({"usual": "Carole King"}, "CK", ""),
        ({"usual": "Sammy Davis Jr."}, "DS", ""),
        ({"usual": "Sammy Davis, Jr."}, "DS", ""),
        ({"usual": "Peter the Great", "alias": "Peter I", "dynasty": "House of Romanov"}, "GPR", ""),
        ({"usual": "Anne of Cleves"}, "A", "C"),
        ({"usual": "Harry S. Truman"}, "HT", "S"),
        ({"usual": "Malcolm X", "pseudonym": "Malcolm X"}, "MX", ""),
        ({"usual": "Paul McCartney", "birth": "James Paul McCartney"}, "JMP", ""),
        ({"usual": "Elvis Presley", "birth": "Elvis Aaron Presley", "given": ("Elvis", "Aaron")}, "EP", ""),
        ({"usual": "Anton Chekhov", "alias": "Anton Pavlovich Chekhov"}, "AC", ""),
        ({"usual": "Lady Gaga", "pseudonym": "Lady Gaga", "birth": "Stefani Germanotta"}, "GLS", ""),
        ({"usual": "Abel Tesfaye", "pseudonym": "The Weeknd"}, "ATW", ""),
        ({"usual": "Erwin Rommel", "nickname": "the Desert Fox"}, "DEFR", ""),
        ({"usual": "Abraham Lincoln", "alias": ("President Lincoln", "16th president")}, "AL", ""),
        (
            {"usual": "Louis XIV", "alias": ("Louis Xiv", "King", "King of France Louis XIV"), "dynasty": "Bourbon"},
            "BL",
            "F",
        ),
        ({"usual": "Ada Quill", "full": "Ada Wilma Quill KG PCc"}, "AQ", ""),
        ({"usual": "Francis Bacon (artist)"}, "BF", ""),
        ({"usual": "Ada Byron", "alias": ("QE2", "Sainte Ada", "Lady Lovelace", "Augusta King")}, "AB", "KL"),
    ],
)
def test_which_words_of_a_name_count(names, fit, doubtful):
    assert letters(wikidata(names=names), name=names["usual"]) == (fit, doubtful)


def test_a_source_that_heads_its_entry_with_the_full_name_adds_no_middle_name():
    assert letters(record("wordnet", names={"usual": "Ada Wilma Quill"})) == ("AQ", "")


def test_the_first_of_two_spanish_surnames_is_no_middle_name():
    names = {"usual": "Ada Quill", "birth": "Ada Maria Ruiz Quill"}
    assert letters(wikidata(names=names, P19=place("Málaga", "ES"))) == ("AQ", "R")
    assert letters(wikidata(names=names, P19=place("Leeds", "GB"))) == ("AQ", "")


def test_brackets_in_a_note_mark_the_names_that_do_not_count():
    note = notes(names={"usual": "Pablo Picasso", "full": "Pablo (Diego) Ruiz y Picasso"}, complete=("names",))
    assert letters(note) == ("PR", "")


def test_a_borderline_name_in_a_note_is_left_to_the_table():
    note = notes(names={"usual": "Ada Quill", "pseudonym": "?Ink"}, complete=("names",))
    assert letters(note) == ("AQ", "I")
    assert verdict("fact", "pseudonym", note) == "unsure"


def test_an_alias_that_a_complete_note_lacks_is_left_to_the_table():
    item = wikidata(names={"usual": "Ada Quill", "alias": ("Yada Kuier", "B2")})
    assert letters(item, notes(names={"usual": "Ada Quill"}, complete=("names",))) == ("AQ", "KY")


def test_a_note_that_is_not_complete_on_names_gives_no_no():
    assert verdict("letter", "Z", notes(names={"usual": "Ada Quill"})) == "unsure"


@pytest.mark.parametrize(("trade", "expected"), [("physicist", "no"), ("singer", "unsure"), ("king", "unsure")])
def test_a_thin_record_rules_out_a_letter_unless_a_birth_name_or_dynasty_may_be_missing(trade, expected):
    assert verdict("letter", "Z", record("pantheon", names={"usual": "Ada Quill"}, P106=trade)) == expected


def test_a_titled_name_may_hide_a_birth_name():
    assert verdict("letter", "Z", record("pantheon", names={"usual": "Pope Pius III"})) == "unsure"


def test_a_failed_fetch_rules_out_no_letter():
    assert verdict("letter", "Z", record("pantheon", names={"usual": "Ada Quill"}), missing=["statements"]) == "unsure"


@pytest.mark.parametrize(
    "russian", ["Чехов, Антон Павлович", "Антон Павлович Чехов", "Чехов Антон Павлович", "Чехов, Антон (писатель)"]
)
def test_another_script_is_judged_on_the_names_in_it(russian):
    assert letters(wikidata(names={"usual": "Anton Chekhov", "foreign": russian}), among="АЧПС") == ("АЧ", "")


def test_no_name_in_the_script_is_unsure():
    assert verdict("letter", "Ω", wikidata(names={"usual": "Ada Quill"})) == "unsure"


def test_an_alias_counts_only_if_the_article_uses_it():
    item = wikidata(names={"usual": "Ada Quill", "alias": ("Yada Kuier", "Bee Quill")})
    assert letters(item, wikipedia("She was also called Bee Quill.")) == ("ABQ", "KY")


RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ"


def local(**languages):
    return {code: {"usual": (name,)} for code, name in languages.items()}


def test_a_russian_letter_is_judged_on_russian_names_and_any_other_on_the_languages_that_have_it():
    names = local(ru="Евдокимов, Александр Иванович", uk="Євдокимов Олександр Іванович", bg="Бански")
    item = wikidata(names={"usual": "Aleksandr Yevdokimov"}, local_names=names)
    assert letters(item, among=RUSSIAN + "ЄЇЂ", name="Aleksandr Yevdokimov") == ("АЕЄ", "Ђ")


@pytest.mark.parametrize(
    ("english", "russian", "fit", "doubtful"),
    [
        ({"usual": "Nora Bell"}, None, "БН", ""),
        ({"usual": "Hugh Mann"}, None, "М", "ГУХЮ"),
        ({"usual": "Hugh Mann"}, "Манн, Хью", "МХ", ""),
        ({"usual": "Nora Bell", "birth": "Nora Dobbs"}, "Белл, Нора", "БДН", ""),
        ({"usual": "Nora Bell", "birth": "Nora Ward"}, "Белл, Нора", "БН", "ВУ"),
        ({"usual": "Nora Bell", "nickname": "the Iron Lady"}, "Белл, Нора", "БН", "ЖЛ"),
        ({"usual": "Nora Bell"}, "Белл, Нора Гертруда", "БН", ""),
        ({"usual": "Nora Gertrude Bell"}, "Белл, Нора Гертруда", "БГН", ""),
        ({"usual": "Lady Nora", "pseudonym": "Lady Nora"}, "Леди Нора", "ЛН", ""),
        ({"usual": "Lady Nora Bell"}, "Леди Нора Белл", "БН", ""),
        ({"usual": "Charles the Bold", "dynasty": "Valois"}, "Карл I Смелый", "ВКС", ""),
    ],
)
def test_english_names_fill_the_gaps_where_every_transcription_agrees(english, russian, fit, doubtful):
    item = wikidata(names=english, local_names=local(ru=russian) if russian else {})
    assert letters(item, among=RUSSIAN, name=english["usual"]) == (fit, doubtful)


def test_a_russian_no_needs_the_birth_name_of_a_singer():
    singer = wikidata(names={"usual": "Nora Bell"}, local_names=local(ru="Белл, Нора"), P106="singer")
    assert verdict("letter", "Ж", singer) == "unsure"


def test_names_of_no_known_language_settle_only_what_they_agree_on():
    old = record("pantheon", names={"usual": "Alexander Bell", "foreign": ("Александр Белл", "Олександр Белл")})
    assert letters(old, among="АБО", name="Alexander Bell") == ("АБ", "")


def test_another_language_gives_no_latin_letter():
    assert verdict("letter", "G", wikidata(names={"usual": "John Quill", "foreign": "Giovanni Quill"})) == "no"


def test_a_spelling_that_many_languages_share_is_left_to_the_table():
    spellings = ("Pjotr Chaikovski", "Piotr Chaikovsky", "Petr Chajkovskij")
    assert verdict("letter", "C", wikidata(names={"usual": "Pyotr Tchaikovsky", "foreign": spellings})) == "unsure"


@pytest.mark.parametrize(
    ("word", "letter"), [("Ёлка", "Е"), ("Йосиф", "Й"), ("Øre", "O"), ("Łuk", "L"), ("Όμηρος", "Ο")]
)
def test_initials_drop_accents_but_not_the_short_i(word, letter):
    assert initial(word) == letter


@given(st.text(max_size=40), st.sampled_from(["usual", "birth", "pseudonym", "foreign", "dynasty"]), st.booleans())
def test_every_part_of_any_name_is_a_piece_of_it(name, kind, marked):
    assert all(part.word and part.word[0] in name for part in parts_of(name, kind, marked=marked, two_surnames=True))


def test_a_no_that_rests_on_a_complete_note_is_provisional_in_any_script():
    singer = record("pantheon", names={"usual": "Ada Quill", "foreign": "Ада Квилл"}, P106="singer")
    cards = [judged("letter", letter, singer, notes(complete=("names",))) for letter in "ZЖ"]
    assert [(card.verdict, card.provisional) for card in cards] == [("no", True)] * 2
