"""Extract: from an account's sentences to its spec."""
