"""The public HTTP API. See docs/http.md."""
