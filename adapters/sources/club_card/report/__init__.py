"""The rows of a card come in. Sentences that tell the player what was read go out."""
