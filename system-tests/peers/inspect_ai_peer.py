"""The same requests as an Inspect task: inspect_ai_peer.py BASE_URL IN_FLIGHT REQUESTS."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample


def main(base_url: str, in_flight: str, path: str) -> None:
    requests = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    samples = [Sample(input=request["messages"][-1]["content"]) for request in requests]
    (log,) = inspect_ai.eval(
        inspect_ai.Task(dataset=samples),
        model="openai-api/openai/model",
        model_base_url=base_url,
        max_connections=int(in_flight),
        display="none",
    )
    sys.exit(log.status != "success")


main(*sys.argv[1:])
