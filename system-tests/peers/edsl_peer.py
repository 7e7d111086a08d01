"""The same requests as an EDSL job: edsl_peer.py BASE_URL IN_FLIGHT REQUESTS."""

import json
import os
import sys
from pathlib import Path

from edsl import Model, QuestionFreeText, Scenario, ScenarioList


def main(base_url: str, in_flight: str, path: str) -> None:
    os.environ["OPENAI_COMPATIBLE_BASE_URL"] = base_url
    requests = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    scenarios = ScenarioList([Scenario({"text": request["messages"][-1]["content"]}) for request in requests])
    model = Model("model", service_name="openai_compatible", rpm=10**9, tpm=10**12)
    QuestionFreeText(question_name="sheet", question_text="{{ scenario.text }}").by(scenarios).by(model).run(
        cache=False,
        disable_remote_cache=True,
        disable_remote_inference=True,
        offload_execution=False,
        max_concurrency=int(in_flight),
        stop_on_exception=True,
    )


main(*sys.argv[1:])
