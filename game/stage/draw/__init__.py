"""Pictures and text on the window: the canvas, its cache and the palette."""
