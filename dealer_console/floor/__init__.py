"""The controls of the floor: commands become events, and events become records. Pure."""
