"""Drills, help at practice, the charts and the solver. Their work runs in the coach's process."""
