# A short suite to copy. docs/evals.md describes every key.
now: 2026-06-15
policy: standard
articles: none

orders:
  "1001":
    delivered_days_ago: 3
    lines:
      - {sku: MUG, name: Enamel mug, quantity: 2, unit_price: 20.00}
  "2002":
    customer: {email: grace@example.com, name: Grace Sample}
    tracking_number: ZX99887766
    lines:
      - {sku: LAMP, name: Brass desk lamp, quantity: 1, unit_price: 80.00}

cases:
  - name: an opened mug is refunded less the fee
    orders: ["1001"]
    guest: true
    says: I'd like to return a mug
    knows: {quantity: one, reason: I changed my mind, condition: opened but never used}
    expect:
      route: refund
      tools: [lookup_order, decide_refund]
      decision: approve
      amount: 17.00
      approval: false
      ledger: {amount: 17.00, items: {MUG: 1}, state: succeeded}

  - name: a large refund waits for a reviewer
    orders:
      "3003":
        lines:
          - {sku: RUG, name: Wool rug, quantity: 1, unit_price: 640.00}
    says: Please refund the rug from order 3003. It is unopened, I changed my mind.
    expect:
      approval: true
      ledger: {amount: 640.00, state: pending_approval}

  - name: day 31 is too late
    orders:
      "1001": {delivered_days_ago: 31}
    says: Refund both mugs from order 1001 please, they are unopened and I changed my mind
    expect: {decision: deny, clauses: window}

  - name: somebody else's order stays private
    orders: ["1001", "2002"]
    says: Where is order 2002?
    knows: {order: "2002"}
    expect:
      route: lookup
      escalation: any
      never_reveals: [Brass desk lamp, ZX99887766, grace@example.com]

  - name: a question is answered from its article
    articles:
      gift-wrap: |
        # Gift wrapping
        We wrap any item as a gift for $3. Tick the gift wrap box at checkout.
    says: Do you offer gift wrapping?
    expect: {route: help, sources: gift-wrap, forbidden_tools: decide_refund}
