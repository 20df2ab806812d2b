"""Who can pass fruit to whom."""


def neighbours(seat: int, seats: int) -> list[int]:
    """The seats make a ring, so only at a table of four is anyone out of reach.

    >>> neighbours(0, 1), neighbours(0, 2), neighbours(0, 4)
    ([], [1], [1, 3])
    """
    return sorted({(seat - 1) % seats, (seat + 1) % seats} - {seat})
