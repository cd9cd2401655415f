"""The teacher's tools: the gradebook, the handouts and the league."""
