"""A game with no mechanics of its own: its characters come from recipes."""
