"""The demo, the simulator and training."""
