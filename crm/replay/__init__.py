"""What other rules would have made of past requests. It only reads, and no model is called."""
