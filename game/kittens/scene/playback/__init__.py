"""Events, acted out in the kitchen."""
