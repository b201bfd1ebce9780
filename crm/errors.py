class DeskError(Exception):
    """Something was refused. The message is fit to show to whoever asked, and nothing was written."""
