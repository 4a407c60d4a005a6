"""Read: from a page's text to its date, reading text, references and sentences."""
