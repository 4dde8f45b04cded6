"""What the routes for checks, games and disputes share."""
