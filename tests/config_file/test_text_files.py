import io

import pytest

from bot.text_files import to_text, to_text_stream


def lines_of(data):
    return to_text_stream(io.BufferedReader(io.BytesIO(data))).read().splitlines()


@pytest.mark.parametrize("start", [b"\x81\x8d", b"\xff\x8d", b"\xfe\xfe"])
def test_undecodable_first_bytes_spoil_only_their_own_line(start):
    assert lines_of(start + "xx\nZoë €5\n".encode()) == ["\ufffd\ufffdxx", "Zoë €5"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_stream_with_a_utf_16_mark_is_read_as_utf_16(encoding):
    assert lines_of("\ufeffone\nZoë €5\n".encode(encoding)) == ["one", "Zoë €5"]


def test_a_stray_nul_is_left_for_the_caller_to_judge():
    assert to_text(b"1,a\0nn,5").text == "1,a\0nn,5"
