"""What clients ask of the plugin. Each function takes a `Desk` and is the call of its name."""
