"""The records that stages hand on and users store: rules, specs and rulings."""
