"""One pipeline for every deck: each face is laid out once, and then imposed."""
