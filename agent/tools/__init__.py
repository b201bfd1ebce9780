"""The tools that a brain can call, and the gates in front of them."""
