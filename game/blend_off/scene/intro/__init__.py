"""How each way to play is introduced and taught."""
