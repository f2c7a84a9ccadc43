"""What viewers are sent about the room, and the numbered updates that carry it."""
