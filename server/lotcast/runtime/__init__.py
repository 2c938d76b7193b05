"""What every layer may use: the operator's settings, time, metrics, and each user's share of the server."""
