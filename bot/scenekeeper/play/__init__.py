"""The one write path, and the reads that go with it. Nothing here calls Discord."""
