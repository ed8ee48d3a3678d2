"""The games' rules. Standard library only and no I/O: the browser runs these same files."""
