"""Reading what a customer wrote, without a vendor's model."""
