"""The console's pages for evals."""
