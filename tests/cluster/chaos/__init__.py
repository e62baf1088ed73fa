"""Real servers under seeded faults while people play, and an audit of what they stored."""
