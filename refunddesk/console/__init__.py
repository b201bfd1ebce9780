"""The inbox and its conversations, as staff see them."""
