"""The words that a model is given. What it may do with a tool is in code, and no contract reaches that."""
