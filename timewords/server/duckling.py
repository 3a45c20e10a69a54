"""`POST /parse`: Duckling's protocol, for its `time` and `duration` dimensions."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from timewords import TimewordsError, find
from timewords.dating.line import DEFAULT_LINE
from timewords.server.duckling_values import duration_value, time_value
from timewords.server.faults import blame
from timewords.server.fields import Text, Zone, examples, line_in
from timewords.server.replies import Reply

router = APIRouter()

_NAMES = TypeAdapter(list[str] | None)
_LAST_REFTIME = int(datetime(9000, 1, 1, tzinfo=UTC).timestamp() * 1000)


class Parse(BaseModel):
    """Duckling's other fields, `lang`, `locale` and `latent`, are taken and ignored."""

    model_config = examples({"text": "कल शाम पाँच बजे", "tz": "Asia/Kolkata", "dims": '["time"]'})

    text: Text
    tz: Zone = DEFAULT_LINE.zone
    reftime: int | None = Field(None, ge=0, le=_LAST_REFTIME, description="The present, in Unix milliseconds.")
    dims: Text = Field("", description="A JSON list of dimensions. Both, if it is empty.")


@dataclass
class Entity:
    body: str
    start: int
    end: int
    dim: Literal["time", "duration"]
    latent: bool
    value: dict[str, Any]


@router.post("/parse", response_model=list[Entity])
async def parse(form: Annotated[Parse, Form()], request: Request) -> Reply:
    """Times and durations, as Duckling gives them."""
    line, dimensions = line_in(form.tz), _dimensions(form.dims)
    now = line._local(None) if form.reftime is None else datetime.fromtimestamp(form.reftime // 1000, line._tz)
    with blame("text"):
        mentions = find(form.text, lexicon=request.app.state.lexicon)
    entities = []
    for mention in mentions:
        place = {"body": mention.text, "start": mention.start, "end": mention.end, "latent": False}
        if "time" in dimensions and (value := time_value(mention, now, line)):
            entities.append({**place, "dim": "time", "value": value})
        elif "duration" in dimensions and (value := duration_value(mention)):
            entities.append({**place, "dim": "duration", "value": value})
    return Reply(entities)


def _dimensions(dims: str) -> list[str]:
    with blame("dims"):
        try:
            return _NAMES.validate_json(dims or "[]") or ["time", "duration"]
        except ValidationError:
            raise TimewordsError('needs a JSON list, such as ["time", "duration"]') from None
