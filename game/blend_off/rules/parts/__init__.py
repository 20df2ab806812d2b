"""The rules that modes are put together from."""
