"""HTTP and WebSocket around the tables: one task for each table, and nothing told until stored."""
