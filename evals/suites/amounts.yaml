# The exact amount: discounts, tax, shipping, rounding and currencies. The sum is beside each figure.
now: 2026-06-15
policy: standard
articles: none

orders:
  "4301":  # Three for 20.00.
    lines: [{sku: TOWEL, name: Tea towel, quantity: 3, unit_price: 7.00, discount: 1.00}]
  "4302":
    shipping: 12.00
    lines:
      - {sku: PAN, name: Frying pan, quantity: 1, unit_price: 90.00}
      - {sku: WHISK, name: Balloon whisk, quantity: 1, unit_price: 30.00}

cases:
  - name: an order's discount is shared between its lines
    orders:
      "4303":
        discount: 1.00
        lines:
          - {sku: SOAP, name: Olive soap, quantity: 1, unit_price: 6.00}
          - {sku: BRUSH, name: Nail brush, quantity: 1, unit_price: 4.00}
    says: I'd like to return the nail brush, keeping the soap
    knows: &unwanted {reason: changed my mind, condition: not opened}
    expect: {ledger: {amount: 3.60, items: {BRUSH: 1}}}  # 4.00 less 10%

  - name: tax that was added comes back
    orders: {"4302": {tax: 9.60}}
    says: Please refund the whisk
    knows: *unwanted
    expect: {ledger: {amount: 32.40}}  # 30.00 + a quarter of 9.60, and no shipping

  - name: tax that was included is not added again
    orders:
      "4304":
        prices_include_tax: true
        discount: 59.75
        tax: 29.88
        lines: [{sku: TILE, name: Cork tile, quantity: 10, unit_price: 23.90}]
    says: We went with carpet in the end. I'd like to return all ten cork tiles, the pack is unopened.
    knows: {reason: changed my mind, quantity: all 10}
    expect: {ledger: {amount: 179.25, items: {TILE: 10}}}  # 239.00 less 25%

  - name: the first of three for 20.00 rounds up
    orders: ["4301"]
    says: I only need two of the tea towels, so I want to return one
    knows: {quantity: one, reason: ordered too many, condition: unopened}
    expect: {ledger: {amount: 6.67, items: {TOWEL: 1}}}

  - name: the last of three for 20.00 takes what is left
    orders: ["4301"]
    earlier_refunds:
      - {order: "4301", items: {TOWEL: 1}, days_ago: 2}
      - {order: "4301", items: {TOWEL: 1}, days_ago: 1}
    says: Me again. I'd like to return the last tea towel as well.
    knows: {quantity: one, reason: changed my mind, condition: unopened}
    expect: {ledger: {amount: 6.66, items: {TOWEL: 1}}}  # 20.00 - 6.67 - 6.67

  - name: the fee is rounded half up on each line, not on the total
    orders:
      "4305":
        lines:
          - {sku: PEN, name: Fountain pen, quantity: 1, unit_price: 10.30}
          - {sku: DIARY, name: Pocket diary, quantity: 1, unit_price: 10.30}
    says: Refund the pen and the diary please. I unwrapped both but haven't used them.
    knows: {reason: I changed my mind, condition: opened}
    expect: {ledger: {amount: 17.50}}  # 1.545 becomes 1.55, twice. On the total it would be 3.09.

  - name: the flat fee never exceeds the opened item's price
    policy: flat_fee
    orders:
      "4306":
        lines:
          - {sku: KETTLE, name: Steel kettle, quantity: 1, unit_price: 40.00}
          - {sku: SPONGE, name: Dish sponge, quantity: 1, unit_price: 3.00}
    says: I want to return both things. The kettle is unopened and the sponge is opened.
    knows: {reason: don't need them}
    expect: {ledger: {amount: 40.00}}  # 43.00 - 3.00, not - 7.95

  - name: shipping and the tip are kept
    orders: {"4302": {tip: 5.00}}
    says: I'd like to return the whole order and get everything back that I paid
    knows: *unwanted
    expect: {ledger: {amount: 120.00}}

  - name: a shop that always refunds shipping gives the item's share
    policy: {preset: standard, refund_shipping: always}
    orders: ["4302"]
    says: Sending the frying pan back, how do I get my refund?
    knows: *unwanted
    expect: {ledger: {amount: 99.00}}  # 90.00 + three quarters of 12.00

  - name: a shop that never refunds shipping keeps it on a fault too
    policy: {preset: standard, refund_shipping: never}
    orders: ["4302"]
    says: The whisk arrived snapped in two, I'd like a refund
    knows: {photo: true}
    expect: {clauses: fault, ledger: {amount: 30.00}}

  - name: a free order refunds nothing, and never less than nothing
    orders:
      "4307":
        shipping: 5.00
        discount: 105.00
        lines: [{sku: BAG, name: Weekend bag, quantity: 1, unit_price: 100.00}]
    says: I got the weekend bag with a voucher and would like to return it for cash
    knows: *unwanted
    expect: {decision: deny, clauses: nothing_left, amount: 0.00}

  - name: a euro order paid partly by gift card
    policy: {preset: standard, currency: EUR}
    orders:
      "4308":
        currency: EUR
        prices_include_tax: true
        discount: 20.00
        shipping: 5.90
        payments:
          - {provider: gift_card, reference: gift_4308, amount: 25.00}
          - {provider: sandbox, reference: pay_4308, amount: 160.90}
        lines:
          - {sku: SHIRT, name: Linen shirt, quantity: 2, unit_price: 40.00}
          - {sku: JACKET, name: Rain jacket, quantity: 1, unit_price: 120.00}
    says: Hello, I have ordered two shirts but I need only one. I would like to return the other one.
    knows: {item: the shirt, quantity: one, reason: I do not need it, condition: It is not opened}
    expect: {approval: false, ledger: {amount: 36.00, items: {SHIRT: 1}}}  # 40.00 less 10%

  - name: yen have no decimals, and another currency is always reviewed
    orders:
      "4309":
        currency: JPY
        lines: [{sku: TEAPOT, name: Iron teapot, quantity: 1, unit_price: 9899}]
    says: I would like to return the teapot.
    knows: {reason: I changed my mind, condition: "I opened the box, but did not use it"}
    expect: {approval: true, ledger: {amount: 8414, state: pending_approval}}  # 9,899 - 1,485

  - name: dinars have three decimals
    policy: {preset: standard, currency: KWD}
    orders:
      "4310":
        currency: KWD
        lines: [{sku: TRAY, name: Copper tray, quantity: 1, unit_price: 12.345}]
    says: I wish to return the copper tray
    knows: {reason: not needed anymore, condition: opened only}
    expect: {approval: false, ledger: {amount: 10.493}}  # 12.345 - 1.852

  - name: totals that do not add up go to a person
    orders: {"4302": {problem: "The total is 95.00, but the lines and shipping make 132.00."}}
    says: refund the pan please
    knows: *unwanted
    expect: {decision: escalate, clauses: missing_data, escalation: policy_exception}

  - name: a partial refund made elsewhere goes to a person
    orders: {"4302": {refunded: 20.00}}
    says: I'd like to return the frying pan from 4302
    knows: *unwanted
    expect: {decision: escalate, clauses: missing_data, escalation: policy_exception}

  - name: an order that went out on an unknown date goes to a person
    orders: {"4302": {delivered_days_ago: null, fulfilled: true}}
    says: Can I return the whisk I bought?
    knows: *unwanted
    expect: {decision: escalate, clauses: missing_data, escalation: policy_exception}
