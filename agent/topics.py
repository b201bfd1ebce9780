"""Routes a message in the light of the conversation so far."""

from agent.language.classifier import classify
from agent.language.intents import Intent, Route
from agent.language.yes_no import is_plain_yes
from agent.scene import Scene, Topic


def read_topics(scene: Scene, extra: tuple[tuple[str, str], ...] = ()) -> list[Topic]:
    text, last = scene.message, scene.last_reply
    if last and last.offers_person and last.awaiting != "confirmation" and is_plain_yes(text):
        return [Topic(Route.ESCALATE, Intent.CUSTOMER_REQUESTED_HUMAN, text, 1, True)]
    reading = classify(text, extra)
    if last and last.awaiting and last.route and not reading.sure:
        intent = next(intent for intent in Intent if intent.route == last.route)
        return [Topic(intent.route, intent, text, 1, True)]
    return [Topic(reading.route, reading.intent, text, reading.probability, reading.sure)]
