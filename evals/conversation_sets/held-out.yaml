# Model-written like the development set, on other shops. Measure with it; do not tune on it.
orders:
  "6310":
    lines:
      - {sku: NAVY, name: Merino jumper (Navy; M), quantity: 1, unit_price: "70.00"}
      - {sku: CREAM, name: Merino jumper (Cream; S), quantity: 1, unit_price: "64.00"}
      - {sku: CHINOS, name: Stretch chinos (Khaki; 34), quantity: 1, unit_price: "48.00"}
      - {sku: VEST, name: Thermal vest, quantity: 4, unit_price: "12.00"}
  "6355":
    lines:
      - {sku: SHOES, name: Trail running trainers (Orange; 9), quantity: 1, unit_price: "90.00"}
  "6372":
    discount: "30.00"
    shipping: "5.00"
    lines:
      - {sku: SKIRT, name: Pleated skirt (Plum; 10), quantity: 1, unit_price: "50.00"}
      - {sku: BLAZER, name: Tweed blazer (Brown; 10), quantity: 1, unit_price: "100.00"}
  "6388":
    lines:
      - {sku: BIKINI, name: Striped swimsuit, quantity: 1, unit_price: "25.00", final_sale: true}
      - {sku: HAT, name: Straw sun hat, quantity: 1, unit_price: "32.00"}
  "6120":
    delivered_days_ago: 38
    lines:
      - {sku: GLOVES, name: Suede gloves, quantity: 1, unit_price: "35.00"}
  "549917":
    lines:
      - {sku: 31010P, name: PINK OWL CERAMIC MONEY BOX, quantity: 8, unit_price: "4.00"}
      - {sku: 31010G, name: GREEN OWL CERAMIC MONEY BOX, quantity: 12, unit_price: "4.50"}
      - {sku: 40220N, name: PACK OF 20 NAPKINS MEADOW, quantity: 24, unit_price: "1.00"}
      - {sku: 52330L, name: ZINC STAR LANTERN LARGE, quantity: 3, unit_price: "10.00"}
      - {sku: 60440M, name: DOORMAT WELCOME HOME, quantity: 2, unit_price: "8.00"}
  T-40418:
    lines:
      - {sku: SPEAKER, name: Boomlet 5 Bluetooth Speaker, category: electronics, quantity: 1, unit_price: "80.00"}
      - {sku: CARD, name: 128GB Memory Card, category: electronics, quantity: 3, unit_price: "15.00"}
      - {sku: CHARGER, name: 65W Wall Charger, category: electronics, quantity: 1, unit_price: "30.00"}
      - {sku: TABLET, name: Folio 11 Tablet, category: electronics, quantity: 1, unit_price: "250.00"}
  T-40460:
    lines:
      - {sku: TV, name: 55" OLED Television, category: electronics, quantity: 1, unit_price: "1100.00"}
  T-40477:
    delivered_days_ago: null
    shipping: "10.00"
    lines:
      - {sku: PRINTER, name: Inkjet Printer, category: electronics, quantity: 1, unit_price: "120.00"}
      - {sku: ROUTER, name: Mesh Wi-Fi Router, category: electronics, quantity: 1, unit_price: "80.00"}
  F8826:
    lines:
      - {sku: TEA, name: Earl Grey tea 80 bags, quantity: 2, unit_price: "5.00"}
      - {sku: HONEY, name: Wildflower honey 340g, quantity: 1, unit_price: "8.00"}
      - {sku: SALMON, name: Smoked salmon 200g, category: perishable, quantity: 1, unit_price: "9.00"}
      - {sku: BEANS, name: Butter beans 400g tin, quantity: 8, unit_price: "1.50"}

cases:
  # Clothes
  - says: hey the chinnos r too long in the leg can i send em back
    orders: ["6310"]
    answers: {item: chinnos, reason: too long, condition: opened the packet to try them}
    ledger: [{units: {CHINOS: 1}, amount: "40.80"}]
  - says: hello i would like a refudn
    orders: ["6310"]
    guest: true
    answers: {order: order no 6310, email: sure ada@example.com, item: navy sweater, reason: not keen on it, condition: havent even taken it out the bag}
    ledger: [{units: {NAVY: 1}, amount: "70.00"}]
  - says: need to return a jumper
    orders: ["6310"]
    answers: {item: the one that isnt navy, reason: bit snug, condition: its been opened}
    ledger: [{units: {CREAM: 1}, amount: "54.40"}]
  - says: the two jumpers are coming back still sealed dont want them any more
    orders: ["6310"]
    then: [i want to return them]
    answers: {item: both jumpers, reason: dont want them, condition: sealed}
    ledger: [{units: {NAVY: 1, CREAM: 1}, amount: "134.00"}]
  - says: refund evrything except the chinos
    orders: ["6310"]
    answers: {item: all except chinos, quantity: all, reason: spent too much, condition: not opened any of it}
    ledger: [{units: {NAVY: 1, CREAM: 1, VEST: 4}, amount: "182.00"}]
  - says: return three vests pls unopened
    orders: ["6310"]
    answers: {item: vests, quantity: three, reason: only needed one, condition: unopened}
    ledger: [{units: {VEST: 3}, amount: "36.00"}]
  - says: want to return cream jumper (opened) and chinos (unopened) both too small
    orders: ["6310"]
    answers: {item: cream jumper and chinos, reason: too small, condition: jumper opened chinos not}
    ledger: [{units: {CREAM: 1, CHINOS: 1}, amount: "102.40"}]
  - says: love the jumpers but the trousers are a no, refund please
    orders: ["6310"]
    answers: {item: trousers, reason: dont like the cut, condition: still in wrapper}
    ledger: [{units: {CHINOS: 1}, amount: "48.00"}]
  - says: refund the cream jumper sealed changed my mind
    orders: ["6310"]
    answers: {item: navy jumper, reason: changed my mind, condition: sealed, confirmation: no no the navy not the cream}
    ledger: [{units: {NAVY: 1}, amount: "70.00"}]
  - says: chinos back please
    orders: ["6310"]
    then: [i want to return the chinos]
    answers: {item: chinos, quantity: one, reason: dont need, condition: unopened, confirmation: can u add 1 vest to that}
    ledger: [{units: {CHINOS: 1, VEST: 1}, amount: "60.00"}]
  - says: unopened, wrong size my fault, trainers, order 6355, email ada@example.com, want to return
    orders: ["6355"]
    guest: true
    answers: {item: trainers, reason: dont fit, condition: unopened}
    ledger: [{units: {SHOES: 1}, amount: "90.00"}]
  - says: these sneakers r ugly af irl i want my cash back
    orders: ["6355"]
    answers: {item: sneakers, reason: hate how they look, condition: box opened never worn}
    ledger: [{units: {SHOES: 1}, amount: "76.50"}]
  - says: reutrn trainers
    orders: ["6355"]
    answers: {item: trainers, reason: not comfy, condition: ive been running in them twice}
    ends: deny
  - says: trainers arent faulty just not what i fancied, can i return
    orders: ["6355"]
    answers: {reason: changed my mind, condition: box still taped shut, confirmation: [does it go back on my card, yep thats fine]}
    ledger: [{units: {SHOES: 1}, amount: "90.00"}]
  - says: return my trainers unopened no longer needed
    orders: ["6355"]
    answers: {reason: not needed, condition: unopened, confirmation: hmm leave it my brother wants them}
    ends: dropped
  - says: trainers refund, theyre sealed
    orders: ["6355"]
    answers: {reason: gave up running, condition: opened, confirmation: tbh i did open the box to have a look}
    ledger: [{units: {SHOES: 1}, amount: "76.50"}]
  - says: u sent me size 7 i ordered 9 want refund
    orders: ["6355"]
    answers: {reason: you sent the wrong size, condition: opened, photo: dont have a camera}
    ends: hand-off
  - says: id like to send my order back
    orders: ["6372"]
    answers: {item: the both of them, reason: to big, condition: only opened the blazer the skirt is sealed}
    ledger: [{units: {SKIRT: 1, BLAZER: 1}, amount: "108.00"}]
  - says: jacket is tight across the shoulders so im returning it
    orders: ["6372"]
    answers: {item: the blazer, reason: tight, condition: unwrapped it and tried it on}
    ledger: [{units: {BLAZER: 1}, amount: "68.00"}]
  - says: money back plz
    orders: ["6372"]
    answers: {item: the expensive one, reason: buyers remorse lol, condition: never unpacked}
    ledger: [{units: {BLAZER: 1}, amount: "80.00"}]
  - says: refund both items sealed dont want them
    orders: ["6372"]
    answers: {item: only the blazer, reason: dont want, condition: sealed, confirmation: actually take the skirt off im keeping that}
    ledger: [{units: {BLAZER: 1}, amount: "80.00"}]
  - says: holiday is off so returning the hat + swimsuit, not opened
    orders: ["6388"]
    answers: {item: hat + swimsuit, reason: dont need them now, condition: not opened}
    ledger: [{units: {HAT: 1}, amount: "32.00"}]
  - says: swimsiut doesnt fit refund pls
    orders: ["6388"]
    answers: {item: swimsiut, reason: doesnt fit, condition: opened}
    ends: deny
  - says: bit late but can i return the gloves
    orders: ["6120"]
    answers: {item: gloves, reason: never needed them, condition: sealed}
    ends: deny
  - says: returning the skirt
    orders: ["6372", "6355", "6310"]
    answers: {order: dunno the number its the skirt order, item: skirt, reason: doesnt suit, condition: un opened}
    ledger: [{units: {SKIRT: 1}, amount: "40.00"}]
  - says: want to return 6310
    orders: ["6355", "6310"]
    answers: {item: [sorry i meant order 6355, trainers], reason: dont want em, condition: not been opened}
    ledger: [{units: {SHOES: 1}, amount: "90.00"}]
  - says: not after a refund, has 6355 been delivered
    orders: ["6355"]
    ends: dropped

  # Wholesale gifts
  - says: Morning, invoice 549917, we have 10 packs of napkins too many and would like to return them. All sealed.
    orders: ["549917"]
    guest: true
    answers: {order: "549917", email: use ada@example.com, item: napkins, quantity: "10", reason: over ordered, condition: sealed}
    ledger: [{units: {40220N: 10}, amount: "10.00"}]
  - says: need to return the owls
    orders: ["549917"]
    answers: {item: the green, quantity: every one, reason: nobody buys them, condition: cartons unopened}
    ledger: [{units: {31010G: 12}, amount: "54.00"}]
  - says: refund on the pack of 20 napkins
    orders: ["549917"]
    answers: {item: napkins, quantity: 4 packs, reason: dont need so many, condition: still wrapped up}
    ledger: [{units: {40220N: 4}, amount: "4.00"}]
  - says: SENDING BACK 2 PINK OWLS 3 GREEN OWLS ALL SEALED CHANGED OUR MIND
    orders: ["549917"]
    answers: {item: 2 PINK 3 GREEN, quantity: 2 PINK 3 GREEN, reason: CHANGED MIND, condition: SEALED}
    ledger: [{units: {31010P: 2, 31010G: 3}, amount: "21.50"}]
  - says: can we return a dozen napkins
    orders: ["549917"]
    answers: {item: napkins, quantity: a dozen, reason: overstocked, condition: factory sealed}
    ledger: [{units: {40220N: 12}, amount: "12.00"}]
  - says: door mats need returning
    orders: ["549917"]
    answers: {item: door mats, quantity: the pair, reason: dont like the look, condition: out of the packaging but unused}
    ledger: [{units: {60440M: 2}, amount: "13.60"}]
  - says: return all the lanterns unopened not needed
    orders: ["549917"]
    answers: {item: lanterns, quantity: "2", reason: not needed, condition: unopened, confirmation: hang on only 2 of them}
    ledger: [{units: {52330L: 2}, amount: "20.00"}]
  - says: entire order to be returned please, ordered twice in error
    orders: ["549917"]
    answers: {item: all of it, quantity: all of it, reason: ordered twice, condition: havent opened a thing}
    ledger: [{units: {31010P: 8, 31010G: 12, 40220N: 24, 52330L: 3, 60440M: 2}, amount: "156.00"}]
  - says: got 8 pink money boxes, keeping 5, returning the others
    orders: ["549917"]
    answers: {item: pink owls, quantity: "3", reason: too many, condition: sealed}
    ledger: [{units: {31010P: 3}, amount: "12.00"}]
  - says: return 52330L qty 1
    orders: ["549917"]
    answers: {item: 52330L, quantity: "1", reason: customer pulled out, condition: not opend}
    ledger: [{units: {52330L: 1}, amount: "10.00"}]
  - says: want to return half the green owls
    orders: ["549917"]
    answers: {item: green owls, quantity: six, reason: slow sellers, condition: opened}
    ledger: [{units: {31010G: 6}, amount: "22.95"}]
  - says: one lantern was all bent when we unpacked it, refund pls
    orders: ["549917"]
    answers: {item: lantern, quantity: "1", reason: came like that, condition: opened, photo: havent got one}
    ends: hand-off

  # Electronics
  - says: speeker is meh tbh wanna return it
    orders: [T-40418]
    answers: {item: speeker, reason: just dont rate it, condition: took it out the box thats all}
    ledger: [{units: {SPEAKER: 1}, amount: "64.00"}]
  - says: my kid doesnt want the tablet can i get refunded
    orders: [T-40418]
    guest: true
    answers: {order: t 40418, email: Ada@Example.com, item: tablet, reason: unwanted gift, condition: cellophane still on}
    ledger: [{units: {TABLET: 1}, amount: "250.00"}]
  - says: return the 128gb card
    orders: [T-40418]
    answers: {item: sd card, quantity: 2 of them, reason: bought extra, condition: unopened}
    ledger: [{units: {CARD: 2}, amount: "30.00"}]
  - says: charger isnt broken i just have no use for it. i opened it. return pls
    orders: [T-40418]
    answers: {item: charger, reason: dont need it, condition: opened, confirmation: [whats the fee for, alright then]}
    ledger: [{units: {CHARGER: 1}, amount: "24.00"}]
  - says: refund for the charger not the tablet
    orders: [T-40418]
    answers: {item: the charger, reason: tablet came with one, condition: seald}
    ledger: [{units: {CHARGER: 1}, amount: "30.00"}]
  - says: speaker & tablet going back
    orders: [T-40418]
    then: [i want a refund on them]
    answers: {item: speaker & tablet, reason: need the money, condition: tablet is sealed. been using the speaker}
    ledger: [{units: {TABLET: 1}, amount: "250.00"}]
  - says: tablet keeps crashing and wont turn on now i want a refund
    orders: [T-40418]
    answers: {item: tablet, reason: its faulty, condition: used, photo: no i cant}
    ends: hand-off
  - says: i spilt juice on the speaker can i return it
    orders: [T-40418]
    answers: {item: speaker, reason: i broke it, condition: used}
    ends: deny
  - says: how do i start a return for something i got last week
    orders: [T-40418]
    then: [start a return]
    answers: {item: the boomlet, reason: [how many days do i have, went off the idea], condition: [does it matter, never opened]}
    ledger: [{units: {SPEAKER: 1}, amount: "80.00"}]
  - says: telly wont fit on the wall, not opened it, need it refunding
    orders: [T-40460]
    answers: {item: the tv, reason: too big, condition: not opened, confirmation: ya go on}
    ledger: [{units: {TV: 1}, amount: "1100.00"}]
  - says: return tv
    orders: [T-40460]
    answers: {item: tv, reason: [nvm dont bother]}
    ends: dropped
  - says: ordered by mistake pls cancell asap
    orders: [T-40477]
    answers: {item: all of it, reason: mistake}
    ledger: [{units: {PRINTER: 1, ROUTER: 1}, amount: "210.00"}]
  - says: cancel just the router on T-40477 keep the printer coming
    orders: [T-40477]
    guest: true
    answers: {email: ada@example.com, item: router, reason: dont need it}
    ledger: [{units: {ROUTER: 1}, amount: "84.00"}]
  - says: i wanna cancel my order
    orders: [T-40477]
    answers: {item: both, reason: found it cheaper, confirmation: actually no let it ship}
    ends: dropped
  - says: tv never showed up, refund me
    orders: [T-40460]
    answers: {item: tv, reason: didnt get it}
    ends: hand-off

  # Groceries
  - says: meant to order decaf, can i return both boxes of tea theyre sealed
    orders: [F8826]
    answers: {item: tea, quantity: both, reason: ordered the wrong one myself, condition: sealed}
    ledger: [{units: {TEA: 2}, amount: "10.00"}]
  - says: refund the salmon we dont need it
    orders: [F8826]
    answers: {item: salmon, reason: dont need it, condition: unopened}
    ends: deny
  - says: send back 4 tins of beans n the hunny
    orders: [F8826]
    answers: {item: beans and honey, quantity: "4", reason: no room in the cupboard, condition: neither opened}
    ledger: [{units: {BEANS: 4, HONEY: 1}, amount: "14.00"}]
  - says: honey refund unopened changed mind
    orders: [F8826]
    then: [oh and can i return one tea too]
    answers: {item: tea, quantity: one, reason: changed mind, condition: unopened}
    ledger: [{units: {HONEY: 1}, amount: "8.00"}, {units: {TEA: 1}, amount: "5.00"}]
  - says: id like 2 return the beans
    orders: [F8826]
    answers: {item: beans, quantity: "6", reason: dont like em, condition: sealed obviously, confirmation: ok but 5 not 6}
    ledger: [{units: {BEANS: 5}, amount: "7.50"}]
  - says: returning all but 2 of the beans
    orders: [F8826]
    answers: {item: beans, quantity: "6", reason: way too many, condition: tins not opened}
    ledger: [{units: {BEANS: 6}, amount: "9.00"}]
