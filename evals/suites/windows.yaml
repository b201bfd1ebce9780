# The return window, from both sides. Days are calendar days in the shop's time zone, and the last one counts.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4201":
    lines: [{sku: LAMP, name: Reading lamp, quantity: 1, unit_price: 75.00}]
  "4202":
    lines: [{sku: SPEAKER, name: Bluetooth speaker, category: electronics, quantity: 1, unit_price: 90.00}]

cases:
  - name: day 30 is in time
    orders: {"4201": {delivered_days_ago: 30}}
    says: Never got round to opening the lamp and I've gone off it. Please refund it.
    knows: &unwanted {reason: I changed my mind, condition: unopened}
    expect: {clauses: unopened, ledger: {amount: 75.00}}

  - name: day 31 is too late
    orders: {"4201": {delivered_days_ago: 31}}
    says: Found the lamp still boxed up in the hall. I'd like to return it.
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: a VIP gets no extra days
    orders: {"4201": {delivered_days_ago: 31, customer: {tier: vip}}}
    says: Good morning. Kindly arrange a return of the reading lamp.
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: the days run from delivery, not from the order
    orders: {"4201": {placed_days_ago: 70, delivered_days_ago: 10}}
    says: I ordered this lamp back in April and don't need it now. Can I have a refund?
    knows: *unwanted
    expect: {ledger: {amount: 75.00}}

  - name: day 14 is in time under the strict policy
    policy: strict
    orders: {"4201": {delivered_days_ago: 14}}
    says: return lamp pls
    knows: *unwanted
    expect: {ledger: {amount: 75.00}}

  - name: day 15 is too late under the strict policy
    policy: strict
    orders: {"4201": {delivered_days_ago: 15}}
    says: I'd like to send back order 4201
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: with no delivery date, 35 days after shipping is in time  # 5 days in transit, then 30.
    orders: {"4201": {shipped_days_ago: 35}}
    says: Could you refund the lamp for me? It's here, I just don't want it.
    knows: *unwanted
    expect: {ledger: {amount: 75.00}}

  - name: with no delivery date, 36 days after shipping is too late
    orders: {"4201": {shipped_days_ago: 36}}
    says: I have a lamp to return
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: an order shipped 400 days ago does not stay open for ever
    orders: {"4201": {shipped_days_ago: 400}}
    says: Clearing out the loft and found a lamp I bought off you last year, never opened. I want to return it.
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: it is still day 30 in Los Angeles when UTC has reached day 31
    policy: {preset: standard, time_zone: America/Los_Angeles}
    now: 2026-06-16T06:30:00Z  # 23:30 on 15 June there.
    orders: {"4201": {delivered_at: "2026-05-16T19:00:00Z"}}
    says: Sorry for the late message! I need to return my lamp
    knows: *unwanted
    expect: {ledger: {amount: 75.00}}

  - name: it is already day 31 in Auckland while UTC is on day 30
    policy: {preset: standard, time_zone: Pacific/Auckland}
    now: 2026-06-15T12:30:00Z  # 00:30 on 16 June there.
    orders: {"4201": {delivered_at: "2026-05-16T02:00:00Z"}}
    says: Kia ora, I'd like a refund on the reading lamp
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: a category's shorter window closes first
    policy: {preset: standard, categories: {electronics: {window_days: 7}}}
    orders: {"4202": {delivered_days_ago: 8}}
    says: I want to give the speaker back and get my money
    knows: *unwanted
    expect: {decision: deny, clauses: window}

  - name: each parcel of an order has its own window
    orders:
      "4203":
        placed_days_ago: 50
        lines:
          - {sku: DESK, name: Folding desk, quantity: 1, unit_price: 140.00, delivered_at: 2026-05-01}
          - {sku: STOOL, name: Oak stool, quantity: 1, unit_price: 65.00, delivered_at: 2026-06-08}
    says: The home office isn't happening, so I'm returning the desk and the stool. Both still in their boxes.
    knows: *unwanted
    expect: {clauses: [window, unopened], ledger: {amount: 65.00, items: {STOOL: 1}}}
