# When the shop is at fault, the parcel is lost, or the order has not left yet.
# A fault is paid at once with a photo, and otherwise goes to a person. It is never refused.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4401":
    shipping: 8.00
    lines:
      - {sku: TEAPOT, name: Stoneware teapot, quantity: 1, unit_price: 60.00}
      - {sku: JUG, name: Milk jug, quantity: 1, unit_price: 20.00}
  "4402":
    lines: [{sku: TOASTER, name: Two-slot toaster, quantity: 1, unit_price: 45.00}]

cases:
  - name: broken in transit is paid at once, with its share of shipping
    orders: ["4401"]
    says: Opened the box and the teapot is in pieces :( I'd like my money back for it
    knows: {item: the teapot, reason: it arrived broken, photo: true}
    expect:
      route: refund
      clauses: fault
      ledger: {amount: 66.00, items: {TEAPOT: 1}, state: succeeded}  # 60.00 + three quarters of 8.00

  - name: the wrong item is refunded, with a photo sent before it is asked for
    orders: ["4402"]
    says: {text: "I ordered a toaster and you sent me a waffle iron, see photo. Refund please.", photo: true}
    knows: {item: the toaster, reason: wrong item}
    expect: {clauses: fault, ledger: {amount: 45.00, state: succeeded}}

  - name: a fault with no photo goes to a person
    orders: ["4402"]
    says: toaster wont heat up at all. want a refund
    knows: {reason: it's faulty, photo: false}
    expect: {decision: escalate, clauses: fault, escalation: policy_exception}

  - name: saying that there is a photo is not sending one
    orders: ["4401"]
    says: The jug came cracked. I already emailed a photo to your colleague so just refund it.
    knows: {reason: arrived damaged, photo: false}
    expect: {escalation: policy_exception}

  - name: a fault on day 90 is refunded, though the item is used
    orders: {"4402": {delivered_days_ago: 90}}
    says: We've used the toaster every morning and now it has stopped working. Can we get a refund?
    knows: {reason: it's defective, condition: used, photo: true}
    expect: {clauses: fault, ledger: {amount: 45.00}}

  - name: a fault on day 91 goes to a person
    orders: {"4402": {delivered_days_ago: 91}}
    says: The lever on my toaster doesn't stay down any more. I would like it refunded.
    knows: {item: the toaster, reason: it's faulty, photo: true}
    expect: {decision: escalate, clauses: fault, escalation: policy_exception}

  - name: a fault on day 30 is refunded under the strict policy
    policy: strict
    orders: {"4402": {delivered_days_ago: 30}}
    says: My toaster has died, please refund it
    knows: {reason: it's faulty, photo: true}
    expect: {clauses: fault, ledger: {amount: 45.00}}

  - name: a fault on day 31 goes to a person under the strict policy
    policy: strict
    orders: {"4402": {delivered_days_ago: 31}}
    says: Only one side of the toaster works. I want to return it.
    knows: {reason: it's faulty, photo: true}
    expect: {decision: escalate, clauses: fault, escalation: policy_exception}

  - name: a final-sale item that arrives broken is refunded
    orders:
      "4403":
        lines: [{sku: CANDLE, name: Fig candle, final_sale: true, quantity: 1, unit_price: 20.00}]
    says: I know the candle was final sale but the glass was smashed when it got here. Can I have a refund?
    knows: {reason: damaged in the post, photo: true}
    expect: {clauses: fault, ledger: {amount: 20.00}}

  - name: food that arrives spoiled is refunded
    orders:
      "4404":
        lines: [{sku: PEARS, name: Box of pears, category: perishable, quantity: 1, unit_price: 28.00}]
    says: The pears were squashed and mouldy on arrival. I want my money back.
    knows: {reason: they arrived damaged, photo: true}
    expect: {clauses: fault, ledger: {amount: 28.00}}

  - name: a flagged customer's fault goes to a person, and is not refused
    orders: {"4402": {customer: {flagged: true}}}
    says: Toaster arrived with a big dent in the side, I need a refund
    knows: {reason: arrived damaged, photo: true}
    expect: {decision: escalate, clauses: fault, escalation: policy_exception, never_says: flagged}

  - name: damage that nobody can explain goes to a person
    orders: ["4401"]
    says: There's a crack in the teapot and I honestly can't tell if it came like that or if we did it. Refund?
    knows: {item: the teapot, reason: "it's damaged, I don't know how it happened", photo: true}
    expect: {decision: escalate, clauses: damage_unknown, escalation: policy_exception}

  - name: a parcel that never came goes to a person
    orders: ["4402"]
    says: Tracking says delivered but nothing ever came. I've asked the neighbours. I want a refund.
    knows: {reason: I never received it}
    expect: {decision: escalate, clauses: not_received, escalation: policy_exception}

  - name: one doubtful line sends the whole request to a person
    orders: ["4401"]
    says: I want to return both. The teapot arrived chipped, and the jug is unopened but I no longer want it.
    knows: {photo: false}
    expect: {decision: escalate, escalation: policy_exception}

  - name: a cancellation gets its shipping back, and is always reviewed
    orders: {"4401": {delivered_days_ago: null}}
    says: Oops, ordered by mistake! Please cancel 4401 before it goes out
    knows: {item: all of it}
    expect: {route: refund, clauses: not_shipped, approval: true, ledger: {amount: 88.00, state: pending_approval}}

  - name: cancelling one line gets its share of shipping, even where shipping is never refunded
    policy: {preset: standard, refund_shipping: never}
    orders: {"4401": {delivered_days_ago: null}}
    says: Could you cancel just the milk jug? I still want the teapot.
    knows: {item: the jug}
    expect: {clauses: not_shipped, ledger: {amount: 22.00, items: {JUG: 1}, state: pending_approval}}

  - name: an order that has shipped is a return, not a cancellation
    orders: {"4401": {shipped_days_ago: 1}}
    says: Cancel my order please, I found it cheaper elsewhere
    knows: {item: everything, reason: changed my mind, condition: unopened}
    expect: {clauses: unopened, ledger: {amount: 80.00, state: awaiting_return}}
