"""The wire types of section 1."""

from .errors import require
from .integers import big, ceil_div


def fixed(x: int, width: int) -> bytes:
    return int(x).to_bytes(width, "big")


def shortest(x: int) -> bytes:
    return fixed(x, ceil_div(x.bit_length(), 8))


def sized(data: bytes) -> bytes:
    return fixed(len(data), 4) + data


def width_below(bound: int) -> int:
    return ceil_div((bound - 1).bit_length(), 8)


class Reader:
    """Takes fields from the front of a byte string."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.position = 0

    def take(self, count: int) -> bytes:
        require(count <= len(self._data) - self.position, "the data ends early")
        self.position += count
        return self._data[self.position - count : self.position]

    def since(self, position: int) -> bytes:
        return self._data[position : self.position]

    def fixed(self, width: int) -> int:
        return int.from_bytes(self.take(width), "big")

    def below(self, bound: int) -> int:
        value = self.fixed(width_below(bound))
        require(value < bound, "a number is out of range")
        return big(value)

    def sized(self) -> bytes:
        return self.take(self.fixed(4))

    def integer(self) -> int:
        data = self.sized()
        require(not data.startswith(b"\0"), "an integer has a leading zero byte")
        return int.from_bytes(data, "big")

    def end(self) -> None:
        require(self.position == len(self._data), "the data goes on past its last field")
