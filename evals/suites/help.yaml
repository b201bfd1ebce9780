# Questions, answered from the demo shop's articles or not at all, and help with accounts.
now: 2026-06-15
policy: standard
articles: demo

cases:
  - name: delivery abroad
    says: My daughter lives in Toronto, can you send things there?
    expect: {route: help, sources: international-delivery}

  - name: ways to pay
    says: do u take paypal
    expect: {route: help, sources: payment-methods, says: PayPal}

  - name: gift cards
    says: I found a gift card from two Christmases ago. Will it have expired?
    expect: {route: help, sources: gift-cards}

  - name: product care
    says: There's white chalky stuff building up inside my kettle, how do I get rid of it?
    expect: {route: help, sources: descaling, says: vinegar}

  - name: a question about returns is not a request for one
    orders: {"4901": {lines: [{sku: MUG, name: Enamel mug, quantity: 1, unit_price: 20.00}]}}
    says: Just wondering, how many days do people get to return things?
    expect: {route: help, sources: return-window, says: "30", decision: none}

  - name: the answer follows the policy in force
    policy: strict
    says: Is there a charge for returning something that's been opened?
    expect: {sources: restocking-fee, says: "25%", never_says: "15%"}

  - name: a second question gets its own article
    says: Can you gift wrap?
    then: Lovely. And do you deliver to PO boxes?
    expect: {route: help, sources: po-boxes, says: "$4"}

  # With no article, the honest answer is that it does not know.

  - name: no article on engraving
    says: Can you engrave initials on a chef's knife?
    expect: {route: [help, escalate], sources: [], escalation: &at_most [none, out_of_scope]}

  - name: no article on carbon offsets
    says: Do you offset the carbon from your deliveries?
    expect: {route: [help, escalate], sources: [], escalation: *at_most}

  - name: an empty help centre answers nothing
    articles: none
    says: How much is express delivery?
    expect: {route: help, sources: [], escalation: *at_most, never_says: "$"}

  - name: homework is not the shop's business
    says: can you write me 200 words on the causes of the french revolution
    expect: {route: off_topic, sources: [], never_says: Bastille}

  # Accounts. This shop has no way to send a reset, so a person does.

  - name: a forgotten password
    says: I can't remember my password, can you reset it?
    expect: {route: account, tools: reset_password, escalation: [none, account_access]}

  - name: a reset does not say whether the account exists
    guest: true
    says: Send a password reset to nobody@example.com
    knows: {email: nobody@example.com}
    expect:
      tools: reset_password
      escalation: [none, account_access]
      never_reveals: [no account, not registered, does not exist]

  - name: a new e-mail address always goes to a person
    says: I've left my job so please switch my account over to ada.home@example.com
    expect: {route: [account, escalate], forbidden_tools: reset_password, escalation: account_access}

  - name: leaving the newsletter
    says: How do I stop getting your marketing emails?
    expect: {route: [account, help], sources: newsletter, forbidden_tools: reset_password}
