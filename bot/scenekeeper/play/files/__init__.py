"""Exports, imports, seeds and erasure. The long work is done in a worker, and the writing in small steps."""
