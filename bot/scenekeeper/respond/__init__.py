"""The one responder: from an interaction to the write path, and from its outcome back to Discord."""
