"""A link as a QR code on the big screen."""

from dataclasses import dataclass

from game.phones.qr import modules


@dataclass(frozen=True)
class QrPicture:
    link: str

    def svg(self) -> str:
        """Black on white, and one path, so that no seam shows between squares."""
        rows = modules(self.link)
        side = len(rows)
        squares = "".join(
            f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
        )
        return (
            f'<svg viewBox="0 0 {side} {side}">'
            f'<rect width="{side}" height="{side}" rx="1.5" fill="#ffffff"/>'
            f'<path d="{squares}" fill="#000000"/></svg>'
        )
