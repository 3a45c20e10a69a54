import pytest

from timewords import Channel, follow_up_channel

PROMISES = {
    "phone": [
        "I will ring you tomorrow",
        "someone will call you about the invoice",
        "call me after 5",
        "मैं आपको कल कॉल करूँगी",
        "kal shaam ko call karna",
        "आई विल कॉल यू टुमॉरो",
        "రేపు మీకు ఫోన్ చేస్తాను",
        "repu meeku call chestanu",
        "ఐ విల్ కాల్ యూ టుమారో",
        "don't call today, call me tomorrow",
    ],
    "task": [
        "send the quotation",
        "review the recording",
        "review the call recording",
        "check with the warehouse",
        "I'll call the warehouse",
        "मैं कोटेशन भेज दूँगी",
        "main warehouse ko call karungi",
        "కొటేషన్ పంపిస్తాను",
        "manager ki call chestanu",
    ],
    "none": [
        "no follow-up needed",
        "don't call me again",
        "the customer will call us",
        "thanks for calling",
        "दोबारा कॉल मत करना",
        "customer khud call karenge",
        "మళ్ళీ ఫోన్ చేయకండి",
        "malli call cheyakandi",
    ],
}


@pytest.mark.parametrize(("promise", "channel"), [(one, name) for name, some in PROMISES.items() for one in some])
def test_channel(promise, channel):
    assert follow_up_channel(promise) is Channel(channel)


@pytest.mark.parametrize("promise", ["the blue one", "we will see about the gasket", "tomorrow at 5", "நாளை"])
def test_an_unclear_promise_is_a_task(promise):
    assert follow_up_channel(promise) == "task"


def test_channels_are_strings():
    assert sorted(map(str, Channel)) == ["none", "phone", "task"]
