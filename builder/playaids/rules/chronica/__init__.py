"""Chronica Insidea, by Mike Holmes."""
