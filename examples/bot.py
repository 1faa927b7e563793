"""A Mazerace bot: python3 bot.py INVITE. It needs `pip install websockets`, and a race without fog or items."""

import asyncio
import json
import sys
import time
from collections import deque
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def shortest_path(rows: list[str], x: int, y: int) -> list[str]:
    queue: deque[tuple[int, int, list[str]]] = deque([(x, y, [])])
    seen = {(x, y)}
    while queue:
        x, y, path = queue.popleft()
        if rows[y][x] == "G":
            return path
        for name, (dx, dy) in DIRECTIONS.items():
            nx, ny = x + dx, y + dy
            if 0 <= ny < len(rows) and 0 <= nx < len(rows[0]) and rows[ny][nx] in ".G" and (nx, ny) not in seen:
                seen.add((nx, ny))
                queue.append((nx, ny, [*path, name]))
    return []


async def send(socket: ClientConnection, **message: object) -> None:
    await socket.send(json.dumps(message))


async def run(socket: ClientConnection, race: dict[str, Any]) -> None:
    go = time.monotonic() + race["starts_in_ms"] / 1000
    for step, direction in enumerate(shortest_path(race["rows"], *race["start"])):
        due_ms = step * race["step_ms"]  # From GO, so that small delays do not add up.
        await asyncio.sleep(go + due_ms / 1000 - time.monotonic())
        await send(socket, type="move", seq=step + 1, dir=direction, t=due_ms, race=race["race"])


async def main(invite: str) -> None:
    server, code = invite.rsplit("/r/", 1)
    async with connect(server.replace("http", "ws", 1) + "/ws") as socket, asyncio.TaskGroup() as tasks:
        await send(socket, type="hello", protocol=1, name="Python", key="change this secret of mine", bot=True)
        await send(socket, type="join", room=code)
        me = None
        async for text in socket:
            message = json.loads(text)
            me = message.get("you", me)
            if message["type"] in ("joined", "results"):
                await send(socket, type="ready", ready=True)
            elif message["type"] == "race" and me in message["racers"]:
                tasks.create_task(run(socket, message))
            elif message["type"] == "finished" and message["id"] == me:
                print(f"finished in {message['time_ms']} ms", flush=True)
            elif message["type"] in ("error", "redirect"):
                print(message, file=sys.stderr)
                if me is None:
                    return


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith("http") or "/r/" not in sys.argv[1]:
        sys.exit("usage: python3 bot.py http://HOST:PORT/r/CODE")
    asyncio.run(main(sys.argv[1]))
