"""Downloads, previews and confirmations."""
