"""Servers and scripted players for the load, fault and restart benches. All on loopback."""
