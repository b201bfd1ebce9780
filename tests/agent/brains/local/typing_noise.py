"""Plain requests, spoilt as hurried typists spoil them, and put to the brain with no database."""

import random
from dataclasses import dataclass, replace

from agent.brains.local import refunds
from agent.scene import LineView, OrderView, Reply, Said, Scene
from crm.policy.terms import Condition

# Each line: its name, what a customer calls it, and how many were bought.
SHOPS = [
    [("Enamel mug", "mug", 4), ("Brass desk lamp", "lamp", 1), ("Merino sweater", "sweater", 1)],
    [("Aero 14 laptop", "laptop", 1), ("Laptop sleeve", "laptop sleeve", 1), ("USB-C cable 2m", "cable", 5)],
    [
        ("Bath towel (Grey)", "grey towel", 4),
        ("Bath towel (White)", "white towel", 3),
        ("Jute rug", "rug", 1),
    ],
    [("Wood stain 2.5L", "wood stain", 1), ("Claw hammer", "hammer", 1), ("Brass hinge", "hinge", 6)],
    [("VANILLA CANDLE", "candle", 12), ("OAK PHOTO FRAME", "frame", 6), ("TEA POT", "tea pot", 1)],
    [
        ("Dog bed - Large", "bed", 1),
        ("Steel bowl", "bowl", 3),
        ("Rope toy", "toy", 4),
        ("Collar", "collar", 1),
    ],
]
VERBS = ["return", "i want to return", "please refund", "can i send back", "i would like a refund for"]
REASONS = ["changed my mind", "no longer needed", "ordered by mistake", "not my style"]
CONDITIONS = {
    "unopened": ["sealed", "unopened", "never opened", "not opened", "still sealed", "havent been opened"],
    "opened": ["opened", "opened but not used", "already opened", "opened, never used"],
    "used": ["used", "already used"],
}
NUMBERS = ["", "one", "two", "three", "four", "five"]


@dataclass
class Errand:
    order: OrderView
    text: str
    units: dict[int, int]  # By the line's position.
    condition: str


def errand(seed, slips):
    rng = random.Random(seed)
    shop = rng.choice(SHOPS)
    first, second, *_ = rng.sample(range(len(shop)), len(shop))
    units = {}

    def some(index):
        _name, called, bought = shop[index]
        number = units[index + 1] = rng.randint(1, min(bought, 5))
        figure = rng.choice([str(number), NUMBERS[number]])
        return f"the {called}" if bought == 1 else f"{figure} {called}{'s' * (number > 1)}"

    verb, kept = rng.choice(VERBS), f"the {shop[second][1]}{'s' * (shop[second][2] > 1)}"
    match rng.choice(["one", "two", "keeping", "not", "except"]):
        case "one":
            clauses = [f"{verb} {some(first)}"]
        case "two":
            clauses = [f"{verb} {some(first)} and {some(second)}"]
        case "keeping":
            clauses = [f"{verb} {some(first)}", f"i am keeping {kept}"]
        case "not":
            clauses = [f"{verb} {some(first)} but not {kept}"]
        case _:
            clauses = [f"{verb} everything except {kept}"]
            units = {index + 1: line[2] for index, line in enumerate(shop) if index != second}
    condition = rng.choice(["unopened", *CONDITIONS])
    clauses += [rng.choice(CONDITIONS[condition]), rng.choice(REASONS)]
    if slips and rng.random() < 0.3:
        rng.shuffle(clauses)
    text = rng.choice([", ", ". ", " "] if slips else [", "]).join(clauses)
    for _ in range(slips):
        text = _slip(text, rng)
    lines = tuple(
        LineView(index + 1, f"S{index}", name, "", bought, bought, f"${10 + index}.00", True)
        for index, (name, _called, bought) in enumerate(shop)
    )
    text = rng.choice([str.lower, str.upper, str.title])(text)
    return Errand(OrderView("1042", "", "USD", lines), text, units, condition)


def _slip(text, rng):
    """Figures are left alone: nobody could tell that "22" was meant for "2"."""
    at = rng.choice([index for index, letter in enumerate(text[:-1]) if letter.isalpha()])
    space = rng.choice([index for index, letter in enumerate(text) if letter == " "])
    return rng.choice(
        [
            text[:at] + text[at + 1 :],
            text[:at] + text[at] + text[at:],
            text[:at] + text[at + 1] + text[at] + text[at + 2 :],
            text[:space] + text[space + 1 :],
        ]
    )


def in_unknown_words(errand, seed):
    """With one word of the request put in a way that no rule knows. The claims are left alone."""
    request, *claims = errand.text.rsplit(", ", 2 + ("opened, never" in errand.text.lower()))
    words = request.split()
    at = random.Random(seed).randrange(len(words))
    words[at] = "zorv" + "," * words[at].endswith(",")
    return replace(errand, text=", ".join([" ".join(words), *claims]))


def play(errand):
    """Taps the true answer to each question. Returns the lines quoted, if any, and the transcript."""
    history = [Said("customer", errand.text)]
    for _turn in range(16):
        move = refunds.next_move(Scene(tuple(history), True, "1042", errand.order))
        question = move if isinstance(move, Reply) else _missing(move.arguments["lines"])
        if question is None:
            return move.arguments["lines"], history
        if not question.awaiting:
            break
        fields = (question.awaiting, question.position, question.choices, question.outcome)
        history.append(Said("agent", question.text, "refund", *fields, order_number="1042"))
        history.append(Said("customer", _answer(errand, question)))
    return None, history


def _missing(lines):
    """Stands in for the refund tool, which asks for whatever a line lacks."""
    if not lines:
        return Reply("Which item?", "item")
    for field in ("quantity", "reason", "condition"):
        if lacking := [line for line in lines if not line[field]]:
            return Reply(f"What {field}?", field, lacking[0]["position"])
    return None


def _answer(errand, question):
    if question.awaiting == "item":
        return " and ".join(errand.order.lines[position - 1].name for position in errand.units)
    if question.awaiting == "quantity":
        return str(errand.units.get(question.position, 0))
    return "Changed my mind" if question.awaiting == "reason" else str(Condition(errand.condition).label)


def is_right(errand, lines):
    quoted = sorted((line["position"], line["quantity"], line["condition"]) for line in lines)
    return quoted == sorted((position, number, errand.condition) for position, number in errand.units.items())
