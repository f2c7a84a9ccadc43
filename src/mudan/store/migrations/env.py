"""Run by Alembic, inside the transaction that `mudan.store.migrate.upgrade` was given."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
