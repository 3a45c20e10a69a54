"""The route that reviews a recorded call."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field, WithJsonSchema

from timewords import Call, TimewordsError
from timewords.review.replay import replay
from timewords.server import replies
from timewords.server.faults import blame
from timewords.server.fields import Language, Setting, Text, examples, local
from timewords.server.replies import Reply
from timewords.transcripts.tools import Tools

router = APIRouter(prefix="/v1")


class Recording(Setting):
    """`now` is the start of a call that records no date."""

    model_config = examples(
        {"transcript": "caller: kal shaam 5 baje call karna\nvoice: I will call you tomorrow at 5 pm."},
        {"transcript": [{"role": "user", "content": "రేపు ఫోన్ చేయండి"}, {"role": "assistant", "content": "సరే"}]},
    )

    transcript: Annotated[Any, WithJsonSchema({"type": ["string", "object", "array"]})] = Field(
        description="One call: a file's text, or a vendor's JSON."
    )
    caller: list[Text] = Field(default_factory=list, max_length=20, description="The caller's speaker labels.")
    tool: list[Text] = Field(default_factory=list, max_length=20, description="The names of your booking tools.")
    when_arg: list[Text] = Field(default_factory=list, max_length=20, description="Their arguments with the time.")
    promise_arg: list[Text] = Field(default_factory=list, max_length=20, description="Those with the promise.")
    language: Language = None


@router.post("/review", response_model=replies.Review)
def review(given: Recording, request: Request) -> Reply:
    """Judges each booking in a recorded call, and finds the promises that were never booked."""
    line, lexicon = given.line(), request.app.state.lexicon
    with blame("tool"):
        if (given.when_arg or given.promise_arg) and not given.tool:
            raise TimewordsError("when_arg and promise_arg need the name of your booking tool")
    with blame("language"):
        Call(language=given.language, lexicon=lexicon)
    with blame("transcript"):
        if not isinstance(given.transcript, str | dict | list):
            raise TimewordsError("needs text, or a JSON object or list")
        reviewed = replay(
            given.transcript if isinstance(given.transcript, str) else json.dumps(given.transcript),
            line,
            now=local(given.now, line, "now"),
            caller=given.caller,
            tools=Tools(given.tool, given.when_arg, given.promise_arg),
            language=given.language,
            lexicon=lexicon,
        )
    return Reply(reviewed.to_dict())
