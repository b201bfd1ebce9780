# Model-written apart from the development set, on other shops. Its failures have been studied since.
orders:
  '77103':
    lines:
      - {sku: HAT, name: Velvet Riding Hat (57cm), quantity: 1, unit_price: '84.00'}
      - {sku: JODS, name: Full Seat Jodhpurs (Navy), quantity: 1, unit_price: '56.00'}
      - {sku: GLOVES, name: Grip Riding Gloves, quantity: 1, unit_price: '18.00'}
      - {sku: HAYNET, name: Small Hole Haynet, quantity: 4, unit_price: '7.50'}
  '77118':
    delivered_days_ago: 11
    lines:
      - {sku: RUG, name: Waterproof Turnout Rug 200g, quantity: 1, unit_price: '120.00'}
      - {sku: PADW, name: Dressage Saddle Pad (White), quantity: 1, unit_price: '38.00'}
      - {sku: PADB, name: Dressage Saddle Pad (Burgundy), quantity: 1, unit_price: '42.00'}
      - {sku: HEADCOLLAR, name: Leather Headcollar (Cob), quantity: 1, unit_price: '34.00'}
      - {sku: ROPE, name: Cotton Lead Rope, quantity: 3, unit_price: '9.00'}
  '77126':
    delivered_days_ago: 5
    discount: '24.00'
    lines:
      - {sku: BOOTS, name: Tall Leather Riding Boots, quantity: 1, unit_price: '160.00'}
      - {sku: TRIMMER, name: Cordless Horse Trimmer, quantity: 1, unit_price: '60.00', category: electronics}
      - {sku: BRUSH, name: Dandy Brush, quantity: 2, unit_price: '10.00'}
  '77139':
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: BRIDLE, name: Padded Snaffle Bridle, quantity: 1, unit_price: '140.00'}
      - {sku: STIRRUPS, name: Safety Stirrup Irons, quantity: 1, unit_price: '100.00'}
      - {sku: BUCKET, name: Rubber Feed Bucket, quantity: 4, unit_price: '15.00'}
  '77204':
    lines:
      - {sku: DRYER, name: Ionic Hair Dryer 2200W, quantity: 1, unit_price: '110.00', category: electronics}
      - {sku: STRAIGHT, name: Ceramic Hair Straighteners, quantity: 1, unit_price: '85.00', category: electronics}
      - {sku: BRUSH, name: Round Barrel Brush, quantity: 1, unit_price: '16.00'}
      - {sku: CLIP, name: Sectioning Clip, quantity: 6, unit_price: '3.00'}
  '77215':
    delivered_days_ago: 7
    lines:
      - {sku: SHAMPOO, name: Purple Toning Shampoo 300ml, quantity: 3, unit_price: '14.00'}
      - {sku: COND, name: Argan Oil Conditioner 300ml, quantity: 2, unit_price: '15.00'}
      - {sku: MASK, name: Bond Repair Hair Mask, quantity: 1, unit_price: '26.00'}
      - {sku: BONNET, name: Satin Sleep Bonnet, quantity: 1, unit_price: '12.00', final_sale: true}
  '77227':
    delivered_days_ago: 38
    lines:
      - {sku: WAND, name: Curling Wand 32mm, quantity: 1, unit_price: '64.00', category: electronics}
      - {sku: ROLLERS, name: Self-Grip Roller Pack, quantity: 2, unit_price: '12.00'}
  '77233':
    shipping: '5.95'
    lines:
      - {sku: CLIPPERS, name: Cordless Barber Clippers, quantity: 1, unit_price: '58.00', category: electronics}
      - {sku: SHEARS, name: Thinning Shears, quantity: 1, unit_price: '44.00'}
      - {sku: CAPE, name: Cutting Cape, quantity: 1, unit_price: '13.00'}
      - {sku: CLAY, name: Matte Styling Clay, quantity: 4, unit_price: '11.50'}
  '77302':
    lines:
      - {sku: DUVET, name: Duck Down Duvet 10.5 Tog (King), quantity: 1, unit_price: '95.00'}
      - {sku: COVER, name: Washed Linen Duvet Cover (Sage), quantity: 1, unit_price: '78.00'}
      - {sku: PILLOW, name: Memory Foam Pillow, quantity: 2, unit_price: '32.00'}
      - {sku: PCASE, name: Mulberry Silk Pillowcase, quantity: 4, unit_price: '19.00'}
  '77316':
    delivered_days_ago: 14
    discount: '30.00'
    lines:
      - {sku: BATHG, name: Egyptian Cotton Bath Towel (Grey), quantity: 4, unit_price: '18.00'}
      - {sku: BATHW, name: Egyptian Cotton Bath Towel (White), quantity: 2, unit_price: '18.00'}
      - {sku: HAND, name: Ribbed Hand Towel, quantity: 3, unit_price: '8.00'}
      - {sku: MAT, name: Tufted Bath Mat, quantity: 1, unit_price: '18.00'}
  '77324':
    delivered_days_ago: 27
    lines:
      - {sku: COMFORTER, name: All-Season Comforter (Queen), quantity: 1, unit_price: '130.00'}
      - {sku: SHEETS, name: Percale Sheet Set (Queen), quantity: 1, unit_price: '69.99'}
      - {sku: THROW, name: Heated Fleece Throw, quantity: 1, unit_price: '55.00', category: electronics}
      - {sku: ROBE, name: Terry Bathrobe (L), quantity: 1, unit_price: '48.00'}
  '77338':
    delivered_days_ago: null
    shipping: '10.00'
    lines:
      - {sku: TOPPER, name: Wool Mattress Topper (Double), quantity: 1, unit_price: '140.00'}
      - {sku: SHEET, name: Brushed Cotton Fitted Sheet, quantity: 2, unit_price: '25.00'}
      - {sku: BLANKET, name: Weighted Blanket 7kg, quantity: 1, unit_price: '60.00'}
  '77405':
    lines:
      - {sku: KEYBOARD, name: TKL Mechanical Keyboard, quantity: 1, unit_price: '119.00', category: electronics}
      - {sku: MOUSE, name: Ultralight Wireless Mouse, quantity: 1, unit_price: '59.00', category: electronics}
      - {sku: MAT, name: XL Desk Mat, quantity: 1, unit_price: '24.00'}
      - {sku: HEADSET, name: 7.1 Surround Headset, quantity: 1, unit_price: '89.00', category: electronics}
  '77417':
    delivered_days_ago: 6
    lines:
      - {sku: GPU, name: 16GB Graphics Card, quantity: 1, unit_price: '579.00', category: electronics}
      - {sku: RAM, name: 32GB DDR5 Memory Kit, quantity: 2, unit_price: '74.00', category: electronics}
      - {sku: FAN, name: 120mm RGB Case Fan, quantity: 5, unit_price: '14.00', category: electronics}
      - {sku: PASTE, name: Thermal Paste 4g, quantity: 1, unit_price: '8.00', final_sale: true}
  '77429':
    delivered_days_ago: null
    shipping: '25.00'
    lines:
      - {sku: CHAIR, name: Reclining Gaming Chair, quantity: 1, unit_price: '260.00'}
      - {sku: MONITOR, name: 27in 165Hz Monitor, quantity: 1, unit_price: '200.00', category: electronics}
      - {sku: STAND, name: Headphone Stand, quantity: 1, unit_price: '40.00'}
  '77436':
    delivered_days_ago: 18
    lines:
      - {sku: PADB, name: Wireless Controller (Black), quantity: 1, unit_price: '54.00', category: electronics}
      - {sku: PADW, name: Wireless Controller (White), quantity: 1, unit_price: '56.00', category: electronics}
      - {sku: WEBCAM, name: 1080p Streaming Webcam, quantity: 1, unit_price: '65.00', category: electronics}
      - {sku: MIC, name: USB Condenser Microphone, quantity: 1, unit_price: '99.99', category: electronics}
      - {sku: CABLE, name: Braided DisplayPort Cable, quantity: 3, unit_price: '9.00', category: electronics}
  '78106':
    lines:
      - {sku: BOOTS, name: Steel Toe Safety Boots (Size 10), quantity: 1, unit_price: '74.00'}
      - {sku: TROUSERS, name: Holster Pocket Work Trousers (34R), quantity: 2, unit_price: '39.00'}
      - {sku: VEST, name: Hi-Vis Vest (Yellow), quantity: 5, unit_price: '6.00'}
      - {sku: KNEE, name: Gel Knee Pads, quantity: 1, unit_price: '17.00'}
  '78112':
    delivered_days_ago: 10
    shipping: '8.50'
    lines:
      - {sku: HATW, name: Vented Hard Hat (White), quantity: 3, unit_price: '16.00'}
      - {sku: HATB, name: Vented Hard Hat (Blue), quantity: 2, unit_price: '16.00'}
      - {sku: GLASSES, name: Anti-Fog Safety Glasses, quantity: 10, unit_price: '4.50'}
      - {sku: EARS, name: Bluetooth Ear Defenders, quantity: 1, unit_price: '68.00', category: electronics}
      - {sku: GLOVES, name: Nitrile Grip Gloves, quantity: 12, unit_price: '2.75'}
  '78125':
    delivered_days_ago: 21
    discount: '30.00'
    lines:
      - {sku: BIBS, name: Insulated Bib Overalls (XL), quantity: 1, unit_price: '90.00'}
      - {sku: JACKET, name: Canvas Work Jacket (XL), quantity: 1, unit_price: '110.00'}
      - {sku: LAMP, name: Rechargeable Headlamp, quantity: 2, unit_price: '30.00', category: electronics}
      - {sku: BELT, name: Suede Tool Belt, quantity: 1, unit_price: '40.00'}
  '78131':
    delivered_days_ago: null
    shipping: '12.50'
    lines:
      - {sku: HARNESS, name: Fall Arrest Harness, quantity: 2, unit_price: '85.00'}
      - {sku: MASK, name: Half Face Respirator, quantity: 1, unit_price: '30.00'}
      - {sku: KIT, name: Workplace First Aid Kit, quantity: 2, unit_price: '25.00'}
  '78207':
    lines:
      - {sku: MONSTERA, name: Monstera Deliciosa (80cm), quantity: 1, unit_price: '45.00'}
      - {sku: POTL, name: Fluted Ceramic Pot (Large), quantity: 1, unit_price: '36.00'}
      - {sku: POTS, name: Fluted Ceramic Pot (Small), quantity: 3, unit_price: '12.00'}
      - {sku: MISTER, name: Brass Plant Mister, quantity: 1, unit_price: '19.00'}
  '78214':
    delivered_days_ago: 8
    lines:
      - {sku: LIGHT, name: LED Grow Light Bar, quantity: 2, unit_price: '42.00', category: electronics}
      - {sku: HUMID, name: Cool Mist Humidifier, quantity: 1, unit_price: '49.95', category: electronics}
      - {sku: POLE, name: Coir Moss Pole, quantity: 4, unit_price: '7.00'}
      - {sku: MIX, name: Orchid Potting Mix 5L, quantity: 1, unit_price: '9.00', final_sale: true}
  '78228':
    delivered_days_ago: 45
    lines:
      - {sku: STAND, name: Three Tier Bamboo Plant Stand, quantity: 1, unit_price: '58.00'}
      - {sku: HANGER, name: Macrame Plant Hanger, quantity: 3, unit_price: '11.00'}
  '78235':
    delivered_days_ago: null
    shipping: '16.00'
    lines:
      - {sku: FIG, name: Fiddle Leaf Fig (120cm), quantity: 1, unit_price: '80.00'}
      - {sku: SNAKE, name: Snake Plant, quantity: 2, unit_price: '20.00'}
      - {sku: BASKET, name: Seagrass Basket Planter, quantity: 2, unit_price: '20.00'}
  '78301':
    delivered_days_ago: 6
    lines:
      - {sku: FERMENTER, name: Stainless Conical Fermenter 30L, quantity: 1, unit_price: '165.00'}
      - {sku: CAPPER, name: Bench Bottle Capper, quantity: 1, unit_price: '38.00'}
      - {sku: HYDRO, name: Triple Scale Hydrometer, quantity: 1, unit_price: '12.00'}
      - {sku: AIRLOCK, name: Bubbler Airlock, quantity: 4, unit_price: '2.50'}
  '78319':
    discount: '50.00'
    lines:
      - {sku: SHAKER, name: Boston Cocktail Shaker (Copper), quantity: 1, unit_price: '32.00'}
      - {sku: COUPE, name: Crystal Coupe Glass, quantity: 6, unit_price: '11.00'}
      - {sku: TUMBLER, name: Whisky Tumbler, quantity: 4, unit_price: '9.00'}
      - {sku: JIGGER, name: Japanese Jigger, quantity: 1, unit_price: '10.00'}
      - {sku: DECANTER, name: Cut Glass Decanter, quantity: 1, unit_price: '56.00'}
  '78326':
    delivered_days_ago: 16
    lines:
      - {sku: KETTLE, name: All-in-One Electric Brew Kettle, quantity: 1, unit_price: '389.00', category: electronics}
      - {sku: KEG, name: Ball Lock Keg 5 Gallon, quantity: 2, unit_price: '79.00'}
      - {sku: METER, name: Digital pH Meter, quantity: 1, unit_price: '34.99', category: electronics}
      - {sku: IPA, name: West Coast IPA Recipe Kit, quantity: 1, unit_price: '28.00', final_sale: true}
  '78333':
    delivered_days_ago: null
    shipping: '14.00'
    lines:
      - {sku: DEMI, name: Glass Demijohn 5L, quantity: 4, unit_price: '12.50'}
      - {sku: CORKER, name: Twin Lever Corker, quantity: 1, unit_price: '20.00'}
      - {sku: PRESS, name: Beechwood Fruit Press, quantity: 1, unit_price: '130.00'}
  '78402':
    delivered_days_ago: 4
    lines:
      - {sku: SHOES, name: Black Leather School Shoes (Size 12), quantity: 1, unit_price: '44.00'}
      - {sku: WELLIES, name: Dinosaur Wellington Boots, quantity: 1, unit_price: '18.00'}
      - {sku: TRAINERS, name: Light-Up Trainers, quantity: 1, unit_price: '32.00'}
      - {sku: RAINCOAT, name: Hooded Raincoat (Yellow; Age 5-6), quantity: 1, unit_price: '29.00'}
  '78418':
    delivered_days_ago: 13
    shipping: '4.99'
    lines:
      - {sku: PUFF6, name: Kids Puffer Coat (Red; Age 6), quantity: 1, unit_price: '52.00'}
      - {sku: PUFF8, name: Kids Puffer Coat (Navy; Age 8), quantity: 1, unit_price: '56.00'}
      - {sku: SNOW, name: Fleece Lined Snow Boots, quantity: 2, unit_price: '38.00'}
      - {sku: MITTENS, name: Waterproof Mittens, quantity: 3, unit_price: '9.00'}
  '78423':
    delivered_days_ago: 29
    lines:
      - {sku: SNEAK9, name: Toddler Canvas Sneakers (Size 9), quantity: 1, unit_price: '26.00'}
      - {sku: SNEAK10, name: Toddler Canvas Sneakers (Size 10), quantity: 1, unit_price: '26.00'}
      - {sku: DENIM, name: Sherpa Denim Jacket (4T), quantity: 1, unit_price: '39.50'}
      - {sku: SANDALS, name: Glitter Jelly Sandals, quantity: 1, unit_price: '11.00', final_sale: true}
  '78437':
    delivered_days_ago: null
    shipping: '6.00'
    lines:
      - {sku: DUFFLE, name: Wool Duffle Coat (Age 9), quantity: 1, unit_price: '70.00'}
      - {sku: BALLET, name: Patent Ballet Pumps, quantity: 1, unit_price: '30.00'}
      - {sku: SLIPPERS, name: Bunny Slippers, quantity: 2, unit_price: '10.00'}
cases:
  - says: hat is too tight gives me a headache just trying it on in the kitchen. not ridden in it. can i send it bk
    orders: ['77103']
    answers: {order: '77103', item: the riding hat, quantity: '1', reason: too tight, condition: tried it on thats all}
    ledger: [{units: {HAT: 1}, amount: '71.40'}]
  - says: hi ordered jods for my daughter n shes decided shes quitting riding 🙄 still in the sealed bag refund pls
    orders: ['77103']
    answers: {order: its 77103, item: the navy jods, quantity: one pair, reason: shes given up riding, condition: sealed in the bag, confirmation: [yes pls]}
    ledger: [{units: {JODS: 1}, amount: '56.00'}]
  - says: only need the 1 haynet as it turns out so the other three can come back, never undone them
    orders: ['77103']
    answers: {order: order 77103, item: haynets, quantity: three, reason: only need one, condition: still in packaging never undone}
    ledger: [{units: {HAYNET: 3}, amount: '22.50'}]
  - says: need to retrun the helmet and gloves
    orders: ['77103']
    answers: {order: '#77103', item: helmet and the gloves, quantity: one of each, reason: barn is lending me some so dont need them, condition: neither one has been opened}
    ledger: [{units: {HAT: 1, GLOVES: 1}, amount: '102.00'}]
  - says: did two lessons in the jodphurs and they rub behind the knee, id like a refund
    orders: ['77103']
    answers: {order: 77103 i think, item: jodhpurs, quantity: '1', reason: 'they rub, bad fit', condition: worn twice and washed}
    ends: deny
  - says: horse has been sold so i wont be needing any of it. parcel not even opened. whole order back please
    orders: ['77103']
    answers: {order: '77103', item: all of it, quantity: everything, reason: sold the horse, condition: not opened}
    ledger: [{units: {HAT: 1, JODS: 1, GLOVES: 1, HAYNET: 4}, amount: '188.00'}]
  - says: 77103 gloves too small tried on once indoors refund
    orders: ['77103']
    guest: true
    answers: {order: its 77103, email: ada@example.com, item: gloves, quantity: 1 pair, reason: too small, condition: 'opened and tried on, not ridden in'}
    ledger: [{units: {GLOVES: 1}, amount: '15.30'}]
  - says: Zip on the jodhpurs was already bust when I got them out the packet. Not impressed, want my money back
    orders: ['77103']
    answers: {order: order 77103, item: the jodhpurs, quantity: '1', reason: 'zip is broken, came like it', condition: 'opened, never worn'}
    ends: hand-off
  - says: bought the wrong size rug for my mare, my fault. its still zipped in its bag never opened. can i get refunded
    orders: ['77118']
    answers: {order: '#77118', item: turnout rug, quantity: '1', reason: i ordered the wrong size, condition: unopened, confirmation: [do i have to pay the postage on that, ok go ahead]}
    ledger: [{units: {RUG: 1}, amount: '120.00'}]
  - says: keeping the white saddle pad but the other one can go back, clashes with my jacket. not been out the plastic
    orders: ['77118']
    answers: {order: 77118 i think, item: burgundy pad, quantity: '1', reason: colour clashes, condition: still in plastic}
    ledger: [{units: {PADB: 1}, amount: '42.00'}]
  - says: both numnahs back pls took them out the bags to look and the cuts not for me. never been on a horse
    orders: ['77118']
    answers: {order: '77118', item: 'the two saddle pads, white and burgundy', quantity: 'both, one of each', reason: dont like the cut, condition: opened not used}
    ledger: [{units: {PADW: 1, PADB: 1}, amount: '68.00'}]
  - says: the halter is way to small for my gelding i could tell soon as i unwrapped it so it never went on him. refund?
    orders: ['77118']
    answers: {order: its 77118, item: leather headcollar, quantity: just 1, reason: too small, condition: unwrapped but unused, confirmation: [yep]}
    ledger: [{units: {HEADCOLLAR: 1}, amount: '28.90'}]
  - says: id like to return 2 lead ropes, unopened, dont need em
    orders: ['77118']
    answers: {order: order 77118, item: lead ropes, quantity: all 3, reason: dont need em, condition: unopened, confirmation: [actually make it all 3 ropes, yes thats it]}
    ledger: [{units: {ROPE: 3}, amount: '27.00'}]
  - says: he's ripped his new rug on the fence after 2 days out lol any chance of money back
    orders: ['77118']
    answers: {order: '#77118', item: the turnout, quantity: '1', reason: 'my horse tore it on the fence, nothing wrong with it before', condition: used and torn}
    ends: deny
  - says: returning everythng except the rug, yard already had spares. all still wrapped
    orders: ['77118']
    answers: {order: 77118 i think, item: everything but the rug, quantity: 'both pads, the headcollar and all 3 ropes', reason: yard has spares, condition: all still wrapped}
    ledger: [{units: {PADW: 1, PADB: 1, HEADCOLLAR: 1, ROPE: 3}, amount: '141.00'}]
  - says: want to send the white pad back its opened, just dont love it
    orders: ['77118']
    answers: {order: '77118', item: white saddle pad, quantity: '1', reason: dont love it, condition: opened never used, confirmation: ['oh theres a fee? nah ill keep it for shows then']}
    ends: dropped
  - says: cant get the boots zipped over my calves!! only tried them on the carpet. refund please
    orders: ['77126']
    answers: {order: its 77126, item: the long boots, quantity: 1 pair, reason: too narrow in the calf, condition: tried on indoors only}
    ledger: [{units: {BOOTS: 1}, amount: '122.40'}]
  - says: trainer says she'll clip him for me so i dont need the trimmer. box is still taped shut
    orders: ['77103', '77126']
    answers: {order: order 77126, item: trimmer, quantity: '1', reason: dont need it now, condition: still taped shut}
    ledger: [{units: {TRIMMER: 1}, amount: '54.00'}]
  - says: can i return one of the brushs
    orders: ['77126']
    answers: {order: '#77126', item: dandy brush, quantity: only one, reason: didnt mean to get two, condition: never opened it}
    ledger: [{units: {BRUSH: 1}, amount: '9.00'}]
  - says: trimmer wont hold a charge dies in like 30 secs. want a refund
    orders: ['77126']
    answers: {order: 77126 i think, item: the cordless trimmer, quantity: '1', reason: faulty battery, condition: tried to use it once}
    ends: hand-off
  - says: hi checked out as a guest, opened the trimmer box and its bigger than i pictured so returning it. not switched on
    orders: ['77126']
    guest: true
    answers: {order: '77126', email: i used ada@example.com, item: trimmer, quantity: '1', reason: bigger than i wanted, condition: 'opened, never switched on', confirmation: [why is it less than 60, ah ok forgot i used a code. yes]}
    ledger: [{units: {TRIMMER: 1}, amount: '43.20'}]
  - says: pls cancel 77139 before it goes out vet bill just landed and im skint
    orders: ['77139']
    answers: {order: its 77139, item: the whole order, quantity: all of it, reason: cant afford it now, condition: hasnt been sent yet}
    ledger: [{units: {BRIDLE: 1, STIRRUPS: 1, BUCKET: 4}, amount: '315.00'}]
  - says: can u take the stirups off my order, still want the bridle and buckets
    orders: ['77139']
    answers: {order: order 77139, item: stirrups, quantity: '1', reason: found some second hand, condition: not shipped yet}
    ledger: [{units: {STIRRUPS: 1}, amount: '105.00'}]
  - says: oops put 4 buckets i only wanted 2. cancel the extra two if its not shipped
    orders: ['77139']
    answers: {order: '#77139', item: feed buckets, quantity: '2', reason: ordered too many, condition: dont have them yet}
    ledger: [{units: {BUCKET: 2}, amount: '31.50'}]
  - says: thinking i need to cancel the bridle not sure cob size will fit him
    orders: ['77139']
    answers: {order: 77139 i think, item: the bridle, quantity: '1', reason: might not fit, condition: not arrived yet, confirmation: ['wait no just measured him its fine, dont cancel']}
    ends: dropped
  - says: got a dyson for my bday so dont need ur blow dryer anymore its still sealed
    orders: ['77204']
    answers: {order: '77204', item: the hair dryer, quantity: '1', reason: got one as a gift, condition: sealed}
    ledger: [{units: {DRYER: 1}, amount: '110.00'}]
  - says: flat iron is too wide for my bangs. took it out of the box didnt plug it in. can i get my money back
    orders: ['77204']
    answers: {order: its 77204, item: the straighteners, quantity: '1', reason: plates too wide for me, condition: out of the box never used, confirmation: [sure]}
    ledger: [{units: {STRAIGHT: 1}, amount: '68.00'}]
  - says: both the electricals are going back, keeping brush n clips. unopened, overspent this month
    orders: ['77204']
    answers: {order: order 77204, item: dryer and straighteners, quantity: 1 each, reason: overspent, condition: both unopened}
    ledger: [{units: {DRYER: 1, STRAIGHT: 1}, amount: '195.00'}]
  - says: hairdryer started smoking and smells of burning first time i turned it on!!! REFUND
    orders: ['77204']
    answers: {order: '#77204', item: hairdryer, quantity: '1', reason: its faulty it was smoking, condition: used for a minute}
    ends: hand-off
  - says: 4 of the clips not needed still sealed can i return
    orders: ['77204']
    answers: {order: 77204 i think, item: sectioning clips, quantity: '4', reason: got too many, condition: sealed}
    ledger: [{units: {CLIP: 4}, amount: '12.00'}]
  - says: ive been using the straightners all week and tbh prefer my old ones, can they go back
    orders: ['77204']
    answers: {order: '77204', item: straighteners, quantity: '1', reason: prefer my old pair, condition: used every day}
    ends: deny
  - says: return the dryer pls unopened changed my mind
    orders: ['77204']
    answers: {order: its 77204, item: the straighteners, quantity: '1', reason: changed my mind, condition: unopened, confirmation: ['sorry no i meant the straighteners not the dryer, also unopened', 'yes']}
    ledger: [{units: {STRAIGHT: 1}, amount: '85.00'}]
  - says: dryer i opened (never used) and the round brush is still in its packet, dont want either of them
    orders: ['77204']
    answers: {order: order 77204, item: dryer and round brush, quantity: one of each, reason: just dont want them, condition: 'dryer opened, brush unopened'}
    ledger: [{units: {DRYER: 1, BRUSH: 1}, amount: '104.00'}]
  - says: gone brunette lol so the purple shampoo is pointless now. all 3 still sealed. refund?
    orders: ['77215']
    answers: {order: '#77215', item: purple shampoo, quantity: all 3, reason: dyed my hair brown, condition: sealed}
    ledger: [{units: {SHAMPOO: 3}, amount: '42.00'}]
  - says: i used one bottle of shampoo and dont like it, want to return the other 2 which are unopened
    orders: ['77215']
    answers: {order: 77215 i think, item: the shampoo, quantity: '2', reason: dont like it, condition: those 2 are unopened}
    ledger: [{units: {SHAMPOO: 2}, amount: '28.00'}]
  - says: conditoner refund
    orders: ['77215']
    guest: true
    answers: {order: '77215', email: i used ada@example.com, item: the argan one, quantity: both, reason: 'just read it has silicones in, not for me', condition: seals not broken}
    ledger: [{units: {COND: 2}, amount: '30.00'}]
  - says: took the lid off the mask and cant stand the smell, havent used any. can I send it back
    orders: ['77215']
    answers: {order: its 77215, item: hair mask, quantity: '1', reason: dont like the scent, condition: opened but none used, confirmation: [how long til the money shows up, k do it]}
    ledger: [{units: {MASK: 1}, amount: '22.10'}]
  - says: dont want the bonnet after all its never been opend
    orders: ['77215']
    answers: {order: order 77215, item: sleep bonnet, quantity: '1', reason: changed my mind, condition: never opened}
    ends: deny
  - says: one of the shampoos burst in the post its all over the inside of the box. want that one refunded
    orders: ['77215']
    answers: {order: '#77215', item: shampoo, quantity: '1', reason: arrived leaking, condition: burst open in the parcel}
    ends: hand-off
  - says: Hello, I'd like to send back 1 shampoo and 1 conditioner and the mask. Bought for my sister who didnt want them. None opened. Thanks
    orders: ['77215']
    answers: {order: 77215 i think, item: 'shampoo, conditioner and mask', quantity: one of each, reason: unwanted gift, condition: none opened, confirmation: ['Yes please, thanks']}
    ledger: [{units: {SHAMPOO: 1, COND: 1, MASK: 1}, amount: '55.00'}]
  - says: found the curler still boxed in my closet from last month never opened it, can i still get a refund
    orders: ['77227']
    answers: {order: '77227', item: curling wand, quantity: '1', reason: 'never got around to it, dont need it', condition: unopened}
    ends: deny
  - says: 2 packs of rollers unopened cut my hair short so no use to me. return
    orders: ['77227']
    guest: true
    answers: {order: its 77227, email: i used ada@example.com, item: rollers, quantity: both packs, reason: cut my hair, condition: unopened}
    ends: deny
  - says: curling wand has stopped heating up after 5 weeks light comes on but stone cold. money back pls
    orders: ['77227']
    answers: {order: order 77227, item: the wand, quantity: '1', reason: stopped working, condition: used a few times}
    ends: hand-off
  - says: yo wife says im not allowed to cut my own hair so clippers gotta go back. still shrink wrapped
    orders: ['77233']
    answers: {order: '#77233', item: clippers, quantity: '1', reason: not gonna use them, condition: shrink wrapped, confirmation: [yeah man]}
    ledger: [{units: {CLIPPERS: 1}, amount: '58.00'}]
  - says: the scissors arent faulty or anything im just left handed and didnt think. opened the case, not cut with them
    orders: ['77233']
    answers: {order: 77233 i think, item: thinning shears, quantity: '1', reason: 'im left handed, my mistake', condition: opened not used}
    ledger: [{units: {SHEARS: 1}, amount: '37.40'}]
  - says: return 3 tubs of the clay sorry 2 tubs. sealed. bought too much
    orders: ['77233']
    answers: {order: '77233', item: styling clay, quantity: '2', reason: bought too much, condition: sealed}
    ledger: [{units: {CLAY: 2}, amount: '23.00'}]
  - says: dropped out of my barbering course, want to return the lot apart from the clay. nothings been opened
    orders: ['77233']
    answers: {order: its 77233, item: clippers shears and cape, quantity: one of each, reason: left the course, condition: nothing opened}
    ledger: [{units: {CLIPPERS: 1, SHEARS: 1, CAPE: 1}, amount: '115.00'}]
  - says: the gown thing u put round ur neck, dont need it, unopened
    orders: ['77215', '77233']
    answers: {order: order 77233, item: the cutting cape, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {CAPE: 1}, amount: '13.00'}]
  - says: i wanna return the clippers
    orders: ['77233']
    answers: {order: '#77233', item: clippers, quantity: '1', reason: bit heavy for me, condition: 'unboxed, havent used em', confirmation: [hmm not worth the hassle. forget it]}
    ends: dropped
  - says: knocked the clippers off the sink and cracked them, totally my fault. can i return em
    orders: ['77233']
    answers: {order: 77233 i think, item: clippers, quantity: '1', reason: i dropped them, condition: cracked from me dropping them}
    ends: deny
  - says: ordered a king duvet and our beds a double, doh. still vacuum packed. can i return it
    orders: ['77302']
    answers: {order: '77302', item: 'the down duvet, not the cover', quantity: '1', reason: i got the wrong size, condition: still vacuum packed}
    ledger: [{units: {DUVET: 1}, amount: '95.00'}]
  - says: the green cover looks awful with our walls. unfolded it to see but not slept in or washed. refund pls
    orders: ['77302']
    answers: {order: its 77302, item: linen duvet cover, quantity: '1', reason: colour doesnt suit the room, condition: opened not used}
    ledger: [{units: {COVER: 1}, amount: '66.30'}]
  - says: pillows not the pillowcases. both of them. unopened. changed our minds, want to return
    orders: ['77302']
    answers: {order: order 77302, item: memory foam pillows, quantity: both, reason: changed our minds, condition: unopened}
    ledger: [{units: {PILLOW: 2}, amount: '64.00'}]
  - says: slept on the pillow 3 nights n its too firm for me want a refund on it
    orders: ['77302']
    answers: {order: '#77302', item: foam pillow, quantity: '1', reason: too firm, condition: slept on it 3 nights}
    ends: deny
  - says: can i send bak a couple of the silk pillow cases
    orders: ['77302']
    answers: {order: 77302 i think, item: silk pillowcases, quantity: '2', reason: only have 2 pillows lol, condition: still in their boxes unopened, confirmation: ['does it go back on the same card?', great yes]}
    ledger: [{units: {PCASE: 2}, amount: '38.00'}]
  - says: i ordered sage and youve sent me a PINK duvet cover. just refund it
    orders: ['77302']
    answers: {order: '77302', item: duvet cover, quantity: '1', reason: you sent the wrong colour, condition: still in the packet}
    ends: hand-off
  - says: ada@example.com order 77302 want to return duvet and the cover for it both unopened, guest room isnt happening now
    orders: ['77302']
    guest: true
    answers: {order: its 77302, email: i used ada@example.com, item: the duvet and the duvet cover, quantity: 1 of each, reason: plans changed, condition: both unopened}
    ledger: [{units: {DUVET: 1, COVER: 1}, amount: '173.00'}]
  - says: refund for the 4 pillowcases please, not opened, too slippy looking for me
    orders: ['77302']
    answers: {order: order 77302, item: pillowcases, quantity: '3', reason: not for me, condition: not opened, confirmation: [hang on ill keep one. just 3, 'yes']}
    ledger: [{units: {PCASE: 3}, amount: '57.00'}]
  - says: gray towels are darker than i wanted, all four still in the plastic. return please
    orders: ['77316']
    answers: {order: '#77316', item: the gray bath towels, quantity: '4', reason: too dark for my bathroom, condition: still in plastic}
    ledger: [{units: {BATHG: 4}, amount: '57.60'}]
  - says: want to return some towels
    orders: ['77316']
    answers: {order: 77316 i think, item: the white bath ones, quantity: both, reason: white was a silly idea with kids, condition: unopened}
    ledger: [{units: {BATHW: 2}, amount: '28.80'}]
  - says: bathmat stops the door opening, its too thick. unwrapped it but no ones stood on it. refund
    orders: ['77316']
    answers: {order: '77316', item: bath mat, quantity: '1', reason: doesnt fit under the door, condition: unwrapped not used}
    ledger: [{units: {MAT: 1}, amount: '12.24'}]
  - says: sending back the 3 little towels keeping the big ones. havnt been opened just dont need them
    orders: ['77316']
    answers: {order: its 77316, item: hand towels, quantity: '3', reason: dont need them, condition: not opened, confirmation: [go on then]}
    ledger: [{units: {HAND: 3}, amount: '19.20'}]
  - says: 2 grey 1 white bath towel to go back, over ordered. packaging not opened
    orders: ['77316']
    answers: {order: order 77316, item: grey and white bath towels, quantity: 2 grey and 1 white, reason: over ordered, condition: not opened}
    ledger: [{units: {BATHG: 2, BATHW: 1}, amount: '43.20'}]
  - says: washed n used the white towels a few times and theyre not as fluffy as my old ones. refund?
    orders: ['77316']
    answers: {order: '#77316', item: white bath towels, quantity: '2', reason: just not keen, condition: washed and used}
    ends: deny
  - says: move fell thru so i need to return the entire order. its all still sealed up
    orders: ['77316']
    answers: {order: 77316 i think, item: everything, quantity: all of them, reason: move fell through, condition: all sealed, confirmation: [will you send me a label, ok confirm]}
    ledger: [{units: {BATHG: 4, BATHW: 2, HAND: 3, MAT: 1}, amount: '120.00'}]
  - says: hey am i too late to return the comforter? never opened it, ended up getting one from my mom
    orders: ['77324']
    answers: {order: '77324', item: comforter, quantity: '1', reason: mom gave me one, condition: never opened}
    then: [ok so please refund the comforter]
    ledger: [{units: {COMFORTER: 1}, amount: '130.00'}]
  - says: sheets dont fit our mattress its extra deep. opened the pack, havent slept on them
    orders: ['77324']
    answers: {order: its 77324, item: sheet set, quantity: '1', reason: dont fit the mattress, condition: opened not slept on}
    ledger: [{units: {SHEETS: 1}, amount: '59.49'}]
  - says: electric blanket going back pls nan doesnt trust them. out of its box but never plugged in
    orders: ['77324']
    answers: {order: order 77324, item: the heated throw, quantity: '1', reason: my nan doesnt want it, condition: 'opened, never plugged in'}
    ledger: [{units: {THROW: 1}, amount: '44.00'}]
  - says: dressing gown swamps me only tried it on for a sec. can i have a refund
    orders: ['77316', '77324']
    answers: {order: '#77324', item: the bathrobe, quantity: '1', reason: way too big, condition: just tried on}
    ledger: [{units: {ROBE: 1}, amount: '40.80'}]
  - says: tracking says delivered weeks ago but i never got this order, checked w neighbors and everything. i want my money back
    orders: ['77324']
    answers: {order: 77324 i think, item: the whole order, quantity: all of it, reason: it never arrived, condition: never received it}
    ends: hand-off
  - says: return the robe, unopened, husband didnt want it
    orders: ['77324']
    answers: {order: '77324', item: robe and the sheets, quantity: 1 each, reason: not wanted, condition: unopened, confirmation: ['oh can you add the sheets too, also unopened and not wanted', yes thats right]}
    ledger: [{units: {ROBE: 1, SHEETS: 1}, amount: '117.99'}]
  - says: cancle my order please ordered by acident
    orders: ['77338']
    answers: {order: its 77338, item: all of it, quantity: everything, reason: ordered by accident, condition: its not been dispatched}
    ledger: [{units: {TOPPER: 1, SHEET: 2, BLANKET: 1}, amount: '260.00'}]
  - says: dont send the weighted blanket ive changed my mind on it. rest is fine
    orders: ['77338']
    answers: {order: order 77338, item: weighted blanket, quantity: '1', reason: changed my mind, condition: not sent yet}
    ledger: [{units: {BLANKET: 1}, amount: '62.40'}]
  - says: no account. need to cancel everything but the topper
    orders: ['77338']
    guest: true
    answers: {order: '#77338', email: its ada@example.com, item: the fitted sheets and the blanket, quantity: both sheets and the 1 blanket, reason: found them cheaper, condition: not shipped}
    ledger: [{units: {SHEET: 2, BLANKET: 1}, amount: '114.40'}]
  - says: has 77338 shipped? if not cancel the mattress topper, we're getting a new mattress instead
    orders: ['77338']
    answers: {order: 77338 i think, item: topper, quantity: '1', reason: buying a new mattress, condition: havent got it yet}
    then: [please cancel the topper]
    ledger: [{units: {TOPPER: 1}, amount: '145.60'}]
  - says: 1 hand towel to go back never opened miscounted
    orders: ['77316']
    guest: true
    answers: {order: '77316', email: ada@example.com, item: hand towel, quantity: just one, reason: miscounted, condition: never opened}
    ledger: [{units: {HAND: 1}, amount: '6.40'}]
  - says: keeb is way too loud for my roommate lol. unboxed it n clicked a few keys never even plugged it in. refund pls
    orders: ['77405']
    answers: {order: its 77405, item: the keyboard, quantity: '1', reason: too loud, condition: opened not used}
    ledger: [{units: {KEYBOARD: 1}, amount: '95.20'}]
  - says: mouse still sealed dont want it anymore
    orders: ['77405']
    answers: {order: order 77405, item: the wireless mouse, quantity: '1', reason: changed my mind, condition: sealed, confirmation: [ye]}
    ledger: [{units: {MOUSE: 1}, amount: '59.00'}]
  - says: mousepad is too big for my desk, unrolled it and it hangs off the edge. can i return
    orders: ['77405']
    answers: {order: '#77405', item: the xl desk mat, quantity: '1', reason: too big, condition: 'unrolled it thats it, not used'}
    ledger: [{units: {MAT: 1}, amount: '20.40'}]
  - says: no sound in the left ear of the headset straight out the box. tried 2 pcs. refund
    orders: ['77405']
    answers: {order: 77405 i think, item: headset, quantity: '1', reason: left side is dead, condition: opened and tested}
    ends: hand-off
  - says: switching to console so kb + mouse are going back, both sealed
    orders: ['77405']
    answers: {order: '77405', item: keyboard and mouse, quantity: 1 of each, reason: switching to console, condition: both sealed, confirmation: [do i need the original shipping box, cool go ahead]}
    ledger: [{units: {KEYBOARD: 1, MOUSE: 1}, amount: '178.00'}]
  - says: been gaming on the mouse for a few days and the shape aint it chief. refund
    orders: ['77405']
    answers: {order: its 77405, item: mouse, quantity: '1', reason: dont like the shape, condition: used it like 20 hours}
    ends: deny
  - says: my son ordered the headphones without asking. i havent let him open them. I want to return those, he can keep the rest
    orders: ['77405']
    guest: true
    answers: {order: order 77405, email: its ada@example.com, item: the headset, quantity: '1', reason: son ordered without asking, condition: not opened}
    ledger: [{units: {HEADSET: 1}, amount: '89.00'}]
  - says: spilt monster all over the keyboard n now half the keys stick can i get a refund
    orders: ['77405']
    answers: {order: '#77405', item: keyboard, quantity: '1', reason: i spilled a drink on it, condition: 'used, sticky from the spill'}
    ends: deny
  - says: gpu doesnt fit my case its like 2cm too long. checked the specs before opening so seal is intact. need to return
    orders: ['77417']
    answers: {order: 77417 i think, item: graphics card, quantity: '1', reason: too long for my case, condition: sealed}
    ledger: [{units: {GPU: 1}, amount: '579.00'}]
  - says: bought ddr5 and my mobo is ddr4 🤦 both kits unopened. refund?
    orders: ['77417']
    answers: {order: '77417', item: the ram, quantity: both kits, reason: my mistake wrong type for my board, condition: unopened}
    ledger: [{units: {RAM: 2}, amount: '148.00'}]
  - says: case only takes 3 fans so 2 are spare, still boxed never opened, can i send those back
    orders: ['77417']
    answers: {order: its 77417, item: case fans, quantity: '2', reason: no room for them, condition: never opened}
    ledger: [{units: {FAN: 2}, amount: '28.00'}]
  - says: cooler came with paste already on so i dont need the tube. sealed. refund it pls
    orders: ['77417']
    answers: {order: order 77417, item: thermal paste, quantity: '1', reason: dont need it, condition: sealed}
    ends: deny
  - says: want to return 1 ram kit
    orders: ['77417']
    answers: {order: '#77417', item: memory kit, quantity: '1', reason: 32 gigs is plenty, condition: opened the box but never installed it, confirmation: ['whats the fee for?', fine whatever yes]}
    ledger: [{units: {RAM: 1}, amount: '59.20'}]
  - says: returning the video card, opened it never installed, buddy is selling me his
    orders: ['77417']
    answers: {order: 77417 i think, item: graphics card, quantity: '1', reason: getting one off a friend, condition: opened not installed, confirmation: [oof thats a big cut. no ill just keep it]}
    ends: dropped
  - says: all five fans and the paste back please, going with an aio instead. none of its opened
    orders: ['77417']
    answers: {order: '77417', item: fans and thermal paste, quantity: 5 fans 1 paste, reason: going water cooled, condition: none opened}
    ledger: [{units: {FAN: 5}, amount: '70.00'}]
  - says: cancel the chair keep the rest
    orders: ['77429']
    answers: {order: its 77429, item: gaming chair, quantity: '1', reason: no room for it, condition: not shipped yet}
    ledger: [{units: {CHAIR: 1}, amount: '273.00'}]
  - says: saw the same screen cheaper elsewhere, its not dispatched yet so can you cancel just that
    orders: ['77405', '77429']
    answers: {order: order 77429, item: the monitor, quantity: '1', reason: cheaper elsewhere, condition: not dispatched}
    ledger: [{units: {MONITOR: 1}, amount: '210.00'}]
  - says: need to cancel the whole thing asap rent went up
    orders: ['77429']
    answers: {order: '#77429', item: whole order, quantity: all 3 things, reason: cant afford it, condition: hasnt shipped, confirmation: [does that include the shipping i paid, ok yes cancel it]}
    ledger: [{units: {CHAIR: 1, MONITOR: 1, STAND: 1}, amount: '525.00'}]
  - says: want to return a controller
    orders: ['77436']
    answers: {order: 77436 i think, item: the white one, quantity: '1', reason: player 2 moved out, condition: still sealed}
    ledger: [{units: {PADW: 1}, amount: '56.00'}]
  - says: streaming career over before it started lmao. cam and mic both opened but never used, refund them
    orders: ['77436']
    answers: {order: '77436', item: webcam and mic, quantity: 1 each, reason: not gonna stream after all, condition: opened never used}
    ledger: [{units: {WEBCAM: 1, MIC: 1}, amount: '131.99'}]
  - says: got dp cables but my monitor only has hdmi, my bad. 3 of them all in sealed bags
    orders: ['77436']
    answers: {order: its 77436, item: displayport cables, quantity: '3', reason: i bought the wrong kind, condition: sealed}
    ledger: [{units: {CABLE: 3}, amount: '27.00'}]
  - says: black controller has mad stick drift out of the box want my money back
    orders: ['77436']
    answers: {order: order 77436, item: black controller, quantity: '1', reason: stick drift its defective, condition: 'opened, played 10 mins'}
    ends: hand-off
  - says: not the white controller the other one, i want to return it. unopened, only needed one
    orders: ['77436']
    answers: {order: '#77436', item: the black controller, quantity: '1', reason: only needed one, condition: unopened}
    ledger: [{units: {PADB: 1}, amount: '54.00'}]
  - says: webcam refund pls its sealed, laptop already has one
    orders: ['77436']
    answers: {order: 77436 i think, item: [webcam, the microphone], quantity: '1', reason: dont need it, condition: sealed}
    then: ['oh and the mic as well, also sealed, dont need it']
    ledger: [{units: {WEBCAM: 1}, amount: '65.00'}, {units: {MIC: 1}, amount: '99.99'}]
  - says: alright mate steelies are pinching my toes need a size up really. tried em on in the house not been on site. just refund them
    orders: ['78106']
    answers: {order: '78106', item: the safety boots, quantity: 1 pair, reason: too small, condition: tried on indoors only, confirmation: [yeah sound]}
    ledger: [{units: {BOOTS: 1}, amount: '62.90'}]
  - says: firm gives us hi viz for free turns out so all 5 can go back still bagged up
    orders: ['78106']
    answers: {order: its 78106, item: hi vis vests, quantity: '5', reason: work supplies them, condition: still in sealed bags}
    ledger: [{units: {VEST: 5}, amount: '30.00'}]
  - says: tried one pair of the work pants, keeping those, but i dont need the second pair. its unopened. refund that one
    orders: ['78106']
    answers: {order: order 78106, item: work trousers, quantity: '1', reason: only need one pair, condition: that pair is unopened}
    ledger: [{units: {TROUSERS: 1}, amount: '39.00'}]
  - says: sole is peeling off the left boot after 2 shifts thats shocking. want my money back
    orders: ['78106']
    answers: {order: '#78106', item: boots, quantity: '1', reason: 'sole came away, faulty', condition: worn 2 days}
    ends: hand-off
  - says: kneepads return
    orders: ['78106']
    guest: true
    answers: {order: 78106 i think, email: its ada@example.com, item: knee pads, quantity: '1', reason: already had some in the van, condition: not opened}
    ledger: [{units: {KNEE: 1}, amount: '17.00'}]
  - says: job fell through. sending it all back bar the boots, nowt been opened
    orders: ['78106']
    answers: {order: '78106', item: trousers vests and knee pads, quantity: 'both trousers, all 5 vests and the pads', reason: job fell through, condition: none of it opened}
    ledger: [{units: {TROUSERS: 2, VEST: 5, KNEE: 1}, amount: '125.00'}]
  - says: wore the boots on site couple days theyre too heavy for me, bit muddy but fine. can i return
    orders: ['78106']
    answers: {order: its 78106, item: boots, quantity: '1', reason: too heavy, condition: worn on site}
    ends: deny
  - says: both pairs of trousers too tight round the waist tried them on thats all, refund plz
    orders: ['78106']
    answers: {order: order 78106, item: trousers, quantity: both pairs, reason: too tight, condition: 'tried on, not worn', confirmation: [can i swap for a 36 instead or is it refund only, ok just do the refund]}
    ledger: [{units: {TROUSERS: 2}, amount: '66.30'}]
  - says: site only allows white lids so the blue ones need to go back. both still in wrap
    orders: ['78112']
    answers: {order: '#78112', item: blue hard hats, quantity: '2', reason: colour not allowed on our site, condition: still wrapped}
    ledger: [{units: {HATB: 2}, amount: '32.00'}]
  - says: overordered on safety specs, 6 to return, unopened
    orders: ['78112']
    answers: {order: 78112 i think, item: safety glasses, quantity: six, reason: overordered, condition: unopened}
    ledger: [{units: {GLASSES: 6}, amount: '27.00'}]
  - says: the ear muffs dont fit under my hard hat. opened them, never used on the job. can i get a refund on those
    orders: ['78112']
    answers: {order: '78112', item: bluetooth ear defenders, quantity: '1', reason: dont fit with the hat, condition: opened not used}
    ledger: [{units: {EARS: 1}, amount: '54.40'}]
  - says: need to return half the gloves crew is smaller than planned. all sealed
    orders: ['78112']
    answers: {order: its 78112, item: nitrile gloves, quantity: 6 of the 12, reason: smaller crew, condition: sealed, confirmation: [correct]}
    ledger: [{units: {GLOVES: 6}, amount: '16.50'}]
  - says: Need a refund on hard hats
    orders: ['78112']
    answers: {order: order 78112, item: white and blue, quantity: 'all five, 3 white 2 blue', reason: contract got cancelled, condition: none have been opened}
    ledger: [{units: {HATW: 3, HATB: 2}, amount: '80.00'}]
  - says: 1 of the white helmets came with a crack down the shell cant issue that to anyone. refund pls
    orders: ['78112']
    answers: {order: '#78112', item: white hard hat, quantity: '1', reason: arrived cracked, condition: cracked when we opened the box}
    ends: hand-off
  - says: return 5 glasses unopened surplus to requirements
    orders: ['78112']
    answers: {order: 78112 i think, item: safety glasses, quantity: '8', reason: surplus, condition: unopened, confirmation: [sorry just recounted its 8 not 5, 'yes']}
    ledger: [{units: {GLASSES: 8}, amount: '36.00'}]
  - says: bibs are too long in the leg, tried on once in the living room. id like to send em back
    orders: ['78125']
    answers: {order: '78125', item: the overalls, quantity: '1', reason: too long, condition: tried on only}
    ledger: [{units: {BIBS: 1}, amount: '68.85'}]
  - says: got transfered to arizona lol wont need the coat or the overalls. neither opened
    orders: ['78125']
    answers: {order: its 78125, item: jacket and bib overalls, quantity: 1 each, reason: moving somewhere hot, condition: neither opened}
    ledger: [{units: {JACKET: 1, BIBS: 1}, amount: '180.00'}]
  - says: only need one head torch so returning the spare its sealed
    orders: ['78106', '78125']
    answers: {order: order 78125, item: headlamp, quantity: '1', reason: only need one, condition: sealed}
    ledger: [{units: {LAMP: 1}, amount: '27.00'}]
  - says: burnt a hole in the jacket sleeve welding, my own fault, any way to get a refund
    orders: ['78125']
    answers: {order: '#78125', item: jacket, quantity: '1', reason: i burned it, condition: worn and has a burn hole}
    ends: deny
  - says: want to return tool belt took it out the package dont like the pockets. not used
    orders: ['78125']
    answers: {order: 78125 i think, item: tool belt, quantity: '1', reason: dont like the pocket layout, condition: opened not used, confirmation: ['thats all i get back? never mind ill give it to my brother']}
    ends: dropped
  - says: 'order #78125, bought as guest. toolbelt never opened, was a gift and he has one already. refund'
    orders: ['78125']
    guest: true
    answers: {order: '78125', email: i used ada@example.com, item: the tool belt, quantity: '1', reason: he already has one, condition: never opened}
    ledger: [{units: {BELT: 1}, amount: '36.00'}]
  - says: boss already ordered this stuff, cancel mine before it ships pls
    orders: ['78131']
    answers: {order: its 78131, item: whole order, quantity: everything, reason: duplicate of my bosses order, condition: not shipped}
    ledger: [{units: {HARNESS: 2, MASK: 1, KIT: 2}, amount: '262.50'}]
  - says: can you knock one harness off the order only need the 1 now
    orders: ['78131']
    answers: {order: order 78131, item: harness, quantity: '1', reason: one of the lads left, condition: not sent yet}
    ledger: [{units: {HARNESS: 1}, amount: '89.25'}]
  - says: cancel the dust mask and both first aid kits, harnesses i still need
    orders: ['78131']
    answers: {order: '#78131', item: respirator and first aid kits, quantity: 1 respirator 2 kits, reason: got them locally, condition: havent arrived}
    ledger: [{units: {MASK: 1, KIT: 2}, amount: '84.00'}]
  - says: cancel respirator pls
    orders: ['78131']
    answers: {order: 78131 i think, item: the respirator, quantity: '1', reason: picked the wrong type, condition: not dispatched, confirmation: ['will the rest still go out on time?', ok yes]}
    ledger: [{units: {MASK: 1}, amount: '31.50'}]
  - says: just found out cheese plants are toxic to cats!! its still in the delivery box unopened, can i return it
    orders: ['78207']
    answers: {order: '78207', item: the monstera, quantity: '1', reason: not safe for my cat, condition: unopened still boxed}
    ledger: [{units: {MONSTERA: 1}, amount: '45.00'}]
  - says: big pot doesnt fit on my shelf. unwrapped it but nothing planted in it. refund pls
    orders: ['78207']
    answers: {order: its 78207, item: large fluted pot, quantity: '1', reason: too big for the shelf, condition: unwrapped not used}
    ledger: [{units: {POTL: 1}, amount: '30.60'}]
  - says: 2 of the lil pots can go back i ran out of windowsill 😅 never unwrapped
    orders: ['78207']
    answers: {order: order 78207, item: small pots, quantity: '2', reason: no space, condition: never unwrapped, confirmation: [yess ty]}
    ledger: [{units: {POTS: 2}, amount: '24.00'}]
  - says: large pot arrived in about 5 pieces, heard it rattling before i even opened it. refund please
    orders: ['78207']
    answers: {order: '#78207', item: large pot, quantity: '1', reason: smashed in delivery, condition: broken on arrival}
    ends: hand-off
  - says: the spray bottle thingy, dont need it, still boxed n sealed
    orders: ['78207']
    answers: {order: 78207 i think, item: brass mister, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {MISTER: 1}, amount: '19.00'}]
  - says: keeping the plant, everything else back please. not my style in the end. none of it unwrapped
    orders: ['78207']
    answers: {order: '78207', item: all the pots and the mister, quantity: '1 large pot, 3 small and the mister', reason: not my style, condition: all unopened}
    ledger: [{units: {POTL: 1, POTS: 3, MISTER: 1}, amount: '91.00'}]
  - says: i knocked the monstera off the table and snapped the stem :( can i get my money back
    orders: ['78207']
    answers: {order: its 78207, item: monstera, quantity: '1', reason: 'i knocked it over, my fault', condition: snapped by me}
    ends: deny
  - says: id like to return a pot
    orders: ['78207']
    guest: true
    answers: {order: order 78207, email: i used ada@example.com, item: [the big one], quantity: '1', reason: going for terracotta instead, condition: not opened, confirmation: [where do i send it, alright yes]}
    ledger: [{units: {POTL: 1}, amount: '36.00'}]
  - says: all the pots, big and small, going back. i opened them and the colour isnt for me. not used
    orders: ['78207']
    answers: {order: '#78207', item: large and small pots, quantity: 'all 4, 1 large 3 small', reason: colour isnt for me, condition: opened not used}
    ledger: [{units: {POTL: 1, POTS: 3}, amount: '61.20'}]
  - says: grow lights r too long for my cabinet. measured the box didnt open either one. want to return both
    orders: ['78214']
    answers: {order: 78214 i think, item: grow lights, quantity: both, reason: too long for the cabinet, condition: unopened}
    ledger: [{units: {LIGHT: 2}, amount: '84.00'}]
  - says: humidifer is bigger than i thought, took it out the box never filled it. refund?
    orders: ['78214']
    answers: {order: '78214', item: humidifier, quantity: '1', reason: too bulky, condition: opened never used}
    ledger: [{units: {HUMID: 1}, amount: '39.96'}]
  - says: my orchid died before the soil even got here lol. bag is sealed can i return
    orders: ['78214']
    answers: {order: its 78214, item: orchid potting mix, quantity: '1', reason: dont need it now, condition: sealed}
    ends: deny
  - says: one of the lights flickers nonstop then shuts off. other is fine. refund the bad one
    orders: ['78214']
    answers: {order: order 78214, item: grow light, quantity: '1', reason: 'its defective, flickers', condition: used one evening}
    ends: hand-off
  - says: ran the humidifier every night for a week it works fine i just dont think my plants care. can it go back
    orders: ['78214']
    answers: {order: '#78214', item: humidifier, quantity: '1', reason: dont need it, condition: used for a week}
    ends: deny
  - says: nothing wrong with it but i dont want the humidifier. not opened
    orders: ['78207', '78214']
    answers: {order: 78214 i think, item: [humidifier], quantity: '1', reason: just dont want it, condition: not opened, confirmation: [yep thats fine]}
    ledger: [{units: {HUMID: 1}, amount: '49.95'}]
  - says: return both grow lights, sealed, moved the plants to the window instead
    orders: ['78214']
    answers: {order: '78214', item: grow lights, quantity: just 1, reason: moved the plants, condition: sealed, confirmation: ['actually winters coming ill hang on to one, only refund 1', 'yes']}
    ledger: [{units: {LIGHT: 1}, amount: '42.00'}]
  - says: never got round to building the plant stand its still flat packed and sealed. refund pls
    orders: ['78228']
    answers: {order: its 78228, item: plant stand, quantity: '1', reason: dont need it, condition: sealed}
    ends: deny
  - says: landlord wont let me put hooks in the ceiling so the 3 hangers are useless to me, unopened, i know its been a while
    orders: ['78228']
    guest: true
    answers: {order: order 78228, email: ada@example.com, item: macrame hangers, quantity: '3', reason: cant hang them, condition: unopened}
    ends: deny
  - says: middle shelf of the bamboo stand has split all by itself with 2 tiny plants on. not good enough i want a refund
    orders: ['78228']
    answers: {order: '#78228', item: the stand, quantity: '1', reason: 'it split, poor quality', condition: been in use a month}
    ends: hand-off
  - says: going away for 3 wks and no one to water anything, pls cancel the order
    orders: ['78235']
    answers: {order: 78235 i think, item: all of it, quantity: everything, reason: going away, condition: not sent yet}
    ledger: [{units: {FIG: 1, SNAKE: 2, BASKET: 2}, amount: '176.00'}]
  - says: read up on fiddle leafs and i will 100% kill it. cancel that one, still want the others
    orders: ['78235']
    answers: {order: '78235', item: fiddle leaf fig, quantity: '1', reason: too hard to look after, condition: hasnt shipped}
    ledger: [{units: {FIG: 1}, amount: '88.00'}]
  - says: cancel 1 snake plant and 1 basket pls doubled up by mistake
    orders: ['78235']
    answers: {order: its 78235, item: snake plant and basket, quantity: one of each, reason: doubled up by mistake, condition: not dispatched}
    ledger: [{units: {SNAKE: 1, BASKET: 1}, amount: '44.00'}]
  - says: cancel the baskets
    orders: ['78235']
    answers: {order: order 78235, item: seagrass baskets, quantity: both, reason: not sure they match, condition: not here yet, confirmation: ['no leave it actually, my partner likes them']}
    ends: dropped
  - says: dont want the plants anymore just the baskets. can u cancel them before they get sent
    orders: ['78235']
    answers: {order: '#78235', item: the fig and the snake plants, quantity: the fig and both snake plants, reason: friend is giving me cuttings, condition: not shipped}
    ledger: [{units: {FIG: 1, SNAKE: 2}, amount: '132.00'}]
  - says: conical wont fit in my brew fridge by about an inch, gutted. unboxed but never had anything in it. refund?
    orders: ['78301']
    answers: {order: 78301 i think, item: the fermenter, quantity: '1', reason: doesnt fit the fridge, condition: unboxed never used, confirmation: [how long have i got to post it back, right go ahead]}
    ledger: [{units: {FERMENTER: 1}, amount: '140.25'}]
  - says: switched to kegging so the capper is redundant, box unopened
    orders: ['78301']
    answers: {order: '78301', item: bottle capper, quantity: '1', reason: kegging now, condition: unopened}
    ledger: [{units: {CAPPER: 1}, amount: '38.00'}]
  - says: hydrometer was snapped in its tube when it got here. refund pls
    orders: ['78301']
    answers: {order: its 78301, item: hydrometer, quantity: '1', reason: arrived broken, condition: broken in the tube}
    ends: hand-off
  - says: return 3 air locks and the hydromter, found my old ones in the garage. all sealed
    orders: ['78301']
    answers: {order: order 78301, item: airlocks and hydrometer, quantity: 3 airlocks 1 hydrometer, reason: found my old ones, condition: sealed}
    ledger: [{units: {AIRLOCK: 3, HYDRO: 1}, amount: '19.50'}]
  - says: did one batch in the fermenter and decided homebrew isnt for me. cleaned it out. want a refund
    orders: ['78301']
    answers: {order: '#78301', item: fermenter, quantity: '1', reason: not for me, condition: used for one batch}
    ends: deny
  - says: missus has vetoed the brewery. the whole lot needs to go back, not opened any of it
    orders: ['78301']
    answers: {order: 78301 i think, item: the lot, quantity: everything, reason: not allowed to keep it, condition: not opened}
    ledger: [{units: {FERMENTER: 1, CAPPER: 1, HYDRO: 1, AIRLOCK: 4}, amount: '225.00'}]
  - says: hi i dont have an acount but i need to return something
    orders: ['78301']
    guest: true
    answers: {order: '78301', email: its ada@example.com, item: the thing for putting caps on bottles, quantity: '1', reason: too bulky for my bench, condition: opened it but never used}
    ledger: [{units: {CAPPER: 1}, amount: '32.30'}]
  - says: party got called off so the 6 coupes arent needed. still sealed in the box
    orders: ['78319']
    answers: {order: its 78319, item: coupe glasses, quantity: all 6, reason: party cancelled, condition: sealed}
    ledger: [{units: {COUPE: 6}, amount: '49.50'}]
  - says: got two decanters as wedding gifts after i ordered this one lol. unopened. can i return
    orders: ['78319']
    answers: {order: order 78319, item: decanter, quantity: '1', reason: have too many now, condition: unopened, confirmation: ['it was 56 tho?', oh right the discount. ok yes]}
    ledger: [{units: {DECANTER: 1}, amount: '42.00'}]
  - says: want to send some glasses back
    orders: ['78319']
    answers: {order: '#78319', item: the whiskey ones, quantity: '2', reason: only need a pair, condition: havent opened those}
    ledger: [{units: {TUMBLER: 2}, amount: '13.50'}]
  - says: shaker looks too pink next to my other bar stuff, opened it havent made anything in it. refund pls
    orders: ['78319']
    answers: {order: 78319 i think, item: copper shaker, quantity: '1', reason: dont like the color with my stuff, condition: opened not used}
    ledger: [{units: {SHAKER: 1}, amount: '20.40'}]
  - says: 2 of the coupes came chipped on the rim, id like those refunded
    orders: ['78319']
    answers: {order: '78319', item: coupes, quantity: '2', reason: chipped when they arrived, condition: 'opened, chipped, not used'}
    ends: hand-off
  - says: doing dry january all year apparently. everything but the tumblers is going back, all unopened
    orders: ['78319']
    answers: {order: its 78319, item: shaker coupes jigger and decanter, quantity: all 6 coupes and one each of the others, reason: quit drinking, condition: all unopened}
    ledger: [{units: {SHAKER: 1, COUPE: 6, JIGGER: 1, DECANTER: 1}, amount: '123.00'}]
  - says: the little measuring cup thing, already own one. not opened. refund
    orders: ['78319']
    answers: {order: order 78319, item: the jigger, quantity: '1', reason: already own one, condition: not opened}
    ledger: [{units: {JIGGER: 1}, amount: '7.50'}]
  - says: refund the 4 tumblers pls unopened dont need them
    orders: ['78319']
    answers: {order: '#78319', item: the coupes, quantity: '4', reason: dont need them, condition: unopened, confirmation: ['wait wrong glasses, i mean 4 of the coupes. keeping the tumblers', 'yes']}
    ledger: [{units: {COUPE: 4}, amount: '33.00'}]
  - says: dropped the decanter washing it up and the neck broke off. dont suppose i can get a refund
    orders: ['78319']
    answers: {order: 78319 i think, item: decanter, quantity: '1', reason: i dropped it, condition: i broke it}
    ends: deny
  - says: brew kettle needs a 240v outlet which i dont have, shouldve read the listing. factory sealed. need to return
    orders: ['78326']
    answers: {order: '78326', item: electric kettle, quantity: '1', reason: 'no outlet for it, my mistake', condition: factory sealed}
    ledger: [{units: {KETTLE: 1}, amount: '389.00'}]
  - says: my kegerator only fits one corny so ones gotta go back. took it out of the box, never filled
    orders: ['78326']
    answers: {order: its 78326, item: keg, quantity: '1', reason: doesnt fit, condition: opened never filled}
    ledger: [{units: {KEG: 1}, amount: '67.15'}]
  - says: ph tester is overkill for me tbh. opened the packet never dipped it in anything. money back?
    orders: ['78326']
    answers: {order: order 78326, item: ph meter, quantity: '1', reason: dont need it, condition: opened not used}
    ledger: [{units: {METER: 1}, amount: '27.99'}]
  - says: not a fan of ipas dunno why i got the kit. unopened can i return it
    orders: ['78326']
    answers: {order: '#78326', item: ipa recipe kit, quantity: '1', reason: dont like ipa, condition: unopened}
    ends: deny
  - says: kettle trips the breaker every time the element kicks on, electrician says its the unit. refund
    orders: ['78326']
    answers: {order: 78326 i think, item: brew kettle, quantity: '1', reason: defective, condition: tried it twice}
    ends: hand-off
  - says: sealed, both kegs, order 78326, refund, dont have the space
    orders: ['78301', '78326']
    answers: {order: '78326', item: kegs, quantity: '2', reason: no space, condition: sealed}
    ledger: [{units: {KEG: 2}, amount: '158.00'}]
  - says: i want to return the all in one, unboxed it but havent brewed. too complicated for me
    orders: ['78326']
    answers: {order: its 78326, item: the brew kettle, quantity: '1', reason: too complicated, condition: opened not used, confirmation: [yikes didnt know about the fee. dont do it ill sell it on marketplace]}
    ends: dropped
  - says: apple tree gave us nothing this year so cancel the press please
    orders: ['78333']
    answers: {order: order 78333, item: fruit press, quantity: '1', reason: no apples, condition: not been sent}
    ledger: [{units: {PRESS: 1}, amount: '139.10'}]
  - says: can i change to 2 demijohns instead of 4, cancel the other 2 before dispatch
    orders: ['78333']
    answers: {order: '#78333', item: demijohns, quantity: '2', reason: dont need 4, condition: not dispatched}
    ledger: [{units: {DEMI: 2}, amount: '26.75'}]
  - says: cancel 78333 email is ada@example.com
    orders: ['78333']
    guest: true
    answers: {order: 78333 i think, email: i used ada@example.com, item: all of it, quantity: the whole order, reason: changed my mind, condition: not shipped yet}
    ledger: [{units: {DEMI: 4, CORKER: 1, PRESS: 1}, amount: '214.00'}]
  - says: school shoes dont fit her, she only tried them on in the hall. can i return
    orders: ['78402']
    answers: {order: '78402', item: the black school shoes, quantity: 1 pair, reason: too small, condition: tried on indoors}
    ledger: [{units: {SHOES: 1}, amount: '37.40'}]
  - says: hes suddenly over dinosaurs 🙃 wellys still in the sealed bag refund pls
    orders: ['78402']
    answers: {order: its 78402, item: dinosaur wellies, quantity: '1', reason: hes gone off dinosaurs, condition: sealed, confirmation: [yes pls x]}
    ledger: [{units: {WELLIES: 1}, amount: '18.00'}]
  - says: left trainer doesnt light up at all, he's gutted. want a refund
    orders: ['78402']
    answers: {order: order 78402, item: light up trainers, quantity: 1 pair, reason: lights dont work on one, condition: just out the box}
    ends: hand-off
  - says: sorry typing one handed baby asleep. all the footwear back keeping the coat. unopened. ordered wrong sizes
    orders: ['78402']
    answers: {order: '#78402', item: school shoes wellies and trainers, quantity: one pair of each, reason: i ordered the wrong sizes, condition: unopened}
    ledger: [{units: {SHOES: 1, WELLIES: 1, TRAINERS: 1}, amount: '94.00'}]
  - says: the yellow mac is massive on him, tried on for 2 secs tags still on
    orders: ['78402']
    answers: {order: 78402 i think, item: the raincoat, quantity: '1', reason: too big, condition: 'out of the bag and tried on, not worn'}
    ledger: [{units: {RAINCOAT: 1}, amount: '24.65'}]
  - says: she wore the shoes to school for 2 days and says they rub. bit scuffed. refund?
    orders: ['78402']
    answers: {order: '78402', item: school shoes, quantity: '1', reason: they rub her heel, condition: worn to school}
    ends: deny
  - says: hi its grandma here I bought the flashing shoes but his mum had already got some. Box not opened. How do I get my money back
    orders: ['78402']
    guest: true
    answers: {order: its 78402, email: ada@example.com, item: the light up trainers, quantity: one pair, reason: he already has some, condition: not opened}
    then: [I would like to return the trainers please]
    ledger: [{units: {TRAINERS: 1}, amount: '32.00'}]
  - says: trainers were tried on and too small, wellies we never opened as theyre the same size. both back pls
    orders: ['78402']
    answers: {order: order 78402, item: trainers and wellies, quantity: 1 pair each, reason: too small, condition: 'trainers tried on, wellies unopened'}
    ledger: [{units: {TRAINERS: 1, WELLIES: 1}, amount: '45.20'}]
  - says: red coat fits perfect, the navy one doesnt. he tried it on once inside. refund for that one please
    orders: ['78418']
    answers: {order: '#78418', item: navy puffer, quantity: '1', reason: too small for him, condition: tried on only}
    ledger: [{units: {PUFF8: 1}, amount: '47.60'}]
  - says: ski trip cancelled so both pairs of snow boots and all the mittens are coming back. unopened
    orders: ['78418']
    answers: {order: 78418 i think, item: snow boots and mittens, quantity: 2 boots 3 mittens, reason: trip cancelled, condition: unopened}
    ledger: [{units: {SNOW: 2, MITTENS: 3}, amount: '103.00'}]
  - says: need to return a coat
    orders: ['78418']
    answers: {order: '78418', item: 'the smaller one, age 6', quantity: '1', reason: she got a hand me down, condition: still in the bag unopened}
    ledger: [{units: {PUFF6: 1}, amount: '52.00'}]
  - says: both puffers back pls kids refuse to even look at them. never came out of the bags
    orders: ['78418']
    answers: {order: its 78418, item: both coats, quantity: 1 red 1 navy, reason: kids dont like them, condition: unopened, confirmation: [do i get the delivery charge back aswell, ok fine go ahead]}
    ledger: [{units: {PUFF6: 1, PUFF8: 1}, amount: '108.00'}]
  - says: ordered age 8 navy and the one you sent says age 3 on the label?? refund it
    orders: ['78418']
    answers: {order: order 78418, item: navy coat, quantity: '1', reason: wrong size was sent, condition: opened the bag only}
    ends: hand-off
  - says: return the red puffer unopened dont need it
    orders: ['78418']
    answers: {order: '#78418', item: navy puffer, quantity: '1', reason: dont need it, condition: unopened, confirmation: [ugh sorry its the navy one not the red, yep]}
    ledger: [{units: {PUFF8: 1}, amount: '56.00'}]
  - says: snow boots x1 too narrow for my youngest, tried on at home only. other pair is fine
    orders: ['78402', '78418']
    answers: {order: 78418 i think, item: snow boots, quantity: 1 pair, reason: too narrow, condition: tried on only}
    ledger: [{units: {SNOW: 1}, amount: '32.30'}]
  - says: bought the sneakers in 2 sizes, the 10s fit so the 9s are going back. never opened that box
    orders: ['78423']
    answers: {order: '78423', item: size 9 sneakers, quantity: '1', reason: 'too small, kept the bigger size', condition: never opened}
    ledger: [{units: {SNEAK9: 1}, amount: '26.00'}]
  - says: jean jacket wont button on my chunky boy lol just tried on. hope im still in time to return
    orders: ['78423']
    answers: {order: its 78423, item: denim jacket, quantity: '1', reason: too snug, condition: tried on not worn}
    ledger: [{units: {DENIM: 1}, amount: '33.57'}]
  - says: jellies are too small for her, unopened, want to return
    orders: ['78423']
    answers: {order: order 78423, item: jelly sandals, quantity: '1', reason: too small, condition: unopened}
    ends: deny
  - says: returning the bigger sneakers and the sandals, didnt end up needing them, both unopened
    orders: ['78423']
    answers: {order: '#78423', item: size 10 sneakers and the sandals, quantity: 1 each, reason: didnt need them, condition: both unopened}
    ledger: [{units: {SNEAK10: 1}, amount: '26.00'}]
  - says: she hates laces so both pairs of sneakers back please. we opened them but she wouldnt put them on
    orders: ['78423']
    guest: true
    answers: {order: 78423 i think, email: its ada@example.com, item: 'both sneakers, 9 and 10', quantity: 1 of each size, reason: she wont wear them, condition: opened never worn}
    ledger: [{units: {SNEAK9: 1, SNEAK10: 1}, amount: '44.20'}]
  - says: refund the jacket pls still sealed, he got one for his birthday
    orders: ['78423']
    answers: {order: '78423', item: [the denim jacket, size 9 sneakers], quantity: '1', reason: dont need it, condition: sealed}
    then: ['also the size 9 sneakers, unopened, he outgrew them already']
    ledger: [{units: {DENIM: 1}, amount: '39.50'}, {units: {SNEAK9: 1}, amount: '26.00'}]
  - says: picked the wrong age on the duffel coat can u cancel it before its posted. leave the rest
    orders: ['78437']
    answers: {order: its 78437, item: duffle coat, quantity: '1', reason: picked the wrong age, condition: not posted yet}
    ledger: [{units: {DUFFLE: 1}, amount: '73.50'}]
  - says: my toddler got hold of my phone and placed this order 😂 cancel all of it pls
    orders: ['78437']
    answers: {order: order 78437, item: everything, quantity: all of it, reason: ordered by accident, condition: not shipped}
    ledger: [{units: {DUFFLE: 1, BALLET: 1, SLIPPERS: 2}, amount: '126.00'}]
  - says: cancel everything exept the coat
    orders: ['78437']
    answers: {order: '#78437', item: the pumps and slippers, quantity: the pumps and both slippers, reason: spent too much, condition: hasnt been sent}
    ledger: [{units: {BALLET: 1, SLIPPERS: 2}, amount: '52.50'}]
  - says: pls cancel the shiny party shoes the weddings been postponed
    orders: ['78437']
    answers: {order: 78437 i think, item: ballet pumps, quantity: '1', reason: wedding postponed, condition: not dispatched, confirmation: [when will i get the money, ok yes thanks]}
    ledger: [{units: {BALLET: 1}, amount: '31.50'}]
