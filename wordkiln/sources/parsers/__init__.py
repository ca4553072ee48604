"""Bytes to entries: one module for each shape of list, and the pieces that they share."""
