# Model-written apart from the development set, on other shops. Its failures have been studied since.
orders:
  '57101':
    lines:
      - {sku: HARNESS, name: No-Pull Dog Harness (Red; Large), quantity: 1, unit_price: '32.00'}
      - {sku: LEAD, name: Reflective Rope Lead 1.8m, quantity: 1, unit_price: '18.00'}
      - {sku: BOWL, name: Stainless Steel Dog Bowl, quantity: 2, unit_price: '11.00'}
  '57114':
    lines:
      - {sku: FOUNTAIN, name: Cat Water Fountain 2L, quantity: 1, unit_price: '45.00', category: electronics}
      - {sku: FILTER, name: Replacement Carbon Filter, quantity: 6, unit_price: '3.00'}
      - {sku: POST, name: Sisal Scratching Post, quantity: 1, unit_price: '38.00'}
  '57127':
    lines:
      - {sku: BEDG, name: Orthopaedic Dog Bed (Grey; Medium), quantity: 1, unit_price: '64.00'}
      - {sku: BEDN, name: Orthopaedic Dog Bed (Navy; Large), quantity: 1, unit_price: '82.00'}
      - {sku: TOY, name: Squeaky Duck Toy, quantity: 3, unit_price: '7.00'}
  '57139':
    delivered_days_ago: null
    shipping: '16.00'
    lines:
      - {sku: HUTCH, name: Two-Storey Rabbit Hutch, quantity: 1, unit_price: '140.00'}
      - {sku: RACK, name: Wooden Hay Rack, quantity: 2, unit_price: '10.00'}
  '57202':
    lines:
      - {sku: TYRE, name: Gravel Tyre 700x40c, quantity: 2, unit_price: '42.00'}
      - {sku: TUBE, name: Inner Tube Presta 48mm, quantity: 5, unit_price: '6.00'}
      - {sku: PUMP, name: Track Pump with Gauge, quantity: 1, unit_price: '36.00'}
  '57218':
    lines:
      - {sku: HELMET, name: Aero Road Helmet (Matt Black; M), quantity: 1, unit_price: '90.00'}
      - {sku: GLOVES, name: Thermal Cycling Gloves (L), quantity: 1, unit_price: '26.00'}
      - {sku: COMPUTER, name: Trailfinder GPS Bike Computer, quantity: 1, unit_price: '180.00', category: electronics}
  '57233':
    lines:
      - {sku: JERSEYG, name: Short Sleeve Jersey (Green; M), quantity: 1, unit_price: '48.00'}
      - {sku: JERSEYO, name: Short Sleeve Jersey (Orange; L), quantity: 1, unit_price: '52.00'}
      - {sku: CAGE, name: Alloy Bottle Cage, quantity: 2, unit_price: '12.00'}
      - {sku: SOCKS, name: Merino Race Socks, quantity: 1, unit_price: '9.00', final_sale: true}
  '57246':
    delivered_days_ago: 44
    lines:
      - {sku: SADDLE, name: Gel Touring Saddle, quantity: 1, unit_price: '55.00'}
      - {sku: PANNIER, name: Waterproof Pannier 20L, quantity: 2, unit_price: '40.00'}
  '57305':
    lines:
      - {sku: FLOOR, name: Arc Floor Lamp (Brass), quantity: 1, unit_price: '120.00'}
      - {sku: TABLE, name: Ceramic Table Lamp (Sage), quantity: 2, unit_price: '44.00'}
      - {sku: BULB, name: E27 Filament Bulb Warm White, quantity: 8, unit_price: '5.00'}
  '57319':
    shipping: '12.00'
    lines:
      - {sku: STOOL, name: Oak Bar Stool 65cm, quantity: 4, unit_price: '70.00'}
      - {sku: PENDANT, name: Rattan Pendant Shade, quantity: 3, unit_price: '30.00'}
      - {sku: MIRROR, name: Round Wall Mirror 60cm, quantity: 1, unit_price: '58.00'}
  '57322':
    delivered_days_ago: null
    shipping: '24.00'
    lines:
      - {sku: BOOKCASE, name: Walnut Ladder Bookcase, quantity: 1, unit_price: '210.00'}
      - {sku: BEDSIDE, name: Two-Drawer Bedside Cabinet (White), quantity: 2, unit_price: '75.00'}
  '57403':
    lines:
      - {sku: RAINCOAT, name: Kids Hooded Raincoat (Yellow; 4-5y), quantity: 1, unit_price: '28.00'}
      - {sku: WELLIES, name: Dinosaur Wellies (Size 10), quantity: 1, unit_price: '19.00'}
      - {sku: LEGGINGS, name: Ribbed Cotton Leggings (4-5y), quantity: 3, unit_price: '8.00'}
  '57417':
    lines:
      - {sku: POLO, name: School Polo Shirt (White; 7-8y), quantity: 5, unit_price: '6.00'}
      - {sku: TROUSERS, name: School Trousers (Charcoal; 7-8y), quantity: 2, unit_price: '14.00'}
      - {sku: CARDIGAN, name: Knitted Cardigan (Burgundy; 7-8y), quantity: 1, unit_price: '16.00'}
  '57428':
    discount: '8.80'
    lines:
      - {sku: PJSTAR, name: Pyjama Set (Stars; 2-3y), quantity: 1, unit_price: '20.00'}
      - {sku: PJFOX, name: Pyjama Set (Foxes; 3-4y), quantity: 1, unit_price: '22.00'}
      - {sku: DUNGAREES, name: Corduroy Dungarees (Rust; 2-3y), quantity: 1, unit_price: '30.00'}
      - {sku: HAT, name: Bobble Hat, quantity: 2, unit_price: '8.00'}

cases:
  - says: harness wont do up round his chest hes a chunky boy, only tried it on him for a sec can i send back
    orders: ['57101']
    answers: {item: the harness, quantity: '1', reason: too small, condition: opened just tried on}
    ledger: [{units: {HARNESS: 1}, amount: '27.20'}]
  - says: dont need the bowls after all mum had spares. both still wrapped refund pls
    orders: ['57101']
    answers: {item: bowls, quantity: both, reason: dont need them, condition: still wrapped}
    ledger: [{units: {BOWL: 2}, amount: '22.00'}]
  - says: keeping the harness but evrything else can go back, never opened, changed my mind
    orders: ['57101']
    answers: {item: lead and bowls, quantity: the lead and both bowls, reason: changed my mind, condition: never opened}
    ledger: [{units: {LEAD: 1, BOWL: 2}, amount: '40.00'}]
  - says: hi the leash i bought id like my money back on it
    orders: ['57101']
    answers: {item: the rope leash, quantity: just the 1, reason: found our old one, condition: still in the packet}
    ledger: [{units: {LEAD: 1}, amount: '18.00'}]
  - says: been walking him in the harness for 2 wks and i just dont like the colour can i return
    orders: ['57101']
    answers: {item: harness, quantity: '1', reason: dont like the colour, condition: used on walks}
    ends: deny
  - says: adoption fell thru :( need to send the whole lot back nothings been opened
    orders: ['57101']
    answers: {item: whole order, quantity: all of it, reason: dont need it now, condition: nothing opened}
    ledger: [{units: {HARNESS: 1, LEAD: 1, BOWL: 2}, amount: '72.00'}]
  - says: 57101 one of the dog bowls refnd pls sealed only needed 1
    orders: ['57101']
    guest: true
    answers: {item: dog bowl, quantity: one, reason: only needed 1, condition: sealed, order: '57101', email: ada@example.com}
    ledger: [{units: {BOWL: 1}, amount: '11.00'}]
  - says: return the lead pls unopened dont want it
    orders: ['57101']
    answers: {item: lead, quantity: '1', reason: dont want it, condition: unopened, confirmation: do i need a printer for the label}
    ledger: [{units: {LEAD: 1}, amount: '18.00'}]
  - says: cat only drinks from the tap so no point in the fountain. opened the box never filled it. return?
    orders: ['57114']
    answers: {item: fountain, quantity: '1', reason: no point having it, condition: opened never used}
    ledger: [{units: {FOUNTAIN: 1}, amount: '36.00'}]
  - says: way overdid it on filters can 4 go back there sealed
    orders: ['57114']
    answers: {item: filters, quantity: '4', reason: ordered too many, condition: sealed}
    ledger: [{units: {FILTER: 4}, amount: '12.00'}]
  - says: the scratchy thing is too tall for under our window, still taped up in its box, want a refund
    orders: ['57114']
    answers: {item: scratching post, quantity: '1', reason: too tall, condition: box still taped up}
    ledger: [{units: {POST: 1}, amount: '38.00'}]
  - says: refund fountian and all the filters not the post. unopend. got given one
    orders: ['57114']
    answers: {item: fountain and filters, quantity: 1 fountain all 6 filters, reason: got given one, condition: unopened}
    ledger: [{units: {FOUNTAIN: 1, FILTER: 6}, amount: '63.00'}]
  - says: hello i checked out without an account and need to return something
    orders: ['57114']
    guest: true
    answers: {item: the cat fountain, quantity: one, reason: changed my mind, condition: havent opened it, order: '57114', email: ada@example.com}
    ledger: [{units: {FOUNTAIN: 1}, amount: '45.00'}]
  - says: want to send back 3 filters sealed dont need them
    orders: ['57114']
    answers: {item: filters, quantity: '3', reason: dont need them, condition: sealed, confirmation: ok and how many days til i see the money}
    ledger: [{units: {FILTER: 3}, amount: '9.00'}]
  - says: shes been clawing the post all week but it looks ugly in my lounge tbh refund pls
    orders: ['57114']
    answers: {item: post, quantity: '1', reason: dont like the look, condition: shes used it}
    ends: deny
  - says: water fountain return pls i opened it but not used, changed my mind
    orders: ['57114']
    answers: {item: fountain, quantity: '1', reason: changed my mind, condition: opened not used, confirmation: 'oh didnt know there was a fee, nah ill keep it'}
    ends: dropped
  - says: got 2 beds to see which size, the grey ones going back. never took it out the bag
    orders: ['57127']
    answers: {item: grey bed, quantity: '1', reason: too small, condition: unopened}
    ledger: [{units: {BEDG: 1}, amount: '64.00'}]
  - says: the bigger bed is huuuge wont go in his crate. unwrapped it but he hasnt been on it. refund pls
    orders: ['57127']
    answers: {item: the large navy one, quantity: '1', reason: too big, condition: unwrapped not used}
    ledger: [{units: {BEDN: 1}, amount: '69.70'}]
  - says: pls refund both beds hes happier on the sofa anyway, neither opened
    orders: ['57127']
    answers: {item: both beds, quantity: one of each, reason: dont need them, condition: neither opened}
    ledger: [{units: {BEDG: 1, BEDN: 1}, amount: '146.00'}]
  - says: 2 of the ducks can go back i cant cope with more squeaking lol those two r still packaged
    orders: ['57127']
    answers: {item: ducks, quantity: '2', reason: changed my mind, condition: still packaged}
    ledger: [{units: {TOY: 2}, amount: '14.00'}]
  - says: need to return a dog bed
    orders: ['57127']
    answers: {item: not the grey the other one, quantity: '1', reason: dont like the colour, condition: sealed}
    ledger: [{units: {BEDN: 1}, amount: '82.00'}]
  - says: return the navy bed sorry no the GREY bed unopened too small
    orders: ['57127']
    answers: {item: grey, quantity: '1', reason: too small, condition: unopened}
    ledger: [{units: {BEDG: 1}, amount: '64.00'}]
  - says: nothing wrong with the toys just dont want them, all 3 unopened, money back pls
    orders: ['57127']
    answers: {item: duck toys, quantity: all 3, reason: dont want them, condition: unopened}
    ledger: [{units: {TOY: 3}, amount: '21.00'}]
  - says: pls cancel my order landlord said no rabbits
    orders: ['57139']
    answers: {item: everything, quantity: all, reason: cant have rabbits, condition: not arrived yet}
    ledger: [{units: {HUTCH: 1, RACK: 2}, amount: '176.00'}]
  - says: can u take the hay racks off before it ships, still want the hutch
    orders: ['57139']
    answers: {item: hay racks, quantity: both, reason: dont need them, condition: not shipped yet}
    ledger: [{units: {RACK: 2}, amount: '22.00'}]
  - says: cancle 57139 found one secondhand dont need any of it
    orders: ['57139']
    guest: true
    answers: {item: whole order, quantity: all of it, reason: found one secondhand, condition: hasnt come yet, order: '57139', email: ada@example.com}
    ledger: [{units: {HUTCH: 1, RACK: 2}, amount: '176.00'}]
  - says: meant to get 1 hay rack not 2 can you cancel the extra
    orders: ['57139']
    answers: {item: hay rack, quantity: '1', reason: ordered one too many, condition: not sent yet}
    ledger: [{units: {RACK: 1}, amount: '11.00'}]
  - says: hutch wont fit on the patio just measured, cancel just that pls
    orders: ['57139']
    answers: {item: hutch, quantity: '1', reason: too big, condition: dont have it yet, confirmation: does it go back on the same card}
    ledger: [{units: {HUTCH: 1}, amount: '154.00'}]
  - says: tyres too wide for my frame shoulda measured. both still sealed. can i return
    orders: ['57202']
    answers: {item: tyres, quantity: both, reason: too wide, condition: sealed}
    ledger: [{units: {TYRE: 2}, amount: '84.00'}]
  - says: gone tubeless so the 5 inners are no use to me, boxes not opened, refund?
    orders: ['57202']
    answers: {item: inner tubes, quantity: '5', reason: dont need them, condition: not opened}
    ledger: [{units: {TUBE: 5}, amount: '30.00'}]
  - says: mate gave me his old pump so sending urs back. took it out the box thats all
    orders: ['57202']
    answers: {item: pump, quantity: '1', reason: dont need it, condition: opened not used}
    ledger: [{units: {PUMP: 1}, amount: '30.60'}]
  - says: everything apart from the pump needs to go back sold the bike, all unopened
    orders: ['57202']
    answers: {item: tyres and tubes, quantity: both tyres all 5 tubes, reason: sold the bike, condition: all unopened}
    ledger: [{units: {TYRE: 2, TUBE: 5}, amount: '114.00'}]
  - says: unopened, dont need, 1 tire and 2 tubes, refund thx
    orders: ['57202']
    answers: {item: tire and tubes, quantity: 1 tire 2 tubes, reason: dont need, condition: unopened}
    ledger: [{units: {TYRE: 1, TUBE: 2}, amount: '54.00'}]
  - says: did about 60 miles on the tyres not my thing can i get my money back
    orders: ['57202']
    answers: {item: tyres, quantity: '2', reason: dont like them, condition: ridden on}
    ends: deny
  - says: i want to return 2 tubes, no wait 3. still boxed bought too many
    orders: ['57202']
    answers: {item: tubes, quantity: '3', reason: bought too many, condition: still boxed unopened}
    ledger: [{units: {TUBE: 3}, amount: '18.00'}]
  - says: yo can i send sum tubes back
    orders: ['57202']
    answers: {item: the inner tubes, quantity: keeping one so 4, reason: got too many, condition: sealed}
    ledger: [{units: {TUBE: 4}, amount: '24.00'}]
  - says: helmet pinches at the sides, tried it on indoors never ridden in it. refund plz
    orders: ['57218']
    answers: {item: helmet, quantity: '1', reason: too tight, condition: only tried on}
    ledger: [{units: {HELMET: 1}, amount: '76.50'}]
  - says: gonna just use my phone for maps so dont need the gps. seal not broken. how do i send it back
    orders: ['57218']
    answers: {item: the gps, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {COMPUTER: 1}, amount: '180.00'}]
  - says: opened the bike computer screens smaller than i thought, not used it, want to return
    orders: ['57218']
    answers: {item: bike computer, quantity: '1', reason: smaller than i thought, condition: opened not used, confirmation: why is it not the full 180}
    ledger: [{units: {COMPUTER: 1}, amount: '144.00'}]
  - says: gloves n helmet both too big tried em on thats it. returning those, computer stays
    orders: ['57218']
    answers: {item: gloves and helmet, quantity: one each, reason: too big, condition: tried on}
    ledger: [{units: {HELMET: 1, GLOVES: 1}, amount: '98.60'}]
  - says: retrun glovs
    orders: ['57218']
    answers: {item: gloves, quantity: '1', reason: already got some, condition: not opend}
    ledger: [{units: {GLOVES: 1}, amount: '26.00'}]
  - says: order 57218 email ada@example.com returning the helmet unopened as i got one for my birthday
    orders: ['57218']
    guest: true
    answers: {item: helmet, quantity: '1', reason: got one as a present, condition: unopened, order: '57218', email: ada@example.com}
    ledger: [{units: {HELMET: 1}, amount: '90.00'}]
  - says: helmet tried on too small and the gloves i never opened just dont want, refund both pls
    orders: ['57218']
    answers: {item: helmet and gloves, quantity: 1 of each, reason: 'helmet too small, dont want the gloves', condition: 'helmet opened, gloves unopened'}
    ledger: [{units: {HELMET: 1, GLOVES: 1}, amount: '102.50'}]
  - says: refund on the gloves pls not opened dont need them
    orders: ['57218']
    answers: {item: gloves, quantity: '1', reason: dont need them, condition: not opened, confirmation: actually its gonna be freezing next week leave it ill keep them}
    ends: dropped
  - says: green top fits great orange one is like a tent, tried on once, sending it back
    orders: ['57233']
    answers: {item: orange jersey, quantity: '1', reason: too big, condition: tried on}
    ledger: [{units: {JERSEYO: 1}, amount: '44.20'}]
  - says: neither jersey suits me can i return them, still sealed in the bags
    orders: ['57233']
    answers: {item: both jerseys, quantity: both, reason: dont suit me, condition: sealed}
    ledger: [{units: {JERSEYG: 1, JERSEYO: 1}, amount: '100.00'}]
  - says: bottle holders x2 refund pls new bike came with them already. unopened
    orders: ['57233']
    answers: {item: bottle cages, quantity: '2', reason: dont need them, condition: unopened}
    ledger: [{units: {CAGE: 2}, amount: '24.00'}]
  - says: can the socks go back not opened just changed my mind
    orders: ['57233']
    answers: {item: socks, quantity: '1', reason: changed my mind, condition: not opened}
    ends: deny
  - says: the medium jersey is to tight id like a refund
    orders: ['57233']
    answers: {item: the medium, quantity: '1', reason: too tight, condition: opened and tried on not worn out}
    ledger: [{units: {JERSEYG: 1}, amount: '40.80'}]
  - says: sending back one cage and the green jersy, havnt opened either, spent too much this month
    orders: ['57233']
    answers: {item: a cage and the green jersey, quantity: 1 of each, reason: spent too much, condition: unopened}
    ledger: [{units: {JERSEYG: 1, CAGE: 1}, amount: '60.00'}]
  - says: return orange jersey unopened dont like the colour
    orders: ['57233']
    answers: {item: orange jersey, quantity: '1', reason: dont like the colour, condition: unopened, confirmation: can i drop it at the post office}
    ledger: [{units: {JERSEYO: 1}, amount: '52.00'}]
  - says: found the saddle in the garage still boxed from last month never needed it can i return
    orders: ['57246']
    answers: {item: saddle, quantity: '1', reason: never needed it, condition: still boxed}
    ends: deny
  - says: tour got called off so both panniers can go back, unopened, sorry its been a while
    orders: ['57246']
    answers: {item: panniers, quantity: both, reason: trip is off, condition: unopened}
    ends: deny
  - says: the tall lamp is too big for our room, havent opened the box, would like a refund
    orders: ['57305']
    answers: {item: floor lamp, quantity: '1', reason: too big, condition: unopened}
    ledger: [{units: {FLOOR: 1}, amount: '120.00'}]
  - says: sage lamps dont go with the walls. unboxed both never plugged in. return pls
    orders: ['57305']
    answers: {item: table lamps, quantity: both, reason: dont like the colour, condition: opened not used}
    ledger: [{units: {TABLE: 2}, amount: '74.80'}]
  - says: only needed 3 of the 8 bulbs can i return the other 5 still sealed
    orders: ['57305']
    answers: {item: bulbs, quantity: '5', reason: didnt need them, condition: sealed}
    ledger: [{units: {BULB: 5}, amount: '25.00'}]
  - says: all of it back except the bulbs pls, other half hates them. boxes unopened
    orders: ['57305']
    answers: {item: floor lamp and both table lamps, quantity: all 3 lamps, reason: dont like them, condition: unopened}
    ledger: [{units: {FLOOR: 1, TABLE: 2}, amount: '208.00'}]
  - says: hiya wanting to return a lamp
    orders: ['57305']
    answers: {item: the brass one, quantity: '1', reason: not my style, condition: opened it but not used}
    ledger: [{units: {FLOOR: 1}, amount: '102.00'}]
  - says: only room for one table lamp turns out so 1 going back never opened
    orders: ['57305']
    answers: {item: table lamp, quantity: '1', reason: no room for it, condition: never opened}
    ledger: [{units: {TABLE: 1}, amount: '44.00'}]
  - says: return half a dozen lightbulbs pls unopened bought too many
    orders: ['57305']
    guest: true
    answers: {item: bulbs, quantity: '6', reason: bought too many, condition: unopened, order: '57305', email: ada@example.com}
    ledger: [{units: {BULB: 6}, amount: '30.00'}]
  - says: had the floor lamp on every night for a couple weeks but gone off it, refund possible?
    orders: ['57305']
    answers: {item: floor lamp, quantity: '1', reason: gone off it, condition: used}
    ends: deny
  - says: refund both table lamps unopened changed my mind
    orders: ['57305']
    answers: {item: table lamps, quantity: both, reason: changed my mind, condition: unopened, confirmation: hang on just do one of them ill keep the other}
    ledger: [{units: {TABLE: 1}, amount: '44.00'}]
  - says: its not broken or anything i just dont want the arc lamp anymore. sealed. refund pls
    orders: ['57305']
    answers: {item: arc lamp, quantity: '1', reason: dont want it, condition: sealed}
    ledger: [{units: {FLOOR: 1}, amount: '120.00'}]
  - says: only 3 stools fit at the island so the 4th is going back still in its box unopened
    orders: ['57319']
    answers: {item: stool, quantity: '1', reason: no space, condition: unopened}
    ledger: [{units: {STOOL: 1}, amount: '70.00'}]
  - says: stools too low for our counter!! all four unopened need to return
    orders: ['57319']
    answers: {item: stools, quantity: all four, reason: too low, condition: unopened}
    ledger: [{units: {STOOL: 4}, amount: '280.00'}]
  - says: the wicker lampshades arent what i pictured, unwrapped all 3 didnt hang them, refund pls
    orders: ['57319']
    answers: {item: rattan shades, quantity: '3', reason: dont like them, condition: unwrapped not used}
    ledger: [{units: {PENDANT: 3}, amount: '76.50'}]
  - says: mirorr refund pls
    orders: ['57319']
    answers: {item: mirror, quantity: '1', reason: changed my mind on it, condition: opened the box never hung it}
    ledger: [{units: {MIRROR: 1}, amount: '49.30'}]
  - says: love the stools. not so much the mirror or the shades, can those go back, none opened
    orders: ['57319']
    answers: {item: mirror and shades, quantity: the mirror and all 3 shades, reason: dont like them, condition: none opened}
    ledger: [{units: {PENDANT: 3, MIRROR: 1}, amount: '148.00'}]
  - says: want to return a pair of the bar stools dont need 4. unopened
    orders: ['57319']
    answers: {item: bar stools, quantity: '2', reason: dont need 4, condition: unopened, confirmation: who pays the postage}
    ledger: [{units: {STOOL: 2}, amount: '140.00'}]
  - says: kitchen plans changed, returning everything, its all still sealed
    orders: ['57319']
    answers: {item: everything, quantity: all of it, reason: plans changed, condition: all sealed}
    ledger: [{units: {STOOL: 4, PENDANT: 3, MIRROR: 1}, amount: '428.00'}]
  - says: bought as a guest need to send 1 pendant shade back
    orders: ['57319']
    guest: true
    answers: {item: pendant shade, quantity: '1', reason: only need two, condition: unopened, order: '57319', email: ada@example.com}
    ledger: [{units: {PENDANT: 1}, amount: '30.00'}]
  - says: house move fell through pls stop the order and refund me
    orders: ['57322']
    answers: {item: all of it, quantity: everything, reason: not moving now, condition: not delivered}
    ledger: [{units: {BOOKCASE: 1, BEDSIDE: 2}, amount: '384.00'}]
  - says: dont send the bookshelf ive changed my mind. do still want the cabinets
    orders: ['57322']
    answers: {item: bookcase, quantity: '1', reason: changed my mind, condition: not shipped}
    ledger: [{units: {BOOKCASE: 1}, amount: '224.00'}]
  - says: cancel the 2 nightstands pls found some i like more
    orders: ['57322']
    answers: {item: bedside cabinets, quantity: both, reason: found others, condition: not here yet}
    ledger: [{units: {BEDSIDE: 2}, amount: '160.00'}]
  - says: is it to late to cancel, ordered by accident
    orders: ['57322']
    answers: {item: the whole order, quantity: all, reason: ordered by accident, condition: hasnt arrived yet, confirmation: is that including the delivery charge}
    ledger: [{units: {BOOKCASE: 1, BEDSIDE: 2}, amount: '384.00'}]
  - says: cancel the bookcase too pricey
    orders: ['57322']
    answers: {item: bookcase, quantity: '1', reason: too expensive, condition: not sent yet, confirmation: ugh no wait husband wants it dont cancel}
    ends: dropped
  - says: just need the one bedside cabinet so cancel 1 pls
    orders: ['57322']
    answers: {item: bedside cabinet, quantity: '1', reason: only need one, condition: not dispatched}
    ledger: [{units: {BEDSIDE: 1}, amount: '80.00'}]
  - says: wellies too small she couldnt get her foot in, tried on in the hall only. refund pls
    orders: ['57403']
    answers: {item: wellies, quantity: 1 pair, reason: too small, condition: tried on only}
    ledger: [{units: {WELLIES: 1}, amount: '16.15'}]
  - says: nan already bought him a coat so urs can go back still in the sealed bag
    orders: ['57403']
    answers: {item: raincoat, quantity: '1', reason: already has one, condition: sealed}
    ledger: [{units: {RAINCOAT: 1}, amount: '28.00'}]
  - says: 2 of the leggins going back unopened she wont wear anything but dresses now
    orders: ['57403']
    answers: {item: leggings, quantity: '2', reason: she doesnt want them, condition: unopened}
    ledger: [{units: {LEGGINGS: 2}, amount: '16.00'}]
  - says: return all but the boots pls, tried on n too small
    orders: ['57403']
    answers: {item: raincoat and leggings, quantity: coat and all 3 leggings, reason: too small, condition: tried on}
    ledger: [{units: {RAINCOAT: 1, LEGGINGS: 3}, amount: '44.20'}]
  - says: hes worn the dino boots to nursery all week but now says he hates them can i get refund
    orders: ['57403']
    answers: {item: wellies, quantity: '1', reason: doesnt like them, condition: worn all week}
    ends: deny
  - says: sry typing w baby. yellow jacket. too big. not opened. refund
    orders: ['57403']
    answers: {item: the raincoat, quantity: '1', reason: too big, condition: not opened}
    ledger: [{units: {RAINCOAT: 1}, amount: '28.00'}]
  - says: id like to send back the coat and wellies
    orders: ['57403']
    guest: true
    answers: {item: coat and wellies, quantity: one of each, reason: dont need them now, condition: both unopened, order: '57403', email: ada@example.com}
    ledger: [{units: {RAINCOAT: 1, WELLIES: 1}, amount: '47.00'}]
  - says: refund leggings all 3 unopened ordered wrong age my bad
    orders: ['57403']
    answers: {item: leggings, quantity: '3', reason: i picked the wrong size, condition: unopened, confirmation: will i get an email about it}
    ledger: [{units: {LEGGINGS: 3}, amount: '24.00'}]
  - says: shes changing schools so none of the uniform is needed, all still in packets, refund the lot pls
    orders: ['57417']
    answers: {item: everything, quantity: all, reason: changing schools, condition: unopened}
    ledger: [{units: {POLO: 5, TROUSERS: 2, CARDIGAN: 1}, amount: '74.00'}]
  - says: trousers way too long in the leg both pairs, tried on not worn, can i return
    orders: ['57417']
    answers: {item: trousers, quantity: both pairs, reason: too long, condition: tried on not worn}
    ledger: [{units: {TROUSERS: 2}, amount: '23.80'}]
  - says: keeping 3 polos returning 2, unopened, dont need that many
    orders: ['57417']
    answers: {item: polos, quantity: '2', reason: dont need that many, condition: unopened}
    ledger: [{units: {POLO: 2}, amount: '12.00'}]
  - says: cardi is the wrong shade for her school my mistake, never opened, money back pls
    orders: ['57417']
    answers: {item: cardigan, quantity: '1', reason: i chose the wrong colour, condition: never opened}
    ledger: [{units: {CARDIGAN: 1}, amount: '16.00'}]
  - says: need to return the shirts not the trousers
    orders: ['57417']
    answers: {item: the polo shirts, quantity: all 5, reason: too small, condition: opened to try on}
    ledger: [{units: {POLO: 5}, amount: '25.50'}]
  - says: 1 pair of trousers + the cardigan back pls sealed, got hand me downs from her cousin
    orders: ['57417']
    answers: {item: trousers and cardigan, quantity: 1 of each, reason: dont need them, condition: sealed}
    ledger: [{units: {TROUSERS: 1, CARDIGAN: 1}, amount: '30.00'}]
  - says: return 2 polo shirts unopened bought to many
    orders: ['57417']
    answers: {item: polo shirts, quantity: '2', reason: bought too many, condition: unopened, confirmation: sorry make that 3 all unopened}
    ledger: [{units: {POLO: 3}, amount: '18.00'}]
  - says: star pjs too small already lol tried on once not slept in, refund pls
    orders: ['57428']
    answers: {item: star pyjamas, quantity: '1', reason: too small, condition: tried on}
    ledger: [{units: {PJSTAR: 1}, amount: '15.30'}]
  - says: both sets of jammies can go back he got loads for his bday, unopened
    orders: ['57428']
    answers: {item: both pyjama sets, quantity: both, reason: has too many, condition: unopened}
    ledger: [{units: {PJSTAR: 1, PJFOX: 1}, amount: '37.80'}]
  - says: dungaress not what i wanted after all still sealed can i return em
    orders: ['57428']
    answers: {item: dungarees, quantity: '1', reason: changed my mind, condition: sealed, confirmation: how come its less than 30}
    ledger: [{units: {DUNGAREES: 1}, amount: '27.00'}]
  - says: twins refuse to wear hats so returning both, never even opened
    orders: ['57428']
    answers: {item: hats, quantity: both, reason: they dont want them, condition: never opened}
    ledger: [{units: {HAT: 2}, amount: '14.40'}]
  - says: can i return some pyjamas
    orders: ['57428']
    answers: {item: the fox ones, quantity: '1', reason: too big, condition: still in the packet}
    ledger: [{units: {PJFOX: 1}, amount: '19.80'}]
  - says: everything except the hats is going back, didnt open any, changed my mind
    orders: ['57428']
    answers: {item: both pyjamas and the dungarees, quantity: one of each, reason: changed my mind, condition: unopened}
    ledger: [{units: {PJSTAR: 1, PJFOX: 1, DUNGAREES: 1}, amount: '64.80'}]
  - says: dont need the track pump or the tubes after all only the tyres, not opened, can i get a refund
    orders: ['57202']
    answers: {item: pump and tubes, quantity: the pump and all 5 tubes, reason: dont need them, condition: not opened}
    ledger: [{units: {TUBE: 5, PUMP: 1}, amount: '66.00'}]
  - says: dog bowls r too small for a lab, took the wrap off both but never fed him from them, return pls
    orders: ['57101']
    answers: {item: bowls, quantity: both, reason: too small, condition: opened not used}
    ledger: [{units: {BOWL: 2}, amount: '18.70'}]
