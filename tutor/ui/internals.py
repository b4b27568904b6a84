"""What the app needs of Textual's private names."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers import linux_driver
from textual.keys import Keys

_OTHER_KEY = re.compile(r"\x1b\[27;(\d+);(\d+)~")  # xterm's modifyOtherKeys
_WHOLE_SEQUENCE = re.compile(r"\x1b\[[\d;:]+[A-LN-Za-ln-z~^@]")  # but not the mouse's


class _KeyParser(XTermParser):
    """Textual types out a sequence that it does not know, into the learner's code."""

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        known = list(super()._sequence_to_key_events(sequence, alt))
        if known or not _WHOLE_SEQUENCE.fullmatch(sequence):
            return known
        with suppress(ValueError, OverflowError):
            if keys := self._parse_extended_key(_OTHER_KEY.sub("\x1b[\\2;\\1u", sequence)):
                return [key.copy() for key in keys]
        return [events.Key(Keys.Ignore, sequence)]


def read_input_leniently() -> None:
    """Textual decodes input strictly, so one Latin-1 key would end the app."""
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    vars(linux_driver).update(getincrementaldecoder=lambda name: lenient, XTermParser=_KeyParser)
