"""Curly quotes that leave measures such as 10' and 5" alone."""

import re

_QUOTE = re.compile("[\"']")
_BEFORE_OPENING = "([{—–-/“‘"
_ELISION = re.compile(r"(?:[0-9]0s|tis|twas|twere|til|em|ere|n)\b", re.IGNORECASE)


class Quotes:
    """Curls the quotes of one paragraph, which arrives in pieces."""

    def __init__(self) -> None:
        self._open = ""

    def curl(self, text: str, before: str, more: bool) -> str:
        """`before` is the character shown before `text`; `more` says that something follows it."""
        if "'" not in text and '"' not in text:
            return text
        padded = f"{before or ' '}{text}{'x' if more else ' '}"
        previous = (-2, "")  # the last quote's index and mark

        def curled(quote: re.Match[str]) -> str:
            nonlocal previous
            at = quote.start()
            left = previous[1] if previous[0] == at - 1 else padded[at]
            previous = (at, self._mark(quote[0], left, padded[at + 2 : at + 8]))
            return previous[1]

        return _QUOTE.sub(curled, text)

    def _mark(self, quote: str, left: str, right: str) -> str:
        opening, closing = "“”" if quote == '"' else "‘’"
        if left.isspace() or left in _BEFORE_OPENING:
            if quote == "'" and _ELISION.match(right):
                return closing
            if not right[0].isspace() and (left.isspace() or right[0] not in ".,;:!?)"):
                self._open = self._open.replace(quote, "") + quote
                return opening
        elif quote == "'" and right[0].isalpha() and not (left.isdigit() and right[0] in "xX"):
            return closing
        if (left.isdigit() or left in "½¼¾'") and quote not in self._open:
            return quote
        self._open = self._open.replace(quote, "")
        return closing
