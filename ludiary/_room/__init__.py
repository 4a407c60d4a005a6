"""The reading room: search, the index of games, wanted pages, unread phrases, the site and TEI."""
