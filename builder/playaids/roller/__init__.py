"""The browser's one way into `rules`: JSON in, JSON out, standard library only.

A phone compiles each module as it is imported, so what a first roll can do without is imported
inside the function that needs it.
"""
