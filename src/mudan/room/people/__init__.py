"""Who is in a room: its members, their names, its door and its host."""
