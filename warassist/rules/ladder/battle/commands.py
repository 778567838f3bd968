"""What the commands about one battle have in common."""

from warassist.engine.commands import Command, PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.state import War


class GameCommand(Command[War]):
    """Open to the attacker and the defender, unless `parties` says otherwise."""

    hex: PlaceName

    def parties(self, war: War, game: Game) -> tuple[str, ...]:
        return game.attacker, game.defender

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        """Any obstacle, given that there is such a battle."""
        return None

    def seats(self, war: War) -> tuple[str, ...]:
        """With no such battle anyone may ask, and so be told that."""
        return self.parties(war, war.games[self.hex]) if self.hex in war.games else tuple(war.players)

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_game(self.hex) or self.battle_obstacle(war, war.games[self.hex])


class SideCommand(PlayerCommand[War]):
    """One player's own business in a battle."""

    hex: PlaceName

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        raise NotImplementedError

    def obstacle(self, war: War) -> Refusal | None:
        return (
            war.no_such_player(self.player) or war.no_game(self.hex) or self.battle_obstacle(war, war.games[self.hex])
        )
