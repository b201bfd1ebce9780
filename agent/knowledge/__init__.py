"""The help centre: articles in, answers out."""
