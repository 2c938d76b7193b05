"""A duel's state: plain objects that note their own changes, and the abilities that they carry."""
