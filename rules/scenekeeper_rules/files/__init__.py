"""Character, campaign and pack files: reading them as people save them, writing them, and checking their dice."""
