"""The cards and forms of files, and the controls on them. An `upload` is a file that waits in the store."""
