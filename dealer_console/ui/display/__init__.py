"""The players' display. It is drawn from a `Board`, which holds no name, float or alert."""
