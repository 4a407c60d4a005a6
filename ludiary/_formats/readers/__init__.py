"""A module to a format. Each has `recognises(file) -> bool` and `read(file) -> Contents`, and needs no listing."""
