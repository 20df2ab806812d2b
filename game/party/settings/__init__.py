"""The settings screens: sound and comfort, keys and pads, and the key test."""
