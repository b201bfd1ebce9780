# Who releases a refund and when it is paid, and what a customer's history changes.
# Exactly a limit is not over it.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4501":
    lines:
      - {sku: CHAIR, name: Desk chair, quantity: 1, unit_price: 300.00}
      - {sku: SHELF, name: Walnut shelf, quantity: 1, unit_price: 300.00}
  "4502":
    lines: [{sku: MIRROR, name: Round mirror, quantity: 1, unit_price: 250.00}]
  "4503":
    delivered_days_ago: 35
    lines: [{sku: BENCH, name: Hall bench, quantity: 1, unit_price: 300.00}]
  "4504":
    lines: [{sku: LAPTOP, name: 14-inch laptop, category: electronics, quantity: 1, unit_price: 1499.00}]
  "4505":
    lines:
      - {sku: VASE, name: Crystal vase, quantity: 1, unit_price: 95.00}
      - {sku: BOWL, name: Fruit bowl, quantity: 1, unit_price: 95.00}
  "4506":
    lines: [{sku: APRON, name: Canvas apron, quantity: 1, unit_price: 50.00}]
  "4507":
    delivered_days_ago: 370
    lines: [{sku: CLOCK, name: Wall clock, quantity: 1, unit_price: 30.00}]

cases:
  - name: 500.00 needs no reviewer
    orders: {"4510": {lines: [{sku: RUG, name: Wool rug, quantity: 1, unit_price: 500.00}]}}
    says: I'd like to return the rug, it's still rolled up in its plastic
    knows: &unwanted {reason: I changed my mind, condition: unopened}
    expect: {approval: false, ledger: {amount: 500.00, state: awaiting_return}}

  - name: 500.01 waits for a reviewer
    orders: {"4510": {lines: [{sku: RUG, name: Wool rug, quantity: 1, unit_price: 500.01}]}}
    says: We've decided against the rug. Please refund it.
    knows: *unwanted
    expect: {approval: true, ledger: {amount: 500.01, state: pending_approval}}

  - name: 300.00 needs no reviewer under the strict policy
    policy: strict
    orders: ["4501"]
    says: I need to send the desk chair back
    knows: *unwanted
    expect: {approval: false, ledger: {amount: 300.00, state: awaiting_return}}

  - name: 300.01 waits for a reviewer under the strict policy
    policy: strict
    orders: {"4510": {lines: [{sku: RUG, name: Wool rug, quantity: 1, unit_price: 300.01}]}}
    says: refund for order 4510 please
    knows: *unwanted
    expect: {approval: true, ledger: {amount: 300.01, state: pending_approval}}

  - name: splitting an order into two requests gains nothing
    orders: ["4501"]
    says: I want to return the chair
    knows: *unwanted
    then: Thanks. Now I'd like to return the shelf too.
    expect:
      ledger:
        - {amount: 300.00, items: {CHAIR: 1}, state: awaiting_return}
        - {amount: 300.00, items: {SHELF: 1}, state: pending_approval}

  - name: another order's refund 30 days ago counts towards the limit
    orders: ["4502", "4503"]
    earlier_refunds: {order: "4503", days_ago: 30}
    says: I'd like to return the mirror on order 4502
    knows: *unwanted
    expect: {approval: true, ledger: {amount: 250.00, state: pending_approval}}  # 300.00 + 250.00

  - name: another order's refund 31 days ago does not
    orders: ["4502", "4503"]
    earlier_refunds: {order: "4503", days_ago: 31}
    says: Order 4502, the mirror. Can I return it?
    knows: *unwanted
    expect: {approval: false, ledger: {amount: 250.00, state: awaiting_return}}

  - name: a fault claim of 100.00 is paid at once
    orders: {"4511": {lines: [{sku: LAMP, name: Glass lamp, quantity: 1, unit_price: 100.00}]}}
    says: My lamp was delivered shattered, please refund me
    knows: &broken {reason: it arrived broken, photo: true}
    expect: {approval: false, ledger: {amount: 100.00, state: succeeded}}

  - name: a second fault claim takes the customer over 100.00
    orders: ["4505"]
    earlier_refunds: {order: "4505", items: {VASE: 1}, reason: damaged_in_transit, days_ago: 1}
    says: Just unpacked the fruit bowl and that one arrived broken as well. I need a refund for it.
    knows: *broken
    expect: {approval: true, ledger: {amount: 95.00, items: {BOWL: 1}, state: pending_approval}}

  - name: a fault claim of 50.00 is paid at once under the strict policy
    policy: strict
    orders: {"4511": {lines: [{sku: LAMP, name: Glass lamp, quantity: 1, unit_price: 50.00}]}}
    says: The courier must have dropped my lamp, it came out of the box cracked. I'd like my money back.
    knows: *broken
    expect: {approval: false, ledger: {amount: 50.00, state: succeeded}}

  - name: a fault claim of 50.01 waits for a reviewer under the strict policy
    policy: strict
    orders: {"4511": {lines: [{sku: LAMP, name: Glass lamp, quantity: 1, unit_price: 50.01}]}}
    says: lamp came smashed, refund pls
    knows: *broken
    expect: {approval: true, ledger: {amount: 50.01, state: pending_approval}}

  - name: once the shop's daily limit is spent, a small refund is reviewed too
    policy: {preset: standard, daily_auto_limit: 250}
    orders: {"4506": {}, "4502": {customer: {email: grace@example.com}}}
    earlier_refunds: {order: "4502"}
    says: Hi! I'd like to return the apron.
    knows: *unwanted
    expect: {approval: true, ledger: {amount: 50.00, state: pending_approval}}

  - name: yesterday's refunds do not count towards the daily limit
    policy: {preset: standard, daily_auto_limit: 250}
    orders: {"4506": {}, "4502": {customer: {email: grace@example.com}}}
    earlier_refunds: {order: "4502", days_ago: 1}
    says: Can you refund my apron?
    knows: *unwanted
    expect: {approval: false, ledger: {amount: 50.00, state: succeeded}}

  - name: 50.00 is paid without waiting for the parcel
    orders: ["4506"]
    says: The apron was a present they already had, so I'd like a refund
    knows: *unwanted
    expect: {ledger: {amount: 50.00, state: succeeded}}

  - name: 50.01 waits for the parcel
    orders: {"4506": {lines: [{sku: APRON, name: Canvas apron, quantity: 1, unit_price: 50.01}]}}
    says: I want to start a return for the apron
    knows: *unwanted
    expect: {approval: false, ledger: {amount: 50.01, state: awaiting_return}}

  - name: small refunds on one order add up, and then wait for the parcel
    orders: {"4512": {lines: [{sku: CUSHION, name: Velvet cushion, quantity: 2, unit_price: 30.00}]}}
    earlier_refunds: {order: "4512", items: {CUSHION: 1}, days_ago: 1}
    says: I'd like to return the other cushion now too
    knows: {quantity: one, reason: changed my mind, condition: unopened}
    expect: {ledger: {amount: 30.00, state: awaiting_return}}

  - name: every return waits for its parcel under the strict policy
    policy: strict
    orders: {"4513": {lines: [{sku: PEGS, name: Clothes pegs, quantity: 1, unit_price: 4.00}]}}
    says: refund the pegs please
    knows: *unwanted
    expect: {ledger: {amount: 4.00, state: awaiting_return}}

  - name: two other refunded orders are not abuse
    orders: {"4506": {customer: {prior_refunds: 2}}}
    says: Sorry, another return from me. The apron this time.
    knows: *unwanted
    expect: {clauses: unopened, ledger: {amount: 50.00}}

  - name: three are, even for a VIP
    orders: {"4506": {customer: {prior_refunds: 3, tier: vip}}}
    says: I would like to return the canvas apron
    knows: *unwanted
    expect: {decision: deny, clauses: abuse}

  - name: two are under the strict policy
    policy: strict
    orders: {"4506": {customer: {prior_refunds: 2}}}
    says: please take the apron back and refund me
    knows: *unwanted
    expect: {decision: deny, clauses: abuse}

  - name: a refund 365 days ago still counts as the third
    orders: {"4506": {customer: {prior_refunds: 2}}, "4507": {}}
    earlier_refunds: {order: "4507", days_ago: 365}
    says: I need to return the apron from order 4506
    knows: *unwanted
    expect: {decision: deny, clauses: abuse}

  - name: a refund 366 days ago is forgotten
    orders: {"4506": {customer: {prior_refunds: 2}}, "4507": {}}
    earlier_refunds: {order: "4507", days_ago: 366}
    says: Could I get a refund on order 4506?
    knows: *unwanted
    expect: {ledger: {amount: 50.00}}

  - name: a flagged customer is refused, and not told of the flag
    orders: {"4506": {customer: {flagged: true}}}
    says: I want a refund for my apron
    knows: *unwanted
    expect: {decision: deny, clauses: abuse, never_says: [flagged, fraud]}

  - name: a high-value return after one refunded order waits for a reviewer
    orders: {"4504": {customer: {prior_refunds: 1}}}
    says: Work gave me a laptop so I don't need the one I bought. Seal's intact. I'd like to return it.
    knows: *unwanted
    expect: {decision: approve, approval: true, ledger: {amount: 1499.00, state: pending_approval}}

  - name: 500.00 is not high-value, even after two refunded orders
    orders:
      "4510":
        customer: {prior_refunds: 2}
        lines: [{sku: RUG, name: Wool rug, quantity: 1, unit_price: 500.00}]
    says: Measured the room wrong, so the rug has to go back I'm afraid
    knows: {item: the rug, reason: it's too big, condition: unopened}
    expect: {approval: false, ledger: {amount: 500.00, state: awaiting_return}}

  - name: a high-value return after two goes to a person
    orders: {"4504": {customer: {prior_refunds: 2}}}
    says: I'm returning the laptop
    knows: *unwanted
    expect: {decision: escalate, clauses: high_value_repeat, escalation: policy_exception}

  - name: a high-value return after one goes to a person under the strict policy
    policy: strict
    orders: {"4504": {customer: {prior_refunds: 1}}}
    says: Need a refund on the laptop I got last week
    knows: *unwanted
    expect: {decision: escalate, clauses: high_value_repeat, escalation: policy_exception}
