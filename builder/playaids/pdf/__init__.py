"""Documents, laid out as pages and imposed on sheets."""
