"""Reads what a Rulebook gives as plain words, with † and ‡ as characters."""

from hexbook.book.blocks import Checklist, Table
from hexbook.grid import parse_hex
from hexbook.rules.journey import Trip
from hexbook.rules.wording import plain


def blocks(rules, kind):
    return [b for section in rules.sections() for b in section.blocks() if isinstance(b, kind)]


def table(rules, title):
    """A table's rows, by their first cells."""
    (found,) = (block for block in blocks(rules, Table) if block.title == title)
    return {plain(head): [plain(cell) for cell in cells] for head, *cells in found.rows}


def steps(rules):
    return {
        step.title: " ".join(map(plain, (step.text, *step.details)))
        for checklist in blocks(rules, Checklist)
        for step in checklist.steps
    }


def facts(found):
    return {fact.label: plain(fact.value) for fact in found}


def hex_facts(rules, number):
    return facts(rules.hex_facts(parse_hex(number)))


def exits(rules, number):
    return {exit.face: exit for exit in rules.exits(parse_hex(number))}


def route(rules, *stops, **trip):
    return rules.route([parse_hex(stop) for stop in stops], Trip(**trip))
