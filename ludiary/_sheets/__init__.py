"""Print: an edition as PDF, HTML or Markdown."""
