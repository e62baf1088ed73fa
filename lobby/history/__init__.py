"""Reading what has been played. Each page costs the same few queries, however much is stored."""
