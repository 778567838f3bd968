"""What a channel would be told of a campaign, with no server and no outbox."""

from warassist import clock
from warassist.discord.options import Options
from warassist.discord.updates import update

RED, BLUE, GAMES_MASTER = "1" * 18, "2" * 18, "3" * 18


class Listener:
    def __init__(self, campaign, **options):
        self._campaign, self.told = campaign, None
        self._options = Options(**{"users": {"Red": RED, "Blue": BLUE, "gm": GAMES_MASTER}, **options})

    def posts(self):
        """Return what has become new since this was last called."""
        news = update(self._campaign, self.told, self._options, clock.now(), lambda round: b"map %d" % round)
        self.told = news.told
        return news.posts

    def pings(self):
        return [user for post in self.posts() for user in post.pings]
