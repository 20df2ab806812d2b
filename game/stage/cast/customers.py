"""Who the smoothies are for. Each picture is 320 by 400, and ends at the waist."""

from typing import Literal

Temper = Literal["happy", "impatient", "cross"]

CUSTOMERS = ("surfer", "granny", "captain", "skater", "chef", "rocker", "rancher", "viking")


def customer(number: int, temper: Temper) -> str:
    """The art of the `number`th customer. Neighbours in a queue always differ."""
    return f"customers/{CUSTOMERS[number % len(CUSTOMERS)]}-{temper}"
