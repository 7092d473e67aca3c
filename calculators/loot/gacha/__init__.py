"""What the gacha plan and the luck page share: the games' own words, and the readers of goals and histories."""
