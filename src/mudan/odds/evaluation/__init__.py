"""Hand strengths in compiled code, from tables that `mudan.ranking` fills in."""
