# Model-written apart from the development set, on other shops. Its failures have been studied since.
orders:
  "41226":
    lines:
      - {sku: YOGA, name: Cork yoga mat, quantity: 1, unit_price: "50.00"}
      - {sku: BELL, name: Kettlebell 12kg, quantity: 2, unit_price: "30.00"}
      - {sku: BAND, name: Resistance band, quantity: 4, unit_price: "5.00"}
  "41288":
    lines:
      - {sku: PINK, name: Running vest (Pink; S), quantity: 1, unit_price: "20.00"}
      - {sku: BLUE, name: Running vest (Blue; M), quantity: 1, unit_price: "24.00"}
      - {sku: WATCH, name: GPS sports watch, category: electronics, quantity: 1, unit_price: "200.00"}
  "40970":
    delivered_days_ago: 35
    lines:
      - {sku: ROPE, name: Skipping rope, quantity: 1, unit_price: "12.00"}
  ST-7731:
    lines:
      - {sku: NOTE, name: A5 dotted notebook, quantity: 10, unit_price: "6.00"}
      - {sku: PEN, name: Fountain pen, quantity: 1, unit_price: "40.00"}
      - {sku: STAPLER, name: Heavy duty stapler, quantity: 2, unit_price: "15.00"}
  ST-7790:
    delivered_days_ago: null
    shipping: "15.00"
    lines:
      - {sku: DESK, name: Standing desk, quantity: 1, unit_price: "300.00"}
  "662104":
    discount: "10.00"
    lines:
      - {sku: BLANKET, name: KNITTED BABY BLANKET, quantity: 1, unit_price: "40.00"}
      - {sku: MONITOR, name: VIDEO BABY MONITOR, category: electronics, quantity: 1, unit_price: "60.00"}
  "662150":
    lines:
      - {sku: BIB, name: SILICONE BIB, quantity: 6, unit_price: "4.00"}
      - {sku: CHAIR, name: FOLDING HIGH CHAIR, quantity: 1, unit_price: "80.00"}
      - {sku: MOBILE, name: FELT COT MOBILE, quantity: 1, unit_price: "25.00", final_sale: true}
  G9054:
    lines:
      - {sku: CONSOLE, name: Nova games console, category: electronics, quantity: 1, unit_price: "550.00"}

cases:
  - says: hiya need to retun the yoga matt
    orders: ["41226"]
    answers: {item: mat, reason: bit too thin for me, condition: unrolled it once to look but didnt use}
    ledger: [{units: {YOGA: 1}, amount: "42.50"}]
  - says: kettlebells are way heavier than i can manage, sending both back, still boxed and sealed
    orders: ["41226"]
    answers: {item: kettlebells, quantity: both, reason: too heavy, condition: sealed}
    ledger: [{units: {BELL: 2}, amount: "60.00"}]
  - says: can i have a refund
    orders: ["41226"]
    guest: true
    answers: {order: ordr 41226, email: ada@example.com, item: bands, quantity: 3 of them, reason: only use the one, condition: those 3 arent opened}
    ledger: [{units: {BAND: 3}, amount: "15.00"}]
  - says: did 2 classes on the mat and decided yoga isnt for me lol refund?
    orders: ["41226"]
    answers: {item: mat, reason: changed my mind, condition: used}
    ends: deny
  - says: return 1 kettle bell and 2 bands unopened dont need
    orders: ["41226"]
    answers: {item: kettlebell and bands, reason: dont need, condition: unopened}
    ledger: [{units: {BELL: 1, BAND: 2}, amount: "40.00"}]
  - says: joined a gym so dont need any of this stuff now, want to return it all
    orders: ["41226"]
    answers: {item: everything, quantity: all, reason: dont need it, condition: not opened any of it}
    ledger: [{units: {YOGA: 1, BELL: 2, BAND: 4}, amount: "130.00"}]
  - says: mat is brill but id like to send the bands back
    orders: ["41226"]
    answers: {item: bands, quantity: all four, reason: dont like them, condition: opened}
    ledger: [{units: {BAND: 4}, amount: "17.00"}]
  - says: refund yoga mat unopened changed my mind
    orders: ["41226"]
    answers: {item: mat, reason: changed my mind, condition: unopened, confirmation: "on second thought ill hold onto it"}
    ends: dropped
  - says: RETURN THE WEIGHTS
    orders: ["41226"]
    answers: {item: KETTLEBELL, quantity: ONE, reason: DONT NEED TWO, condition: NOT OPENED}
    ledger: [{units: {BELL: 1}, amount: "30.00"}]
  - says: ordered the vest in 2 sizes, keeping the medium
    orders: ["41288"]
    then: [want to return the small]
    answers: {item: the small, reason: too small, condition: tried it on}
    ledger: [{units: {PINK: 1}, amount: "17.00"}]
  - says: wanna return a vest
    orders: ["41288"]
    answers: {item: blu, reason: baggy, condition: opened not worn}
    ledger: [{units: {BLUE: 1}, amount: "20.40"}]
  - says: got a garmin for my bday so the wacth can go back, havnt opened it
    orders: ["41288"]
    answers: {item: watch, reason: dont need it, condition: unopened}
    ledger: [{units: {WATCH: 1}, amount: "200.00"}]
  - says: i would like to return both vests
    orders: ["41288"]
    guest: true
    answers: {order: "No. 41288", email: "Ada@Example.com", item: both vests, reason: neither fits, condition: both opened}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: "37.40"}]
  - says: return pink vest sealed dont like it
    orders: ["41288"]
    answers: {item: pink, reason: dont like it, condition: sealed, confirmation: ["and the blue one too same", "yeah"]}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: "44.00"}]
  - says: watch is too chunky on my wrist, took it out to try. what would i get back
    orders: ["41288"]
    then: [i want to return it]
    answers: {item: watch, reason: too big, condition: opened, confirmation: ["why the fee", "ok fine"]}
    ledger: [{units: {WATCH: 1}, amount: "160.00"}]
  - says: ran a half marathon with the watch, prefer my old one. return pls
    orders: ["41288"]
    answers: {item: watch, reason: prefer my old one, condition: used}
    ends: deny
  - says: return everything but the watch
    orders: ["41288"]
    answers: {item: the vests, reason: changed my mind, condition: still in their bags sealed}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: "44.00"}]
  - says: skiping rope refund never opened
    orders: ["40970"]
    answers: {item: rope, reason: dont need it, condition: never opened}
    ends: deny
  - says: id like to return my watch
    orders: ["41226", "41288"]
    answers: {order: "41288", item: watch, reason: too expensive really, condition: sealed}
    ledger: [{units: {WATCH: 1}, amount: "200.00"}]
  - says: we over ordered notebooks, 4 to come back please
    orders: [ST-7731]
    answers: {item: notebooks, quantity: "4", reason: over ordered, condition: shrink wrapped}
    ledger: [{units: {NOTE: 4}, amount: "24.00"}]
  - says: pen was a present and he didnt want it, can i get a refund
    orders: [ST-7731]
    answers: {item: pen, reason: unwanted present, condition: he opened the box but never inked it}
    ledger: [{units: {PEN: 1}, amount: "34.00"}]
  - says: st-7731 return one stapler
    orders: [ST-7731]
    guest: true
    answers: {email: ada@example.com, item: stapler, quantity: one, reason: found our old one, condition: unopened}
    ledger: [{units: {STAPLER: 1}, amount: "15.00"}]
  - says: ive used 3 of the notebooks but the other 7 are sealed and id like to return those
    orders: [ST-7731]
    answers: {item: notebooks, quantity: "7", reason: dont need them, condition: sealed}
    ledger: [{units: {NOTE: 7}, amount: "42.00"}]
  - says: note books back
    orders: [ST-7731]
    then: [i want to return the notebooks]
    answers: {item: notebooks, quantity: five, reason: wanted lined ones my mistake, condition: unopened, confirmation: ["sorry six", "yes"]}
    ledger: [{units: {NOTE: 6}, amount: "36.00"}]
  - says: Dear Sir or Madam, I wish to return the fountain pen and both staplers, which are unopened and no longer required.
    orders: [ST-7731]
    answers: {item: pen and staplers, quantity: both, reason: no longer required, condition: unopened, confirmation: Please proceed.}
    ledger: [{units: {PEN: 1, STAPLER: 2}, amount: "70.00"}]
  - says: refund stapler, no the pen
    orders: [ST-7731]
    answers: {item: pen, reason: dont like it, condition: sealed}
    ledger: [{units: {PEN: 1}, amount: "40.00"}]
  - says: i sat on the pen and snapped it, any chance of a refund
    orders: [ST-7731]
    answers: {item: pen, reason: i broke it myself, condition: used}
    ends: deny
  - says: need 2 return 2 staplers
    orders: [ST-7731]
    answers: {item: staplers, quantity: "2", reason: too bulky, condition: one is open the other isnt}
    ledger: [{units: {STAPLER: 2}, amount: "27.75"}]
  - says: measured wrong, desk wont fit. cancel b4 u send it pls
    orders: [ST-7790]
    answers: {item: desk, reason: wont fit}
    ledger: [{units: {DESK: 1}, amount: "315.00"}]
  - says: cancell order
    orders: [ST-7790]
    guest: true
    answers: {order: ST-7790, email: ada@example.com, item: desk, reason: taking too long, confirmation: yep go ahead}
    ledger: [{units: {DESK: 1}, amount: "315.00"}]
  - says: thinking of cancelling the desk
    orders: [ST-7790]
    then: [cancel it]
    answers: {item: desk, reason: not sure i need it, confirmation: "no leave it ill keep the order"}
    ends: dropped
  - says: we were given a baby monitor so returning ours, not opened
    orders: ["662104"]
    answers: {item: monitor, reason: given one, condition: not opened}
    ledger: [{units: {MONITOR: 1}, amount: "54.00"}]
  - says: blankit is scratchy id like my money back
    orders: ["662104"]
    answers: {item: blanket, reason: just dont like the feel, condition: opened but baby hasnt used it}
    ledger: [{units: {BLANKET: 1}, amount: "30.60"}]
  - says: return both please
    orders: ["662104"]
    answers: {item: both, reason: changed our minds, condition: unopened}
    ledger: [{units: {BLANKET: 1, MONITOR: 1}, amount: "90.00"}]
  - says: want to return the baby thing
    orders: ["662104"]
    answers: {item: the camera one i mean monitor, reason: dont need it, condition: sealed}
    ledger: [{units: {MONITOR: 1}, amount: "54.00"}]
  - says: sorry typing one handed. highchair too big 4 kitchen. retrun
    orders: ["662150"]
    answers: {item: high chair, reason: too big, condition: opend box didnt build it}
    ledger: [{units: {CHAIR: 1}, amount: "68.00"}]
  - says: can 3 bibs go back
    orders: ["662150"]
    answers: {item: bibs, quantity: "3", reason: have loads, condition: in packet}
    ledger: [{units: {BIB: 3}, amount: "12.00"}]
  - says: refund the cot mobile it doesnt match the nursery
    orders: ["662150"]
    answers: {item: mobile, reason: doesnt match, condition: unopened}
    ends: deny
  - says: chair and mobile going back both sealed changed my mind
    orders: ["662150"]
    answers: {item: chair and mobile, reason: changed my mind, condition: sealed}
    ledger: [{units: {CHAIR: 1}, amount: "80.00"}]
  - says: i dont want to return the chair, only the bibs
    orders: ["662150"]
    answers: {item: bibs, quantity: all of them, reason: dont like the colours, condition: unopened}
    ledger: [{units: {BIB: 6}, amount: "24.00"}]
  - says: high chair never turned up want a refund
    orders: ["662150"]
    answers: {item: chair, reason: never arrived}
    ends: hand-off
  - says: return 2 bibs sealed dont need
    orders: ["662150"]
    then: [oh and the high chair needs to go back too]
    answers: {item: chair, quantity: "2", reason: dont need, condition: sealed}
    ledger: [{units: {BIB: 2}, amount: "8.00"}, {units: {CHAIR: 1}, amount: "80.00"}]
  - says: my kid ordered the console without asking, its not been opened i want it refunded
    orders: [G9054]
    answers: {item: console, reason: ordered by mistake, condition: unopened}
    ledger: [{units: {CONSOLE: 1}, amount: "550.00"}]
  - says: bro i need a refund on this console fr
    orders: [G9054]
    answers: {item: console, reason: need the cash, condition: cracked the seal but aint played it}
    ledger: [{units: {CONSOLE: 1}, amount: "440.00"}]
  - says: console return
    orders: [G9054]
    answers: {item: console, reason: bored of it, condition: played it a few times}
    ends: deny
  - says: return console, sealed, changed mind
    orders: [G9054]
    answers: {item: console, reason: changed mind, condition: sealed, confirmation: ["wait its actually been opened", "yes"]}
    ledger: [{units: {CONSOLE: 1}, amount: "440.00"}]
  - says: hello i am wanting refund of console becaus i not need
    orders: [G9054]
    guest: true
    answers: {order: g9054, email: my mail ada@example.com, item: console, reason: not need, condition: is closed never open}
    ledger: [{units: {CONSOLE: 1}, amount: "550.00"}]
  - says: refund console opened dont want it
    orders: [G9054]
    answers: {item: console, reason: dont want it, condition: opened, confirmation: "nope not paying that fee"}
    ends: dropped
  - says: give me a human, i want to return my console
    orders: [G9054]
    ends: hand-off
  - says: how do returns work? ive got a console i dont want
    orders: [G9054]
    then: [ok return it please]
    answers: {item: console, reason: dont want it, condition: never opened}
    ledger: [{units: {CONSOLE: 1}, amount: "550.00"}]
