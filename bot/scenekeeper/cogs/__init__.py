"""One folder a feature or game, each a discord.py extension.

A folder's `setup` imports its Cog only when called, so that its cards can be imported without Discord.
"""
