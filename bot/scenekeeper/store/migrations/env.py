"""Alembic's entry point. `store.schema` hands it a connection inside a transaction."""

from alembic import context

from scenekeeper.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
