"""The types that the browser is checked against are those of the real replies."""

import pytest
from pydantic import TypeAdapter

from tests.server.sound_requests import sound_requests
from tests.server.test_bad_requests import send
from tools.client_types import describable
from wartable.server.reply_types import REPLY_TYPES


# One has Tales and house rules, and the other a game master.
@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["shieldbash", "rounds"])
def test_each_reply_has_its_declared_type_and_nothing_more(hosted, ruleset):
    typed, fitting = set(), set()
    for request in sound_requests(hosted, ruleset):
        reply = send(hosted, request)
        if request.route in REPLY_TYPES:
            typed.add(request.route)
            if reply.is_success:
                adapter = TypeAdapter(describable(REPLY_TYPES[request.route]))
                adapter.validate_json(reply.content, strict=True)
                fitting.add(request.route)
    assert len(fitting) > len(typed) / 2
    assert ruleset != "shieldbash" or typed == set(REPLY_TYPES)
