"""Moving a campaign in from paper: its position as tables of text, and the state that they amount to."""
