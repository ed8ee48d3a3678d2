"""A game's model, made into documents for paper and for the site. No I/O."""
