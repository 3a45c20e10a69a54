"""Requests a second, latency and memory of `POST /v1/due`: `python -m benchmarks.server`.

One worker serves on loopback. This process keeps each connection busy with one request at a time, and checks every
reply. Each text ends in a word of its own, so a cache that grew without bound would show in the memory.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from statistics import quantiles
from typing import IO, NamedTuple

import psutil

TEXTS = (
    "call me day after tomorrow by 4",
    "कल शाम साढ़े पाँच बजे फ़ोन करना",
    "parso subah saade das baje call karna",
    "टुमॉरो मॉर्निंग टेन ओ क्लॉक",
    "రేపు సాయంత్రం ఐదున్నరకి ఫోన్ చేయండి",
    "ellundi podduna padintiki call cheyandi",
    "ఫ్రైడే ఈవెనింగ్ సిక్స్ కి",
)
_ROUNDS = 10
_WARM_UP = 200
_LETTERS = str.maketrans("0123456789", "bcdfgjkqvx")


class Server(NamedTuple):
    port: int
    pid: int


@contextmanager
def serving(*arguments: str, env: Mapping[str, str] | None = None, stderr: IO[bytes] | None = None) -> Iterator[Server]:
    """`timewords serve` on a free port, once it takes connections."""
    command = [sys.executable, "-m", "timewords", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, env=env, text=True) as process:
        try:
            assert process.stdout
            if not (address := re.search(r"http://.+:(\d+)", process.stdout.readline())):
                raise RuntimeError("the server did not start")
            yield Server(int(address[1]), process.pid)
        finally:
            process.terminate()


def _request(number: int) -> bytes:
    text = f"{TEXTS[number % len(TEXTS)]} z{str(number).translate(_LETTERS)}"
    body = json.dumps({"text": text, "tz": "Asia/Kolkata"}, ensure_ascii=False).encode()
    head = b"POST /v1/due HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
    return head % len(body) + body


async def _client(port: int, requests: Iterator[bytes], latencies: list[float]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for request in requests:
        start = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        latencies.append(time.perf_counter() - start)
        if not head.startswith(b"HTTP/1.1 200") or b'"fallback":false' not in body:
            raise RuntimeError(f"a wrong reply: {body.decode()}")
    writer.close()


async def _round(port: int, numbers: range, connections: int, latencies: list[float]) -> float:
    requests = iter([_request(number) for number in numbers])
    start = time.perf_counter()
    await asyncio.gather(*(_client(port, requests, latencies) for _ in range(connections)))
    return time.perf_counter() - start


def measure(requests: int, connections: int) -> dict[str, float | list[float]]:
    latencies: list[float] = []
    memory, seconds = [], 0.0
    with serving() as server:
        asyncio.run(_round(server.port, range(requests, requests + _WARM_UP), connections, []))
        for first in range(_ROUNDS):
            seconds += asyncio.run(_round(server.port, range(first, requests, _ROUNDS), connections, latencies))
            memory.append(round(psutil.Process(server.pid).memory_info().rss / 1e6, 1))
    cuts = quantiles(latencies, n=100, method="inclusive")
    return {
        "requests": len(latencies),
        "connections": connections,
        "requests_per_second": round(len(latencies) / seconds),
        "p50_ms": round(cuts[49] * 1000, 2),
        "p99_ms": round(cuts[98] * 1000, 2),
        "memory_mb_after_each_tenth": memory,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000)
    parser.add_argument("--connections", type=int, default=8)
    given = parser.parse_args()
    if given.requests < _ROUNDS or given.connections < 1:
        parser.error(f"it needs {_ROUNDS} requests or more, and a connection")
    for name, figure in measure(given.requests, given.connections).items():
        print(f"{name:28}{figure}")


if __name__ == "__main__":
    main()
