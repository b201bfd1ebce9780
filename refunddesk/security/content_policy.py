"""The content security policy of every page."""

HEADER = "Content-Security-Policy"


def content_policy(*framed_by: str) -> str:
    ancestors = " ".join(framed_by) or "'none'"
    return (
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
        f"frame-ancestors {ancestors}"
    )
