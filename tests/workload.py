"""A little of everything that the library does, for tests that run it in threads and in other processes."""

from tests.support import NOW, due, talk
from timewords import find, follow_up_channel, resolve

LINES = [
    "call me next Friday around five thirty, not in the morning",
    "कल नहीं, परसों शाम साढ़े पाँच बजे फ़ोन करना",
    "mera number 9848022338 hai, do-teen din mein quotation bhej dena",
    "రేపు సాయంత్రం ఐదున్నరకి ఫోన్ చేయండి",
    "ellundi poddunna padintiki call cheyandi",
    "tommorow 5 pm London time",
    "ring in 10 minutes and send the invoice by month end",
    "the bill is wrong",
]


def results(text):
    call = talk(f"{text} | > I will call you and email the revised invoice.", id="a")
    verdicts = [
        call.record_event("2024-09-17T17:00Z"),
        call.record_event("3 October 9:15"),
        *call.schedule_follow_up(text),
    ]
    windows = [window for mention in find(text) for window in resolve(mention, now=NOW)]
    found = [*find(text), *windows, due(text), *verdicts, *call.notes, *call.review()]
    return [follow_up_channel(text).value, call.to_json(), *(one.to_dict() for one in found)]


def everything():
    return [results(text) for text in LINES]
