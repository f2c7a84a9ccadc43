"""Review's routes: played hands, files, imported hands, and their grades."""
