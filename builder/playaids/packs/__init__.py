"""Users' files, read into a checked model, with errors that name the file and line."""
