"""WebSocket connections and HTTP requests, on one port."""
