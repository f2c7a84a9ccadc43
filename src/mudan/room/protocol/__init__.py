"""What a table and its clients send each other. docs/protocol.md describes it."""
