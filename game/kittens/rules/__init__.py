"""The rules of Kittens in a Blender: no picture, clock or device."""
