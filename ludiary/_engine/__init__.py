"""Play: referee, opponents and worked examples, assembled from an edition's rules."""
