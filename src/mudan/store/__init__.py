"""SQL storage: players, the coin ledger, tables and their logs, and finished hands."""
