"""The one renderer. It cuts blocks into strips, deals the strips onto pages, and paints them."""
