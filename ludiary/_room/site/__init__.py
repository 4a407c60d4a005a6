"""The static site: from records to the contents of its files."""
