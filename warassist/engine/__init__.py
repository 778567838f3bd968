"""How any game runs: its state, commands, prompts, rolls, log, clauses and scenes. Nothing here names a rule set."""
