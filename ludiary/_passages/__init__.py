"""Find: the passages of a page that describe games, joined across pages into accounts."""
