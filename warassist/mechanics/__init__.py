"""What map campaigns share: land, sides, turn order, battles, scores, leavers and newcomers, corrections and bots."""
