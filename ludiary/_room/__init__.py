"""The reading room: search, the index of games, wanted pages, the site and TEI."""
