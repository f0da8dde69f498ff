"""Adventures, which are prep written as Markdown."""
