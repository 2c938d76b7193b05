"""Named accounts, roles and moderation."""
