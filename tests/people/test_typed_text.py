import pytest

from app.games.about import BadInput
from app.node.new_rooms import new_code
from app.people.typed_text import clean_name, read_code


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana  Maria ", "Ana Maria"),
        ("Zoe\u0308", "Zoë"),
        ("奶奶", "奶奶"),
        ("می\u200cنا", "می\u200cنا"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("<script>", "<script>"),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_in_any_script_is_trimmed_and_normalised(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "  ", "x" * 25, "a\nb", "a\x00", "a\u202eb", "\u200b", "\u3164", "a\ud800"]
)
def test_a_blank_long_or_unprintable_name_is_refused(typed):
    with pytest.raises(BadInput, match="A name"):
        clean_name(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "K7MQ2X",
        "k7m q2x",
        " k7m-q2x ",
        "K7M–Q2X",
        "Ｋ７ＭＱ２Ｘ",
        "“K7MQ2X”.",
        "\u200eK7MQ2X\u200b",
        "K٧MQ۲X",
        "к7мQ2х",
        "Κ7ΜQ2Χ",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "K7MQ2X"


@pytest.mark.parametrize("typed", ["", "K7MQ2", "K7MQ2XX", "K7MQ2\x00"])
def test_what_cannot_be_a_code_is_not_looked_up(typed):
    assert read_code(typed) is None


def test_codes_have_no_look_alikes():
    codes = [new_code() for _ in range(500)]
    assert all(read_code(code) == code for code in codes)
    assert not set("".join(codes)) & set("0O1IL5S8BUVZ")
