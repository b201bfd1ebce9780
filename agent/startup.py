from agent.brains import vendor_brain
from agent.guards.injection import injection_in
from agent.knowledge.search import prepare_search, prepare_search_soon
from agent.language import classifier
from agent.telemetry import spans


def warm_up(*, wait: bool) -> None:
    """Loads what the first customer would otherwise wait for. A server does not wait for the embedding model."""
    vendor_brain()
    spans.warm_up()
    injection_in("hello")  # Fits its classifier and compiles its patterns.
    classifier.warm_up(wait)
    if wait:
        prepare_search()
    else:
        prepare_search_soon()
