"""Tables: their set-up, dealers, seats, payments, shifts and counts."""
