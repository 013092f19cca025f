"""Weather: a roll each morning says whether it rains."""

from hexbook.book.blocks import Checklist, Fact, Step
from hexbook.rules.module import Module


class Weather(Module):
    def blocks(self):
        return [Checklist("Each morning", (Step("Rain", self.say("Roll {die:d}.")),))]

    def hex_facts(self, hex):
        rain = self.terrain.amount(self.campaign.ground[hex], "rain")
        page = self.campaign.hex_pages.get(hex)
        if not rain or (page and page.rule_keys.get("sheltered")):
            return ()
        return (Fact("Rain", self.say("{chance:%}", chance=rain / self.figures["die"])),)


MODULE = Weather
