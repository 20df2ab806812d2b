"""A link as a QR code."""

from functools import lru_cache

from qrcode import ERROR_CORRECT_M, QRCode


@lru_cache(maxsize=4)
def modules(link: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of squares, true where dark, with the blank border that scanners need."""
    code = QRCode(error_correction=ERROR_CORRECT_M, border=4)
    code.add_data(link)
    return tuple(tuple(row) for row in code.get_matrix())
