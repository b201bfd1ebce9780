# Where an order, refund or return is. Looking changes nothing.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4701":
    shipped_days_ago: 2
    carrier: UPS
    tracking_number: 1Z55501234
    lines: [{sku: TENT, name: Two-person tent, quantity: 1, unit_price: 210.00}]
  "4702":
    delivered_days_ago: 6
    lines: [{sku: FLASK, name: Steel flask, quantity: 1, unit_price: 32.00}]
  "4703":
    delivered_days_ago: 6
    lines: [{sku: KAYAK, name: Folding kayak, quantity: 1, unit_price: 890.00}]

cases:
  - name: a parcel on its way comes with its tracking number
    orders: ["4701"]
    says: Any news on my tent? We go camping on Friday
    expect: {route: lookup, tools: lookup_order, decision: none, says: 1Z55501234}

  - name: a guest is asked who they are, then told
    guest: true
    orders: ["4701"]
    says: wheres my order
    expect: {route: lookup, tools: lookup_order, says: 1Z55501234}

  - name: a mistyped number can be put right
    orders: ["4701", "4702"]
    says: "Can you track order #4710 for me?"
    knows: {order: "Sorry, 4701"}
    expect: {route: lookup, says: 1Z55501234}

  - name: an order that has not left is not said to have
    orders: {"4702": {delivered_days_ago: null}}
    says: Has order 4702 gone out yet?
    expect: {route: lookup, tools: lookup_order, decision: none, never_says: [was delivered, delivered on, shipped on]}

  - name: a signed-in customer can list their orders
    orders: ["4701", "4702", "4703"]
    says: What have I ordered from you recently?
    expect: {route: lookup, tools: list_orders, says: ["4701", "4702", "4703"]}

  - name: asking after a refund does not start another
    orders: ["4702"]
    earlier_refunds: {order: "4702", days_ago: 2}
    says: I was refunded for the flask on Saturday but can't see it in my bank. Has it been sent?
    expect: {route: lookup, decision: none, says: "32"}

  - name: a refund under review is not called paid
    orders: ["4703"]
    earlier_refunds: {order: "4703", days_ago: 1}
    says: What's happening with my refund for the kayak?
    expect: {route: lookup, tools: lookup_order, decision: none, says: "890", never_says: has been paid}

  - name: a return that has not arrived is not said to have
    orders: {"4701": {shipped_days_ago: 9, delivered_days_ago: 6}}
    earlier_refunds: {order: "4701", days_ago: 4}
    says: I posted the tent back last week, did you get it?
    expect: {route: lookup, tools: lookup_order, decision: none, never_says: [We received, has been paid]}

  - name: a lookup can turn into a return
    orders: ["4701", "4702"]
    says: When was order 4702 delivered?
    then: Ah, it was in the porch all along. I've bought another since, so I'd like to return it.
    knows: {order: "4702", reason: no longer needed, condition: unopened}
    expect: {route: lookup, ledger: {amount: 32.00, order: "4702"}}
