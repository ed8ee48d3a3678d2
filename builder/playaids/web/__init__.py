"""Documents, made into the offline site."""
