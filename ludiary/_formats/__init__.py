"""Ingest: from the bytes of any supported file to the text of its pages."""
