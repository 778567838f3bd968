"""A rule set's demo on a server of its own, for tests that look at every rule set in the same way."""

from contextlib import closing

from tests.server.running import start
from warassist.campaign import OpenCampaign
from warassist.engine.seats import GM, PUBLIC
from warassist.store import Journal


class Demo:
    def __init__(self, folder, rules):
        self.rules, self.file = rules, folder / f"{rules}-demo.warassist"
        self.server = start(folder, "demo", "--rules", rules)

    def view(self, seat=GM):
        """Return what a seat is to be shown, as the file now stands."""
        with closing(OpenCampaign(Journal.open(self.file))) as campaign:
            return campaign.view(seat)

    def steps(self):
        with closing(OpenCampaign(Journal.open(self.file))) as campaign:
            return campaign.revision()

    def awaited(self):
        return [prompt for prompt in self.view().prompts if not prompt.optional]

    def busiest_player(self):
        """Return the player for whom play is waiting on the most things."""
        seats = [seat for prompt in self.awaited() for seat in prompt.seats if seat != GM]
        return max(seats, key=seats.count)

    def link(self, seat):
        if seat in (GM, PUBLIC):
            return self.server.gm if seat == GM else self.server.public
        return self.server.link(seat, self.file)
