"""The log: what goes into it, how a line looks, and how it gets out."""
