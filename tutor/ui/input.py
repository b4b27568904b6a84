"""Keeps the order of keys that a slow link delivers in a burst.

Textual sends text to the focused widget, while a binding runs only after its key has bubbled up to
the app, so later keys would overtake it. Here each event waits until the last has had its effect.
"""

import asyncio
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App
from textual.screen import Screen

MOST_ROUNDS = 20  # so that a widget that never rests cannot hold the keyboard


async def deliver_in_order(
    app: App[None],
    waiting: "asyncio.Queue[events.Event]",
    deliver: Callable[[events.Event], Awaitable[None]],
) -> None:
    last = ""
    while True:
        event = await waiting.get()
        # Typed text shares one queue, and pointer motion changes nothing: neither needs to wait.
        if not last or _stream_of(app, event) != last:
            await settled(app)
        last = _stream_of(app, event)
        await deliver(event)
        waiting.task_done()


async def settled(app: App[None]) -> None:
    """Wait until no widget has a message left to handle."""
    for _round in range(MOST_ROUNDS):
        await _caught_up(app)
        await _caught_up(app.screen)
        nodes = [app, *app.screen.walk_children(with_self=True)]
        if not any(node.message_queue_size for node in nodes):
            break
    await _caught_up(app)


def _stream_of(app: App[None], event: events.Event) -> str:
    if isinstance(event, events.Key) and app.focused:
        return "text" * app.focused.check_consume_key(event.key, event.character)
    return "motion" * (isinstance(event, events.MouseMove) and not event.button)


async def _caught_up(node: App[None] | Screen[object]) -> None:
    reached = asyncio.get_running_loop().create_future()
    # A screen may be removed before it gets to the callback.
    ended = [node.task] if isinstance(node, Screen) and node.is_running else []
    if node.is_running and node.call_later(reached.set_result, None):
        await asyncio.wait([reached, *ended], return_when=asyncio.FIRST_COMPLETED)
