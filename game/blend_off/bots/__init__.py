"""Players of Blend Off! that see a view and press what people press."""
