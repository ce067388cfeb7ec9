"""Types of command-line arguments."""

from argparse import ArgumentTypeError

from annotations.decoding import known_encoding


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("write a whole number above 0")
    return int(text)


def encoding_name(name: str) -> str:
    try:
        return known_encoding(name)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
