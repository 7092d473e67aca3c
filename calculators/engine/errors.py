class EngineError(ValueError):
    """Input that has no answer. Subclasses carry the facts, and the web side words them."""
