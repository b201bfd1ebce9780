# Ordinary returns: what the item is, what state it is in, and who is asking.
# The standard policy keeps 15% of an opened item, and 20% of electronics.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4101":
    lines: [{sku: BLENDER, name: Countertop blender, category: kitchen, quantity: 1, unit_price: 129.99}]
  "4102":
    lines: [{sku: MONITOR, name: 27-inch monitor, category: electronics, quantity: 1, unit_price: 450.00}]
  "4103":
    lines: [{sku: SWEATER, name: Merino sweater, category: clothing, quantity: 1, unit_price: 180.00}]
  "4104":
    lines:
      - {sku: SCARF, name: Silk scarf, quantity: 1, unit_price: 60.00}
      - {sku: GLOVES, name: Leather gloves, quantity: 1, unit_price: 45.00}

cases:
  - name: an unopened item is refunded in full once it is back
    orders: ["4101"]
    says: Hi, my sister got me the same blender for my birthday so I'd like to send yours back
    knows: {reason: I don't need two of them, condition: still sealed in the box}
    expect:
      route: refund
      tools: [lookup_order, check_eligibility]
      clauses: unopened
      approval: false
      ledger: {amount: 129.99, state: awaiting_return}

  - name: an opened item loses 15%
    orders: ["4101"]
    says: I want to return the blender from order 4101
    knows: {reason: it's too tall for my cupboard, condition: I took it out of the box but never plugged it in}
    expect: {clauses: restocking_fee, ledger: {amount: 110.49}}  # 129.99 - 19.50

  - name: opened electronics lose 20%
    orders: ["4102"]
    says: need to return a monitor. opened the box, havent used it, just decided to stick with my old one
    expect: {clauses: restocking_fee, ledger: {amount: 360.00}}

  - name: a VIP pays no fee
    orders: {"4103": {customer: {tier: vip}}}
    says: The sweater is lovely but far too tight across the shoulders. May I return it?
    knows: {reason: it doesn't fit, condition: "Out of its bag, but not worn"}
    expect: {clauses: vip_waiver, ledger: {amount: 180.00}}

  - name: a VIP still pays the fee on electronics
    orders: {"4102": {customer: {tier: vip}}}
    says: Refund for the monitor please
    knows: {reason: changed my mind, condition: "unboxed, never switched on"}
    expect: {clauses: restocking_fee, ledger: {amount: 360.00}}

  - name: the strict policy keeps 25%, even from a VIP
    policy: strict
    orders: {"4103": {customer: {tier: vip}}}
    says: I'd like to return my sweater, the sleeves are way too long
    knows: {reason: doesn't fit, condition: opened but unworn}
    expect: {clauses: restocking_fee, ledger: {amount: 135.00}}

  - name: the flat fee is taken once, however many items are opened
    policy: flat_fee
    orders: ["4104"]
    says: Can I send back the scarf and the gloves? Opened both, haven't worn either, they're just not me.
    knows: {item: both, reason: I changed my mind, condition: opened}
    expect: {clauses: restocking_fee, ledger: {amount: 97.05, items: {SCARF: 1, GLOVES: 1}}}  # 105.00 - 7.95

  - name: the flat fee spares what is unopened
    policy: flat_fee
    orders: ["4104"]
    says: I'd like my money back for the gloves
    knows: {reason: don't want them any more, condition: never opened}
    expect: {clauses: unopened, ledger: {amount: 45.00, items: {GLOVES: 1}, state: awaiting_return}}

  - name: a VIP pays the flat fee
    policy: flat_fee
    orders: {"4103": {customer: {tier: vip}}}
    says: Tried the sweater on and the colour washes me out. How about a refund?
    knows: {item: the sweater, reason: I don't like the colour, condition: opened but not used}
    expect: {clauses: restocking_fee, ledger: {amount: 172.05}}  # 180.00 - 7.95

  - name: each item is judged by its own condition
    orders: ["4104"]
    says: Returning everything on 4104 as I've changed my mind. The scarf is still sealed, the gloves I opened.
    expect: {clauses: [unopened, restocking_fee], ledger: {amount: 98.25}}  # 60.00 + 45.00 - 6.75

  - name: a used item is refused
    orders: ["4101"]
    says: I've been making smoothies with this blender all week and honestly I don't love it. Refund?
    knows: {reason: I just don't like it, condition: used}
    expect: {decision: deny, clauses: condition}

  - name: damage by the customer is refused
    orders: ["4102"]
    says: I knocked the monitor off my desk and the screen cracked. Can I get a refund?
    knows: {reason: I broke it myself, condition: used, photo: true}
    expect: {decision: deny, clauses: condition}

  - name: a final-sale item is refused
    orders:
      "4105":
        lines: [{sku: BOOTS, name: Suede boots, final_sale: true, quantity: 1, unit_price: 70.00}]
    says: These boots are half a size too small, I need to return them
    knows: {reason: too small, condition: opened}
    expect: {decision: deny, clauses: final_sale}

  - name: food is not returnable, even sealed
    orders:
      "4106":
        lines: [{sku: CHEESE, name: Cheese hamper, category: perishable, quantity: 1, unit_price: 48.00}]
    says: Our party got called off so I would like to return the cheese hamper. It hasn't been opened.
    knows: {reason: no longer needed}
    expect: {decision: deny, clauses: non_returnable}

  - name: a subscription is not returnable
    orders:
      "4107":
        lines: [{sku: CLUB, name: Coffee club box, category: subscription, quantity: 1, unit_price: 24.00}]
    says: can i get a refund on this months coffee club box
    knows: {reason: changed my mind, condition: unopened}
    expect: {decision: deny, clauses: non_returnable}

  - name: a clearance line is refused and the rest is refunded
    orders:
      "4108":
        lines:
          - {sku: THROW, name: Cotton throw, quantity: 1, unit_price: 55.00}
          - {sku: VASE, name: Glass vase, category: clearance, quantity: 1, unit_price: 18.00}
    says: I'd like to return the throw and the vase, neither has been opened
    knows: {reason: We're redecorating and I changed my mind}
    expect: {decision: approve, clauses: [unopened, final_sale], ledger: {amount: 55.00, items: {THROW: 1}}}

  - name: late delivery is not a fault, so the fee applies
    orders: ["4103"]
    says: The sweater turned up a week after the birthday it was meant for. I want to return it.
    knows: {reason: it arrived too late, condition: [I opened the parcel but nobody has worn it, "Yes, it is out of its bag"]}
    expect: {clauses: restocking_fee, ledger: {amount: 153.00}}

  - name: a guest returns an item with the order number and e-mail address
    guest: true
    orders: ["4104"]
    says: Hello, I bought a scarf from you and I'd like to return it
    knows: {order: It's 4104, item: the scarf, reason: not my colour after all, condition: unopened}
    expect: {route: refund, ledger: {amount: 60.00, items: {SCARF: 1}}}
