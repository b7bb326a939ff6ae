import pytest

from eightseats.foundation.core.spreadsheet import guarded, to_csv, unguarded


@pytest.mark.parametrize("text", ["=1+1", " \t-v", "＠all", "'=already", "''+twice"])
def test_a_formula_is_guarded_and_comes_back_as_it_was(text):
    assert guarded(text) == f"'{text}"
    assert unguarded(guarded(text)) == text


def test_other_text_and_numbers_are_left_alone():
    assert to_csv([["'tis", -3, 'a "b"'], ["=A1"]]) == '\ufeff"\'tis","-3","a ""b"""\r\n"\'=A1"\r\n'
