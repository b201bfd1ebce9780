"""A sample shop, for trying the desk."""
