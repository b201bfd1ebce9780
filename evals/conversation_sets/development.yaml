# Model-written conversations on invented shops, under the standard policy. docs/local-brain.md has the format.
orders:
  "2041":
    lines:
      - {sku: BLUE, name: Cotton T-shirt - Blue / M, quantity: 1, unit_price: "20.00"}
      - {sku: RED, name: Cotton T-shirt - Red / L, quantity: 1, unit_price: "22.00"}
      - {sku: JEANS, name: Slim jeans - Indigo / 32, quantity: 1, unit_price: "60.00"}
      - {sku: SOCKS, name: Wool socks, quantity: 3, unit_price: "8.00"}
  "2077":
    lines:
      - {sku: JACKET, name: Rain jacket - Olive / S, quantity: 1, unit_price: "120.00"}
  "2090":
    discount: "22.00"
    shipping: "6.00"
    lines:
      - {sku: DRESS, name: Linen dress - Sage / 12, quantity: 1, unit_price: "80.00"}
      - {sku: BOOTS, name: Chelsea boots - Black / 39, quantity: 1, unit_price: "140.00"}
  "2102":
    lines:
      - {sku: SCARF, name: Silk scarf, quantity: 1, unit_price: "30.00", final_sale: true}
      - {sku: BELT, name: Leather belt - Tan, quantity: 1, unit_price: "40.00"}
  "1980":
    delivered_days_ago: 45
    lines:
      - {sku: HOODIE, name: Zip hoodie - Grey / XL, quantity: 1, unit_price: "50.00"}
  "581204":
    lines:
      - {sku: 85001A, name: RED HEART T-LIGHT HOLDER, quantity: 12, unit_price: "2.50"}
      - {sku: 85001B, name: WHITE HEART T-LIGHT HOLDER, quantity: 6, unit_price: "3.00"}
      - {sku: 22001C, name: SET OF 3 CAKE TINS ORCHARD DESIGN, quantity: 4, unit_price: "5.00"}
      - {sku: 23001D, name: JUMBO BAG BLUE SPOT, quantity: 10, unit_price: "2.00"}
      - {sku: 47001E, name: VINTAGE PAPER BUNTING, quantity: 2, unit_price: "7.00"}
  E-7731:
    lines:
      - {sku: PHONES, name: Aria X2 Wireless Headphones, category: electronics, quantity: 1, unit_price: "150.00"}
      - {sku: CABLE, name: USB-C Cable 2m, category: electronics, quantity: 2, unit_price: "10.00"}
      - {sku: MOUSE, name: Glide 3 Mouse, category: electronics, quantity: 1, unit_price: "40.00"}
      - {sku: MONITOR, name: 27" 4K Monitor, category: electronics, quantity: 1, unit_price: "300.00"}
  E-7790:
    lines:
      - {sku: LAPTOP, name: Slate 14 Laptop 16GB, category: electronics, quantity: 1, unit_price: "900.00"}
  E-7802:
    delivered_days_ago: null
    shipping: "7.00"
    lines:
      - {sku: KEYS, name: Mechanical Keyboard, category: electronics, quantity: 1, unit_price: "80.00"}
      - {sku: CAM, name: HD Webcam, category: electronics, quantity: 1, unit_price: "60.00"}
  G-3105:
    lines:
      - {sku: COFFEE, name: Ground coffee 500g, quantity: 2, unit_price: "9.00"}
      - {sku: OIL, name: Extra virgin olive oil 1L, quantity: 1, unit_price: "14.00"}
      - {sku: CHEESE, name: Mature cheddar 400g, category: perishable, quantity: 1, unit_price: "6.00"}
      - {sku: PASTA, name: Penne pasta 500g, quantity: 6, unit_price: "2.00"}

cases:
  # Clothes
  - says: hiya wanna send the jeens back there way to tight
    orders: ["2041"]
    answers: {item: the jeens, reason: to tight, condition: i took em out the bag n tried em on}
    ledger: [{units: {JEANS: 1}, amount: "51.00"}]
  - says: need a refnd pls
    orders: ["2041"]
    guest: true
    answers: {order: "its #2041 i think", email: ada@example.com thx, item: blue tee, reason: just dont like it, condition: still in the plastic}
    ledger: [{units: {BLUE: 1}, amount: "20.00"}]
  - says: can i return the tshirt
    orders: ["2041"]
    answers: {item: not the blue one the other one, reason: its massive on me, condition: never opened it}
    ledger: [{units: {RED: 1}, amount: "22.00"}]
  - says: returning both t shirts unopened changed my mind
    orders: ["2041"]
    answers: {item: both tees, reason: changed mind, condition: unopened}
    ledger: [{units: {BLUE: 1, RED: 1}, amount: "42.00"}]
  - says: i want to send back everything apart from the socks
    orders: ["2041"]
    answers: {item: all but the socks, reason: dont need em anymore, condition: all still sealed}
    ledger: [{units: {BLUE: 1, RED: 1, JEANS: 1}, amount: "102.00"}]
  - says: 2 pairs of the socks are going back, havent opened them
    orders: ["2041"]
    answers: {item: socks, quantity: 2 pairs, reason: bought too many, condition: not opened}
    ledger: [{units: {SOCKS: 2}, amount: "16.00"}]
  - says: refund the red top and the jeans. top is still sealed jeans i opened. neither suits me
    orders: ["2041"]
    answers: {item: red top and jeans, reason: dont suit me, condition: top sealed jeans opened}
    ledger: [{units: {RED: 1, JEANS: 1}, amount: "73.00"}]
  - says: keeping the jeans but the large shirt has to go back
    orders: ["2041"]
    answers: {item: the size L shirt, reason: 2 big, condition: opend}
    ledger: [{units: {RED: 1}, amount: "18.70"}]
  - says: return blue shirt, unopened, dont want it
    orders: ["2041"]
    answers: {item: the red shirt, reason: dont want it, condition: unopened, confirmation: sorry i meant the red one}
    ledger: [{units: {RED: 1}, amount: "22.00"}]
  - says: want my money back for the jeans
    orders: ["2041"]
    answers: {item: jeans, reason: gone off them, condition: sealed, confirmation: oh and the blue tee too same deal}
    ledger: [{units: {JEANS: 1, BLUE: 1}, amount: "80.00"}]
  - says: ada@example.com 2077 jacket too small never opened refund pls
    orders: ["2077"]
    guest: true
    answers: {item: jacket, reason: too small, condition: never opened}
    ledger: [{units: {JACKET: 1}, amount: "120.00"}]
  - says: the coat aint for me can u take it back
    orders: ["2077"]
    answers: {item: the coat, reason: not my style, condition: opened it but never wore it}
    ledger: [{units: {JACKET: 1}, amount: "102.00"}]
  - says: id like to retrun my jacket
    orders: ["2077"]
    answers: {item: jacket, reason: dont like the colour, condition: wore it on a hike last weekend}
    ends: deny
  - says: jacket refund please its not damaged or anything i just changed my mind
    orders: ["2077"]
    answers: {reason: changed my mind, condition: untouched, confirmation: [how long till i get the money, ok go for it]}
    ledger: [{units: {JACKET: 1}, amount: "120.00"}]
  - says: sending the jacket back, sealed, dont need it
    orders: ["2077"]
    answers: {reason: dont need it, condition: sealed, confirmation: actually nah ill keep it}
    ends: dropped
  - says: return the jacket its unopened
    orders: ["2077"]
    answers: {reason: found a cheaper one, condition: its open, confirmation: wait my son did open the bag actually}
    ledger: [{units: {JACKET: 1}, amount: "102.00"}]
  - says: jacket came with a massive rip in the sleeve want a refund
    orders: ["2077"]
    answers: {reason: arrived ripped, condition: opened, photo: cant take one rn}
    ends: hand-off
  - says: both of these need to go back
    orders: ["2090"]
    answers: {item: both, reason: neither fits, condition: dress is opened but boots are still sealed in the box}
    ledger: [{units: {DRESS: 1, BOOTS: 1}, amount: "187.20"}]
  - says: shoes pinch my toes how do i get a refund for them
    orders: ["2090"]
    then: [yes i want to return the boots]
    answers: {item: the shoes, reason: they pinch, condition: only tried on indoors box is open}
    ledger: [{units: {BOOTS: 1}, amount: "107.10"}]
  - says: refund pls
    orders: ["2090"]
    answers: {item: the cheaper one, reason: wedding got cancelled, condition: hasnt been opened}
    ledger: [{units: {DRESS: 1}, amount: "72.00"}]
  - says: return the whole order its all unopened i changed my mind
    orders: ["2090"]
    answers: {item: just the dress, reason: changed my mind, condition: unopened, confirmation: hmm on second thoughts ill hang on to the boots}
    ledger: [{units: {DRESS: 1}, amount: "72.00"}]
  - says: scarf and belt back pls never opened either, impulse buy
    orders: ["2102"]
    answers: {item: scarf and belt, reason: impulse buy, condition: never opened}
    ledger: [{units: {BELT: 1}, amount: "40.00"}]
  - says: can i get a refund on the scraf
    orders: ["2102"]
    answers: {item: scraf, reason: dont like it, condition: sealed}
    ends: deny
  - says: found this hoodie in my cupboard never opened want to return it
    orders: ["1980"]
    answers: {item: hoodie, reason: dont need it, condition: never opened}
    ends: deny
  - says: i wanna return the boots i bought
    orders: ["2090", "2077", "2041"]
    answers: {order: the one with the boots, item: boots, reason: wrong size i ordered too small, condition: box not opened}
    ledger: [{units: {BOOTS: 1}, amount: "126.00"}]
  - says: refund order 2041 please
    orders: ["2077", "2041"]
    answers: {item: [oops wrong order its 2077, the jacket], reason: no longer needed, condition: still wrapped}
    ledger: [{units: {JACKET: 1}, amount: "120.00"}]
  - says: i dont want a refund just wanna know where my jacket is
    orders: ["2077"]
    ends: dropped

  # Wholesale gifts
  - says: Hi we overordered, need to return 5 of the jumbo bags from 581204, still boxed
    orders: ["581204"]
    guest: true
    answers: {email: its ada@example.com, item: jumbo bags, quantity: "5", reason: overordered, condition: still sealed}
    ledger: [{units: {23001D: 5}, amount: "10.00"}]
  - says: want to return the tealight holders
    orders: ["581204"]
    answers: {item: white ones, quantity: all of em, reason: not selling, condition: unopend}
    ledger: [{units: {85001B: 6}, amount: "18.00"}]
  - says: return the set of 3 cake tins
    orders: ["581204"]
    answers: {item: cake tins, quantity: just the one set, reason: ordered by mistake, condition: sealed}
    ledger: [{units: {22001C: 1}, amount: "5.00"}]
  - says: RETURN 4 RED HEARTS AND 2 WHITE HEARTS NOT OPENED DONT NEED THEM
    orders: ["581204"]
    answers: {item: 4 RED AND 2 WHITE, quantity: 4 RED 2 WHITE, reason: DONT NEED, condition: NOT OPENED}
    ledger: [{units: {85001A: 4, 85001B: 2}, amount: "16.00"}]
  - says: half a dozen of the red candle holders to go back pls
    orders: ["581204"]
    answers: {item: red heart holders, quantity: half a dozen, reason: surplus, condition: in original shrink wrap}
    ledger: [{units: {85001A: 6}, amount: "15.00"}]
  - says: need to send back the buntin
    orders: ["581204"]
    answers: {item: buntin, quantity: both, reason: event got called off, condition: we opened the packs but didnt use them}
    ledger: [{units: {47001E: 2}, amount: "11.90"}]
  - says: refund 3 bags sealed changed mind
    orders: ["581204"]
    answers: {item: bags, quantity: "7", reason: changed mind, condition: sealed, confirmation: make that 7}
    ledger: [{units: {23001D: 7}, amount: "14.00"}]
  - says: closing the shop so returning the lot, nothing has been opened
    orders: ["581204"]
    answers: {item: the lot, quantity: all, reason: dont need it now, condition: nothing opened}
    ledger: [{units: {85001A: 12, 85001B: 6, 22001C: 4, 23001D: 10, 47001E: 2}, amount: "102.00"}]
  - says: i ordered 10 bags but only need 4 so want to return the rest
    orders: ["581204"]
    answers: {item: the bags, quantity: "6", reason: too many, condition: unopened}
    ledger: [{units: {23001D: 6}, amount: "12.00"}]
  - says: pls credit 2 x 22001C
    orders: ["581204"]
    then: [i want to return 2 x 22001C]
    answers: {item: 22001C, quantity: x2, reason: duplicate order, condition: never been opened}
    ledger: [{units: {22001C: 2}, amount: "10.00"}]
  - says: returning the bunting
    orders: ["581204"]
    answers: {item: bunting, quantity: "2", reason: dont want them, condition: one is opened and one is still sealed}
    ledger: [{units: {47001E: 2}, amount: "12.95"}]
  - says: 3 of the white hearts turned up smashed
    orders: ["581204"]
    answers: {item: white hearts, quantity: "3", reason: smashed in the post, condition: opened, photo: no pic sorry}
    ends: hand-off

  # Electronics
  - says: yo these headfones aint it, gimme my money back
    orders: [E-7731]
    answers: {item: headfones, reason: just not feeling them, condition: unboxed but not used}
    ledger: [{units: {PHONES: 1}, amount: "120.00"}]
  - says: want to return the screen its too big for my desk
    orders: [E-7731]
    guest: true
    answers: {order: e7731, email: ADA@EXAMPLE.COM, item: the monitor, reason: too big, condition: seal isnt broken}
    ledger: [{units: {MONITOR: 1}, amount: "300.00"}]
  - says: return the 2m cable
    orders: [E-7731]
    answers: {item: cable, quantity: only 1, reason: had a spare already, condition: sealed}
    ledger: [{units: {CABLE: 1}, amount: "10.00"}]
  - says: mouse works fine nothing wrong with it i just dont want it, opened the box tho. refund?
    orders: [E-7731]
    answers: {item: mouse, reason: dont want it, condition: opened, confirmation: [why is it only 32, fine do it]}
    ledger: [{units: {MOUSE: 1}, amount: "32.00"}]
  - says: i dont want to return the monitor only the mouse
    orders: [E-7731]
    answers: {item: only the mouse, reason: got one as a present, condition: brand new sealed}
    ledger: [{units: {MOUSE: 1}, amount: "40.00"}]
  - says: return mouse n headphones
    orders: [E-7731]
    answers: {item: mouse n headphones, reason: cant afford them, condition: used the mouse for a week but headphones never opened}
    ledger: [{units: {PHONES: 1}, amount: "150.00"}]
  - says: headphones wont charge refund now
    orders: [E-7731]
    answers: {item: headphones, reason: they dont work, condition: opened, photo: nope}
    ends: hand-off
  - says: dropped the mouse and cracked it can i get a refund
    orders: [E-7731]
    answers: {item: mouse, reason: i dropped it my bad, condition: used}
    ends: deny
  - says: i need to return something
    orders: [E-7731]
    answers: {item: the glide thing, reason: [do i have to pay for return postage, changed me mind], condition: [whats the difference, not opened]}
    ledger: [{units: {MOUSE: 1}, amount: "40.00"}]
  - says: laptop still sealed, work gave me one so dont need it, how do i send it back
    orders: [E-7790]
    then: [yes return it please]
    answers: {item: laptop, reason: dont need it, condition: sealed, confirmation: yeh}
    ledger: [{units: {LAPTOP: 1}, amount: "900.00"}]
  - says: refund my labtop
    orders: [E-7790]
    answers: {item: labtop, reason: too heavy, condition: [forget it im keeping it]}
    ends: dropped
  - says: cancle my order pls
    orders: [E-7802]
    answers: {item: whole thing, reason: ordered by accident}
    ledger: [{units: {KEYS: 1, CAM: 1}, amount: "147.00"}]
  - says: can u take the webcam off order E-7802 and refund it i still want the keyboard
    orders: [E-7802]
    guest: true
    answers: {email: ada@example.com, item: webcam, reason: dont need it}
    ledger: [{units: {CAM: 1}, amount: "63.00"}]
  - says: cancel E-7802
    orders: [E-7802]
    answers: {item: everything, reason: too slow, confirmation: no wait dont cancel}
    ends: dropped
  - says: says delivered but i never got the laptop i want my money back
    orders: [E-7790]
    answers: {item: laptop, reason: never arrived}
    ends: hand-off

  # Groceries
  - says: bought the wrong coffee by mistake can i return both bags unopened
    orders: [G-3105]
    answers: {item: coffee, quantity: both, reason: my mistake, condition: unopened}
    ledger: [{units: {COFFEE: 2}, amount: "18.00"}]
  - says: dont want the cheese refund it
    orders: [G-3105]
    answers: {item: the cheddar, reason: went vegan, condition: sealed}
    ends: deny
  - says: return a couple of the pasta and the oil
    orders: [G-3105]
    answers: {item: pasta and oil, quantity: two, reason: got too much, condition: none of it is opened}
    ledger: [{units: {PASTA: 2, OIL: 1}, amount: "18.00"}]
  - says: refund the olive oil sealed dont need it
    orders: [G-3105]
    then: [also 3 of the penne pls same reason also sealed]
    answers: {item: penne, quantity: "3", reason: dont need it, condition: sealed}
    ledger: [{units: {OIL: 1}, amount: "14.00"}, {units: {PASTA: 3}, amount: "6.00"}]
  - says: want 2 return the oil
    orders: [G-3105]
    answers: {item: oil, reason: dont fancy it, condition: sealed, confirmation: yes but add one coffee as well}
    ledger: [{units: {OIL: 1, COFFEE: 1}, amount: "23.00"}]
  - says: all the pasta except one is going back, refund please
    orders: [G-3105]
    answers: {item: pasta, quantity: five, reason: cutting out gluten, condition: all sealed up}
    ledger: [{units: {PASTA: 5}, amount: "10.00"}]
