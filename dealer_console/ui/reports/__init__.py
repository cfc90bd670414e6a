"""Reports in the window: choose, preview, look behind a figure, save and print."""
