"""Edit: a spec and its rulings make an edition."""
