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
  '73015':
    lines:
      - {sku: TENT, name: Ridge 2-Person Tent, quantity: 1, unit_price: '180.00'}
      - {sku: BAG, name: Down Sleeping Bag - Green, quantity: 2, unit_price: '90.00'}
      - {sku: STOVE, name: Pocket Camping Stove, quantity: 1, unit_price: '40.00'}
      - {sku: PEG, name: Aluminium Tent Pegs (10 pack), quantity: 3, unit_price: '8.00'}
  PW-20944:
    lines:
      - {sku: BED, name: 'Orthopaedic Dog Bed, Large', quantity: 1, unit_price: '70.00'}
      - {sku: LEADR, name: 'Rope Lead, Red', quantity: 1, unit_price: '16.00'}
      - {sku: LEADB, name: 'Rope Lead, Black', quantity: 1, unit_price: '18.00'}
      - {sku: BOWL, name: Steel Feeding Bowl, quantity: 4, unit_price: '6.00'}
  '880412':
    lines:
      - {sku: SERUM, name: Vitamin C Serum 30ml, quantity: 2, unit_price: '28.00'}
      - {sku: DRYER, name: Ionic Hair Dryer, category: electronics, quantity: 1, unit_price: '60.00'}
      - {sku: BRUSH, name: Bamboo Paddle Brush, quantity: 1, unit_price: '14.00'}
  '5528':
    lines:
      - {sku: DRILL, name: 18V Cordless Drill, category: electronics, quantity: 1, unit_price: '120.00'}
      - {sku: BITS, name: 'Drill Bit Set, 24 piece', quantity: 1, unit_price: '20.00'}
      - {sku: GOGGLES, name: Safety Goggles, quantity: 2, unit_price: '10.00'}
  '9147':
    lines:
      - {sku: PAN, name: Cast Iron Skillet 28cm, quantity: 1, unit_price: '44.00'}
      - {sku: KETTLE, name: Gooseneck Kettle, quantity: 1, unit_price: '56.00'}
  '31877':
    lines:
      - {sku: GUITAR, name: 'Concert Ukulele, Mahogany', quantity: 1, unit_price: '80.00'}
  BK1207:
    lines:
      - {sku: ATLAS, name: Illustrated World Atlas, quantity: 1, unit_price: '36.00'}
      - {sku: PUZZLE, name: 1000 Piece Jigsaw - Harbour, quantity: 1, unit_price: '20.00'}
      - {sku: PEN, name: Fountain Pen - Blue, quantity: 1, unit_price: '24.00'}
      - {sku: NOTE, name: Dotted Notebook A5, quantity: 5, unit_price: '8.00'}
  '46620':
    lines:
      - {sku: TOWELW, name: Bath Towel - White, quantity: 4, unit_price: '15.00'}
      - {sku: TOWELG, name: Bath Towel - Grey, quantity: 2, unit_price: '15.00'}
      - {sku: DUVET, name: 'Linen Duvet Cover, King', quantity: 1, unit_price: '110.00'}
  '20581':
    delivered_days_ago: null
    lines:
      - {sku: MAT, name: Cork Yoga Mat, quantity: 1, unit_price: '50.00'}
      - {sku: BELL, name: Kettlebell 12kg, quantity: 2, unit_price: '30.00'}
  '64090':
    lines:
      - {sku: PRAM, name: Folding Stroller, quantity: 1, unit_price: '220.00'}
      - {sku: CAM, name: Video Baby Monitor, category: electronics, quantity: 1, unit_price: '100.00'}
      - {sku: BIB, name: Silicone Bib, quantity: 3, unit_price: '6.00'}
  WS-8813:
    lines:
      - {sku: HOSE, name: Expandable Garden Hose 15m, quantity: 1, unit_price: '30.00'}
      - {sku: POTS, name: 'Terracotta Pot, Small', quantity: 6, unit_price: '4.00'}
      - {sku: POTL, name: 'Terracotta Pot, Large', quantity: 2, unit_price: '12.00'}
      - {sku: SHEARS, name: Pruning Shears, quantity: 1, unit_price: '22.00'}
  '11736':
    lines:
      - {sku: WATCH, name: Field Watch 38mm, quantity: 1, unit_price: '160.00'}
      - {sku: RING, name: Silver Signet Ring, quantity: 1, unit_price: '60.00'}
      - {sku: WALLET, name: Bifold Wallet - Brown, quantity: 1, unit_price: '40.00'}
  "7204":
    lines:
      - {sku: TENT, name: Ridge 2-person tent, quantity: 1, unit_price: "160.00"}
      - {sku: MAT, name: Self-inflating sleeping mat, quantity: 2, unit_price: "40.00"}
      - {sku: PEGS, name: Aluminium tent pegs (10 pack), quantity: 3, unit_price: "8.00"}
      - {sku: TORCH, name: Rechargeable head torch, category: electronics, quantity: 1, unit_price: "30.00"}
  "7251":
    lines:
      - {sku: JACKET, name: Waterproof jacket (Teal; L), quantity: 1, unit_price: "120.00"}
  "7099":
    delivered_days_ago: 41
    lines:
      - {sku: STOVE, name: Camping stove, quantity: 1, unit_price: "45.00"}
  HW-3318:
    lines:
      - {sku: GREY, name: Bath towel (Grey), quantity: 4, unit_price: "15.00"}
      - {sku: WHITE, name: Bath towel (White), quantity: 2, unit_price: "14.00"}
      - {sku: DUVET, name: Linen duvet cover (King), quantity: 1, unit_price: "100.00"}
      - {sku: PILLOW, name: Feather pillow, quantity: 2, unit_price: "20.00"}
  HW-3340:
    discount: "20.00"
    lines:
      - {sku: PAN, name: Cast iron frying pan, quantity: 1, unit_price: "60.00"}
      - {sku: KNIFE, name: Chef's knife 20cm, quantity: 1, unit_price: "40.00"}
  HW-3377:
    lines:
      - {sku: VASE, name: Glass vase, quantity: 1, unit_price: "18.00", final_sale: true}
      - {sku: CLOCK, name: Oak wall clock, quantity: 1, unit_price: "44.00"}
  "88412":
    lines:
      - {sku: KEYS, name: Mechanical keyboard, category: electronics, quantity: 1, unit_price: "90.00"}
      - {sku: MOUSE, name: Wireless mouse, category: electronics, quantity: 1, unit_price: "35.00"}
      - {sku: CABLE, name: HDMI cable 2m, category: electronics, quantity: 5, unit_price: "6.00"}
  "88450":
    lines:
      - {sku: LAPTOP, name: Aero 14 laptop, category: electronics, quantity: 1, unit_price: "900.00"}
  "88477":
    delivered_days_ago: null
    shipping: "6.00"
    lines:
      - {sku: WEBCAM, name: HD webcam, category: electronics, quantity: 1, unit_price: "50.00"}
  K5521:
    lines:
      - {sku: TRAIN, name: WOODEN TRAIN SET, quantity: 1, unit_price: "32.00"}
      - {sku: JIGSAW, name: DINOSAUR JIGSAW 100 PIECES, quantity: 2, unit_price: "10.00"}
      - {sku: BEAR, name: PLUSH TEDDY BEAR LARGE, quantity: 1, unit_price: "24.00"}
      - {sku: CRAYON, name: BOX OF 12 CRAYONS, quantity: 6, unit_price: "3.00"}
  "30871":
    lines:
      - {sku: BOOTS, name: Leather ankle boots (Tan; 6), quantity: 1, unit_price: "110.00"}
      - {sku: SCARF, name: Cashmere scarf (Red), quantity: 1, unit_price: "60.00"}
      - {sku: TIGHTS, name: Opaque tights, quantity: 5, unit_price: "8.00"}
  "30902":
    lines:
      - {sku: BLACK, name: Polo shirt (Black; L), quantity: 1, unit_price: "30.00"}
      - {sku: GREEN, name: Polo shirt (Green; XL), quantity: 1, unit_price: "32.00"}
      - {sku: SHORTS, name: Cargo shorts, quantity: 2, unit_price: "20.00"}
  "30115":
    delivered_days_ago: 52
    lines:
      - {sku: BELT, name: Woven belt, quantity: 1, unit_price: "22.00"}
  DIY-604:
    lines:
      - {sku: DRILL, name: 18V cordless drill, category: electronics, quantity: 1, unit_price: "80.00"}
      - {sku: PAINT, name: Matt emulsion paint 2.5L, quantity: 4, unit_price: "20.00"}
      - {sku: BRUSH, name: Paint brush 50mm, quantity: 3, unit_price: "4.00"}
      - {sku: LADDER, name: Step ladder, quantity: 1, unit_price: "60.00"}
  DIY-611:
    delivered_days_ago: null
    shipping: "12.00"
    lines:
      - {sku: SHELF, name: Pine shelving unit, quantity: 1, unit_price: "70.00"}
  "517730":
    lines:
      - {sku: CANDLE, name: VANILLA SCENTED CANDLE, quantity: 12, unit_price: "2.50"}
      - {sku: FRAME, name: WHITE WOODEN PHOTO FRAME, quantity: 6, unit_price: "5.00"}
      - {sku: BUNTING, name: FLORAL COTTON BUNTING, quantity: 2, unit_price: "7.00"}
  B2290:
    lines:
      - {sku: DRYER, name: Ionic hair dryer, category: electronics, quantity: 1, unit_price: "75.00"}
      - {sku: SERUM, name: Vitamin C serum 30ml, quantity: 2, unit_price: "20.00"}
  B2314:
    lines:
      - {sku: CAMERA, name: Mirrorless camera body, category: electronics, quantity: 1, unit_price: "700.00"}
  '41226':
    lines:
      - {sku: YOGA, name: Cork yoga mat, quantity: 1, unit_price: '50.00'}
      - {sku: BELL, name: Kettlebell 12kg, quantity: 2, unit_price: '30.00'}
      - {sku: BAND, name: Resistance band, quantity: 4, unit_price: '5.00'}
  '41288':
    lines:
      - {sku: PINK, name: Running vest (Pink; S), quantity: 1, unit_price: '20.00'}
      - {sku: BLUE, name: Running vest (Blue; M), quantity: 1, unit_price: '24.00'}
      - {sku: WATCH, name: GPS sports watch, category: electronics, quantity: 1, unit_price: '200.00'}
  '40970':
    delivered_days_ago: 35
    lines:
      - {sku: ROPE, name: Skipping rope, quantity: 1, unit_price: '12.00'}
  ST-7731:
    lines:
      - {sku: NOTE, name: A5 dotted notebook, quantity: 10, unit_price: '6.00'}
      - {sku: PEN, name: Fountain pen, quantity: 1, unit_price: '40.00'}
      - {sku: STAPLER, name: Heavy duty stapler, quantity: 2, unit_price: '15.00'}
  ST-7790:
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: DESK, name: Standing desk, quantity: 1, unit_price: '300.00'}
  '662104':
    discount: '10.00'
    lines:
      - {sku: BLANKET, name: KNITTED BABY BLANKET, quantity: 1, unit_price: '40.00'}
      - {sku: MONITOR, name: VIDEO BABY MONITOR, category: electronics, quantity: 1, unit_price: '60.00'}
  '662150':
    lines:
      - {sku: BIB, name: SILICONE BIB, quantity: 6, unit_price: '4.00'}
      - {sku: CHAIR, name: FOLDING HIGH CHAIR, quantity: 1, unit_price: '80.00'}
      - {sku: MOBILE, name: FELT COT MOBILE, quantity: 1, unit_price: '25.00', final_sale: true}
  G9054:
    lines:
      - {sku: CONSOLE, name: Nova games console, category: electronics, quantity: 1, unit_price: '550.00'}
  HW-3104:
    lines:
      - {sku: DRILL, name: 18V Cordless Combi Drill, quantity: 1, unit_price: '120.00', category: electronics}
      - {sku: BITS, name: Masonry Bit Set (8 piece), quantity: 2, unit_price: '14.00'}
      - {sku: TAPE, name: Tape Measure 5m, quantity: 3, unit_price: '9.00'}
  HW-3177:
    lines:
      - {sku: BRASS, name: Cabinet Handle (Brushed Brass), quantity: 8, unit_price: '6.00'}
      - {sku: BLACK, name: Cabinet Handle (Matte Black), quantity: 6, unit_price: '5.00'}
      - {sku: HINGE, name: Soft-Close Hinge, quantity: 12, unit_price: '4.00'}
  HW-3220:
    lines:
      - {sku: HAMMER, name: Claw Hammer 16oz, quantity: 1, unit_price: '22.00'}
      - {sku: ROLLER, name: Paint Roller 9in, quantity: 4, unit_price: '7.00'}
      - {sku: LADDER, name: Aluminium Step Ladder, quantity: 1, unit_price: '68.00'}
  HW-3291:
    delivered_days_ago: null
    lines:
      - {sku: BARROW, name: Steel Wheelbarrow 85L, quantity: 1, unit_price: '96.00'}
      - {sku: GLOVES, name: Leather Work Gloves (L), quantity: 2, unit_price: '12.00'}
  '770412':
    lines:
      - {sku: IVORY, name: Silk Finish Foundation (Ivory), quantity: 1, unit_price: '32.00'}
      - {sku: SAND, name: Silk Finish Foundation (Warm Sand), quantity: 1, unit_price: '34.00'}
      - {sku: MASCARA, name: Volume Mascara (Black), quantity: 3, unit_price: '16.00'}
  '770468':
    lines:
      - {sku: SERUM, name: Vitamin C Face Serum 30ml, quantity: 2, unit_price: '28.00'}
      - {sku: DRYER, name: Ionic Hair Dryer, quantity: 1, unit_price: '85.00', category: electronics}
      - {sku: BALM, name: Shea Lip Balm, quantity: 5, unit_price: '4.00'}
  '770533':
    lines:
      - {sku: PERFUME, name: Wild Fig Eau de Parfum 50ml, quantity: 1, unit_price: '64.00'}
      - {sku: POLISH, name: Nail Polish (Cherry Red), quantity: 2, unit_price: '8.00'}
      - {sku: PALETTE, name: Sunset Eyeshadow Palette, quantity: 1, unit_price: '18.00', final_sale: true}
  T58021:
    lines:
      - {sku: TRAIN, name: Wooden Train Set, quantity: 1, unit_price: '46.00'}
      - {sku: PUZZLE, name: Dinosaur Jigsaw Puzzle 100pc, quantity: 2, unit_price: '13.00'}
      - {sku: CAR, name: Remote Control Stunt Car, quantity: 1, unit_price: '55.00', category: electronics}
  T58094:
    lines:
      - {sku: BUNNY, name: Plush Bunny (Grey), quantity: 2, unit_price: '18.00'}
      - {sku: BEAR, name: Plush Teddy Bear (Brown), quantity: 1, unit_price: '26.00'}
      - {sku: BUBBLE, name: Bubble Wand, quantity: 10, unit_price: '2.00'}
  T57610:
    delivered_days_ago: 44
    lines:
      - {sku: KITE, name: Rainbow Delta Kite, quantity: 2, unit_price: '17.00'}
  T58150:
    delivered_days_ago: null
    lines:
      - {sku: HOUSE, name: Three-Storey Dolls House, quantity: 1, unit_price: '110.00'}
  '92615':
    lines:
      - {sku: BOOT8, name: Chelsea Boots (Tan; Size 8), quantity: 1, unit_price: '90.00'}
      - {sku: BOOT9, name: Chelsea Boots (Tan; Size 9), quantity: 1, unit_price: '90.00'}
      - {sku: SPRAY, name: Suede Protector Spray, quantity: 2, unit_price: '11.00'}
  '92688':
    lines:
      - {sku: WHITE, name: Canvas Sneakers (White; Size 6), quantity: 1, unit_price: '42.00'}
      - {sku: NAVY, name: Canvas Sneakers (Navy; Size 6), quantity: 1, unit_price: '44.00'}
      - {sku: SOCKS, name: Merino Ankle Socks, quantity: 4, unit_price: '8.00'}
  '92740':
    lines:
      - {sku: SANDAL, name: Leather Strap Sandals (Size 5), quantity: 1, unit_price: '58.00'}
      - {sku: SLIPPER, name: Sheepskin Slippers (Size 7), quantity: 2, unit_price: '36.00'}
      - {sku: INSOLE, name: Gel Insoles, quantity: 3, unit_price: '10.00'}
  CP-3104:
    lines:
      - {sku: TENT, name: Sample Ridge 2-Person Dome Tent, quantity: 1, unit_price: '140.00'}
      - {sku: BAG, name: Mummy Sleeping Bag (Regular), quantity: 2, unit_price: '55.00'}
      - {sku: PEG, name: Aluminium Tent Peg, quantity: 12, unit_price: '2.00'}
  CP-3177:
    lines:
      - {sku: GREEN, name: Folding Camp Chair - Forest Green, quantity: 2, unit_price: '32.00'}
      - {sku: ORANGE, name: Folding Camp Chair - Orange, quantity: 1, unit_price: '34.00'}
      - {sku: LANTERN, name: Rechargeable LED Lantern, quantity: 2, unit_price: '25.00', category: electronics}
  CP-3230:
    delivered_days_ago: null
    shipping: '9.00'
    lines:
      - {sku: COOLER, name: Hard Cooler Box 45L, quantity: 1, unit_price: '120.00'}
  CP-2851:
    delivered_days_ago: 44
    lines:
      - {sku: HAMMOCK, name: Double Travel Hammock, quantity: 1, unit_price: '48.00'}
  '780412':
    lines:
      - {sku: SKILLET, name: Cast Iron Skillet 26cm, quantity: 1, unit_price: '44.00'}
      - {sku: KNIFE, name: Chef's Knife 8 inch, quantity: 1, unit_price: '62.00'}
      - {sku: RAMEKIN, name: 'Stoneware Ramekin, White', quantity: 6, unit_price: '5.00'}
  '780466':
    lines:
      - {sku: SMALL, name: Stainless Saucepan 16cm, quantity: 1, unit_price: '28.00'}
      - {sku: LARGE, name: Stainless Saucepan 22cm, quantity: 1, unit_price: '38.00'}
      - {sku: TOWEL, name: Linen Tea Towel (Striped), quantity: 4, unit_price: '7.00'}
  '780519':
    discount: '12.00'
    lines:
      - {sku: BLENDER, name: Cordless Hand Blender, quantity: 1, unit_price: '80.00', category: electronics}
      - {sku: JAR, name: Glass Storage Jar 1L, quantity: 4, unit_price: '10.00'}
  '780590':
    delivered_days_ago: null
    lines:
      - {sku: DUTCH, name: Enamelled Dutch Oven 5qt (Red), quantity: 1, unit_price: '95.00'}
      - {sku: MITT, name: Quilted Oven Mitt, quantity: 2, unit_price: '9.00'}
  AS6021:
    lines:
      - {sku: CANVAS, name: Stretched Canvas 40x50cm, quantity: 5, unit_price: '12.00'}
      - {sku: EASEL, name: Beechwood Table Easel, quantity: 1, unit_price: '36.00'}
      - {sku: BRUSH, name: Synthetic Brush Set (10 piece), quantity: 1, unit_price: '18.00'}
  AS6088:
    lines:
      - {sku: WHITE, name: Acrylic Paint 200ml / Titanium White, quantity: 3, unit_price: '8.00'}
      - {sku: BLUE, name: Acrylic Paint 200ml / Ultramarine Blue, quantity: 2, unit_price: '9.00'}
      - {sku: PALETTE, name: Ceramic Mixing Palette, quantity: 1, unit_price: '14.00'}
  AS6143:
    lines:
      - {sku: SKETCH, name: Hardback Sketchbook A4, quantity: 3, unit_price: '11.00'}
      - {sku: PASTEL, name: 'Soft Pastels, 24 Colours', quantity: 1, unit_price: '22.00', final_sale: true}
      - {sku: TABLET, name: USB Drawing Tablet, quantity: 1, unit_price: '75.00', category: electronics}
  PH-90215:
    lines:
      - {sku: CLEAR, name: Slim Phone Case (Clear), quantity: 1, unit_price: '16.00'}
      - {sku: BLACK, name: Slim Phone Case (Matte Black), quantity: 1, unit_price: '18.00'}
      - {sku: GLASS, name: Tempered Glass Screen Protector, quantity: 3, unit_price: '8.00'}
  PH-90274:
    shipping: '5.00'
    lines:
      - {sku: BANK, name: Power Bank 20000mAh, quantity: 1, unit_price: '45.00', category: electronics}
      - {sku: CABLE, name: Braided USB-C Cable 2m, quantity: 4, unit_price: '10.00', category: electronics}
      - {sku: MOUNT, name: Magnetic Car Mount, quantity: 2, unit_price: '14.00'}
  PH-90338:
    lines:
      - {sku: BUDS, name: Wireless Earbuds (White), quantity: 1, unit_price: '70.00', category: electronics}
      - {sku: STRAP, name: Crossbody Phone Strap, quantity: 2, unit_price: '12.00'}
  '83101':
    lines:
      - {sku: JEAN30, name: High rise straight jeans (Mid wash; W30), quantity: 1, unit_price: '58.00'}
      - {sku: JEAN32, name: High rise straight jeans (Mid wash; W32), quantity: 1, unit_price: '58.00'}
      - {sku: TEE, name: Organic cotton crew T-shirt (White; M), quantity: 3, unit_price: '16.00'}
      - {sku: BELT, name: Braided leather belt (Tan), quantity: 1, unit_price: '26.00'}
  '83102':
    lines:
      - {sku: GREEN, name: Satin wrap midi dress (Emerald; 12), quantity: 1, unit_price: '84.00'}
      - {sku: NAVY, name: Satin wrap midi dress (Navy; 12), quantity: 1, unit_price: '79.00'}
      - {sku: HEEL, name: Block heel sandals (Gold; 6), quantity: 1, unit_price: '52.00'}
      - {sku: CLUTCH, name: Beaded clutch bag, quantity: 1, unit_price: '22.00', final_sale: true}
  '83103':
    lines:
      - {sku: COAT, name: Quilted puffer jacket (Olive; L), quantity: 1, unit_price: '128.00'}
      - {sku: KNIT, name: Merino roll neck jumper (Charcoal; L), quantity: 2, unit_price: '54.00'}
      - {sku: HAT, name: Ribbed beanie (Rust), quantity: 2, unit_price: '14.00'}
      - {sku: SCARF, name: Checked wool scarf, quantity: 1, unit_price: '32.00'}
  '83104':
    delivered_days_ago: null
    shipping: '8.00'
    lines:
      - {sku: BLAZER, name: Linen blazer (Stone; 40R), quantity: 1, unit_price: '110.00'}
      - {sku: CHINO, name: Slim chinos (Khaki; 34), quantity: 2, unit_price: '45.00'}
  '83105':
    delivered_days_ago: 44
    lines:
      - {sku: BOOT, name: Suede Chelsea boots (Brown; 9), quantity: 1, unit_price: '96.00'}
  '83201':
    lines:
      - {sku: COVER, name: Washed linen duvet cover (Sage; King), quantity: 1, unit_price: '120.00'}
      - {sku: SHEET, name: Percale fitted sheet (White; King), quantity: 2, unit_price: '38.00'}
      - {sku: CASE, name: Oxford pillowcase (Sage), quantity: 4, unit_price: '12.00'}
      - {sku: THROW, name: Waffle throw (Oatmeal), quantity: 1, unit_price: '46.00'}
  '83202':
    lines:
      - {sku: FIRM, name: Memory foam pillow (Firm), quantity: 2, unit_price: '42.00'}
      - {sku: SOFT, name: Duck feather pillow (Soft), quantity: 2, unit_price: '28.00'}
      - {sku: DUVET, name: All season duvet 10.5 tog (Double), quantity: 1, unit_price: '90.00'}
      - {sku: PROT, name: Waterproof mattress protector (Double), quantity: 1, unit_price: '34.00'}
  '83203':
    delivered_days_ago: null
    shipping: '12.00'
    lines:
      - {sku: TOPPER, name: Bamboo mattress topper (Queen), quantity: 1, unit_price: '145.00'}
  '83301':
    lines:
      - {sku: HEART, name: SMALL WICKER HANGING HEART, quantity: 48, unit_price: '1.65'}
      - {sku: HOLDER, name: MERCURY GLASS TEALIGHT HOLDER, quantity: 72, unit_price: '1.25'}
      - {sku: BUNT, name: FLORAL COTTON BUNTING, quantity: 20, unit_price: '4.95'}
      - {sku: REDMUG, name: RED SPOTTY ENAMEL MUG, quantity: 36, unit_price: '2.10'}
      - {sku: BLUEMUG, name: BLUE SPOTTY ENAMEL MUG, quantity: 24, unit_price: '2.10'}
      - {sku: STOP, name: SAUSAGE DOG DOORSTOP, quantity: 12, unit_price: '5.75'}
      - {sku: TIN, name: SET OF 3 ORCHARD CAKE TINS, quantity: 8, unit_price: '6.50'}
      - {sku: BAG, name: JUMBO SHOPPER BAG WOODLAND, quantity: 50, unit_price: '1.80'}
  '83302':
    lines:
      - {sku: BAUBLE, name: GOLD GLITTER STAR BAUBLE, quantity: 96, unit_price: '0.85'}
      - {sku: DEER, name: WOODEN STANDING REINDEER, quantity: 24, unit_price: '3.40'}
      - {sku: GLOBE, name: WINTER VILLAGE SNOW GLOBE, quantity: 18, unit_price: '4.60'}
      - {sku: WRAP, name: ROBIN GIFT WRAP ROLL, quantity: 100, unit_price: '0.65'}
      - {sku: STOCK, name: NORDIC KNIT STOCKING, quantity: 30, unit_price: '2.90'}
      - {sku: CANDLE, name: CINNAMON SCENTED CANDLE JAR, quantity: 40, unit_price: '2.25'}
      - {sku: TAG, name: PACK OF 12 KRAFT GIFT TAGS, quantity: 60, unit_price: '0.55'}
      - {sku: ADVENT, name: FELT ADVENT CALENDAR, quantity: 10, unit_price: '5.20'}
      - {sku: CRACK, name: BOX OF 6 HOLLY CRACKERS, quantity: 16, unit_price: '3.00', final_sale: true}
      - {sku: NAP, name: SNOWFLAKE PAPER NAPKINS, quantity: 48, unit_price: '0.95'}
  '83303':
    delivered_days_ago: null
    lines:
      - {sku: KEY, name: LIGHTHOUSE KEYRING, quantity: 120, unit_price: '0.60'}
      - {sku: MAGNET, name: BEACH HUT FRIDGE MAGNET, quantity: 80, unit_price: '0.75'}
      - {sku: FRAME, name: DRIFTWOOD PHOTO FRAME, quantity: 24, unit_price: '3.50'}
      - {sku: COAST, name: SET OF 4 SLATE COASTERS, quantity: 15, unit_price: '4.00'}
      - {sku: TOWEL, name: PUFFIN TEA TOWEL, quantity: 36, unit_price: '2.50'}
      - {sku: CHIME, name: SEASHELL WIND CHIME, quantity: 12, unit_price: '4.25'}
  '83401':
    lines:
      - {sku: MON, name: Vantor 27in QHD monitor, quantity: 2, unit_price: '189.00', category: electronics}
      - {sku: KEYB, name: Mechanical keyboard TKL (Brown switches), quantity: 1, unit_price: '74.00', category: electronics}
      - {sku: MOUSE, name: Wireless ergonomic mouse (Graphite), quantity: 1, unit_price: '35.00', category: electronics}
      - {sku: PAD, name: Felt desk mat XL, quantity: 1, unit_price: '18.00'}
  '83402':
    lines:
      - {sku: SSD1, name: Korvo NVMe SSD 1TB, quantity: 1, unit_price: '69.00', category: electronics}
      - {sku: SSD2, name: Korvo NVMe SSD 2TB, quantity: 1, unit_price: '125.00', category: electronics}
      - {sku: RAM, name: DDR5 memory module 16GB, quantity: 4, unit_price: '44.00', category: electronics}
      - {sku: FAN, name: 120mm RGB case fan, quantity: 5, unit_price: '11.00', category: electronics}
  '83403':
    lines:
      - {sku: LAPTOP, name: Altira 14 laptop (Silver; 512GB), quantity: 1, unit_price: '449.00', category: electronics}
      - {sku: DOCK, name: USB-C docking station, quantity: 1, unit_price: '65.00', category: electronics}
      - {sku: SLEEVE, name: Neoprene laptop sleeve 14in, quantity: 1, unit_price: '20.00'}
      - {sku: CAM, name: 1080p webcam, quantity: 2, unit_price: '39.00', category: electronics}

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
  '68104':
    lines:
      - {sku: SKILLET, name: Cast Iron Skillet 28cm, quantity: 1, unit_price: '46.00'}
      - {sku: KNIFE, name: Forged Chef's Knife 20cm, quantity: 1, unit_price: '62.00'}
      - {sku: TOWEL, name: Waffle Tea Towel, quantity: 4, unit_price: '6.00'}
  '68117':
    delivered_days_ago: 9
    lines:
      - {sku: BLENDER, name: Countertop Blender 1.5L, quantity: 1, unit_price: '96.00', category: electronics}
      - {sku: SCALE, name: Digital Kitchen Scale, quantity: 1, unit_price: '24.00', category: electronics}
      - {sku: JAR, name: Clip-Top Glass Storage Jar, quantity: 6, unit_price: '7.00'}
  '68123':
    discount: '18.00'
    lines:
      - {sku: PAN16, name: Stainless Saucepan (16cm), quantity: 1, unit_price: '34.00'}
      - {sku: PAN22, name: Stainless Saucepan (22cm), quantity: 1, unit_price: '48.00'}
      - {sku: CASSEROLE, name: Enamelled Casserole Dish (Blue), quantity: 1, unit_price: '78.00'}
      - {sku: RAMEKIN, name: Stoneware Ramekin, quantity: 4, unit_price: '5.00'}
  '68138':
    delivered_days_ago: null
    shipping: '10.00'
    lines:
      - {sku: MIXER, name: Tilt-Head Stand Mixer (Cream), quantity: 1, unit_price: '160.00', category: electronics}
      - {sku: TIN, name: Springform Cake Tin 23cm, quantity: 2, unit_price: '14.00'}
      - {sku: PIN, name: Beech Rolling Pin, quantity: 1, unit_price: '12.00'}
  '68205':
    lines:
      - {sku: NBDOT, name: A5 Dotted Notebook (Teal), quantity: 3, unit_price: '14.00'}
      - {sku: NBRULE, name: A4 Ruled Notebook (Black), quantity: 2, unit_price: '18.00'}
      - {sku: PEN, name: Brass Fountain Pen (Fine Nib), quantity: 1, unit_price: '54.00'}
      - {sku: INK, name: Bottled Ink 50ml (Sepia), quantity: 1, unit_price: '11.00'}
  '68219':
    delivered_days_ago: 6
    lines:
      - {sku: LABELLER, name: Handheld Label Maker, quantity: 1, unit_price: '45.00', category: electronics}
      - {sku: FILE, name: Lever Arch File, quantity: 5, unit_price: '4.40'}
      - {sku: STAPLER, name: Heavy Duty Stapler, quantity: 1, unit_price: '16.00'}
      - {sku: PLANNER, name: Weekly Desk Planner, quantity: 1, unit_price: '9.00', final_sale: true}
  '68226':
    delivered_days_ago: 41
    lines:
      - {sku: LAMINATOR, name: A4 Laminator, quantity: 1, unit_price: '38.00', category: electronics}
      - {sku: CLIPBOARD, name: Hardboard Clipboard, quantity: 6, unit_price: '4.50'}
  '68231':
    shipping: '6.00'
    lines:
      - {sku: MARKERS, name: Brush Marker Set (24 Colours), quantity: 1, unit_price: '32.00'}
      - {sku: SKETCH, name: Spiral Sketchbook A3, quantity: 2, unit_price: '13.00'}
      - {sku: CASE, name: Canvas Pencil Case, quantity: 1, unit_price: '19.00'}
      - {sku: WASHI, name: Washi Tape Roll, quantity: 10, unit_price: '2.50'}
  '68302':
    lines:
      - {sku: KB12, name: Competition Kettlebell (12kg), quantity: 1, unit_price: '38.00'}
      - {sku: KB20, name: Competition Kettlebell (20kg), quantity: 1, unit_price: '58.00'}
      - {sku: MAT, name: Cork Yoga Mat, quantity: 1, unit_price: '30.00'}
      - {sku: ROPE, name: Speed Skipping Rope, quantity: 1, unit_price: '15.00'}
  '68316':
    delivered_days_ago: 12
    shipping: '20.00'
    lines:
      - {sku: BENCH, name: Adjustable Weight Bench, quantity: 1, unit_price: '150.00'}
      - {sku: DUMBBELL, name: Hex Dumbbell 15kg, quantity: 2, unit_price: '44.00'}
      - {sku: PLATE, name: Bumper Plate 5kg, quantity: 4, unit_price: '21.00'}
  '68324':
    delivered_days_ago: 8
    lines:
      - {sku: HRM, name: Heart Rate Monitor Chest Strap, quantity: 1, unit_price: '70.00', category: electronics}
      - {sku: BELT, name: Leather Lifting Belt (M), quantity: 1, unit_price: '42.00'}
      - {sku: BAND, name: Resistance Loop Band, quantity: 3, unit_price: '10.00'}
      - {sku: SHAKER, name: Protein Shaker Bottle, quantity: 1, unit_price: '7.00', final_sale: true}
  '68337':
    delivered_days_ago: null
    shipping: '40.00'
    lines:
      - {sku: ROWER, name: Folding Rowing Machine, quantity: 1, unit_price: '340.00'}
      - {sku: TILE, name: Rubber Floor Tile, quantity: 6, unit_price: '10.00'}
  '68401':
    delivered_days_ago: 10
    lines:
      - {sku: HOSE, name: Expandable Garden Hose 30m, quantity: 1, unit_price: '52.00'}
      - {sku: SPRAY, name: Multi-Pattern Spray Gun, quantity: 1, unit_price: '17.00'}
      - {sku: SECATEURS, name: Bypass Secateurs, quantity: 1, unit_price: '28.00'}
      - {sku: TRAY, name: Seed Tray with Lid, quantity: 5, unit_price: '4.00'}
  '68415':
    lines:
      - {sku: POTT, name: Terracotta Pot (Small), quantity: 6, unit_price: '8.00'}
      - {sku: POTG, name: Glazed Pot (Green; Large), quantity: 2, unit_price: '35.00'}
      - {sku: LANTERN, name: Hanging Candle Lantern, quantity: 4, unit_price: '12.00'}
      - {sku: BIRDBATH, name: Cast Stone Bird Bath, quantity: 1, unit_price: '64.00'}
  '68422':
    delivered_days_ago: 24
    lines:
      - {sku: TRIMMER, name: Cordless Hedge Trimmer 18V, quantity: 1, unit_price: '115.00', category: electronics}
      - {sku: SPADE, name: Ash Handle Digging Spade, quantity: 1, unit_price: '33.00'}
      - {sku: FORK, name: Ash Handle Border Fork, quantity: 1, unit_price: '35.00'}
      - {sku: KNEELER, name: Foam Kneeling Pad, quantity: 1, unit_price: '14.00'}
  '68439':
    shipped_days_ago: 13
    lines:
      - {sku: BARROW, name: Steel Wheelbarrow 90L, quantity: 1, unit_price: '85.00'}
      - {sku: CAN, name: Galvanised Watering Can, quantity: 1, unit_price: '22.00'}
  '98104':
    lines:
      - {sku: SERUM, name: Vitamin C Brightening Serum 30ml, quantity: 1, unit_price: '34.00'}
      - {sku: CLEANSER, name: Gentle Foaming Cleanser 150ml, quantity: 1, unit_price: '16.00'}
      - {sku: MASK, name: Hydrating Sheet Mask, quantity: 6, unit_price: '4.00'}
  '98117':
    lines:
      - {sku: DRYER, name: Ionic Hair Dryer 2200W, quantity: 1, unit_price: '89.00', category: electronics}
      - {sku: STRAIGHTENER, name: Ceramic Hair Straightener, quantity: 1, unit_price: '64.00', category: electronics}
      - {sku: BRUSH, name: Round Bristle Brush, quantity: 1, unit_price: '18.00'}
      - {sku: CLIP, name: Sectioning Clip, quantity: 4, unit_price: '2.50'}
  '98123':
    lines:
      - {sku: LIPRED, name: Matte Lipstick (Ruby Red), quantity: 1, unit_price: '19.00'}
      - {sku: LIPNUDE, name: Matte Lipstick (Soft Nude), quantity: 1, unit_price: '21.00'}
      - {sku: FOUNDATION, name: Longwear Liquid Foundation (Sand), quantity: 2, unit_price: '27.00'}
      - {sku: PALETTE, name: Sunset Eyeshadow Palette, quantity: 1, unit_price: '15.00', final_sale: true}
  '98138':
    delivered_days_ago: null
    shipping: '6.00'
    lines:
      - {sku: PERFUME, name: Fig & Cedar Eau de Parfum 50ml, quantity: 1, unit_price: '78.00'}
      - {sku: CREAM, name: Shea Hand Cream 75ml, quantity: 3, unit_price: '14.00'}
  '98205':
    lines:
      - {sku: USBC, name: Braided USB-C Cable 2m, quantity: 3, unit_price: '12.00', category: electronics}
      - {sku: LIGHTNING, name: Lightning Cable 1m, quantity: 2, unit_price: '9.00', category: electronics}
      - {sku: CHARGER, name: 65W GaN Wall Charger, quantity: 1, unit_price: '40.00', category: electronics}
  '68212':
    shipping: '8.00'
    delivered_days_ago: 9
    lines:
      - {sku: KEYBOARD, name: Compact Mechanical Keyboard, quantity: 1, unit_price: '94.99', category: electronics}
      - {sku: MOUSE, name: Wireless Vertical Mouse, quantity: 1, unit_price: '45.00', category: electronics}
      - {sku: MAT, name: Felt Desk Mat (XL), quantity: 1, unit_price: '22.00'}
  '68229':
    discount: '14.00'
    lines:
      - {sku: CASEBLACK, name: Shockproof Phone Case (Black), quantity: 1, unit_price: '24.00'}
      - {sku: CASECLEAR, name: Slim Phone Case (Clear), quantity: 1, unit_price: '18.00'}
      - {sku: PROTECTOR, name: Tempered Glass Screen Protector, quantity: 3, unit_price: '8.00'}
      - {sku: EARBUDS, name: Noise Cancelling Earbuds, quantity: 1, unit_price: '74.00', category: electronics}
  '68236':
    delivered_days_ago: 41
    lines:
      - {sku: POWERBANK, name: Power Bank 20000mAh, quantity: 1, unit_price: '49.00', category: electronics}
      - {sku: STAND, name: Aluminium Laptop Stand, quantity: 1, unit_price: '35.00'}
  '68301':
    lines:
      - {sku: SHIRTWHITE, name: Oxford Shirt (White; M), quantity: 1, unit_price: '42.00'}
      - {sku: SHIRTBLUE, name: Oxford Shirt (Light Blue; L), quantity: 1, unit_price: '46.00'}
      - {sku: CHINOS, name: Slim Stretch Chinos (Stone; 34R), quantity: 2, unit_price: '55.00'}
      - {sku: TIE, name: Knitted Silk Tie (Navy), quantity: 1, unit_price: '25.00'}
  '68315':
    shipping: '10.00'
    delivered_days_ago: 12
    lines:
      - {sku: OVERCOAT, name: Wool Overcoat (Camel; 42), quantity: 1, unit_price: '220.00'}
      - {sku: SCARF, name: Lambswool Check Scarf, quantity: 1, unit_price: '38.00'}
      - {sku: BOOTS, name: Suede Chelsea Boots (Brown; 10), quantity: 1, unit_price: '130.00'}
  '68326':
    delivered_days_ago: 16
    lines:
      - {sku: TEE, name: Crew Neck T-Shirt (Black; L), quantity: 5, unit_price: '15.00'}
      - {sku: JEANS, name: Straight Leg Selvedge Jeans (32/32), quantity: 1, unit_price: '68.00'}
      - {sku: HOODIE, name: Heavyweight Zip Hoodie (Olive; L), quantity: 1, unit_price: '52.00'}
      - {sku: BELT, name: Woven Leather Belt, quantity: 1, unit_price: '20.00', final_sale: true}
  '68342':
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: JACKET, name: Linen Suit Jacket (Sage; 40R), quantity: 1, unit_price: '160.00'}
      - {sku: TROUSERS, name: Linen Suit Trousers (Sage; 34R), quantity: 1, unit_price: '80.00'}
      - {sku: WAISTCOAT, name: Linen Waistcoat (Sage; 40R), quantity: 1, unit_price: '60.00'}
  '68407':
    lines:
      - {sku: DRILL, name: 18V Cordless Combi Drill, quantity: 1, unit_price: '119.00'}
      - {sku: BITS, name: Masonry Drill Bit Set (12 Piece), quantity: 1, unit_price: '24.00'}
      - {sku: BATTERY, name: 18V 4Ah Battery, quantity: 2, unit_price: '39.00', category: electronics}
  '68419':
    delivered_days_ago: 10
    lines:
      - {sku: PAINT, name: Matt Emulsion Paint 2.5L (Dove Grey), quantity: 4, unit_price: '32.00'}
      - {sku: ROLLER, name: 9in Roller and Tray Kit, quantity: 1, unit_price: '14.00'}
      - {sku: TAPE, name: Masking Tape 50m, quantity: 6, unit_price: '3.50'}
  '68424':
    shipping: '7.00'
    lines:
      - {sku: HANDLE, name: Brushed Brass Cabinet Handle 128mm, quantity: 10, unit_price: '6.50'}
      - {sku: HINGE, name: Soft-Close Hinge, quantity: 8, unit_price: '4.00'}
      - {sku: LEVEL, name: Spirit Level 600mm, quantity: 1, unit_price: '21.00'}
      - {sku: SANDER, name: Random Orbital Sander, quantity: 1, unit_price: '58.00'}
  '68433':
    delivered_days_ago: null
    shipping: '20.00'
    lines:
      - {sku: LADDER, name: Telescopic Ladder 3.8m, quantity: 1, unit_price: '110.00'}
      - {sku: SAWHORSE, name: Folding Sawhorse, quantity: 2, unit_price: '45.00'}
  '71104':
    lines:
      - {sku: MONITOR, name: Video Baby Monitor 5in, quantity: 1, unit_price: '115.00', category: electronics}
      - {sku: MUSLIN, name: Organic Muslin Square, quantity: 6, unit_price: '4.50'}
      - {sku: CARRIER, name: Ergonomic Baby Carrier (Olive), quantity: 1, unit_price: '78.00'}
  '71118':
    delivered_days_ago: 12
    shipping: '5.95'
    lines:
      - {sku: SLEEPC, name: Baby Sleeping Bag (Clouds; 0-6m), quantity: 1, unit_price: '29.00'}
      - {sku: SLEEPS, name: Baby Sleeping Bag (Safari; 6-18m), quantity: 1, unit_price: '34.00'}
      - {sku: BOTTLE, name: Anti-Colic Bottle 260ml, quantity: 4, unit_price: '8.50'}
      - {sku: TEETHER, name: Giraffe Teether, quantity: 1, unit_price: '7.00', final_sale: true}
  '71126':
    delivered_days_ago: null
    shipping: '18.00'
    lines:
      - {sku: COT, name: Convertible Cot Bed (White), quantity: 1, unit_price: '240.00'}
      - {sku: MATTRESS, name: Pocket Spring Mattress, quantity: 1, unit_price: '84.00'}
      - {sku: SHEET, name: Jersey Fitted Sheet, quantity: 3, unit_price: '12.00'}
  '71143':
    discount: '16.00'
    lines:
      - {sku: HIGHCHAIR, name: Folding Highchair, quantity: 1, unit_price: '70.00'}
      - {sku: GATE, name: Pressure Fit Stair Gate, quantity: 2, unit_price: '35.00'}
      - {sku: BIB, name: Silicone Catcher Bib, quantity: 4, unit_price: '5.00'}
  '71207':
    lines:
      - {sku: DASHCAM, name: RoadEye 2K Dash Cam, quantity: 1, unit_price: '89.99', category: electronics}
      - {sku: MOUNT, name: Magnetic Phone Mount, quantity: 2, unit_price: '16.00'}
      - {sku: MATS, name: Rubber Floor Mat Set, quantity: 1, unit_price: '42.00'}
  '71215':
    delivered_days_ago: 8
    shipping: '7.50'
    lines:
      - {sku: WIPERF, name: Front Wiper Blade 24in, quantity: 2, unit_price: '13.00'}
      - {sku: WIPERR, name: Rear Wiper Blade 12in, quantity: 1, unit_price: '9.00'}
      - {sku: INFLATOR, name: Cordless Tyre Inflator, quantity: 1, unit_price: '54.00', category: electronics}
      - {sku: FRESH, name: Pine Air Freshener, quantity: 5, unit_price: '2.40'}
  '71231':
    delivered_days_ago: null
    shipping: '20.00'
    lines:
      - {sku: ROOFBOX, name: Roof Box 420L, quantity: 1, unit_price: '270.00'}
      - {sku: BARS, name: Aluminium Cross Bar Kit, quantity: 1, unit_price: '98.00'}
      - {sku: STRAP, name: Ratchet Strap 5m, quantity: 4, unit_price: '8.00'}
  '71249':
    delivered_days_ago: 47
    lines:
      - {sku: COVER, name: Waterproof Seat Cover, quantity: 2, unit_price: '27.00'}
      - {sku: JUMP, name: Heavy Duty Jump Leads, quantity: 1, unit_price: '23.00'}
  '71302':
    lines:
      - {sku: HARBOUR, name: Harbour Barons Board Game, quantity: 1, unit_price: '48.00'}
      - {sku: PIRATES, name: Harbour Barons Pirates Expansion, quantity: 1, unit_price: '26.00'}
      - {sku: SLEEVES, name: Clear Card Sleeves Pack, quantity: 5, unit_price: '3.80'}
  '71316':
    delivered_days_ago: 21
    lines:
      - {sku: CHESS, name: Walnut Chess Set, quantity: 1, unit_price: '66.00'}
      - {sku: CLOCK, name: Digital Game Clock, quantity: 1, unit_price: '31.00', category: electronics}
      - {sku: JIGSAW, name: Lighthouse Jigsaw 1000 Piece, quantity: 2, unit_price: '17.00'}
  '71329':
    shipping: '4.99'
    lines:
      - {sku: DICEP, name: Polyhedral Dice Set (Purple), quantity: 2, unit_price: '11.00'}
      - {sku: DICEG, name: Polyhedral Dice Set (Gold), quantity: 1, unit_price: '15.00'}
      - {sku: CRYPT, name: Crypt Crawlers Co-op Game, quantity: 1, unit_price: '74.00'}
      - {sku: QUIZ, name: Nineties Trivia Quiz, quantity: 1, unit_price: '10.00', final_sale: true}
  '71344':
    delivered_days_ago: null
    shipping: '8.00'
    lines:
      - {sku: ORBIT, name: Orbit Miners Deluxe Edition, quantity: 2, unit_price: '30.00'}
      - {sku: PLAYMAT, name: Neoprene Playmat, quantity: 1, unit_price: '20.00'}
  '71405':
    lines:
      - {sku: BATHT, name: Egyptian Cotton Bath Towel (Teal), quantity: 4, unit_price: '19.00'}
      - {sku: HANDT, name: Egyptian Cotton Hand Towel (Cream), quantity: 2, unit_price: '10.00'}
      - {sku: ROBE, name: Waffle Robe (L), quantity: 1, unit_price: '46.00'}
  '71419':
    delivered_days_ago: 6
    shipping: '9.00'
    lines:
      - {sku: SHOWER, name: Rainfall Shower Head (Chrome), quantity: 1, unit_price: '58.00'}
      - {sku: TAP, name: Basin Mixer Tap (Matt Black), quantity: 2, unit_price: '72.00'}
      - {sku: SEAT, name: Soft Close Toilet Seat, quantity: 1, unit_price: '39.00'}
  '71427':
    discount: '20.00'
    lines:
      - {sku: SCALES, name: Smart Bathroom Scales, quantity: 1, unit_price: '40.00', category: electronics}
      - {sku: BASKET, name: Bamboo Laundry Basket, quantity: 1, unit_price: '35.00'}
      - {sku: SOAP, name: Glass Soap Dispenser, quantity: 2, unit_price: '12.50'}
  '71438':
    delivered_days_ago: 29
    lines:
      - {sku: CABINET, name: Mirrored Wall Cabinet, quantity: 1, unit_price: '128.00'}
      - {sku: HOOK, name: Brass Door Hook, quantity: 6, unit_price: '6.00'}
      - {sku: CURTAIN, name: Striped Shower Curtain, quantity: 1, unit_price: '22.00'}
  '72106':
    lines:
      - {sku: DRESS10, name: Satin Wrap Dress (Emerald; 10), quantity: 1, unit_price: '68.00'}
      - {sku: DRESS12, name: Satin Wrap Dress (Black; 12), quantity: 1, unit_price: '72.00'}
      - {sku: CLUTCH, name: Beaded Clutch Bag, quantity: 1, unit_price: '30.00'}
  '72113':
    delivered_days_ago: 10
    shipping: '4.50'
    lines:
      - {sku: JEANS, name: High Rise Wide Leg Jeans (28), quantity: 1, unit_price: '59.00'}
      - {sku: CAMI, name: Ribbed Cami Top (White; S), quantity: 3, unit_price: '12.00'}
      - {sku: BLAZER, name: Linen Blazer (Oatmeal; M), quantity: 1, unit_price: '95.00'}
      - {sku: SCARF, name: Leopard Print Scarf, quantity: 1, unit_price: '8.00', final_sale: true}
  '72128':
    discount: '50.00'
    lines:
      - {sku: BOOTS, name: Suede Ankle Boots (Tan; 6), quantity: 1, unit_price: '96.00'}
      - {sku: SKIRT, name: Pleated Midi Skirt (Navy; 12), quantity: 1, unit_price: '48.00'}
      - {sku: JUMPER, name: Roll Neck Jumper (Camel; M), quantity: 1, unit_price: '40.00'}
      - {sku: TIGHTS, name: Opaque Tights 60 Denier, quantity: 2, unit_price: '8.00'}
  '72141':
    delivered_days_ago: null
    shipping: '10.00'
    lines:
      - {sku: TRENCH, name: Belted Trench Coat (Stone; 14), quantity: 1, unit_price: '130.00'}
      - {sku: BLOUSE, name: Ruffle Blouse (Ivory; 14), quantity: 2, unit_price: '35.00'}
  '72203':
    lines:
      - {sku: LENS50, name: 50mm f/1.8 Prime Lens, quantity: 1, unit_price: '189.00', category: electronics}
      - {sku: TRIPOD, name: Carbon Travel Tripod, quantity: 1, unit_price: '124.00'}
      - {sku: SDCARD, name: 128GB SD Memory Card, quantity: 3, unit_price: '22.00', category: electronics}
  '72217':
    delivered_days_ago: 16
    shipping: '6.00'
    lines:
      - {sku: FLASH, name: Speedlight Flash TTL, quantity: 1, unit_price: '109.99', category: electronics}
      - {sku: UV, name: UV Filter 58mm, quantity: 2, unit_price: '18.00'}
      - {sku: CPL, name: Polarising Filter 67mm, quantity: 1, unit_price: '44.00'}
      - {sku: STRAP, name: Leather Neck Strap, quantity: 1, unit_price: '27.00'}
  '72225':
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: SOFTBOX, name: Octagon Softbox 90cm, quantity: 2, unit_price: '60.00'}
      - {sku: STAND, name: Air Cushioned Light Stand, quantity: 3, unit_price: '40.00'}
      - {sku: BACKDROP, name: Grey Canvas Backdrop, quantity: 1, unit_price: '60.00'}
  '72239':
    delivered_days_ago: 38
    lines:
      - {sku: INSTANT, name: Instant Camera (Mint), quantity: 1, unit_price: '79.00', category: electronics}
      - {sku: ALBUM, name: Slip-In Photo Album, quantity: 2, unit_price: '14.00'}
  '72308':
    lines:
      - {sku: ROD, name: Carp Rod 12ft, quantity: 2, unit_price: '64.00'}
      - {sku: REEL, name: Baitrunner Reel 6000, quantity: 1, unit_price: '82.00'}
      - {sku: LINE, name: Monofilament Line Spool 15lb, quantity: 4, unit_price: '9.50'}
  '72312':
    delivered_days_ago: 7
    shipping: '8.95'
    lines:
      - {sku: WADERS, name: Neoprene Chest Waders (Size 10), quantity: 1, unit_price: '98.00'}
      - {sku: NET, name: Folding Landing Net, quantity: 1, unit_price: '33.00'}
      - {sku: SONAR, name: Castable Sonar Fish Finder, quantity: 1, unit_price: '145.00', category: electronics}
  '72326':
    delivered_days_ago: 25
    lines:
      - {sku: LURES, name: Spinner Lure (Silver), quantity: 5, unit_price: '4.20'}
      - {sku: LUREF, name: Spinner Lure (Firetiger), quantity: 3, unit_price: '4.80'}
      - {sku: TACKLE, name: Three-Tray Tackle Box, quantity: 1, unit_price: '29.00'}
      - {sku: CAP, name: Camo Cap, quantity: 1, unit_price: '6.00', final_sale: true}
  '72347':
    delivered_days_ago: null
    shipping: '17.50'
    lines:
      - {sku: BIVVY, name: Two-Man Bivvy Shelter, quantity: 1, unit_price: '200.00'}
      - {sku: CHAIR, name: Reclining Fishing Chair, quantity: 2, unit_price: '48.00'}
      - {sku: ALARM, name: Wireless Bite Alarm, quantity: 3, unit_price: '18.00', category: electronics}
  '72402':
    lines:
      - {sku: ARCH, name: Balloon Arch Kit (Rose Gold), quantity: 1, unit_price: '24.00'}
      - {sku: PLATES, name: Scalloped Paper Plates Pack, quantity: 8, unit_price: '3.50'}
      - {sku: CUPS, name: Paper Cups Pack, quantity: 6, unit_price: '2.50'}
      - {sku: BANNER, name: Happy Birthday Banner, quantity: 1, unit_price: '7.00'}
  '72415':
    delivered_days_ago: 5
    shipping: '6.99'
    lines:
      - {sku: FOG, name: Fog Machine 500W, quantity: 1, unit_price: '49.00', category: electronics}
      - {sku: DISCO, name: LED Disco Ball Light, quantity: 2, unit_price: '21.00', category: electronics}
      - {sku: COSTUME, name: Inflatable Dinosaur Costume (Adult), quantity: 1, unit_price: '38.00'}
  '72424':
    discount: '10.00'
    lines:
      - {sku: PINATA, name: Unicorn Pinata, quantity: 1, unit_price: '20.00'}
      - {sku: FAVOUR, name: Filled Party Bag, quantity: 20, unit_price: '2.00'}
      - {sku: CLOTHP, name: Sequin Tablecloth (Pink), quantity: 1, unit_price: '16.00'}
      - {sku: CLOTHS, name: Sequin Tablecloth (Silver), quantity: 2, unit_price: '12.00'}
  '72436':
    delivered_days_ago: null
    shipping: '12.00'
    lines:
      - {sku: HELIUM, name: Helium Canister, quantity: 2, unit_price: '36.00'}
      - {sku: CAKE, name: Three-Tier Cake Stand, quantity: 1, unit_price: '28.00'}
      - {sku: CONFETTI, name: Confetti Cannon, quantity: 5, unit_price: '4.00'}
  '73104':
    lines:
      - {sku: SHOES, name: Tempo Road Running Shoes (Size 8.5), quantity: 1, unit_price: '128.00'}
      - {sku: SOCKS, name: Anti-Blister Ankle Socks, quantity: 4, unit_price: '12.00'}
      - {sku: BELT, name: Hydration Waist Belt, quantity: 1, unit_price: '34.00'}
  '73117':
    lines:
      - {sku: SHORTSB, name: Split Running Shorts (Black; M), quantity: 1, unit_price: '38.00'}
      - {sku: SHORTST, name: Split Running Shorts (Teal; L), quantity: 1, unit_price: '42.00'}
      - {sku: JACKET, name: Packable Wind Jacket (M), quantity: 1, unit_price: '86.00'}
      - {sku: SINGLET, name: Mesh Race Singlet, quantity: 1, unit_price: '16.00', final_sale: true}
  '73125':
    delivered_days_ago: 9
    lines:
      - {sku: WATCH, name: Stride 5 GPS Running Watch, quantity: 1, unit_price: '239.99', category: electronics}
      - {sku: HEADLAMP, name: Rechargeable Headlamp 400 Lumen, quantity: 1, unit_price: '45.00', category: electronics}
      - {sku: ROLLER, name: High-Density Foam Roller, quantity: 1, unit_price: '28.00'}
      - {sku: FLASK, name: Soft Flask 500ml, quantity: 3, unit_price: '14.00'}
  '73138':
    delivered_days_ago: 47
    lines:
      - {sku: TRAIL, name: Ridgeline Trail Shoes (Size 11), quantity: 1, unit_price: '135.00'}
      - {sku: VEST, name: Reflective Safety Vest, quantity: 2, unit_price: '22.00'}
  '73206':
    delivered_days_ago: null
    shipping: '20.00'
    lines:
      - {sku: DESK, name: Electric Standing Desk 48in (Maple), quantity: 1, unit_price: '320.00'}
      - {sku: MAT, name: Anti-Fatigue Floor Mat, quantity: 1, unit_price: '40.00'}
      - {sku: TRAY, name: Steel Cable Tray, quantity: 2, unit_price: '20.00'}
  '73213':
    lines:
      - {sku: KEYBOARD, name: Wireless Mechanical Keyboard, quantity: 1, unit_price: '89.00', category: electronics}
      - {sku: MOUSE, name: Vertical Ergonomic Mouse, quantity: 1, unit_price: '39.00', category: electronics}
      - {sku: WEBCAM, name: 1080p Webcam, quantity: 1, unit_price: '65.00', category: electronics}
      - {sku: PAD, name: Felt Desk Pad (Charcoal), quantity: 1, unit_price: '24.00'}
  '73229':
    delivered_days_ago: 16
    shipping: '15.00'
    lines:
      - {sku: CHAIR, name: Mesh Task Chair with Headrest, quantity: 1, unit_price: '219.00'}
      - {sku: FOOTREST, name: Adjustable Footrest, quantity: 1, unit_price: '32.00'}
      - {sku: ARM, name: Gas Spring Monitor Arm, quantity: 2, unit_price: '54.00'}
  '73241':
    discount: '16.00'
    lines:
      - {sku: NOTEBOOK, name: Dot Grid Notebook A5, quantity: 6, unit_price: '9.00'}
      - {sku: WHITEBOARD, name: Magnetic Whiteboard 24x36, quantity: 1, unit_price: '46.00'}
      - {sku: ORGANIZER, name: Bamboo Desk Organizer, quantity: 1, unit_price: '30.00'}
      - {sku: FILEBOX, name: Linen File Box, quantity: 2, unit_price: '15.00'}
  '73302':
    delivered_days_ago: 12
    lines:
      - {sku: MACHINE, name: Computerized Sewing Machine, quantity: 1, unit_price: '189.00', category: electronics}
      - {sku: THREAD, name: All-Purpose Thread Spool (Ivory), quantity: 10, unit_price: '3.50'}
      - {sku: SHEARS, name: Dressmaking Shears 9in, quantity: 1, unit_price: '26.00'}
  '73315':
    lines:
      - {sku: YARNM, name: Worsted Wool Yarn (Mustard), quantity: 6, unit_price: '11.00'}
      - {sku: YARNP, name: Worsted Wool Yarn (Plum), quantity: 4, unit_price: '11.00'}
      - {sku: NEEDLES, name: Circular Knitting Needles, quantity: 1, unit_price: '14.00'}
      - {sku: HOOKS, name: Crochet Hook Set, quantity: 1, unit_price: '18.00'}
  '73327':
    shipping: '6.95'
    lines:
      - {sku: CUTTER, name: Rotary Cutter 45mm, quantity: 1, unit_price: '22.00'}
      - {sku: CUTMAT, name: Self-Healing Cutting Mat, quantity: 1, unit_price: '36.00'}
      - {sku: HOOP, name: Beech Embroidery Hoop, quantity: 3, unit_price: '6.00'}
      - {sku: REMNANT, name: Cotton Fabric Remnant Bundle, quantity: 1, unit_price: '12.00', final_sale: true}
  '73334':
    delivered_days_ago: null
    shipping: '10.00'
    lines:
      - {sku: FORM, name: Adjustable Dress Form, quantity: 1, unit_price: '150.00'}
      - {sku: PAINT, name: Fabric Paint Jar, quantity: 5, unit_price: '6.00'}
      - {sku: GLUEGUN, name: Mini Hot Glue Gun, quantity: 1, unit_price: '20.00'}
  '73408':
    delivered_days_ago: 8
    lines:
      - {sku: HEADPHONES, name: Over-Ear Noise Canceling Headphones, quantity: 1, unit_price: '199.00', category: electronics}
      - {sku: EARBUDS, name: True Wireless Earbuds (White), quantity: 1, unit_price: '79.00', category: electronics}
      - {sku: CASE, name: Hard Shell Carry Case, quantity: 1, unit_price: '20.00'}
  '73419':
    lines:
      - {sku: TURNTABLE, name: Belt-Drive Turntable, quantity: 1, unit_price: '249.00', category: electronics}
      - {sku: SPEAKER, name: Powered Bookshelf Speaker, quantity: 2, unit_price: '95.00', category: electronics}
      - {sku: CABLE, name: RCA Cable 6ft, quantity: 3, unit_price: '10.00'}
      - {sku: BRUSH, name: Carbon Fiber Record Brush, quantity: 1, unit_price: '15.00'}
  '73422':
    lines:
      - {sku: MIC, name: USB Condenser Microphone, quantity: 1, unit_price: '120.00', category: electronics}
      - {sku: BOOM, name: Desk Boom Arm, quantity: 1, unit_price: '44.00'}
      - {sku: PANEL, name: Acoustic Foam Panel, quantity: 8, unit_price: '7.50'}
  '73436':
    delivered_days_ago: 22
    lines:
      - {sku: SPKBLUE, name: Portable Bluetooth Speaker (Blue), quantity: 1, unit_price: '59.00', category: electronics}
      - {sku: SPKRED, name: Portable Bluetooth Speaker (Red), quantity: 1, unit_price: '55.00', category: electronics}
      - {sku: SOUNDBAR, name: Compact TV Soundbar, quantity: 1, unit_price: '169.00', category: electronics}
  '74103':
    delivered_days_ago: 11
    lines:
      - {sku: CARRYON, name: Hardside Carry-On Suitcase 21in (Silver), quantity: 1, unit_price: '140.00'}
      - {sku: CHECKED, name: Hardside Checked Suitcase 28in (Navy), quantity: 1, unit_price: '195.00'}
      - {sku: TAG, name: Leather Luggage Tag, quantity: 4, unit_price: '8.00'}
  '74116':
    lines:
      - {sku: PILLOW, name: Memory Foam Neck Pillow, quantity: 2, unit_price: '27.00'}
      - {sku: ADAPTER, name: Universal Travel Adapter, quantity: 3, unit_price: '19.00', category: electronics}
      - {sku: CUBES, name: Packing Cube Set, quantity: 1, unit_price: '32.00'}
      - {sku: MASK, name: Silk Sleep Mask, quantity: 1, unit_price: '11.00', final_sale: true}
  '74128':
    delivered_days_ago: null
    shipping: '12.00'
    lines:
      - {sku: DUFFEL, name: Waxed Canvas Weekender Duffel, quantity: 1, unit_price: '110.00'}
      - {sku: BACKPACK, name: Travel Backpack 40L, quantity: 1, unit_price: '90.00'}
      - {sku: TOILETRY, name: Hanging Toiletry Bag, quantity: 2, unit_price: '20.00'}
  '74135':
    delivered_days_ago: 52
    lines:
      - {sku: GARMENT, name: Rolling Garment Bag, quantity: 1, unit_price: '125.00'}
      - {sku: LOCK, name: TSA Combination Lock, quantity: 2, unit_price: '9.00'}
  '74207':
    lines:
      - {sku: HOOPSG, name: Hoop Earrings (Gold), quantity: 1, unit_price: '68.00'}
      - {sku: HOOPSS, name: Hoop Earrings (Silver), quantity: 1, unit_price: '48.00'}
      - {sku: NECKLACE, name: Freshwater Pearl Necklace, quantity: 1, unit_price: '124.00'}
  '74219':
    delivered_days_ago: 18
    shipping: '9.00'
    lines:
      - {sku: WATCH, name: Automatic Dive Watch 42mm, quantity: 1, unit_price: '385.00'}
      - {sku: STRAP, name: Leather Strap 20mm (Tan), quantity: 2, unit_price: '29.00'}
      - {sku: WINDER, name: Single Motor Winder, quantity: 1, unit_price: '75.00', category: electronics}
  '74224':
    discount: '60.00'
    lines:
      - {sku: BRACELET, name: Bridesmaid Charm Bracelet, quantity: 5, unit_price: '30.00'}
      - {sku: CUFFLINKS, name: Onyx Cufflinks, quantity: 1, unit_price: '55.00'}
      - {sku: RING, name: Opal Stacking Ring (Size 6), quantity: 1, unit_price: '95.00'}
  '74238':
    lines:
      - {sku: SMART, name: Hybrid Smartwatch (Rose Gold), quantity: 1, unit_price: '179.00', category: electronics}
      - {sku: LOCKET, name: Heart Locket on Chain, quantity: 1, unit_price: '82.00'}
      - {sku: BOX, name: Velvet Jewelry Box, quantity: 1, unit_price: '36.00'}
      - {sku: ANKLET, name: Beaded Anklet, quantity: 1, unit_price: '15.00', final_sale: true}
  '74301':
    delivered_days_ago: 14
    lines:
      - {sku: VACUUM, name: Cordless Stick Vacuum, quantity: 1, unit_price: '229.99', category: electronics}
      - {sku: FILTER, name: HEPA Filter Refill, quantity: 4, unit_price: '12.50'}
      - {sku: MOP, name: Spin Mop and Bucket, quantity: 1, unit_price: '42.00'}
  '74312':
    shipping: '8.00'
    lines:
      - {sku: IRON, name: Ceramic Steam Iron, quantity: 1, unit_price: '54.00', category: electronics}
      - {sku: BOARD, name: Folding Ironing Board, quantity: 1, unit_price: '48.00'}
      - {sku: HAMPERW, name: Woven Laundry Hamper (White), quantity: 1, unit_price: '34.00'}
      - {sku: HAMPERG, name: Woven Laundry Hamper (Gray), quantity: 1, unit_price: '36.00'}
  '74326':
    lines:
      - {sku: DETERGENT, name: Liquid Laundry Detergent 64oz (Lavender), quantity: 4, unit_price: '15.00'}
      - {sku: BALLS, name: Wool Dryer Balls, quantity: 1, unit_price: '16.00'}
      - {sku: CLOTH, name: Microfiber Cleaning Cloth, quantity: 12, unit_price: '2.00'}
      - {sku: SQUEEGEE, name: Shower Squeegee, quantity: 1, unit_price: '13.00'}
  '74339':
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: ROBOT, name: Robot Vacuum with Dock, quantity: 1, unit_price: '220.00', category: electronics}
      - {sku: RACK, name: Clothes Drying Rack, quantity: 1, unit_price: '44.00'}
      - {sku: ROLLER, name: Lint Roller, quantity: 9, unit_price: '4.00'}
  '74405':
    delivered_days_ago: 10
    lines:
      - {sku: BLAZER, name: Crested School Blazer (Navy; Age 12), quantity: 1, unit_price: '62.00'}
      - {sku: SHIRT, name: Oxford Shirt (White; Age 12), quantity: 5, unit_price: '14.00'}
      - {sku: TIE, name: Striped House Tie, quantity: 2, unit_price: '9.00'}
  '74418':
    lines:
      - {sku: PANTSK, name: Flat Front Uniform Pants (Khaki; 8), quantity: 3, unit_price: '18.00'}
      - {sku: PANTSN, name: Flat Front Uniform Pants (Navy; 10), quantity: 2, unit_price: '20.00'}
      - {sku: SWEATER, name: V-Neck Sweater (Hunter Green; 8), quantity: 1, unit_price: '26.00'}
      - {sku: BELT, name: Braided Belt, quantity: 1, unit_price: '10.00'}
  '74427':
    delivered_days_ago: 26
    lines:
      - {sku: SKIRT, name: Pleated Plaid Skirt (Size 7), quantity: 2, unit_price: '24.00'}
      - {sku: SHOES, name: Mary Jane School Shoes (Black; 1), quantity: 1, unit_price: '44.00'}
      - {sku: TIGHTS, name: Cotton Tights (Navy), quantity: 6, unit_price: '5.50'}
      - {sku: HOODIE, name: Old Logo Hoodie, quantity: 1, unit_price: '12.00', final_sale: true}
  '74431':
    delivered_days_ago: null
    shipping: '6.00'
    lines:
      - {sku: TEE, name: PE T-Shirt (Gray; Youth M), quantity: 4, unit_price: '10.00'}
      - {sku: SHORTS, name: PE Shorts (Maroon; Youth M), quantity: 2, unit_price: '15.00'}
      - {sku: FLEECE, name: Zip Fleece Jacket (Youth M), quantity: 1, unit_price: '50.00'}
  '75104':
    lines:
      - {sku: GOGGLES, name: Ski Goggles (Mirror Blue), quantity: 1, unit_price: '68.00'}
      - {sku: HELMET, name: Snow Helmet (White; M), quantity: 1, unit_price: '95.00'}
      - {sku: SOCKS, name: Merino Ski Socks, quantity: 3, unit_price: '16.00'}
  '75117':
    lines:
      - {sku: JACKET, name: Insulated Snowboard Jacket (Teal; L), quantity: 1, unit_price: '190.00'}
      - {sku: PANTS, name: Snow Pants (Black; L), quantity: 1, unit_price: '120.00'}
      - {sku: MITTS, name: Heated Mittens, quantity: 1, unit_price: '85.00', category: electronics}
      - {sku: GAITER, name: Fleece Neck Gaiter, quantity: 1, unit_price: '12.00', final_sale: true}
  '75123':
    delivered_days_ago: 41
    lines:
      - {sku: POLES, name: Aluminium Ski Poles 120cm, quantity: 1, unit_price: '46.00'}
      - {sku: WAX, name: All-Temperature Glide Wax, quantity: 2, unit_price: '14.00'}
  '75138':
    delivered_days_ago: null
    shipping: '15.00'
    lines:
      - {sku: SLED, name: Wooden Toboggan, quantity: 1, unit_price: '110.00'}
      - {sku: SNOWTUBE, name: Inflatable Snow Tube, quantity: 2, unit_price: '20.00'}
  '75206':
    lines:
      - {sku: CHIMNEY, name: Charcoal Chimney Starter, quantity: 1, unit_price: '24.00'}
      - {sku: THERMO, name: Wireless Meat Thermometer, quantity: 1, unit_price: '79.00', category: electronics}
      - {sku: SKEWER, name: Flat Steel Skewer, quantity: 8, unit_price: '3.50'}
      - {sku: TONGS, name: Long-Handled Grill Tongs, quantity: 1, unit_price: '15.00'}
  '75219':
    lines:
      - {sku: CHIPSH, name: Smoking Wood Chips (Hickory), quantity: 3, unit_price: '9.00'}
      - {sku: CHIPSA, name: Smoking Wood Chips (Apple), quantity: 2, unit_price: '10.00'}
      - {sku: COVER, name: Kettle Grill Cover 57cm, quantity: 1, unit_price: '42.00'}
      - {sku: GRIDDLE, name: Cast Iron Griddle Plate, quantity: 1, unit_price: '54.00'}
  '75225':
    discount: '35.00'
    lines:
      - {sku: OVEN, name: Portable Pizza Oven, quantity: 1, unit_price: '280.00'}
      - {sku: PEEL, name: Perforated Pizza Peel, quantity: 1, unit_price: '40.00'}
      - {sku: GLOVES, name: Heatproof BBQ Gloves, quantity: 1, unit_price: '30.00'}
  '75231':
    delivered_days_ago: null
    shipping: '26.00'
    lines:
      - {sku: SMOKER, name: Offset Barrel Smoker, quantity: 1, unit_price: '220.00'}
      - {sku: CHARCOAL, name: Lumpwood Charcoal 10kg, quantity: 2, unit_price: '20.00'}
  '75302':
    lines:
      - {sku: HEATER, name: Submersible Aquarium Heater 100W, quantity: 1, unit_price: '34.00', category: electronics}
      - {sku: GRAVEL, name: Natural River Gravel 5kg, quantity: 4, unit_price: '11.00'}
      - {sku: NET, name: Fine Mesh Fish Net, quantity: 1, unit_price: '6.00'}
  '75315':
    shipping: '8.00'
    lines:
      - {sku: FILTER, name: External Canister Filter, quantity: 1, unit_price: '130.00', category: electronics}
      - {sku: LIGHT, name: LED Tank Light 60cm, quantity: 1, unit_price: '62.00', category: electronics}
      - {sku: WOOD, name: Mopani Driftwood Piece, quantity: 2, unit_price: '18.00'}
  '75328':
    lines:
      - {sku: PLANTG, name: Silk Aquarium Plant (Green; Tall), quantity: 3, unit_price: '8.00'}
      - {sku: PLANTR, name: Silk Aquarium Plant (Red; Short), quantity: 2, unit_price: '6.00'}
      - {sku: CASTLE, name: Ruined Castle Ornament, quantity: 1, unit_price: '22.00'}
      - {sku: TESTKIT, name: Freshwater Test Kit, quantity: 1, unit_price: '29.00'}
  '75344':
    delivered_days_ago: 26
    lines:
      - {sku: TANK, name: Rimless Glass Tank 45L, quantity: 1, unit_price: '75.00'}
      - {sku: SIPHON, name: Siphon Vacuum Cleaner, quantity: 1, unit_price: '14.00'}
      - {sku: BACKDROP, name: Coral Reef Backdrop, quantity: 1, unit_price: '9.00', final_sale: true}
  '75407':
    lines:
      - {sku: HERON, name: Grey Heron Giclee Print (A3), quantity: 1, unit_price: '35.00'}
      - {sku: LIGHTHOUSE, name: Lighthouse at Dusk Print (A2), quantity: 1, unit_price: '48.00'}
      - {sku: FRAME, name: Solid Oak Frame (A3), quantity: 2, unit_price: '27.00'}
  '75412':
    lines:
      - {sku: FRAMEB, name: Gallery Frame (Black; 8x10), quantity: 4, unit_price: '19.00'}
      - {sku: FRAMEW, name: Gallery Frame (White; 11x14), quantity: 2, unit_price: '25.00'}
      - {sku: HOOKS, name: Picture Hanging Kit, quantity: 1, unit_price: '7.00'}
  '75426':
    lines:
      - {sku: CANVAS, name: Abstract Ochre Canvas 90x60, quantity: 1, unit_price: '145.00'}
      - {sku: POSTER, name: Vintage Paris Travel Poster, quantity: 1, unit_price: '18.00', final_sale: true}
      - {sku: LEDGE, name: Walnut Picture Ledge, quantity: 2, unit_price: '23.00'}
  '75439':
    delivered_days_ago: null
    shipping: '12.00'
    lines:
      - {sku: MAP, name: Framed Antique World Map, quantity: 1, unit_price: '90.00'}
      - {sku: FERN, name: Botanical Fern Print (A4), quantity: 2, unit_price: '15.00'}
  '76103':
    lines:
      - {sku: TOP, name: Halter Bikini Top (Coral; 12), quantity: 1, unit_price: '28.00'}
      - {sku: BOTTOMS, name: High-Waist Bikini Bottoms (Coral; 12), quantity: 1, unit_price: '22.00'}
      - {sku: TOWEL, name: Striped Beach Towel, quantity: 2, unit_price: '19.00'}
      - {sku: HAT, name: Wide Brim Straw Hat, quantity: 1, unit_price: '26.00'}
  '76116':
    lines:
      - {sku: TRUNKSN, name: Swim Trunks (Navy; M), quantity: 1, unit_price: '32.00'}
      - {sku: TRUNKSP, name: Swim Trunks (Palm Print; L), quantity: 1, unit_price: '36.00'}
      - {sku: RASH, name: Long Sleeve Rash Guard (M), quantity: 1, unit_price: '40.00'}
      - {sku: FLIP, name: Rubber Flip Flops (10), quantity: 1, unit_price: '10.00', final_sale: true}
  '76129':
    discount: '30.00'
    lines:
      - {sku: TENT, name: Pop-Up Beach Tent, quantity: 1, unit_price: '60.00'}
      - {sku: CHAIR, name: Folding Beach Chair, quantity: 2, unit_price: '30.00'}
      - {sku: SNORKEL, name: Snorkel and Mask Set, quantity: 2, unit_price: '15.00'}
  '76142':
    delivered_days_ago: null
    shipping: '9.00'
    lines:
      - {sku: UMBRELLA, name: Tilting Beach Umbrella, quantity: 1, unit_price: '54.00'}
      - {sku: FLOAT, name: Inflatable Flamingo Float, quantity: 2, unit_price: '18.00'}
  '76205':
    lines:
      - {sku: BELL, name: Video Doorbell, quantity: 1, unit_price: '110.00', category: electronics}
      - {sku: PLUG, name: Wi-Fi Smart Plug, quantity: 4, unit_price: '14.00', category: electronics}
      - {sku: MOUNT, name: Angled Wedge Bracket, quantity: 1, unit_price: '12.00'}
  '76218':
    lines:
      - {sku: BULBC, name: Smart Bulb (Colour; E27), quantity: 3, unit_price: '17.00', category: electronics}
      - {sku: BULBW, name: Smart Bulb (White; B22), quantity: 4, unit_price: '11.00', category: electronics}
      - {sku: HUB, name: Zigbee Home Hub, quantity: 1, unit_price: '55.00', category: electronics}
      - {sku: SPEAKER, name: Mini Voice Speaker, quantity: 1, unit_price: '45.00', category: electronics}
  '76224':
    delivered_days_ago: 37
    lines:
      - {sku: STAT, name: Learning Thermostat, quantity: 1, unit_price: '160.00', category: electronics}
      - {sku: SENSOR, name: Door and Window Sensor, quantity: 3, unit_price: '15.00', category: electronics}
  '76237':
    delivered_days_ago: null
    shipping: '16.00'
    lines:
      - {sku: VAC, name: Robot Vacuum, quantity: 1, unit_price: '240.00', category: electronics}
      - {sku: CAM, name: Indoor Security Camera, quantity: 2, unit_price: '40.00', category: electronics}
  '76301':
    lines:
      - {sku: TEAPOT, name: Cast Iron Teapot 900ml, quantity: 1, unit_price: '46.00'}
      - {sku: CUP, name: Porcelain Cup and Saucer, quantity: 6, unit_price: '12.00'}
      - {sku: STRAINER, name: Brass Tea Strainer, quantity: 1, unit_price: '9.00'}
  '76314':
    lines:
      - {sku: TINS, name: Springform Cake Tin (20cm), quantity: 2, unit_price: '15.00'}
      - {sku: TINL, name: Springform Cake Tin (26cm), quantity: 1, unit_price: '21.00'}
      - {sku: MAT, name: Silicone Baking Mat, quantity: 3, unit_price: '8.00'}
      - {sku: SCALE, name: Digital Kitchen Scale, quantity: 1, unit_price: '25.00', category: electronics}
  '76327':
    shipping: '6.50'
    delivered_days_ago: 19
    lines:
      - {sku: KETTLE, name: Gooseneck Electric Kettle, quantity: 1, unit_price: '72.00', category: electronics}
      - {sku: WHISK, name: Bamboo Matcha Whisk, quantity: 1, unit_price: '14.00'}
      - {sku: CADDY, name: Enamel Tea Caddy, quantity: 3, unit_price: '13.00'}
      - {sku: COSY, name: Knitted Tea Cosy, quantity: 1, unit_price: '8.00', final_sale: true}
  '76340':
    delivered_days_ago: null
    shipping: '11.00'
    lines:
      - {sku: MIXER, name: Tilt-Head Stand Mixer, quantity: 1, unit_price: '190.00', category: electronics}
      - {sku: BANNETON, name: Round Proofing Basket, quantity: 2, unit_price: '15.00'}
  '76408':
    lines:
      - {sku: PUTTER, name: Mallet Putter 34in, quantity: 1, unit_price: '125.00'}
      - {sku: BALLS, name: Tour Golf Balls (Dozen), quantity: 3, unit_price: '38.00'}
      - {sku: GLOVE, name: Cabretta Leather Golf Glove (Left; ML), quantity: 2, unit_price: '18.00'}
  '76421':
    lines:
      - {sku: RANGE, name: Laser Rangefinder, quantity: 1, unit_price: '175.00', category: electronics}
      - {sku: POLOW, name: Performance Polo (White; L), quantity: 2, unit_price: '42.00'}
      - {sku: POLOG, name: Performance Polo (Green; XL), quantity: 1, unit_price: '44.00'}
      - {sku: TEES, name: Bamboo Tees (100 Pack), quantity: 1, unit_price: '7.00', final_sale: true}
  '76435':
    delivered_days_ago: 29
    lines:
      - {sku: BAG, name: Lightweight Stand Bag, quantity: 1, unit_price: '140.00'}
      - {sku: SHOES, name: Spikeless Golf Shoes (10), quantity: 1, unit_price: '89.00'}
      - {sku: HEADCOVER, name: Knit Headcover, quantity: 3, unit_price: '16.00'}
  '76449':
    delivered_days_ago: null
    shipping: '20.00'
    lines:
      - {sku: TROLLEY, name: Three-Wheel Push Trolley, quantity: 1, unit_price: '130.00'}
      - {sku: NET, name: Backyard Practice Net, quantity: 1, unit_price: '70.00'}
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

  # Shops of every kind
  - says: wnt 2 rtrn th stove
    orders: ['73015']
    answers: {item: stove, reason: dnt nd it, condition: nvr opnd}
    ledger: [{units: {STOVE: 1}, amount: '40.00'}]
  - says: iwant toreturn thetent
    orders: ['73015']
    answers: {item: thetent, reason: changedmymind, condition: stillsealed}
    ledger: [{units: {TENT: 1}, amount: '180.00'}]
  - says: So we had planned a big trip to the lakes with my brother in law and then he did his knee in, long story. The stove we will hang on to for the garden but the tent is no use to us now. It has not left its box. What can be done?
    orders: ['73015']
    then: [i want to return the tent]
    answers: {item: the tent, reason: the trip is off, condition: it has not left its box}
    ledger: [{units: {TENT: 1}, amount: '180.00'}]
  - says: Dear sir, I am wanting to give back one sleeping bag. Packet is not open by me.
    orders: ['73015']
    guest: true
    answers: {order: my order is 73 015, email: ada at example dot com, item: sleeping bag, quantity: one piece only, reason: it is no more required, condition: packet is not open}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: return pegs
    orders: ['73015']
    answers: {item: the pegs, quantity: 2 of the 3, reason: the tent already came with 10, condition: 'havent touched them, packs are shut'}
    ledger: [{units: {PEG: 2}, amount: '16.00'}]
  - says: return the tent
    orders: ['73015']
    answers: {item: tent, reason: its to heavy for hiking, condition: we pitched it and slept in it one night}
    ends: deny
  - says: SEND BACK EVERYTHING BAR THE TENT
    orders: ['73015']
    answers: {item: ALL BUT TENT, quantity: ALL, reason: NOT GOING ANYMORE, condition: NONE OF IT OPENED}
    ledger: [{units: {BAG: 2, STOVE: 1, PEG: 3}, amount: '244.00'}]
  - says: refund pls
    orders: ['73015']
    answers: {item: the 40 dollar one, reason: got given one, condition: i had a peek in the box}
    ledger: [{units: {STOVE: 1}, amount: '34.00'}]
  - says: dog wont go near the bed, refund?
    orders: [PW-20944]
    answers: {item: bed, reason: he ignores it, condition: unwrapped but he never lay on it}
    ledger: [{units: {BED: 1}, amount: '59.50'}]
  - says: need 2 send a leash back
    orders: [PW-20944]
    answers: {item: 'not the red, the other', reason: prefer the red, condition: its in the sealed bag it came in}
    ledger: [{units: {LEADB: 1}, amount: '18.00'}]
  - says: refund for 2 bowls order pw20944
    orders: [PW-20944]
    guest: true
    answers: {order: pw 20944, email: ada @ example.com, item: bowls, quantity: '2', reason: we only have 2 dogs, condition: un-opened}
    ledger: [{units: {BOWL: 2}, amount: '12.00'}]
  - says: both leads back pls, red is opened black isnt, dont need em
    orders: [PW-20944]
    answers: {item: both leads, reason: dont need, condition: red opened black not}
    ledger: [{units: {LEADR: 1, LEADB: 1}, amount: '31.60'}]
  - says: i wanna return the bowls
    orders: [PW-20944]
    answers: {quantity: three, reason: bought 4 but one is plenty, condition: sealed, confirmation: [if i get it by friday then yes, ok fine yes]}
    ledger: [{units: {BOWL: 3}, amount: '18.00'}]
  - says: return the black lead, sealed, dont need it
    orders: [PW-20944]
    answers: {item: red one, reason: dont need it, condition: sealed, confirmation: oh hang on its the red one im sending not black}
    ledger: [{units: {LEADR: 1}, amount: '16.00'}]
  - says: yo this dryer aint it fam, need my bread back
    orders: ['880412']
    then: [refund the dryer]
    answers: {item: dryer, reason: mid, condition: cracked the box open thats it}
    ledger: [{units: {DRYER: 1}, amount: '48.00'}]
  - says: serum return
    orders: ['880412']
    answers: {item: serum, quantity: just the spare, reason: makes me break out, condition: the spare is sealed}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: I can't say I haven't opened the brush, but I'd like to return it, it's not for me
    orders: ['880412']
    answers: {item: brush, reason: not for me, condition: opened}
    ledger: [{units: {BRUSH: 1}, amount: '11.90'}]
  - says: return the dryer, its not like i used it or anything, only opened it
    orders: ['880412']
    answers: {item: dryer, reason: too chunky, condition: only opened}
    ledger: [{units: {DRYER: 1}, amount: '48.00'}]
  - says: i opened one serum and didnt like it so i want to return the other one which is sealed
    orders: ['880412']
    answers: {item: serum, quantity: '1', reason: didnt like it, condition: sealed}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: hairdryer refund
    orders: ['880412']
    answers: {item: hairdryer, reason: partner bought the same, condition: brand new in box seal intact, confirmation: [i guess so, 'yes']}
    ledger: [{units: {DRYER: 1}, amount: '60.00'}]
  - says: returning drill
    orders: ['5528']
    answers: {item: the drill itself, reason: borrowed my neighbours instead, condition: no i havent opened it}
    ledger: [{units: {DRILL: 1}, amount: '120.00'}]
  - says: return the bits not the drill
    orders: ['5528']
    answers: {item: bits, reason: drill had some in the case, condition: blister pack intact}
    ledger: [{units: {BITS: 1}, amount: '20.00'}]
  - says: goggles x2 going back. opened 1. dont fit
    orders: ['5528']
    then: [refund them]
    answers: {item: goggles, quantity: '2', reason: dont fit, condition: one opened one sealed}
    ledger: [{units: {GOGGLES: 2}, amount: '18.50'}]
  - says: want refund on drill
    orders: ['5528']
    answers: {item: drill, reason: not powerful enough, condition: put up a few shelves with it}
    ends: deny
  - says: return the drill sealed changed my mind
    orders: ['5528']
    answers: {item: drill, reason: changed mind, condition: sealed, confirmation: [wait do i pay postage, k go ahead n do it]}
    ledger: [{units: {DRILL: 1}, amount: '120.00'}]
  - says: id like to return one of the things i ordered
    orders: ['9147']
    answers: {item: the 2nd, reason: doesnt go with kitchen, condition: 'as it arrived, never been out the box'}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: frying pan back pls keeping kettle
    orders: ['9147']
    then: [return the pan]
    answers: {item: frying pan, reason: weighs a ton, condition: 'out of box, never cooked with'}
    ledger: [{units: {PAN: 1}, amount: '37.40'}]
  - says: return both, havnt opend eather, dont need
    orders: ['9147']
    answers: {item: both, reason: dont need, condition: havnt opend eather, confirmation: hmm actually just the kettle}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: kettle refund. not opened. well actually my wife opened it. dont want it
    orders: ['9147']
    answers: {item: kettle, reason: dont want, condition: opened}
    ledger: [{units: {KETTLE: 1}, amount: '47.60'}]
  - says: kettle is leaking from day one i want my money
    orders: ['9147']
    answers: {item: kettle, reason: leaks, condition: used, photo: cant take one}
    ends: hand-off
  - says: return the kettle
    orders: ['9147']
    answers: {reason: dont like it, condition: sealed, confirmation: 'thats less than i thought, ill just keep it'}
    ends: dropped
  - says: uke return
    orders: ['31877']
    answers: {reason: daughter lost interest before it even came, condition: still taped up in the carton}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: hello i buy ukulele last week but now i no want. how make return?
    orders: ['31877']
    guest: true
    then: [i want return]
    answers: {order: '#31877', email: my mail is ADA@EXAMPLE.COM., reason: i no want, condition: i no open}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: can i get a refund
    orders: ['31877']
    answers: {reason: boring, condition: played it for a week}
    ends: deny
  - says: refund my ukulele, i think its unopened
    orders: ['31877']
    answers: {reason: dont need it, condition: 'checked, its opened'}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: want my money back on this
    orders: ['31877']
    answers: {reason: nothing wrong with it just dont play, condition: opened yes used no}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: return the jigsaw and 3 notebooks, all still in cellophane, doubled up on presents
    orders: [BK1207]
    answers: {item: jigsaw and notebooks, quantity: '3', reason: doubled up, condition: cellophane on}
    ledger: [{units: {PUZZLE: 1, NOTE: 3}, amount: '44.00'}]
  - says: the book needs to go back
    orders: [BK1207]
    then: [refund please]
    answers: {item: atlas, reason: he has it already, condition: shrinkwrapped}
    ledger: [{units: {ATLAS: 1}, amount: '36.00'}]
  - says: return everything apart from the pen and the atlas
    orders: [BK1207]
    answers: {item: puzzle and notebooks, quantity: all five, reason: skint, condition: not opened}
    ledger: [{units: {PUZZLE: 1, NOTE: 5}, amount: '60.00'}]
  - says: refund notebooks
    orders: [BK1207]
    answers: {quantity: '4', reason: wanted lined, condition: 2 are open 2 are not}
    ledger: [{units: {NOTE: 4}, amount: '29.60'}]
  - says: retrun pen
    orders: [BK1207]
    answers: {item: pen, reason: nib too fine for me, condition: sealed, confirmation: 'add the atlas aswell, same deal'}
    ledger: [{units: {PEN: 1, ATLAS: 1}, amount: '60.00'}]
  - says: sending back the grey towels, both of them, colour looks off in our bathroom
    orders: ['46620']
    answers: {item: grey, quantity: both, reason: dont like colour, condition: not unwrapped}
    ledger: [{units: {TOWELG: 2}, amount: '30.00'}]
  - says: return towels
    orders: ['46620']
    answers: {item: white ones, quantity: all 4 of em, reason: scratchy, condition: took the wrapping off}
    ledger: [{units: {TOWELW: 4}, amount: '51.00'}]
  - says: return 2 white 1 grey towel unopened not needed
    orders: ['46620']
    answers: {item: 2 white 1 grey, reason: not needed, condition: unopened, confirmation: make the white 3}
    ledger: [{units: {TOWELW: 3, TOWELG: 1}, amount: '60.00'}]
  - says: ordered king duvet cover but our bed is a double, doh. can i send it back
    orders: ['46620']
    answers: {item: duvet, reason: my mistake wrong size, condition: it's not been out of the packet}
    ledger: [{units: {DUVET: 1}, amount: '110.00'}]
  - says: pls stop my order dont send it
    orders: ['20581']
    then: [cancel my order]
    answers: {item: all, quantity: all, reason: changed mind}
    ledger: [{units: {MAT: 1, BELL: 2}, amount: '110.00'}]
  - says: cancel one of the kettlebells
    orders: ['20581']
    answers: {item: kettlebell, quantity: '1', reason: only need 1, confirmation: yes pls cancel that one}
    ledger: [{units: {BELL: 1}, amount: '30.00'}]
  - says: need to return the kettle from my other order
    orders: ['9147', '31877', '5528']
    answers: {order: the one with the kettle, item: kettle, reason: have 2 now, condition: sealed}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: return ukulele sealed dont want it
    orders: ['9147', '31877']
    then: [also the skillet from 9147 needs refunding]
    answers: {item: skillet, reason: dont want, condition: sealed}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}, {units: {PAN: 1}, amount: '44.00'}]
  - says: ada@example.com 880412 brush unopened dont want refund pls
    orders: ['880412']
    guest: true
    then: [refund the brush]
    answers: {item: brush, reason: dont want, condition: unopened}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: hiya, we were gifted a pram by my mother in law so the one i got off you is surplus. boxed n sealed. whats the process
    orders: ['64090']
    then: [return it please]
    answers: {item: the stroller, reason: got given one, condition: sealed}
    ledger: [{units: {PRAM: 1}, amount: '220.00'}]
  - says: baby monitor - return
    orders: ['64090']
    answers: {item: monitor, reason: we use an app now, condition: plugged it in for a couple of nights}
    ends: deny
  - says: refund bibs
    orders: ['64090']
    answers: {item: bibs, quantity: the lot, reason: baby outgrew them, condition: never came out of the pack}
    ledger: [{units: {BIB: 3}, amount: '18.00'}]
  - says: return the monitor and the stroller
    orders: ['64090']
    answers: {item: monitor and stroller, reason: both gifts we didnt need, condition: 'the stroller box is opened, monitor''s not been touched still sealed'}
    ledger: [{units: {PRAM: 1, CAM: 1}, amount: '287.00'}]
  - says: return stroller unopened, doesnt fit in car
    orders: ['64090']
    answers: {item: stroller, reason: too big for boot, condition: unopened, confirmation: 'you know what, we''ll make it work. dont worry about it'}
    ends: dropped
  - says: return the monitor, sealed, not needed
    orders: ['64090']
    answers: {item: monitor, reason: not needed, condition: sealed, confirmation: 'one sec, husband says he opened it'}
    ledger: [{units: {CAM: 1}, amount: '80.00'}]
  - says: Good afternoon. Kindly process refund for baby monitor. Same is unopened.
    orders: ['64090']
    guest: true
    answers: {order: Order No.64090, email: ada(at)example.com, item: monitor, reason: Not required, condition: It is in sealed condition only}
    ledger: [{units: {CAM: 1}, amount: '100.00'}]
  - says: 2 bibs to go back, the 3rd im keeping
    orders: ['64090']
    then: [refund 2 bibs]
    answers: {item: bibs, quantity: '2', reason: too many, condition: not opened}
    ledger: [{units: {BIB: 2}, amount: '12.00'}]
  - says: return the pots
    orders: [WS-8813]
    answers: {item: the little ones, quantity: half, reason: no space on balcony, condition: still wrapped}
    ledger: [{units: {POTS: 3}, amount: '12.00'}]
  - says: sending back the big pots and the hose
    orders: [WS-8813]
    answers: {item: large pots and hose, quantity: both, reason: moving to a flat, condition: 'everything is still packed, nothing opened'}
    ledger: [{units: {POTL: 2, HOSE: 1}, amount: '54.00'}]
  - says: secateurs arent for me, refund
    orders: [WS-8813]
    answers: {item: the shears, reason: im left handed, condition: 'cut the packet open, not pruned anything'}
    ledger: [{units: {SHEARS: 1}, amount: '18.70'}]
  - says: i dont want to return the hose, i want to return the shears
    orders: [WS-8813]
    answers: {item: shears, reason: dont need, condition: unopened}
    ledger: [{units: {SHEARS: 1}, amount: '22.00'}]
  - says: rfnd 4 smll pots plz unopnd
    orders: [WS-8813]
    answers: {item: smll pots, quantity: '4', reason: chngd mnd, condition: unopnd}
    ledger: [{units: {POTS: 4}, amount: '16.00'}]
  - says: refund please
    orders: [WS-8813]
    guest: true
    answers: {order: ws8813, email: its ada@example.com thx, item: the last one, reason: found mine in the shed, condition: no not opened}
    ledger: [{units: {SHEARS: 1}, amount: '22.00'}]
  - says: return 5 small pots sealed dont need
    orders: [WS-8813]
    answers: {item: small pots, quantity: '4', reason: dont need, condition: sealed, confirmation: sorry miscounted theres only 4}
    ledger: [{units: {POTS: 4}, amount: '16.00'}]
  - says: return hose and shears both sealed dont need
    orders: [WS-8813]
    answers: {item: hose, reason: dont need, condition: sealed, confirmation: 'lose the shears, i might need those'}
    ledger: [{units: {HOSE: 1}, amount: '30.00'}]
  - says: She said no. Need to return the ring.
    orders: ['11736']
    answers: {item: ring, reason: she said no, condition: box was opened but never worn}
    ledger: [{units: {RING: 1}, amount: '51.00'}]
  - says: return the priciest thing on my order
    orders: ['11736']
    answers: {item: the most expensive, reason: cant justify it, condition: seals all in place}
    ledger: [{units: {WATCH: 1}, amount: '160.00'}]
  - says: wallet n watch back, ring stays
    orders: ['11736']
    then: [refund them]
    answers: {item: wallet n watch, reason: not his style, condition: neither has been opened}
    ledger: [{units: {WALLET: 1, WATCH: 1}, amount: '200.00'}]
  - says: the watch is gorgeous and i wear it every day. the wallet however i have no use for, never opened it. refund?
    orders: ['11736']
    answers: {item: wallet, reason: no use, condition: never opened}
    ledger: [{units: {WALLET: 1}, amount: '40.00'}]
  - says: return ring
    orders: ['11736']
    answers: {item: ring, reason: wont go over my knuckle, condition: only slipped it on for a second}
    ledger: [{units: {RING: 1}, amount: '51.00'}]
  - says: watch return
    orders: ['11736']
    answers: {item: watch, reason: [its losing 10 minutes a day, its faulty], condition: worn, photo: no photo sorry}
    ends: hand-off
  - says: return the wallet sealed unwanted gift
    orders: ['11736']
    answers: {reason: unwanted, condition: sealed, confirmation: ['is that to my original card?', is it too late to add the ring, 'add the ring too, also sealed and unwanted'], item: as well}
    ledger: [{units: {WALLET: 1, RING: 1}, amount: '100.00'}]
  - says: return the wallet sealed unwanted gift
    orders: ['11736']
    answers: {reason: unwanted, condition: sealed, confirmation: hmm not worth the trip to the post office}
    ends: dropped
  - says: return the wallet, opened, dont like it
    orders: ['11736']
    answers: {reason: dont like, condition: opened, confirmation: '15% fee?? forget that'}
    ends: dropped
  - says: return the watch, opened, dont like it
    orders: ['11736']
    answers: {item: watch, reason: dont like, condition: sealed, confirmation: 'oh no i misspoke, i only opened the shipping box. the watch box is sealed'}
    ledger: [{units: {WATCH: 1}, amount: '160.00'}]
  - says: return sleeping bags
    orders: ['73015']
    answers: {quantity: 1 of em, reason: mate dropped out, condition: hasnt been unrolled or opened}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: ok so stove = sealed, tent = opened. both coming back as we cancelled the trip
    orders: ['73015']
    then: [refund them]
    answers: {item: stove and tent, reason: trip cancelled, condition: stove sealed tent opened}
    ledger: [{units: {STOVE: 1, TENT: 1}, amount: '193.00'}]
  - says: i want 2 return 2 packs of pegs
    orders: ['73015']
    answers: {item: pegs, quantity: '2', reason: dont need that many, condition: they r unopened}
    ledger: [{units: {PEG: 2}, amount: '16.00'}]
  - says: towels, the white, two of them, unopened, refund, thanks
    orders: ['46620']
    answers: {item: white towels, quantity: two, reason: have enough, condition: unopened}
    ledger: [{units: {TOWELW: 2}, amount: '30.00'}]
  - says: return all the towels
    orders: ['46620']
    answers: {item: all the towels, quantity: all, reason: redecorating, condition: whites are sealed greys are opened}
    ledger: [{units: {TOWELW: 4, TOWELG: 2}, amount: '85.50'}]
  - says: everything but the duvet cover needs to go back. none opened. wrong shade, my bad
    orders: ['46620']
    answers: {item: the towels, quantity: all, reason: my mistake, condition: none opened}
    ledger: [{units: {TOWELW: 4, TOWELG: 2}, amount: '90.00'}]
  - says: duvet cover refund
    orders: ['46620']
    answers: {reason: dont love it, condition: its been through the wash}
    ends: deny
  - says: return 3 white towels, 1 opened the others sealed, too thin
    orders: ['46620']
    answers: {quantity: '3', reason: too thin, condition: 1 opened 2 sealed}
    ledger: [{units: {TOWELW: 3}, amount: '42.75'}]
  - says: Return the pen. No wait, the atlas. Sealed. Don't need it.
    orders: [BK1207]
    answers: {item: atlas, reason: dont need, condition: sealed}
    ledger: [{units: {ATLAS: 1}, amount: '36.00'}]
  - says: jigsaw return pls
    orders: [BK1207]
    answers: {reason: already done that one, condition: [the box is open but the bag of pieces is sealed, opened]}
    ledger: [{units: {PUZZLE: 1}, amount: '17.00'}]
  - says: Can I return some notebooks
    orders: [BK1207]
    answers: {item: notebooks, quantity: keeping 2 so 3, reason: overbought, condition: all wrapped}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: return notebooks
    orders: [BK1207]
    answers: {quantity: 2 or 3... make it 3, reason: dont need, condition: unopened}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: RETURN DOG BED!!!! TOO SMALL!!!! NOT OPENED!!!!
    orders: [PW-20944]
    answers: {item: BED, reason: TOO SMALL, condition: NOT OPENED, confirmation: YESSS}
    ledger: [{units: {BED: 1}, amount: '70.00'}]
  - says: I'm not unhappy with the bowls, I just don't need four. I'd like to send two back.
    orders: [PW-20944]
    answers: {item: bowls, quantity: two, reason: dont need four, condition: they are not unsealed}
    ledger: [{units: {BOWL: 2}, amount: '12.00'}]
  - says: return the cheaper lead
    orders: [PW-20944]
    answers: {item: the cheaper one, reason: dog chews rope, condition: 'tags on, bag unopened'}
    ledger: [{units: {LEADR: 1}, amount: '16.00'}]
  - says: hi placed an order this morning by accident can u kill it
    orders: ['20581']
    then: [cancel it]
    answers: {item: whole order, quantity: all, reason: accident}
    ledger: [{units: {MAT: 1, BELL: 2}, amount: '110.00'}]
  - says: dont need the mat anymore, take it off my order but still send the weights
    orders: ['20581']
    then: [cancel the mat]
    answers: {item: mat, reason: dont need}
    ledger: [{units: {MAT: 1}, amount: '50.00'}]
  - says: refund the goggles
    orders: ['5528', '9147']
    answers: {order: '5528', item: goggles, quantity: both pairs, reason: [they fog up, just dont like them], condition: opened both}
    ledger: [{units: {GOGGLES: 2}, amount: '17.00'}]
  - says: want to send back a serum
    orders: ['880412']
    guest: true
    answers: {order: eight eight zero four one two, email: ada at example.com, item: serum, quantity: just 1, reason: ordered double, condition: factory seal is on}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: the uke's gotta go
    orders: ['31877']
    then: [return the ukulele]
    answers: {reason: neighbours complained lol, condition: strummed it a few times}
    ends: deny
  - says: id like a refund for the skillet, was a duplicate wedding present, it's never been used and never even been unboxed
    orders: ['9147']
    answers: {item: skillet, reason: duplicate, condition: never unboxed, confirmation: 'sounds good, cheers'}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: return kettle sealed dont want
    orders: ['9147']
    answers: {reason: dont want, condition: sealed, item: skillet, confirmation: 'ugh wrong thing, i meant the pan'}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: hey so the sleeping bags... one of them is fine but we dont need the second, its still in its plastic. refund for that one?
    orders: ['73015']
    answers: {item: sleeping bag, quantity: one, reason: dont need, condition: in plastic}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: i would like to return the camping cooker
    orders: ['73015']
    answers: {item: the stove, reason: campsite bans them, condition: 'Nope, haven''t opened it'}
    ledger: [{units: {STOVE: 1}, amount: '40.00'}]
  - says: RETURN TENT PEGS ALL 3 PACKS
    orders: ['73015']
    answers: {item: PEGS, quantity: '3', reason: BOUGHT THE WRONG KIND, condition: '1 PACK OPEN, REST SEALED'}
    ledger: [{units: {PEG: 3}, amount: '22.80'}]
  - says: refund tent sealed dont need
    orders: ['73015']
    answers: {reason: dont need, condition: sealed, confirmation: [let me check with my wife first, nope she wants it]}
    ends: dropped
  - says: return the stove and pegs
    orders: ['73015']
    answers: {item: stove and pegs, quantity: all of them, reason: dont need em, condition: unopened, confirmation: oh and the pegs should only be 2}
    ledger: [{units: {STOVE: 1, PEG: 2}, amount: '56.00'}]
  - says: our dog passed away last week and i cant look at this stuff. please take it all back. nothing has been opened
    orders: [PW-20944]
    answers: {item: everything, quantity: all, reason: our dog died, condition: nothing opened}
    ledger: [{units: {BED: 1, LEADR: 1, LEADB: 1, BOWL: 4}, amount: '128.00'}]
  - says: retun teh balck leed
    orders: [PW-20944]
    answers: {item: balck leed, reason: to short, condition: unopend}
    ledger: [{units: {LEADB: 1}, amount: '18.00'}]
  - says: return a lead
    orders: [PW-20944]
    answers: {item: 'either, the red i guess', reason: only need the one, condition: Its unopened}
    ledger: [{units: {LEADR: 1}, amount: '16.00'}]
  - says: 'Hi! Order #PW-20944, email is ada@example.com. Want to return the bed, it''s unopened, our pup is too big for it already. Thanks!!'
    orders: [PW-20944]
    guest: true
    answers: {item: bed, reason: too small, condition: unopened, confirmation: 'Yes please, thank you so much!'}
    ledger: [{units: {BED: 1}, amount: '70.00'}]
  - says: return serum and brush, serum is sealed (both bottles) brush i opened
    orders: ['880412']
    answers: {item: serum and brush, quantity: '2', reason: dont want, condition: serum sealed brush opened}
    ledger: [{units: {SERUM: 2, BRUSH: 1}, amount: '67.90'}]
  - says: i wish to make return of the hair dryer. is not broken, only i am not liking. box i have open.
    orders: ['880412']
    answers: {item: dryer, reason: i am not liking, condition: 'box is open, not use'}
    ledger: [{units: {DRYER: 1}, amount: '48.00'}]
  - says: can i send the brush back or is it too late
    orders: ['880412']
    then: [ok return the brush]
    answers: {item: brush, reason: bristles too hard, condition: 'still in its sleeve, unopened'}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: serum refund pls
    orders: ['880412']
    answers: {quantity: '2', reason: dont like the smell, condition: 'used one, other is sealed'}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: return dryer
    orders: ['880412']
    answers: {reason: the old one started working again lol, condition: i ripped the box a bit opening it but never switched it on}
    ledger: [{units: {DRYER: 1}, amount: '48.00'}]
  - says: return the dryer
    orders: ['880412']
    answers: {reason: [makes a burning smell, it went wrong by itself], condition: used, photo: cant photograph a smell}
    ends: hand-off
  - says: 'Returning: 1x Safety Goggles. Reason: surplus. Condition: sealed.'
    orders: ['5528']
    answers: {item: goggles, quantity: '1', reason: surplus, condition: sealed}
    ledger: [{units: {GOGGLES: 1}, amount: '10.00'}]
  - says: drill + bits back, job got cancelled, never opened either
    orders: ['5528']
    then: [refund]
    answers: {item: drill and bits, reason: job cancelled, condition: never opened either}
    ledger: [{units: {DRILL: 1, BITS: 1}, amount: '140.00'}]
  - says: i'd return the goggles but i've scratched them so just the bit set please, unopened
    orders: ['5528']
    answers: {item: bit set, reason: dont need, condition: unopened}
    ledger: [{units: {BITS: 1}, amount: '20.00'}]
  - says: refund the whole lot except 1 pair of goggles
    orders: ['5528']
    answers: {item: everything except 1 goggles, quantity: '1', reason: hired a builder, condition: all unopened}
    ledger: [{units: {DRILL: 1, BITS: 1, GOGGLES: 1}, amount: '150.00'}]
  - says: return drill, unopened, no longer needed
    orders: ['5528']
    answers: {reason: not needed, condition: unopened, confirmation: [yes but only if theres no fee, ok yes]}
    ledger: [{units: {DRILL: 1}, amount: '120.00'}]
  - says: not the kettle, the other thing. want to return it
    orders: ['9147']
    answers: {item: 'the other thing, not the kettle', reason: too heavy, condition: unopened}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: both items back pls
    orders: ['9147']
    then: [return both]
    answers: {item: both, reason: 'kettle is ugly, pan too heavy', condition: opened the kettle only}
    ledger: [{units: {PAN: 1, KETTLE: 1}, amount: '91.60'}]
  - says: return the skillet
    orders: ['9147']
    answers: {reason: changed mind, condition: seasoned it and fried some eggs}
    ends: deny
  - says: return kettle dont want it
    orders: ['9147']
    answers: {condition: [well i havent NOT opened it lol, opened]}
    ledger: [{units: {KETTLE: 1}, amount: '47.60'}]
  - says: return kettle dont want it, sealed
    orders: ['9147']
    answers: {confirmation: ah go on then why not}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: my son doesnt wanna learn anymore so yeah. can u take it back
    orders: ['31877']
    then: [return it]
    answers: {reason: he quit, condition: 'mint, never out of its box'}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: refund pls
    orders: ['31877']
    answers: {reason: idk just dont vibe with it, condition: 'opened it, tuned it, thats all'}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: refund, opened, dont like it
    orders: ['31877']
    answers: {confirmation: '68?? i paid 80. nah im good'}
    ends: dropped
  - says: need refund
    orders: ['31877']
    guest: true
    answers: {order: ['dont have it handy, oh wait 31877', 'oops typo, ada@example.com'], email: ada@exmaple.com, reason: dont want, condition: sealed}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: i got 5 notebooks and used 2, can i return the other 3? still wrapped
    orders: [BK1207]
    answers: {item: notebooks, quantity: '3', reason: dont need, condition: wrapped}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: return the first two things on the order
    orders: [BK1207]
    answers: {item: atlas and jigsaw, reason: unwanted, condition: both sealed}
    ledger: [{units: {ATLAS: 1, PUZZLE: 1}, amount: '56.00'}]
  - says: the blue pen and the harbor puzzle r going back, both unopened, wrong gifts
    orders: [BK1207]
    then: [refund them]
    answers: {item: pen and puzzle, reason: picked the wrong gifts, condition: unopened}
    ledger: [{units: {PEN: 1, PUZZLE: 1}, amount: '44.00'}]
  - says: return a couple of notebooks, sealed, too many
    orders: [BK1207]
    answers: {quantity: a couple, reason: too many, condition: sealed, confirmation: one more actually}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: return atlas
    orders: [BK1207]
    answers: {reason: its out of date, condition: [flicked through it, opened], confirmation: ['ok. when will i see the money?', great go ahead]}
    ledger: [{units: {ATLAS: 1}, amount: '30.60'}]
  - says: I ordered six towels in total and would like to return only the grey pair. They remain in their original sealed packaging.
    orders: ['46620']
    answers: {item: grey, quantity: '2', reason: Colour isn't right for us, condition: sealed}
    ledger: [{units: {TOWELG: 2}, amount: '30.00'}]
  - says: return 1 of each towel, unopened, dont need
    orders: ['46620']
    answers: {item: 1 white 1 grey, quantity: '1', reason: dont need, condition: unopened}
    ledger: [{units: {TOWELW: 1, TOWELG: 1}, amount: '30.00'}]
  - says: refund the bedding
    orders: ['46620']
    answers: {item: duvet cover, reason: bit rough, condition: opened to feel the fabric then put it back in the bag}
    ledger: [{units: {DUVET: 1}, amount: '93.50'}]
  - says: return white towels x4 sealed not needed
    orders: ['46620']
    answers: {reason: not needed, condition: sealed, item: grey, quantity: '2', confirmation: grey!! not white. sorry. 2 of them}
    ledger: [{units: {TOWELG: 2}, amount: '30.00'}]
  - says: cancel the yoga mat pls, found one locally
    orders: ['20581']
    answers: {item: mat, reason: found one, confirmation: yeah cancel it}
    ledger: [{units: {MAT: 1}, amount: '50.00'}]
  - says: has my order shipped? if not id like to cancel it
    orders: ['20581']
    then: [cancel it]
    answers: {item: everything, quantity: all, reason: too slow}
    ledger: [{units: {MAT: 1, BELL: 2}, amount: '110.00'}]
  - says: returnthe stroller its stillsealed dontneed it
    orders: ['64090']
    answers: {item: stroller, reason: dontneed, condition: stillsealed}
    ledger: [{units: {PRAM: 1}, amount: '220.00'}]
  - says: bibs. 3. back. sealed. no need.
    orders: ['64090']
    then: [refund]
    answers: {item: bibs, quantity: '3', reason: no need, condition: sealed}
    ledger: [{units: {BIB: 3}, amount: '18.00'}]
  - says: monitor arrived and it works great but we got a second one as a present so this can go back. we did open it
    orders: ['64090']
    then: [return the monitor]
    answers: {item: monitor, reason: duplicate, condition: opened}
    ledger: [{units: {CAM: 1}, amount: '80.00'}]
  - says: hose is 15m and i need 30m, can i return it? not opened
    orders: [WS-8813]
    answers: {item: hose, reason: too short, condition: not opened}
    ledger: [{units: {HOSE: 1}, amount: '30.00'}]
  - says: 2 of the small pots turned up in bits
    orders: [WS-8813]
    then: [refund them]
    answers: {item: small pots, quantity: '2', reason: broken on arrival, condition: opened, photo: threw them out already}
    ends: hand-off
  - says: return all the pots except two small ones
    orders: [WS-8813]
    answers: {item: all pots except 2 small, quantity: '4', reason: dont need, condition: unopened}
    ledger: [{units: {POTS: 4, POTL: 2}, amount: '40.00'}]
  - says: wanna return the thing i got for 56 bucks
    orders: ['11736', '9147']
    answers: {order: '9147', item: the 56 dollar one, reason: dont use it, condition: never opend it}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: return the watch and ring, sealed, dont want
    orders: ['11736']
    answers: {item: watch, reason: dont want, condition: sealed, confirmation: on reflection ill hold onto the ring}
    ledger: [{units: {WATCH: 1}, amount: '160.00'}]
  - says: wallet refund
    orders: ['11736']
    answers: {reason: not real leather feel, condition: it isn't opened, confirmation: [how do i send it, alright]}
    ledger: [{units: {WALLET: 1}, amount: '40.00'}]
  - says: return the ring its unopened i swear, just too flashy
    orders: ['11736']
    answers: {reason: too flashy, condition: unopened, confirmation: 'thats not right, hmm no actually it is. yes'}
    ledger: [{units: {RING: 1}, amount: '60.00'}]
  - says: return the tent, stove and pegs
    orders: ['73015']
    answers: {item: tent stove pegs, quantity: '3', reason: not camping this year after all, condition: 'tent is opened, everything else is sealed'}
    ledger: [{units: {TENT: 1, STOVE: 1, PEG: 3}, amount: '217.00'}]
  - says: pls refund 1 sleepingbag
    orders: ['73015']
    answers: {item: sleepingbag, quantity: '1', reason: extra, condition: unopen}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: Right. Bit of a saga. Ordered the stove for a festival, festival got rained off, then my sister said she'd buy it off me, then she didn't. So here I am. Never opened. Can I have my money back
    orders: ['73015']
    answers: {item: stove, reason: festival cancelled, condition: never opened}
    ledger: [{units: {STOVE: 1}, amount: '40.00'}]
  - says: return stove sealed dont need it
    orders: ['73015']
    answers: {reason: dont need, condition: sealed, confirmation: actually can we do the tent instead, item: tent}
    ledger: [{units: {TENT: 1}, amount: '180.00'}]
  - says: return stove sealed dont need it
    orders: ['73015']
    answers: {reason: dont need, condition: sealed, confirmation: ehh i think im gonna hang onto it}
    ends: dropped
  - says: bowls - want to send 3 back
    orders: [PW-20944]
    answers: {quantity: '3', reason: too shallow, condition: 'two still sealed, opened the third'}
    ledger: [{units: {BOWL: 3}, amount: '17.10'}]
  - says: i want to return the red one
    orders: [PW-20944]
    answers: {item: red lead, reason: clashes with his collar, condition: ive not opened it no}
    ledger: [{units: {LEADR: 1}, amount: '16.00'}]
  - says: return everything except the leads
    orders: [PW-20944]
    answers: {item: bed and bowls, quantity: all 4, reason: rehomed the dog, condition: all sealed}
    ledger: [{units: {BED: 1, BOWL: 4}, amount: '94.00'}]
  - says: the bed wasnt damaged or anything i just dont want it. refund
    orders: [PW-20944]
    answers: {reason: dont want, condition: i opened it up to see the size}
    ledger: [{units: {BED: 1}, amount: '59.50'}]
  - says: i need to return something, my email is ada@example.com
    orders: [PW-20944]
    guest: true
    answers: {order: PW 20944, item: the bed, reason: 'wrong size, i measured badly', condition: not even opened}
    ledger: [{units: {BED: 1}, amount: '70.00'}]
  - says: RFUND THE DRYR
    orders: ['880412']
    answers: {item: DRYR, reason: DONT WANT, condition: SEALD}
    ledger: [{units: {DRYER: 1}, amount: '60.00'}]
  - says: return all of it apart from one serum
    orders: ['880412']
    answers: {item: everything apart from one serum, quantity: '1', reason: spent too much, condition: all unopened}
    ledger: [{units: {SERUM: 1, DRYER: 1, BRUSH: 1}, amount: '102.00'}]
  - says: dryer's not for me. haven't used it. have opened it though
    orders: ['880412']
    then: [refund]
    answers: {item: dryer, reason: not for me, condition: opened}
    ledger: [{units: {DRYER: 1}, amount: '48.00'}]
  - says: refund brush
    orders: ['880412']
    answers: {reason: it pulls my hair, condition: brushed my hair with it once}
    ends: deny
  - says: return the brush unopened dont need
    orders: ['880412']
    answers: {reason: dont need, condition: unopened, confirmation: ['wait before i confirm, can i still use my discount code later?', cool yes]}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: i bought the drill and the goggles, only returning the goggles
    orders: ['5528']
    answers: {item: goggles, quantity: '2', reason: have some already, condition: they're both in their bags still}
    ledger: [{units: {GOGGLES: 2}, amount: '20.00'}]
  - says: send back the 24 piece set
    orders: ['5528']
    answers: {item: bit set, reason: 'wrong shank, my error', condition: sealed}
    ledger: [{units: {BITS: 1}, amount: '20.00'}]
  - says: need to return the power tool
    orders: ['5528']
    answers: {item: the drill, reason: too much for what i need, condition: 'unboxed it, that''s as far as it went'}
    ledger: [{units: {DRILL: 1}, amount: '96.00'}]
  - says: return both goggles sealed dont need
    orders: ['5528']
    answers: {reason: dont need, condition: sealed, confirmation: one of them is open actually}
    ledger: [{units: {GOGGLES: 2}, amount: '18.50'}]
  - says: kettle n skillet. return. kettle used, skillet never opened. dont like them
    orders: ['9147']
    answers: {item: both, reason: dont like, condition: kettle used skillet sealed}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: want to return order
    orders: ['9147']
    answers: {item: whole thing, reason: bought on impulse, condition: parcel not even opened}
    ledger: [{units: {PAN: 1, KETTLE: 1}, amount: '100.00'}]
  - says: return both, sealed, dont need
    orders: ['9147']
    answers: {reason: dont need, condition: sealed, item: the kettle, confirmation: not the pan}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: could you possibly help me with sending back a kettle? i'm 81 and not good with computers
    orders: ['9147']
    answers: {item: the kettle dear, reason: I find it too fiddly to pour, condition: I have had it out of the box but not put water in it, confirmation: Yes that will be lovely thank you dear}
    ledger: [{units: {KETTLE: 1}, amount: '47.60'}]
  - says: refund
    orders: ['31877']
    answers: {reason: no time to learn, condition: 'new, never opened'}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: sending this back. opened? nope. reason? cant play.
    orders: ['31877']
    then: [refund]
    answers: {reason: cant play, condition: not opened}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: ukulele came with a snapped string and a crack in the neck
    orders: ['31877']
    then: [refund]
    answers: {reason: arrived like that, condition: opened, photo: i have no way to send one}
    ends: hand-off
  - says: return it, sealed, dont want
    orders: ['31877']
    then: ['ok yes do it, return it']
    answers: {confirmation: no wait, reason: dont want, condition: sealed}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: return 2 notebooks and the pen
    orders: [BK1207]
    answers: {item: 2 notebooks and pen, quantity: '2', reason: dont need, condition: 'notebooks sealed, pen i took out to look at'}
    ledger: [{units: {NOTE: 2, PEN: 1}, amount: '36.40'}]
  - says: i want to keep the atlas and pen and return the rest
    orders: [BK1207]
    answers: {item: jigsaw and notebooks, quantity: '5', reason: not needed, condition: unopened}
    ledger: [{units: {PUZZLE: 1, NOTE: 5}, amount: '60.00'}]
  - says: return notebooks
    orders: [BK1207]
    answers: {quantity: all but one, reason: one is enough, condition: unopened}
    ledger: [{units: {NOTE: 4}, amount: '32.00'}]
  - says: return the 1000 piece
    orders: [BK1207]
    answers: {item: jigsaw, reason: too hard, condition: cellophane is off but havent started it}
    ledger: [{units: {PUZZLE: 1}, amount: '17.00'}]
  - says: return 4 notebooks sealed too many
    orders: [BK1207]
    answers: {quantity: '4', reason: too many, condition: sealed, confirmation: can you knock one off}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: white towels r not as fluffy as id hoped, returning 3 of the 4
    orders: ['46620']
    answers: {item: white, quantity: '3', reason: not fluffy, condition: those 3 are unopened}
    ledger: [{units: {TOWELW: 3}, amount: '45.00'}]
  - says: return the towels that arent white
    orders: ['46620']
    answers: {item: grey, quantity: '2', reason: dont match, condition: sealed}
    ledger: [{units: {TOWELG: 2}, amount: '30.00'}]
  - says: need a refund on 2 towels
    orders: ['46620']
    answers: {item: one white one grey, quantity: '1', reason: spare, condition: sealed}
    ledger: [{units: {TOWELW: 1, TOWELG: 1}, amount: '30.00'}]
  - says: return duvet cover sealed changed mind
    orders: ['46620']
    answers: {reason: changed mind, condition: sealed, confirmation: and the grey towels, item: as well, quantity: '2'}
    ledger: [{units: {DUVET: 1, TOWELG: 2}, amount: '140.00'}]
  - says: can u remove the kettle bells from my order
    orders: ['20581']
    answers: {item: kettlebells, quantity: both, reason: too heavy}
    ledger: [{units: {BELL: 2}, amount: '60.00'}]
  - says: cancel everything
    orders: ['20581']
    answers: {reason: mistake, confirmation: wait just the mat, item: mat}
    ledger: [{units: {MAT: 1}, amount: '50.00'}]
  - says: Hello, sorry my english. The stroller I don't need more. Is closed in box. I can return?
    orders: ['64090']
    then: [i want return stroller]
    answers: {item: stroller, reason: dont need more, condition: is closed}
    ledger: [{units: {PRAM: 1}, amount: '220.00'}]
  - says: return monitor
    orders: ['64090']
    answers: {reason: 'signal doesnt reach the garden, not broken just not for us', condition: set it up and used it for 2 days}
    ends: deny
  - says: return the monitor
    orders: ['64090']
    answers: {reason: dont need it, condition: as new. box seal not broken}
    ledger: [{units: {CAM: 1}, amount: '100.00'}]
  - says: return 2 bibs sealed dont need
    orders: ['64090']
    answers: {reason: dont need, condition: sealed, confirmation: may as well do all three}
    ledger: [{units: {BIB: 3}, amount: '18.00'}]
  - says: return 2 large pots and 3 small
    orders: [WS-8813]
    answers: {item: 2 large 3 small, reason: 'wrong colour for the patio, my choice', condition: none are opened}
    ledger: [{units: {POTL: 2, POTS: 3}, amount: '36.00'}]
  - says: hose no good for me. pls give money back. not open.
    orders: [WS-8813]
    answers: {item: hose, reason: no good for my tap, condition: not open}
    ledger: [{units: {HOSE: 1}, amount: '30.00'}]
  - says: thinking about returning the shears, what would i get back?
    orders: [WS-8813]
    then: [return the shears]
    answers: {item: shears, reason: dont garden much, condition: packaging opened, confirmation: meh fine}
    ledger: [{units: {SHEARS: 1}, amount: '18.70'}]
  - says: two returns, first the ring, sealed, unwanted
    orders: ['11736', '5528', '9147']
    then: [and then the kettle from the other order]
    answers: {item: [ring, kettle], reason: unwanted, condition: sealed}
    ledger: [{units: {RING: 1}, amount: '60.00'}, {units: {KETTLE: 1}, amount: '56.00'}]
  - says: return the brown one
    orders: ['11736']
    answers: {item: wallet, reason: prefer black, condition: still has the plastic round it}
    ledger: [{units: {WALLET: 1}, amount: '40.00'}]
  - says: i never said it was broken, i just want to return the watch
    orders: ['11736']
    answers: {item: watch, reason: just dont like it, condition: it was opened by my son}
    ledger: [{units: {WATCH: 1}, amount: '136.00'}]
  - says: return watch
    orders: ['11736']
    answers: {reason: too big on wrist, condition: wore it round the house for an hour}
    ends: deny
  - says: return the ring sealed dont want
    orders: ['11736']
    answers: {reason: dont want, condition: sealed, confirmation: [dont process that yet, ok leave it actually]}
    ends: dropped
  - says: g'day, reckon i'll send the sleeping bags back, both still sealed, too warm for up here
    orders: ['73015']
    answers: {item: sleeping bags, quantity: both, reason: too warm, condition: sealed, confirmation: [yeah nah go for it, 'yes']}
    ledger: [{units: {BAG: 2}, amount: '180.00'}]
  - says: return the green thing
    orders: ['73015']
    answers: {item: sleeping bag, quantity: one pls, reason: dont need 2, condition: no its not been opened}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: stove refund, opened, dont like it
    orders: ['73015']
    answers: {reason: dont like, condition: opened, confirmation: '34 quid? for that it can sit in the garage'}
    ends: dropped
  - says: 'tent: sealed. pegs: 2 packs, sealed. both surplus. please refund'
    orders: ['73015']
    answers: {item: tent and pegs, quantity: '2', reason: surplus, condition: sealed}
    ledger: [{units: {TENT: 1, PEG: 2}, amount: '196.00'}]
  - says: ordered 2 leads to see which suited, black won so red can go back. red never opened
    orders: [PW-20944]
    then: [return the red lead]
    answers: {item: red, reason: dont need both, condition: never opened}
    ledger: [{units: {LEADR: 1}, amount: '16.00'}]
  - says: return 3 bowls
    orders: [PW-20944]
    answers: {quantity: '3', reason: got 3 dogs but they share, condition: [i washed them but dog never ate from them, used]}
    ends: deny
  - says: wanna retrn the bowls n the bed
    orders: [PW-20944]
    answers: {item: bowls n bed, quantity: 2 bowls, reason: no room, condition: all closed}
    ledger: [{units: {BOWL: 2, BED: 1}, amount: '82.00'}]
  - says: refund
    orders: [PW-20944]
    guest: true
    answers: {order: it's pw-20944 and ada@example.com, item: 3rd one, reason: spare, condition: sealed}
    ledger: [{units: {LEADB: 1}, amount: '18.00'}]
  - says: the serum broke me out so im returning the unopened bottle
    orders: ['880412']
    answers: {item: serum, quantity: '1', reason: bad for my skin, condition: unopened}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: I WOULD LIKE MY MONEY BACK FOR THE HAIR DRYER I HAVE NOT OPENED IT AND I DO NOT INTEND TO
    orders: ['880412']
    answers: {item: DRYER, reason: I DO NOT WANT IT, condition: NOT OPENED}
    ledger: [{units: {DRYER: 1}, amount: '60.00'}]
  - says: was gonna return the dryer but ill keep that, its the brush i wanna send back
    orders: ['880412']
    answers: {item: brush, reason: dont rate it, condition: never took it out the packaging}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: return brush and dryer. dont need either
    orders: ['880412']
    answers: {item: brush and dryer, reason: dont need, condition: 'the dryer yes opened, brush no'}
    ledger: [{units: {DRYER: 1, BRUSH: 1}, amount: '62.00'}]
  - says: dad already owns this exact drill so back it goes
    orders: ['5528']
    then: [refund the drill]
    answers: {item: drill, reason: he has one, condition: he tore the wrapping paper off but the box is sealed}
    ledger: [{units: {DRILL: 1}, amount: '120.00'}]
  - says: return goggles
    orders: ['5528']
    answers: {quantity: jus 1, reason: 2 many, condition: nt opened}
    ledger: [{units: {GOGGLES: 1}, amount: '10.00'}]
  - says: return the bits, sealed, dont need them
    orders: ['5528']
    answers: {reason: dont need, condition: sealed, confirmation: 'actually its been opened, and add one goggles, sealed', quantity: '1', item: as well}
    ledger: [{units: {BITS: 1, GOGGLES: 1}, amount: '27.00'}]
  - says: drill battery wont hold any charge at all. refund
    orders: ['5528']
    answers: {item: drill, reason: faulty, condition: used, photo: 'no'}
    ends: hand-off
  - says: Hi there I hope you're well! I recently received my order and unfortunately the skillet is a lot heavier than I anticipated (arthritis). I did take it out to feel the weight but it hasn't been near a hob. Would a refund be possible?
    orders: ['9147']
    answers: {item: skillet, reason: too heavy, condition: opened but not used}
    ledger: [{units: {PAN: 1}, amount: '37.40'}]
  - says: return the less expensive item
    orders: ['9147']
    answers: {item: the cheaper, reason: meh, condition: sealed}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: return both
    orders: ['9147']
    answers: {reason: moving in with partner who has it all, condition: both still boxed up never opened, confirmation: Confirm}
    ledger: [{units: {PAN: 1, KETTLE: 1}, amount: '100.00'}]
  - says: return kettle
    orders: ['9147']
    answers: {reason: its too slow, condition: boiled it once to test}
    ends: deny
  - says: i changed my mind about keeping the ukulele, want to return it
    orders: ['31877']
    answers: {reason: not my thing, condition: opened}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: refund pls sealed
    orders: ['31877']
    answers: {reason: found same one 20 dollars cheaper, condition: sealed}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: refund
    orders: ['31877']
    answers: {reason: dont want, condition: [whats the difference, 'oh ok, its opened then']}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: return ukulele
    orders: ['31877']
    answers: {reason: actually you know what never mind ill learn it}
    ends: dropped
  - says: return all 5 notebooks and nothing else
    orders: [BK1207]
    answers: {quantity: '5', reason: paper too thin, condition: sealed}
    ledger: [{units: {NOTE: 5}, amount: '40.00'}]
  - says: everything can go back except for 2 notebooks and the pen
    orders: [BK1207]
    then: [refund]
    answers: {item: atlas jigsaw and 3 notebooks, quantity: '3', reason: broke this month, condition: all sealed}
    ledger: [{units: {ATLAS: 1, PUZZLE: 1, NOTE: 3}, amount: '80.00'}]
  - says: refund atlas + pen, atlas opened, pen not, both unwanted
    orders: [BK1207]
    answers: {item: atlas + pen, reason: unwanted, condition: atlas opened pen sealed, confirmation: take the atlas out of that}
    ledger: [{units: {PEN: 1}, amount: '24.00'}]
  - says: can i return the foutain pen
    orders: [BK1207]
    answers: {item: pen, reason: 'gift, she didnt like', condition: she opened it obviously}
    ledger: [{units: {PEN: 1}, amount: '20.40'}]
  - says: return two of the white towels and both grey
    orders: ['46620']
    answers: {item: 2 white both grey, quantity: '2', reason: too many towels, condition: unopened}
    ledger: [{units: {TOWELW: 2, TOWELG: 2}, amount: '60.00'}]
  - says: want to return towels white 4 nos. not opened. size is small for us
    orders: ['46620']
    answers: {item: white, quantity: 4 nos, reason: small, condition: not opened}
    ledger: [{units: {TOWELW: 4}, amount: '60.00'}]
  - says: refund duvet cover
    orders: ['46620']
    answers: {reason: wife says no, condition: 100% sealed}
    ledger: [{units: {DUVET: 1}, amount: '110.00'}]
  - says: return 3 white towels sealed dont need
    orders: ['46620']
    answers: {quantity: '3', reason: dont need, condition: sealed, confirmation: [2 not 3, ya]}
    ledger: [{units: {TOWELW: 2}, amount: '30.00'}]
  - says: i dont want my order anymore
    orders: ['20581']
    then: [cancel it]
    answers: {item: all of it, quantity: all, reason: changed mind}
    ledger: [{units: {MAT: 1, BELL: 2}, amount: '110.00'}]
  - says: ordered 2 kettlebells by mistake only wanted 1, can you refund the extra
    orders: ['20581']
    answers: {item: kettlebell, quantity: '1', reason: mistake}
    ledger: [{units: {BELL: 1}, amount: '30.00'}]
  - says: stroller and monitor going back, bibs we used so keeping those
    orders: ['64090']
    then: [refund them]
    answers: {item: stroller and monitor, reason: given second hand ones, condition: both unopened}
    ledger: [{units: {PRAM: 1, CAM: 1}, amount: '320.00'}]
  - says: return the buggy
    orders: ['64090']
    answers: {item: buggy, reason: [doesnt fold small enough for our car, no its just too big], condition: [assembled it but never went outside, opened not used]}
    ledger: [{units: {PRAM: 1}, amount: '187.00'}]
  - says: return monitor, unopened, dont need
    orders: ['64090']
    answers: {reason: dont need, condition: unopened, confirmation: ['will i get an email?', 'do i need the box?', ok confirm]}
    ledger: [{units: {CAM: 1}, amount: '100.00'}]
  - says: 'Order: 64090 / Email: ada@example.com / Item: bibs x2 / Reason: not needed / Unopened'
    orders: ['64090']
    guest: true
    then: [refund please]
    answers: {item: bibs, quantity: '2', reason: not needed, condition: unopened}
    ledger: [{units: {BIB: 2}, amount: '12.00'}]
  - says: i need to return half a dozen pots
    orders: [WS-8813]
    answers: {item: small, quantity: '6', reason: seedlings died, condition: sealed}
    ledger: [{units: {POTS: 6}, amount: '24.00'}]
  - says: return anything thats not a pot
    orders: [WS-8813]
    answers: {item: hose and shears, reason: dont need, condition: unopened}
    ledger: [{units: {HOSE: 1, SHEARS: 1}, amount: '52.00'}]
  - says: return the hose. not the shears, not the pots, just the hose
    orders: [WS-8813]
    answers: {item: hose, reason: got a longer one, condition: un opened}
    ledger: [{units: {HOSE: 1}, amount: '30.00'}]
  - says: large pot x1 refund
    orders: [WS-8813]
    answers: {item: large pot, quantity: '1', reason: only have room for one, condition: not unpacked}
    ledger: [{units: {POTL: 1}, amount: '12.00'}]
  - says: id like to return the watch if possible, if not no worries. its unopened
    orders: ['11736']
    answers: {item: watch, reason: too pricey, condition: unopened}
    ledger: [{units: {WATCH: 1}, amount: '160.00'}]
  - says: return the ring
    orders: ['11736']
    answers: {reason: its a size too small, condition: tried it on thats all, confirmation: ok not ideal but go ahead}
    ledger: [{units: {RING: 1}, amount: '51.00'}]
  - says: return wallet sealed dont want
    orders: ['11736']
    answers: {reason: dont want, condition: sealed, confirmation: my brother says hell take it off me so no need}
    ends: dropped
  - says: return order 31877
    orders: ['11736', '31877']
    answers: {item: ukulele, reason: dont want, condition: sealed, confirmation: 'oh wait wrong order, i meant the wallet in 11736'}
    ledger: [{units: {WALLET: 1}, amount: '40.00'}]
  - says: hi can i return the camp stove please
    orders: ['73015']
    answers: {item: camp stove, reason: Don't need it anymore, condition: Its still sealed in the box, confirmation: yes thats fine}
    ledger: [{units: {STOVE: 1}, amount: '40.00'}]
  - says: sleepin bag refund
    orders: ['73015']
    answers: {item: sleepin bag, quantity: only one of them, reason: to narrow, condition: opend but not used}
    ledger: [{units: {BAG: 1}, amount: '76.50'}]
  - says: return tent and 1 sleeping bag
    orders: ['73015']
    answers: {item: tent and a sleeping bag, quantity: '1', reason: split up with gf lol, condition: neither one was opened}
    ledger: [{units: {TENT: 1, BAG: 1}, amount: '270.00'}]
  - says: i dont need a replacement, just refund the pegs. all 3, sealed
    orders: ['73015']
    answers: {item: pegs, quantity: '3', reason: dont need them, condition: sealed}
    ledger: [{units: {PEG: 3}, amount: '24.00'}]
  - says: return the tent, not opened, dont need
    orders: ['73015']
    answers: {reason: dont need, condition: sealed, confirmation: oh my son just told me he took it out in the garden to look at it}
    ledger: [{units: {TENT: 1}, amount: '153.00'}]
  - says: Id like to send back the dog bed and both leads please
    orders: [PW-20944]
    answers: {item: bed and both leads, reason: adoption fell through, condition: All brand new and unopened}
    ledger: [{units: {BED: 1, LEADR: 1, LEADB: 1}, amount: '104.00'}]
  - says: refund bowls
    orders: [PW-20944]
    answers: {quantity: 2 of them pls, reason: they slide around, condition: 'unwrapped, not used'}
    ledger: [{units: {BOWL: 2}, amount: '10.20'}]
  - says: return the lead
    orders: [PW-20944]
    answers: {item: the $18 one, reason: dont like it, condition: nah never opened it}
    ledger: [{units: {LEADB: 1}, amount: '18.00'}]
  - says: return the bed sealed dont want
    orders: [PW-20944]
    answers: {reason: dont want, condition: sealed, confirmation: 'nah, the cat has claimed it'}
    ends: dropped
  - says: hello i want return
    orders: ['880412']
    guest: true
    answers: {order: [880-412, '880412'], email: ADA @ EXAMPLE . COM, item: hair brush, reason: i have already, condition: 'is new, no open'}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: return the serums and the dryer
    orders: ['880412']
    answers: {item: serums and dryer, quantity: both, reason: cant afford it tbh, condition: 'serums are sealed, dryer is not'}
    ledger: [{units: {SERUM: 2, DRYER: 1}, amount: '104.00'}]
  - says: dont want the blow dryer no more
    orders: ['880412']
    then: [refund]
    answers: {item: blow dryer, reason: dont want it no more, condition: aint never been opened}
    ledger: [{units: {DRYER: 1}, amount: '60.00'}]
  - says: return one serum sealed dont need
    orders: ['880412']
    answers: {quantity: '1', reason: dont need, condition: sealed, confirmation: actually make it both}
    ledger: [{units: {SERUM: 2}, amount: '56.00'}]
  - says: the goggles dont fit over my glasses. want to return both. only opened one
    orders: ['5528']
    answers: {item: goggles, quantity: '2', reason: dont fit, condition: 'one opened, other sealed'}
    ledger: [{units: {GOGGLES: 2}, amount: '18.50'}]
  - says: return drill bits
    orders: ['5528']
    answers: {item: drill bits, reason: already had a set, condition: unopened}
    ledger: [{units: {BITS: 1}, amount: '20.00'}]
  - says: send everything back
    orders: ['5528']
    answers: {item: everything, quantity: '2', reason: project is cancelled, condition: 'drill was opened, the other stuff wasnt'}
    ledger: [{units: {DRILL: 1, BITS: 1, GOGGLES: 2}, amount: '136.00'}]
  - says: refund the drill
    orders: ['5528']
    answers: {reason: i dropped it off a ladder, condition: used}
    ends: deny
  - says: kettel refnd plz
    orders: ['9147']
    answers: {item: kettel, reason: dnt lyk it, condition: stil seeled}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: I'd like to return one item and keep the other. Keeping the skillet.
    orders: ['9147']
    answers: {item: kettle, reason: Not what I had in mind, condition: Unopened}
    ledger: [{units: {KETTLE: 1}, amount: '56.00'}]
  - says: return the skillet, sealed, too heavy
    orders: ['9147']
    answers: {reason: too heavy, condition: sealed, confirmation: ['can i swap it for a smaller one instead?', ok just refund then, 'yes']}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: return both, opened, dont like
    orders: ['9147']
    answers: {reason: dont like, condition: opened, confirmation: the kettle is actually still sealed}
    ledger: [{units: {PAN: 1, KETTLE: 1}, amount: '93.40'}]
  - says: ordered this at 2am after some wine. please take it back
    orders: ['31877']
    then: [refund]
    answers: {reason: drunk purchase, condition: havent even cut the tape}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: return
    orders: ['31877']
    answers: {reason: too small for my hands, condition: 'opened, strummed once or twice'}
    ends: deny
  - says: its not that it doesnt work, i just never play it. can i return? its unopened
    orders: ['31877']
    answers: {reason: never play it, condition: unopened}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: return notebooks
    orders: [BK1207]
    answers: {quantity: three please, reason: ordered to many, condition: 3 are sealed}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: return the puzzle, the pen, and two notebooks. unopened. gifts not needed
    orders: [BK1207]
    answers: {item: puzzle pen notebooks, quantity: '2', reason: not needed, condition: unopened, confirmation: minus the pen}
    ledger: [{units: {PUZZLE: 1, NOTE: 2}, amount: '36.00'}]
  - says: the map book pls, sending it back
    orders: [BK1207]
    answers: {item: the atlas, reason: too big for shelf, condition: still shrink-wrapped}
    ledger: [{units: {ATLAS: 1}, amount: '36.00'}]
  - says: return 5 notebooks sealed dont need
    orders: [BK1207]
    answers: {quantity: '5', reason: dont need, condition: sealed, confirmation: ill keep 2 actually}
    ledger: [{units: {NOTE: 3}, amount: '24.00'}]
  - says: Can I return the gray towels? Haven't opened em
    orders: ['46620']
    answers: {item: gray, quantity: '2', reason: wrong shade, condition: unopened}
    ledger: [{units: {TOWELG: 2}, amount: '30.00'}]
  - says: return the duvet cover and keep the towels
    orders: ['46620']
    answers: {item: duvet, reason: got it in the sale elsewhere, condition: unopened}
    ledger: [{units: {DUVET: 1}, amount: '110.00'}]
  - says: towel return
    orders: ['46620']
    answers: {item: white, quantity: '4', reason: [shed fluff everywhere, no just dont like them], condition: washed once}
    ends: deny
  - says: plz cancle my ordr
    orders: ['20581']
    answers: {item: all, quantity: all, reason: mistake, confirmation: yes cancel}
    ledger: [{units: {MAT: 1, BELL: 2}, amount: '110.00'}]
  - says: need to send back the baby camera
    orders: ['64090']
    answers: {item: the monitor, reason: wifi doesnt reach nursery, condition: 'box opened, contents untouched'}
    ledger: [{units: {CAM: 1}, amount: '80.00'}]
  - says: return bibs and stroller
    orders: ['64090']
    answers: {item: bibs and stroller, quantity: '3', reason: duplicates from baby shower, condition: nothing has been taken out of its packaging}
    ledger: [{units: {BIB: 3, PRAM: 1}, amount: '238.00'}]
  - says: 4 of the small terracotta pots can go back i only used 2
    orders: [WS-8813]
    then: [refund]
    answers: {item: small pots, quantity: '4', reason: didnt need them, condition: the 4 are unopened}
    ledger: [{units: {POTS: 4}, amount: '16.00'}]
  - says: return hose
    orders: [WS-8813]
    answers: {reason: [kinks, 'nothing wrong, just dont like it'], condition: connected it and watered the lawn}
    ends: deny
  - says: return the watch & wallet. watch - opened. wallet - sealed. reason - unwanted
    orders: ['11736']
    answers: {item: watch & wallet, reason: unwanted, condition: watch opened wallet sealed}
    ledger: [{units: {WATCH: 1, WALLET: 1}, amount: '176.00'}]
  - says: want to return the jewellery
    orders: ['11736']
    answers: {item: the ring, reason: not her taste, condition: she never opened the box, confirmation: k}
    ledger: [{units: {RING: 1}, amount: '60.00'}]
  - says: return the stroller pls
    orders: ['11736', '9147', '64090']
    answers: {order: [the latest one, '64090'], item: stroller, reason: not needed, condition: sealed}
    ledger: [{units: {PRAM: 1}, amount: '220.00'}]
  - says: return wallet sealed unwanted
    orders: ['11736']
    answers: {reason: unwanted, condition: sealed, confirmation: 'hang on, not the wallet, the ring', item: ring}
    ledger: [{units: {RING: 1}, amount: '60.00'}]
  - says: heya need to get a refund on the tent pegs, got way more than i need
    orders: ['73015']
    answers: {item: tent pegs, quantity: 2 packs, reason: too many, condition: havent opened those}
    ledger: [{units: {PEG: 2}, amount: '16.00'}]
  - says: RETURNING STOVE. UNWANTED GIFT. BOX OPENED BUT NOT LIT
    orders: ['73015']
    answers: {item: STOVE, reason: UNWANTED GIFT, condition: OPENED NOT USED}
    ledger: [{units: {STOVE: 1}, amount: '34.00'}]
  - says: want to return the dearest item
    orders: ['73015']
    answers: {item: the tent, reason: overspent, condition: its all sealed up}
    ledger: [{units: {TENT: 1}, amount: '180.00'}]
  - says: return both sleeping bags sealed, dont need
    orders: ['73015']
    answers: {quantity: '2', reason: dont need, condition: sealed, confirmation: hm actually ill keep one of them}
    ledger: [{units: {BAG: 1}, amount: '90.00'}]
  - says: retunr the dog bed pls
    orders: [PW-20944]
    answers: {item: dog bed, reason: he prefers the sofa, condition: he slept on it for 3 nights}
    ends: deny
  - says: can the black leash go back? the red is perfect
    orders: [PW-20944]
    then: [return the black lead]
    answers: {item: black, reason: dont need two, condition: unopened}
    ledger: [{units: {LEADB: 1}, amount: '18.00'}]
  - says: i want a refund on my bowls
    orders: [PW-20944]
    guest: true
    answers: {order: order pw-20944, email: ada at example dot com, item: bowls, quantity: all four, reason: too small, condition: not been opened yet}
    ledger: [{units: {BOWL: 4}, amount: '24.00'}]
  - says: Good day, I am writing for return the brush. I did not opened it.
    orders: ['880412']
    answers: {item: the brush, reason: I not need, condition: I did not opened}
    ledger: [{units: {BRUSH: 1}, amount: '14.00'}]
  - says: serum x1 n dryer goin back
    orders: ['880412']
    then: [refund]
    answers: {item: serum and dryer, quantity: '1', reason: need the cash, condition: both still sealed}
    ledger: [{units: {SERUM: 1, DRYER: 1}, amount: '88.00'}]
  - says: return dryer sealed not needed
    orders: ['880412']
    answers: {reason: not needed, condition: sealed, confirmation: you know what ill give it to my mum instead}
    ends: dropped
  - says: so my dad passed on his old tools n now i dont need the drill or the bits, goggles ill keep
    orders: ['5528']
    then: [refund them]
    answers: {item: drill and bits, reason: dont need, condition: never opened them}
    ledger: [{units: {DRILL: 1, BITS: 1}, amount: '140.00'}]
  - says: refund goggles
    orders: ['5528']
    answers: {quantity: the pair, reason: too tight, condition: tried them on}
    ledger: [{units: {GOGGLES: 2}, amount: '17.00'}]
  - says: return the drill, opened, dont want
    orders: ['5528']
    answers: {reason: dont want, condition: opened, confirmation: ['why only 96?', 'fair enough, do it']}
    ledger: [{units: {DRILL: 1}, amount: '96.00'}]
  - says: return the kettle not the skillet
    orders: ['9147']
    answers: {item: kettle, reason: spout is too thin for me, condition: i opened the box to see it}
    ledger: [{units: {KETTLE: 1}, amount: '47.60'}]
  - says: return whole order unopened changed my mind
    orders: ['9147']
    answers: {item: all, reason: changed mind, condition: unopened, confirmation: 'sorry, leave the kettle off'}
    ledger: [{units: {PAN: 1}, amount: '44.00'}]
  - says: skillet arrived cracked
    orders: ['9147']
    then: [refund it]
    answers: {item: skillet, reason: came cracked, condition: opened, photo: cant upload}
    ends: hand-off
  - says: id like to return this pls, never got round to opening it
    orders: ['31877']
    answers: {reason: no time, condition: never opened}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]
  - says: refund plz
    orders: ['31877']
    answers: {reason: 'sounds tinny imo, dont like it', condition: unboxed but not played}
    ledger: [{units: {GUITAR: 1}, amount: '68.00'}]
  - says: return 3 of the notebooks + the atlas
    orders: [BK1207]
    answers: {item: notebooks and atlas, quantity: '3', reason: course got cancelled, condition: all in their wrappers}
    ledger: [{units: {NOTE: 3, ATLAS: 1}, amount: '60.00'}]
  - says: return all except the puzzle
    orders: [BK1207]
    answers: {item: all except puzzle, quantity: '5', reason: ordered by accident, condition: untouched}
    ledger: [{units: {ATLAS: 1, PEN: 1, NOTE: 5}, amount: '100.00'}]
  - says: return 2 notebooks sealed dont need
    orders: [BK1207]
    answers: {quantity: '2', reason: dont need, condition: sealed, confirmation: oops i meant 4}
    ledger: [{units: {NOTE: 4}, amount: '32.00'}]
  - says: the white towels are too small, sending 2 back, the other 2 ive used
    orders: ['46620']
    answers: {item: white, quantity: '2', reason: too small, condition: the 2 im returning are sealed}
    ledger: [{units: {TOWELW: 2}, amount: '30.00'}]
  - says: duvet covr refnd
    orders: ['46620']
    answers: {item: duvet covr, reason: colour dont match, condition: packet never opend}
    ledger: [{units: {DUVET: 1}, amount: '110.00'}]
  - says: need to cancel, ordered the wrong weight. just the kettlebells tho
    orders: ['20581']
    answers: {item: kettlebells, quantity: '2', reason: wrong weight}
    ledger: [{units: {BELL: 2}, amount: '60.00'}]
  - says: return the monitor and the bibs, monitor is opened
    orders: ['64090']
    answers: {item: monitor and bibs, quantity: '3', reason: dont need them, condition: bibs are sealed}
    ledger: [{units: {CAM: 1, BIB: 3}, amount: '98.00'}]
  - says: pushchair is too bulky, not opened, want my money back
    orders: ['64090']
    answers: {item: pushchair, reason: too bulky, condition: not opened, confirmation: yep 👍}
    ledger: [{units: {PRAM: 1}, amount: '220.00'}]
  - says: return the small pots
    orders: [WS-8813]
    answers: {quantity: like 5, reason: didnt plant as much, condition: still wrapped up}
    ledger: [{units: {POTS: 5}, amount: '20.00'}]
  - says: return the shears sealed dont need
    orders: [WS-8813]
    answers: {reason: dont need, condition: sealed, confirmation: 'erm no, the hose sorry', item: hose}
    ledger: [{units: {HOSE: 1}, amount: '30.00'}]
  - says: watch needs returning, he hated it
    orders: ['11736']
    answers: {item: watch, reason: he hated it, condition: he opened it but didnt wear it}
    ledger: [{units: {WATCH: 1}, amount: '136.00'}]
  - says: i want to return my ukelele
    orders: ['11736', '31877']
    answers: {order: '31877', item: ukelele, reason: changed my mind, condition: sealed}
    ledger: [{units: {GUITAR: 1}, amount: '80.00'}]

  # Another writer: outdoor goods, homeware, electronics and toys
  - says: camping trip got called off so the tents coming back, never came out the box
    orders: ["7204"]
    answers: {item: tent, reason: trip cancelled dont need it, condition: never opened}
    ledger: [{units: {TENT: 1}, amount: "160.00"}]
  - says: hi can i retrun one of the mats
    orders: ["7204"]
    answers: {item: mat, quantity: just 1, reason: only need one in the end, condition: its still shrinkwrapped}
    ledger: [{units: {MAT: 1}, amount: "40.00"}]
  - says: wanna send the headtorch bk
    orders: ["7204"]
    guest: true
    answers: {order: "#7204", email: its ada@example.com, item: torch, reason: got given one for xmas, condition: i did open it but not used}
    ledger: [{units: {TORCH: 1}, amount: "24.00"}]
  - says: REFUND FOR PEGS PLEASE
    orders: ["7204"]
    answers: {item: PEGS, quantity: 2 PACKS, reason: ORDERED TOO MANY, condition: SEALED}
    ledger: [{units: {PEGS: 2}, amount: "16.00"}]
  - says: keeping the tent, rest of it can go back. none of it opened, changed my mind
    orders: ["7204"]
    answers: {item: all except the tent, quantity: all, reason: changed my mind, condition: unopened}
    ledger: [{units: {MAT: 2, PEGS: 3, TORCH: 1}, amount: "134.00"}]
  - says: we slept in the tent for a week and dont really like it, money back?
    orders: ["7204"]
    answers: {item: tent, reason: dont like it, condition: used it}
    ends: deny
  - says: coat is massive on me lol how do i get my money back
    orders: ["7251"]
    answers: {item: the coat, reason: too big, condition: only tried it on}
    ledger: [{units: {JACKET: 1}, amount: "102.00"}]
  - says: Good afternoon. I should like to return the jacket, as the colour is not to my taste.
    orders: ["7251"]
    guest: true
    answers: {order: The number is 7251., email: My address is ada@example.com., item: The jacket., reason: I do not care for the colour., condition: It remains in its sealed bag.}
    ledger: [{units: {JACKET: 1}, amount: "120.00"}]
  - says: return jacket too small
    orders: ["7251"]
    answers: {item: jacket, reason: too small, condition: opened, confirmation: "hmm 18 dollars fee? nah ill keep it then"}
    ends: dropped
  - says: jacket 7251 return unopened dont need
    orders: ["7251"]
    answers: {item: jacket, reason: dont need, condition: unopened, confirmation: ["oh hang on my husband did open the bag", go on then]}
    ledger: [{units: {JACKET: 1}, amount: "102.00"}]
  - says: found the stove in the garage still boxed up, can i still get a refund
    orders: ["7099"]
    answers: {item: stove, reason: never needed it, condition: unopened}
    ends: deny
  - says: i want make return, the jacket is not good size for me
    orders: ["7251", "7204"]
    answers: {order: "7251", item: jacket, reason: size is not good, condition: i open only for try}
    ledger: [{units: {JACKET: 1}, amount: "102.00"}]
  - says: both sleeping mats pls, refund
    orders: ["7204"]
    answers: {item: mats, quantity: both, reason: bought camp beds instead, condition: nope not opened them, confirmation: [how long does the money take, ok yes]}
    ledger: [{units: {MAT: 2}, amount: "80.00"}]
  - says: says delivered but theres no jacket anywhere, i want refunding
    orders: ["7251"]
    answers: {item: jacket, reason: it never came}
    ends: hand-off
  - says: need to send something back
    orders: ["7204"]
    answers: {item: the most expensive one, reason: cant afford it tbh, condition: brand new in box sealed}
    ledger: [{units: {TENT: 1}, amount: "160.00"}]
  - says: can i send the white towles back
    orders: [HW-3318]
    answers: {item: white towels, quantity: both of them, reason: dont go with the bathroom, condition: still in the plastic}
    ledger: [{units: {WHITE: 2}, amount: "28.00"}]
  - says: returning some towels
    orders: [HW-3318]
    answers: {item: the gray ones, quantity: three, reason: got too many, condition: unopend}
    ledger: [{units: {GREY: 3}, amount: "45.00"}]
  - says: duvet cover doesnt fit our bed its a superking, took it out the packet to check. refund?
    orders: [HW-3318]
    guest: true
    answers: {order: hw-3318, email: ada@example.com thanks, item: duvet cover, reason: doesnt fit, condition: opened}
    ledger: [{units: {DUVET: 1}, amount: "85.00"}]
  - says: id like to return all the towels, grey and white, havent opened any
    orders: [HW-3318]
    answers: {item: all the towels, quantity: all, reason: went off them, condition: unopened}
    ledger: [{units: {GREY: 4, WHITE: 2}, amount: "88.00"}]
  - says: pillows r way 2 soft wanna return em
    orders: [HW-3318]
    answers: {item: pillows, quantity: "2", reason: too soft for me, condition: unwrapped but nobodys slept on them}
    ledger: [{units: {PILLOW: 2}, amount: "34.00"}]
  - says: return the duvet cover and one pillow, changed my mind. duvet is sealed, pillow was opened
    orders: [HW-3318]
    answers: {item: duvet cover and pillow, quantity: "1", reason: changed my mind, condition: duvet sealed pillow opened}
    ledger: [{units: {DUVET: 1, PILLOW: 1}, amount: "117.00"}]
  - says: refund 2 grey towels sealed dont need them
    orders: [HW-3318]
    answers: {item: grey towels, quantity: "2", reason: dont need, condition: sealed, confirmation: [sorry i meant the white ones, yep]}
    ledger: [{units: {WHITE: 2}, amount: "28.00"}]
  - says: i dont want the pillows refunded just the duvet cover
    orders: [HW-3318]
    answers: {item: duvet, reason: prefer my old one, condition: not been opened}
    ledger: [{units: {DUVET: 1}, amount: "100.00"}]
  - says: send back half of the grey towels
    orders: [HW-3318]
    answers: {item: grey towels, quantity: "2", reason: no space, condition: all still wrapped}
    ledger: [{units: {GREY: 2}, amount: "30.00"}]
  - says: the skillet weighs a ton, id like a refund
    orders: [HW-3340]
    answers: {item: the pan, reason: too heavy for me, condition: out of the box but never cooked with it}
    ledger: [{units: {PAN: 1}, amount: "40.80"}]
  - says: whole order back please HW-3340
    orders: [HW-3340]
    guest: true
    answers: {email: ADA@EXAMPLE.COM, item: everything, reason: moving house, condition: parcel not even opened}
    ledger: [{units: {PAN: 1, KNIFE: 1}, amount: "80.00"}]
  - says: knif refund
    orders: [HW-3340]
    answers: {item: knife, reason: already have one, condition: sealed, confirmation: [why is it 32 and not 40, fine do it]}
    ledger: [{units: {KNIFE: 1}, amount: "32.00"}]
  - says: i dropped the pan and the handle cracked can i get a refund
    orders: [HW-3340]
    answers: {item: pan, reason: i dropped it, condition: used}
    ends: deny
  - says: dont like the vase can it go back
    orders: [HW-3377]
    answers: {item: vase, reason: dont like it, condition: unopened}
    ends: deny
  - says: want to return both things from HW-3377, unopened, not my style
    orders: [HW-3377]
    answers: {item: both, reason: not my style, condition: unopened}
    ledger: [{units: {CLOCK: 1}, amount: "44.00"}]
  - says: hiya so my mum bought me the exact same clock for my birthday would you believe, so i dont need the one i ordered, its not been opened or anything
    orders: [HW-3377]
    then: [can i return it]
    answers: {item: clock, reason: dont need it, condition: not opened}
    ledger: [{units: {CLOCK: 1}, amount: "44.00"}]
  - says: refund pls
    orders: [HW-3377]
    answers: {item: not the vase, reason: just changed my mind, condition: had a peek inside the box}
    ledger: [{units: {CLOCK: 1}, amount: "37.40"}]
  - says: keybaord is too clicky for the office can i return it
    orders: ["88412"]
    answers: {item: keyboard, reason: too loud for me, condition: opened}
    ledger: [{units: {KEYS: 1}, amount: "72.00"}]
  - says: orderd 5 hdmi leads by accident only needed 1, want to return the other 4
    orders: ["88412"]
    answers: {item: hdmi cables, quantity: "4", reason: my mistake, condition: those are all sealed}
    ledger: [{units: {CABLE: 4}, amount: "24.00"}]
  - says: mouse + keyboard return
    orders: ["88412"]
    guest: true
    answers: {order: order88412, email: ada@example.com, item: mouse and keyboard, reason: work gave me a set, condition: seals intact on both}
    ledger: [{units: {KEYS: 1, MOUSE: 1}, amount: "125.00"}]
  - says: theres nothing wrong with the mouse i just dont want it anymore
    orders: ["88412"]
    then: [refund please]
    answers: {item: mouse, reason: dont want it, condition: never opened it}
    ledger: [{units: {MOUSE: 1}, amount: "35.00"}]
  - says: been gaming on the keyboard all week and its not for me, refund
    orders: ["88412"]
    answers: {item: keyboard, reason: not for me, condition: used}
    ends: deny
  - says: can i get money back on a couple of the cables
    orders: ["88412"]
    answers: {item: cables, quantity: two, reason: spare, condition: unopened}
    ledger: [{units: {CABLE: 2}, amount: "12.00"}]
  - says: return the mouse, sealed, dont need it
    orders: ["88412"]
    answers: {item: mouse, reason: dont need it, condition: sealed, confirmation: [can you add the keyboard too also sealed same reason, yes please]}
    ledger: [{units: {KEYS: 1, MOUSE: 1}, amount: "125.00"}]
  - says: return keyboard unopened changed mind
    orders: ["88412"]
    answers: {item: keyboard, reason: changed mind, condition: unopened, confirmation: "no dont, ive decided to give it to my son"}
    ends: dropped
  - says: laptop going back, cellophane still on, found it cheaper elsewhere
    orders: ["88450"]
    answers: {item: laptop, reason: found it cheaper, condition: sealed}
    ledger: [{units: {LAPTOP: 1}, amount: "900.00"}]
  - says: id like a refund on the computer
    orders: ["88450"]
    answers: {item: laptop, reason: screens smaller than i thought, condition: unboxed it but never switched it on}
    ledger: [{units: {LAPTOP: 1}, amount: "720.00"}]
  - says: refund the laptop or im doing a chargeback with my bank
    orders: ["88450"]
    ends: hand-off
  - says: pls cancle 88477 b4 it ships
    orders: ["88477"]
    answers: {item: webcam, reason: dont need it now}
    ledger: [{units: {WEBCAM: 1}, amount: "56.00"}]
  - says: ordered a webcam by mistake can u stop it
    orders: ["88477"]
    guest: true
    then: [cancel the order]
    answers: {order: "88477", email: ada@example.com, item: webcam, reason: mistake, confirmation: ya}
    ledger: [{units: {WEBCAM: 1}, amount: "56.00"}]
  - says: 88412 ada@example.com 3 cables unopened no longer needed refund
    orders: ["88412"]
    guest: true
    answers: {item: cables, quantity: "3", reason: no longer needed, condition: unopened, confirmation: 👍}
    ledger: [{units: {CABLE: 3}, amount: "18.00"}]
  - says: he already has the train set so id like to return it
    orders: [K5521]
    answers: {item: train, reason: already has it, condition: we didnt open it}
    ledger: [{units: {TRAIN: 1}, amount: "32.00"}]
  - says: return 1 of the puzzles
    orders: [K5521]
    answers: {item: dinosaur one, quantity: "1", reason: duplicate present, condition: still in its wrapper}
    ledger: [{units: {JIGSAW: 1}, amount: "10.00"}]
  - says: teddy is bigger than expected no room for it. can i send back
    orders: [K5521]
    answers: {item: teddy, reason: too big, condition: out of the bag but not played with}
    ledger: [{units: {BEAR: 1}, amount: "20.40"}]
  - says: party got cancelled want to return the crayons
    orders: [K5521]
    answers: {item: crayons, quantity: all 6, reason: party cancelled, condition: untouched}
    ledger: [{units: {CRAYON: 6}, amount: "18.00"}]
  - says: i'd like to return 2 boxes of the 12 crayons
    orders: [K5521]
    answers: {item: crayons, quantity: "2", reason: too many, condition: closed}
    ledger: [{units: {CRAYON: 2}, amount: "6.00"}]
  - says: everything apart from the bear needs to go back
    orders: [K5521]
    guest: true
    answers: {order: k5521, email: ada@example.com, item: all but the bear, quantity: all, reason: overspent, condition: all sealed}
    ledger: [{units: {TRAIN: 1, JIGSAW: 2, CRAYON: 6}, amount: "70.00"}]
  - says: refund crayons, im keeping 2 boxes
    orders: [K5521]
    answers: {item: crayons, quantity: "4", reason: dont need so many, condition: unopened}
    ledger: [{units: {CRAYON: 4}, amount: "12.00"}]
  - says: kids have played with the train loads but got bored, can i return it
    orders: [K5521]
    answers: {item: train, reason: bored of it, condition: played with}
    ends: deny
  - says: return the bear no wait the train
    orders: [K5521]
    answers: {item: train, reason: too young for it, condition: unopened}
    ledger: [{units: {TRAIN: 1}, amount: "32.00"}]
  - says: jigsaws both back sealed not needed
    orders: [K5521]
    then: [i want to return them]
    answers: {item: jigsaws, quantity: both, reason: not needed, condition: sealed, confirmation: ["do i have to pay postage?", alright go ahead]}
    ledger: [{units: {JIGSAW: 2}, amount: "20.00"}]
  - says: return the teddy, unopened, dont want it
    orders: [K5521]
    then: [thx. the train as well actually i want to return that]
    answers: {item: train, reason: dont want it, condition: unopened}
    ledger: [{units: {BEAR: 1}, amount: "24.00"}, {units: {TRAIN: 1}, amount: "32.00"}]
  - says: wheres my order and also can i return the train
    orders: [K5521]
    answers: {item: train, reason: changed my mind, condition: factory sealed}
    ledger: [{units: {TRAIN: 1}, amount: "32.00"}]
  - says: i want 2 return the train
    orders: [K5521]
    answers: {item: train, reason: "no reason really, just dont want it", condition: "its not unopened, we took the lid off"}
    ledger: [{units: {TRAIN: 1}, amount: "27.20"}]
  - says: refund the jigsaw
    orders: [K5521]
    answers: {item: jigsaw, quantity: one, reason: actually forget it ill keep them, condition: never mind, confirmation: "no"}
    ends: dropped
  - says: im sick of this just get me a real person to refund the bear
    orders: [K5521]
    ends: hand-off

  # Another writer: clothes, tools, wholesale gifts and beauty
  - says: boots pinch my toes, want my money back
    orders: ["30871"]
    answers: {item: boots, reason: too tight, condition: tried on indoors thats all}
    ledger: [{units: {BOOTS: 1}, amount: "93.50"}]
  - says: hey there how do i go about returning the scarf
    orders: ["30871"]
    then: [yes i want to return it]
    answers: {item: scarf, reason: colour doesnt suit me, condition: still sealed in the gift box}
    ledger: [{units: {SCARF: 1}, amount: "60.00"}]
  - says: got 5 pairs of tights only want 2, can the rest go back
    orders: ["30871"]
    answers: {item: tights, quantity: "3", reason: too many, condition: unopened}
    ledger: [{units: {TIGHTS: 3}, amount: "24.00"}]
  - says: i need a refnud
    orders: ["30871"]
    guest: true
    answers: {order: its 30871 i think, email: ada@example.com, item: the bootz, reason: wrong size ordered by me, condition: box never opened}
    ledger: [{units: {BOOTS: 1}, amount: "110.00"}]
  - says: wore the boots to work twice and they rub. refund
    orders: ["30871"]
    answers: {item: boots, reason: they dont fit, condition: worn}
    ends: deny
  - says: scarf and boots both going back, neither opened, spent too much this month
    orders: ["30871"]
    answers: {item: scarf and boots, reason: changed my mind, condition: unopened}
    ledger: [{units: {BOOTS: 1, SCARF: 1}, amount: "170.00"}]
  - says: love the boots!! scarf not so much, can i return that
    orders: ["30871"]
    answers: {item: scarf, reason: dont like it, condition: i opened it}
    ledger: [{units: {SCARF: 1}, amount: "51.00"}]
  - says: return scarf sealed dont want
    orders: ["30871"]
    answers: {item: scarf, reason: dont want, condition: sealed, confirmation: ugh actually i might wear it. leave it}
    ends: dropped
  - says: Please could you refund one pair of the tights? Many thanks
    orders: ["30871"]
    answers: {item: tights, quantity: One, reason: I no longer need them., condition: The packet is unopened., confirmation: "Yes, that's fine, thank you"}
    ledger: [{units: {TIGHTS: 1}, amount: "8.00"}]
  - says: all of it back pls, havent even opened the parcel, changed my mind
    orders: ["30871"]
    answers: {item: everything, quantity: all, reason: changed my mind, condition: unopened}
    ledger: [{units: {BOOTS: 1, SCARF: 1, TIGHTS: 5}, amount: "210.00"}]
  - says: one of the polos is too big
    orders: ["30902"]
    then: [id like to return it]
    answers: {item: the xl, reason: too big, condition: opened}
    ledger: [{units: {GREEN: 1}, amount: "27.20"}]
  - says: retrn blk polo
    orders: ["30902"]
    answers: {item: black one, reason: dont like the fabric, condition: took it out the bag}
    ledger: [{units: {BLACK: 1}, amount: "25.50"}]
  - says: want to return the shirts not the shorts
    orders: ["30902"]
    answers: {item: both shirts, reason: changed my mind, condition: both sealed}
    ledger: [{units: {BLACK: 1, GREEN: 1}, amount: "62.00"}]
  - says: shorts dont fit. opened one pair to try, other pairs still bagged. returning both
    orders: ["30902"]
    answers: {item: shorts, quantity: "2", reason: dont fit, condition: one opened one sealed}
    ledger: [{units: {SHORTS: 2}, amount: "37.00"}]
  - says: refund green polo unopened not my colour
    orders: ["30902"]
    answers: {item: green, reason: not my colour, condition: unopened, confirmation: ["no the black one sorry", "yes"]}
    ledger: [{units: {BLACK: 1}, amount: "30.00"}]
  - says: yo these shorts aint it. lemme send em back
    orders: ["30902"]
    answers: {item: shorts, quantity: both, reason: just not feeling them, condition: opened em yeah}
    ledger: [{units: {SHORTS: 2}, amount: "34.00"}]
  - says: can i return a polo shirt from order 30902
    orders: ["30902", "30871"]
    guest: true
    answers: {email: "email: ada@example.com", item: the cheaper one, reason: have one already, condition: not opened}
    ledger: [{units: {BLACK: 1}, amount: "30.00"}]
  - says: belt from ages ago never opened, refund?
    orders: ["30115"]
    answers: {item: belt, reason: dont need it, condition: never opened}
    ends: deny
  - says: i want to return the scarf
    orders: ["30902", "30871"]
    answers: {order: "30871", item: scarf, reason: unwanted gift, condition: sealed, confirmation: [will it go back on my card, sure]}
    ledger: [{units: {SCARF: 1}, amount: "60.00"}]
  - says: finished decorating with 2 tins of paint left over, lids never been off. can i return them
    orders: [DIY-604]
    answers: {item: paint, quantity: "2", reason: left over, condition: unopened}
    ledger: [{units: {PAINT: 2}, amount: "40.00"}]
  - says: ladders too short for my stairs need to send it back
    orders: [DIY-604]
    answers: {item: ladder, reason: too short, condition: unwrapped it but didnt use it}
    ledger: [{units: {LADDER: 1}, amount: "51.00"}]
  - says: drill refund borrowed my neighbours instead
    orders: [DIY-604]
    answers: {item: drill, reason: dont need it, condition: case is still sealed}
    ledger: [{units: {DRILL: 1}, amount: "80.00"}]
  - says: return brushes x3
    orders: [DIY-604]
    answers: {item: brushes, quantity: "3", reason: used a roller in the end so dont need them, condition: unopened}
    ledger: [{units: {BRUSH: 3}, amount: "12.00"}]
  - says: put up a few shelves with the drill and now im done with it can i get a refund
    orders: [DIY-604]
    answers: {item: drill, reason: dont need it any more, condition: used}
    ends: deny
  - says: DIY-604 1 paint and the ladder to go back both unopened no longer needed
    orders: [DIY-604]
    guest: true
    answers: {email: ada@example.com, item: paint and ladder, quantity: "1", reason: no longer needed, condition: unopened}
    ledger: [{units: {PAINT: 1, LADDER: 1}, amount: "80.00"}]
  - says: returning everything except the drill
    orders: [DIY-604]
    answers: {item: everything except the drill, quantity: all of them, reason: hired a decorator, condition: nothing has been opened}
    ledger: [{units: {PAINT: 4, BRUSH: 3, LADDER: 1}, amount: "152.00"}]
  - says: id like to return 3 tins of emulsion
    orders: [DIY-604]
    answers: {item: emulsion, quantity: "3", reason: wife hates the colour, condition: sealed, confirmation: [make it 4 actually, "yes"]}
    ledger: [{units: {PAINT: 4}, amount: "80.00"}]
  - says: want to return the dril its still sealed i dont need it
    orders: [DIY-604]
    answers: {item: drill, reason: dont need it, condition: sealed, confirmation: ["tbh i did open the case for a look", "ok"]}
    ledger: [{units: {DRILL: 1}, amount: "64.00"}]
  - says: dont send the shelves ive changed my mind
    orders: [DIY-611]
    then: [cancel it]
    answers: {item: shelves, reason: changed my mind}
    ledger: [{units: {SHELF: 1}, amount: "82.00"}]
  - says: is it too late to cancel DIY-611
    orders: [DIY-611]
    guest: true
    then: [please cancel it]
    answers: {email: ada@example.com, item: shelving, reason: wont fit the alcove, confirmation: yes cancel it}
    ledger: [{units: {SHELF: 1}, amount: "82.00"}]
  - says: cancel my order
    orders: [DIY-611]
    answers: {item: shelving, reason: too slow, confirmation: no wait i do still want it}
    ends: dropped
  - says: wedding is over and we have half a dozen candles spare, can we return
    orders: ["517730"]
    answers: {item: candles, quantity: "6", reason: spare, condition: all still wrapped}
    ledger: [{units: {CANDLE: 6}, amount: "15.00"}]
  - says: refund 4 picture frames
    orders: ["517730"]
    answers: {item: frames, quantity: four, reason: wrong size for my photos, condition: unopened}
    ledger: [{units: {FRAME: 4}, amount: "20.00"}]
  - says: buntin back pls
    orders: ["517730"]
    answers: {item: bunting, quantity: only the one, reason: didnt need it, condition: nah not opened}
    ledger: [{units: {BUNTING: 1}, amount: "7.00"}]
  - says: 10 candles 2 frames return, sealed, overordered
    orders: ["517730"]
    answers: {item: candles and frames, reason: ordered too many, condition: sealed}
    ledger: [{units: {CANDLE: 10, FRAME: 2}, amount: "35.00"}]
  - says: i want to send back a dozen candels, cant stand the smell of vanilla
    orders: ["517730"]
    answers: {item: candles, quantity: "12", reason: dont like the smell, condition: opened but not lit}
    ledger: [{units: {CANDLE: 12}, amount: "25.50"}]
  - says: we burnt the candles already but didnt like them, refund 2
    orders: ["517730"]
    answers: {item: candles, quantity: "2", reason: didnt like them, condition: used}
    ends: deny
  - says: return all the frames bar one
    orders: ["517730"]
    answers: {item: frames, quantity: "5", reason: no wall space, condition: in the cellophane}
    ledger: [{units: {FRAME: 5}, amount: "25.00"}]
  - says: invoice 517730, we would like to return 8 x vanilla scented candle, surplus to requirements, unopened
    orders: ["517730"]
    guest: true
    answers: {email: ada@example.com, item: candles, quantity: "8", reason: surplus, condition: unopened, confirmation: Confirmed}
    ledger: [{units: {CANDLE: 8}, amount: "20.00"}]
  - says: the frames were missing from the box i want them refunded
    orders: ["517730"]
    answers: {item: frames, quantity: all 6, reason: never received them}
    ends: hand-off
  - says: hairdryer return
    orders: [B2290]
    answers: {item: hair dryer, reason: my old one started working again, condition: never been out the box}
    ledger: [{units: {DRYER: 1}, amount: "75.00"}]
  - says: accidently bought 2 serums, return 1?
    orders: [B2290]
    answers: {item: serum, quantity: "1", reason: accident, condition: seal unbroken}
    ledger: [{units: {SERUM: 1}, amount: "20.00"}]
  - says: i wud like 2 return sumthing
    orders: [B2290]
    answers: {item: the electrical one, reason: too heavy, condition: opened}
    ledger: [{units: {DRYER: 1}, amount: "60.00"}]
  - says: im not asking for a refund on the dryer, only the serums
    orders: [B2290]
    answers: {item: serums, quantity: both, reason: changed my mind, condition: unopened}
    ledger: [{units: {SERUM: 2}, amount: "40.00"}]
  - says: tried the serum on my face for a week no difference. money back please
    orders: [B2290]
    answers: {item: serum, quantity: "1", reason: dont like it, condition: used}
    ends: deny
  - says: refund dryer, sealed, dont need it
    orders: [B2290]
    then: [and can i return both serums too]
    answers: {item: serums, quantity: both, reason: dont need them, condition: sealed}
    ledger: [{units: {DRYER: 1}, amount: "75.00"}, {units: {SERUM: 2}, amount: "40.00"}]
  - says: the dryer isnt broken or anything i just want to return it
    orders: [B2290]
    answers: {item: dryer, reason: changed my mind, condition: "opened, never plugged in"}
    ledger: [{units: {DRYER: 1}, amount: "60.00"}]
  - says: camera was an impulse buy n i regret it. not opened. refund
    orders: [B2314]
    answers: {item: camera, reason: regret it, condition: not opened}
    ledger: [{units: {CAMERA: 1}, amount: "700.00"}]
  - says: Hello, I buyed camera but is too much complicate for me. Possible give back?
    orders: [B2314]
    then: [i want return it]
    answers: {item: camera, reason: i dont want it, condition: box is open but i no use it}
    ledger: [{units: {CAMERA: 1}, amount: "560.00"}]
  - says: return camera
    orders: [B2314]
    answers: {item: camera, reason: too pricey, condition: opened, confirmation: "140 fee is a joke, forget it"}
    ends: dropped
  - says: ive already disputed the camera payment with amex
    orders: [B2314]
    ends: hand-off
  - says: took the camera on holiday, not for me, want to return
    orders: [B2314]
    answers: {item: camera, reason: not for me, condition: yes i used it}
    ends: deny
  - says: camera. refund. sealed. changed mind. B2314
    orders: [B2314]
    guest: true
    answers: {email: ada@example.com, item: camera, reason: changed mind, condition: sealed, confirmation: k}
    ledger: [{units: {CAMERA: 1}, amount: "700.00"}]
  - says: whats your returns window? thinking of sending the camera back
    orders: [B2314]
    then: [ok i want to return it]
    answers: {item: camera, reason: prefer my phone, condition: sealed}
    ledger: [{units: {CAMERA: 1}, amount: "700.00"}]
  - says: my son opened the camera box before i could stop him but it hasnt been used. id like to return it as we dont need it
    orders: [B2314]
    answers: {item: camera, reason: dont need it, condition: opened}
    ledger: [{units: {CAMERA: 1}, amount: "560.00"}]
  - says: can i speak to someone about returning my camera
    orders: [B2314]
    ends: hand-off
  - says: sendin back the tights
    orders: ["30871"]
    answers: {item: tights, quantity: the lot, reason: 2 small, condition: only checked the label packs r closed}
    ledger: [{units: {TIGHTS: 5}, amount: "40.00"}]
  - says: return the ladder
    orders: [DIY-604]
    answers: {item: ladder, reason: [why do you need to know, i just dont need it], condition: unopened}
    ledger: [{units: {LADDER: 1}, amount: "60.00"}]
  - says: refund the shorts
    orders: ["30902"]
    answers: {item: shorts, quantity: 1 pair, reason: changed my mind, condition: unopened, confirmation: ["yes but both pairs", "yes"]}
    ledger: [{units: {SHORTS: 2}, amount: "40.00"}]
  - says: not happy with the photo frames they look cheap, returning all six, only opened none of them just saw through the wrap
    orders: ["517730"]
    answers: {item: frames, quantity: six, reason: dont like them, condition: unopened}
    ledger: [{units: {FRAME: 6}, amount: "30.00"}]
  # Another writer: sports goods, stationery and baby goods
  - says: hiya need to retun the yoga matt
    orders: ['41226']
    answers: {item: mat, reason: bit too thin for me, condition: unrolled it once to look but didnt use}
    ledger: [{units: {YOGA: 1}, amount: '42.50'}]
  - says: kettlebells are way heavier than i can manage, sending both back, still boxed and sealed
    orders: ['41226']
    answers: {item: kettlebells, quantity: both, reason: too heavy, condition: sealed}
    ledger: [{units: {BELL: 2}, amount: '60.00'}]
  - says: can i have a refund
    orders: ['41226']
    guest: true
    answers: {order: ordr 41226, email: ada@example.com, item: bands, quantity: 3 of them, reason: only use the one, condition: those 3 arent opened}
    ledger: [{units: {BAND: 3}, amount: '15.00'}]
  - says: did 2 classes on the mat and decided yoga isnt for me lol refund?
    orders: ['41226']
    answers: {item: mat, reason: changed my mind, condition: used}
    ends: deny
  - says: return 1 kettle bell and 2 bands unopened dont need
    orders: ['41226']
    answers: {item: kettlebell and bands, reason: dont need, condition: unopened}
    ledger: [{units: {BELL: 1, BAND: 2}, amount: '40.00'}]
  - says: joined a gym so dont need any of this stuff now, want to return it all
    orders: ['41226']
    answers: {item: everything, quantity: all, reason: dont need it, condition: not opened any of it}
    ledger: [{units: {YOGA: 1, BELL: 2, BAND: 4}, amount: '130.00'}]
  - says: mat is brill but id like to send the bands back
    orders: ['41226']
    answers: {item: bands, quantity: all four, reason: dont like them, condition: opened}
    ledger: [{units: {BAND: 4}, amount: '17.00'}]
  - says: refund yoga mat unopened changed my mind
    orders: ['41226']
    answers: {item: mat, reason: changed my mind, condition: unopened, confirmation: on second thought ill hold onto it}
    ends: dropped
  - says: RETURN THE WEIGHTS
    orders: ['41226']
    answers: {item: KETTLEBELL, quantity: ONE, reason: DONT NEED TWO, condition: NOT OPENED}
    ledger: [{units: {BELL: 1}, amount: '30.00'}]
  - says: ordered the vest in 2 sizes, keeping the medium
    orders: ['41288']
    then: [want to return the small]
    answers: {item: the small, reason: too small, condition: tried it on}
    ledger: [{units: {PINK: 1}, amount: '17.00'}]
  - says: wanna return a vest
    orders: ['41288']
    answers: {item: blu, reason: baggy, condition: opened not worn}
    ledger: [{units: {BLUE: 1}, amount: '20.40'}]
  - says: got a garmin for my bday so the wacth can go back, havnt opened it
    orders: ['41288']
    answers: {item: watch, reason: dont need it, condition: unopened}
    ledger: [{units: {WATCH: 1}, amount: '200.00'}]
  - says: i would like to return both vests
    orders: ['41288']
    guest: true
    answers: {order: No. 41288, email: Ada@Example.com, item: both vests, reason: neither fits, condition: both opened}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: '37.40'}]
  - says: return pink vest sealed dont like it
    orders: ['41288']
    answers: {item: pink, reason: dont like it, condition: sealed, confirmation: [and the blue one too same, yeah]}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: '44.00'}]
  - says: watch is too chunky on my wrist, took it out to try. what would i get back
    orders: ['41288']
    then: [i want to return it]
    answers: {item: watch, reason: too big, condition: opened, confirmation: [why the fee, ok fine]}
    ledger: [{units: {WATCH: 1}, amount: '160.00'}]
  - says: ran a half marathon with the watch, prefer my old one. return pls
    orders: ['41288']
    answers: {item: watch, reason: prefer my old one, condition: used}
    ends: deny
  - says: return everything but the watch
    orders: ['41288']
    answers: {item: the vests, reason: changed my mind, condition: still in their bags sealed}
    ledger: [{units: {PINK: 1, BLUE: 1}, amount: '44.00'}]
  - says: skiping rope refund never opened
    orders: ['40970']
    answers: {item: rope, reason: dont need it, condition: never opened}
    ends: deny
  - says: id like to return my watch
    orders: ['41226', '41288']
    answers: {order: '41288', item: watch, reason: too expensive really, condition: sealed}
    ledger: [{units: {WATCH: 1}, amount: '200.00'}]
  - says: we over ordered notebooks, 4 to come back please
    orders: [ST-7731]
    answers: {item: notebooks, quantity: '4', reason: over ordered, condition: shrink wrapped}
    ledger: [{units: {NOTE: 4}, amount: '24.00'}]
  - says: pen was a present and he didnt want it, can i get a refund
    orders: [ST-7731]
    answers: {item: pen, reason: unwanted present, condition: he opened the box but never inked it}
    ledger: [{units: {PEN: 1}, amount: '34.00'}]
  - says: st-7731 return one stapler
    orders: [ST-7731]
    guest: true
    answers: {email: ada@example.com, item: stapler, quantity: one, reason: found our old one, condition: unopened}
    ledger: [{units: {STAPLER: 1}, amount: '15.00'}]
  - says: ive used 3 of the notebooks but the other 7 are sealed and id like to return those
    orders: [ST-7731]
    answers: {item: notebooks, quantity: '7', reason: dont need them, condition: sealed}
    ledger: [{units: {NOTE: 7}, amount: '42.00'}]
  - says: note books back
    orders: [ST-7731]
    then: [i want to return the notebooks]
    answers: {item: notebooks, quantity: five, reason: wanted lined ones my mistake, condition: unopened, confirmation: [sorry six, 'yes']}
    ledger: [{units: {NOTE: 6}, amount: '36.00'}]
  - says: Dear Sir or Madam, I wish to return the fountain pen and both staplers, which are unopened and no longer required.
    orders: [ST-7731]
    answers: {item: pen and staplers, quantity: both, reason: no longer required, condition: unopened, confirmation: Please proceed.}
    ledger: [{units: {PEN: 1, STAPLER: 2}, amount: '70.00'}]
  - says: refund stapler, no the pen
    orders: [ST-7731]
    answers: {item: pen, reason: dont like it, condition: sealed}
    ledger: [{units: {PEN: 1}, amount: '40.00'}]
  - says: i sat on the pen and snapped it, any chance of a refund
    orders: [ST-7731]
    answers: {item: pen, reason: i broke it myself, condition: used}
    ends: deny
  - says: need 2 return 2 staplers
    orders: [ST-7731]
    answers: {item: staplers, quantity: '2', reason: too bulky, condition: one is open the other isnt}
    ledger: [{units: {STAPLER: 2}, amount: '27.75'}]
  - says: measured wrong, desk wont fit. cancel b4 u send it pls
    orders: [ST-7790]
    answers: {item: desk, reason: wont fit}
    ledger: [{units: {DESK: 1}, amount: '315.00'}]
  - says: cancell order
    orders: [ST-7790]
    guest: true
    answers: {order: ST-7790, email: ada@example.com, item: desk, reason: taking too long, confirmation: yep go ahead}
    ledger: [{units: {DESK: 1}, amount: '315.00'}]
  - says: thinking of cancelling the desk
    orders: [ST-7790]
    answers: {item: desk, reason: not sure i need it, confirmation: no leave it ill keep the order}
    ends: dropped
  - says: we were given a baby monitor so returning ours, not opened
    orders: ['662104']
    answers: {item: monitor, reason: given one, condition: not opened}
    ledger: [{units: {MONITOR: 1}, amount: '54.00'}]
  - says: blankit is scratchy id like my money back
    orders: ['662104']
    answers: {item: blanket, reason: just dont like the feel, condition: opened but baby hasnt used it}
    ledger: [{units: {BLANKET: 1}, amount: '30.60'}]
  - says: return both please
    orders: ['662104']
    answers: {item: both, reason: changed our minds, condition: unopened}
    ledger: [{units: {BLANKET: 1, MONITOR: 1}, amount: '90.00'}]
  - says: want to return the baby thing
    orders: ['662104']
    answers: {item: the camera one i mean monitor, reason: dont need it, condition: sealed}
    ledger: [{units: {MONITOR: 1}, amount: '54.00'}]
  - says: sorry typing one handed. highchair too big 4 kitchen. retrun
    orders: ['662150']
    answers: {item: high chair, reason: too big, condition: opend box didnt build it}
    ledger: [{units: {CHAIR: 1}, amount: '68.00'}]
  - says: can 3 bibs go back
    orders: ['662150']
    answers: {item: bibs, quantity: '3', reason: have loads, condition: in packet}
    ledger: [{units: {BIB: 3}, amount: '12.00'}]
  - says: refund the cot mobile it doesnt match the nursery
    orders: ['662150']
    answers: {item: mobile, reason: doesnt match, condition: unopened}
    ends: deny
  - says: chair and mobile going back both sealed changed my mind
    orders: ['662150']
    answers: {item: chair and mobile, reason: changed my mind, condition: sealed}
    ledger: [{units: {CHAIR: 1}, amount: '80.00'}]
  - says: i dont want to return the chair, only the bibs
    orders: ['662150']
    answers: {item: bibs, quantity: all of them, reason: dont like the colours, condition: unopened}
    ledger: [{units: {BIB: 6}, amount: '24.00'}]
  - says: high chair never turned up want a refund
    orders: ['662150']
    answers: {item: chair, reason: never arrived}
    ends: hand-off
  - says: return 2 bibs sealed dont need
    orders: ['662150']
    then: [oh and the high chair needs to go back too]
    answers: {item: chair, quantity: '2', reason: dont need, condition: sealed}
    ledger: [{units: {BIB: 2}, amount: '8.00'}, {units: {CHAIR: 1}, amount: '80.00'}]
  - says: my kid ordered the console without asking, its not been opened i want it refunded
    orders: [G9054]
    answers: {item: console, reason: ordered by mistake, condition: unopened}
    ledger: [{units: {CONSOLE: 1}, amount: '550.00'}]
  - says: bro i need a refund on this console fr
    orders: [G9054]
    answers: {item: console, reason: need the cash, condition: cracked the seal but aint played it}
    ledger: [{units: {CONSOLE: 1}, amount: '440.00'}]
  - says: console return
    orders: [G9054]
    answers: {item: console, reason: bored of it, condition: played it a few times}
    ends: deny
  - says: return console, sealed, changed mind
    orders: [G9054]
    answers: {item: console, reason: changed mind, condition: sealed, confirmation: [wait its actually been opened, 'yes']}
    ledger: [{units: {CONSOLE: 1}, amount: '440.00'}]
  - says: hello i am wanting refund of console becaus i not need
    orders: [G9054]
    guest: true
    answers: {order: g9054, email: my mail ada@example.com, item: console, reason: not need, condition: is closed never open}
    ledger: [{units: {CONSOLE: 1}, amount: '550.00'}]
  - says: refund console opened dont want it
    orders: [G9054]
    answers: {item: console, reason: dont want it, condition: opened, confirmation: nope not paying that fee}
    ends: dropped
  - says: give me a human, i want to return my console
    orders: [G9054]
    ends: hand-off
  - says: how do returns work? ive got a console i dont want
    orders: [G9054]
    then: [ok return it please]
    answers: {item: console, reason: dont want it, condition: never opened}
    ledger: [{units: {CONSOLE: 1}, amount: '550.00'}]
  # Another writer: hardware, cosmetics, toys and shoes
  - says: neighbour gave me his old drill so can i send this one back its still taped shut
    orders: [HW-3104]
    answers: {item: the drill, quantity: '1', reason: got one off my neighbour, condition: still taped shut never opened}
    ledger: [{units: {DRILL: 1}, amount: '120.00'}]
  - says: opend the dril box but never used it, way more than i need for a few shelfs. refund pls
    orders: [HW-3104]
    answers: {item: dril, quantity: just the one, reason: more than i need, condition: opened never used}
    ledger: [{units: {DRILL: 1}, amount: '96.00'}]
  - says: dunno why i got 3 tape measures lol 2 can go back still in the packet
    orders: [HW-3104]
    answers: {item: tape measures, quantity: '2', reason: ordered too many, condition: sealed in the packet}
    ledger: [{units: {TAPE: 2}, amount: '18.00'}]
  - says: wanna return everything apart from the drill, none of its opened just dont need it
    orders: [HW-3104]
    answers: {item: the bits and the tapes, quantity: all of them, reason: dont need them, condition: none opened}
    ledger: [{units: {BITS: 2, TAPE: 3}, amount: '55.00'}]
  - says: both sets of bits need to go back turns out my walls are plasterboard
    orders: [HW-3104]
    answers: {item: masonry bits, quantity: both sets, reason: dont need them for my walls, condition: havnt opened either}
    ledger: [{units: {BITS: 2}, amount: '28.00'}]
  - says: put the shelves up with the drill and now im done with it can i get my money back
    orders: [HW-3104]
    answers: {item: drill, quantity: '1', reason: dont need it any more, condition: used it for the shelves}
    ends: deny
  - says: refund on one of the bit sets not the drill im keepin that
    orders: [HW-3104]
    answers: {item: bit set, quantity: one, reason: only need one set, condition: unopened}
    ledger: [{units: {BITS: 1}, amount: '14.00'}]
  - says: hi order HW-3104 like to retrun 1 tape measure unopened, got a spare already
    orders: [HW-3104]
    guest: true
    answers: {order: HW-3104, email: ada@example.com, item: tape measure, quantity: '1', reason: got a spare, condition: unopened}
    ledger: [{units: {TAPE: 1}, amount: '9.00'}]
  - says: drill back pls opened but unused changed my mind
    orders: [HW-3104]
    answers: {item: the drill, quantity: '1', reason: changed my mind, condition: opened but unused, confirmation: oof thats a big fee nah ill keep it}
    ends: dropped
  - says: went with the black handles in the end so all the brass ones can go back, still sealed
    orders: [HW-3177]
    answers: {item: brass handles, quantity: all 8, reason: prefer the black, condition: still sealed}
    ledger: [{units: {BRASS: 8}, amount: '48.00'}]
  - says: got 4 hinges left over never opened can u refund em
    orders: [HW-3177]
    answers: {item: hinges, quantity: '4', reason: left over dont need them, condition: never opened}
    ledger: [{units: {HINGE: 4}, amount: '16.00'}]
  - says: returning handles, not the brass ones the others. all 6. wife doesnt like them
    orders: [HW-3177]
    answers: {item: the black ones, quantity: all 6, reason: wife doesnt like them, condition: took them out the bags but never used}
    ledger: [{units: {BLACK: 6}, amount: '25.50'}]
  - says: need to send back 3 hinges sorry no 5 hinges, miscounted my doors. unopened
    orders: [HW-3177]
    answers: {item: hinges, quantity: '5', reason: ordered too many, condition: unopened}
    ledger: [{units: {HINGE: 5}, amount: '20.00'}]
  - says: kitchen reno is off so the whole lot is coming back nothings been opened
    orders: [HW-3177]
    answers: {item: everything, quantity: all of it, reason: not doing the kitchen now, condition: nothing opened}
    ledger: [{units: {BRASS: 8, BLACK: 6, HINGE: 12}, amount: '126.00'}]
  - says: 2 brass 2 black handles spare, sealed, refund plz
    orders: [HW-3177]
    answers: {item: brass and black handles, quantity: 2 of each, reason: spare dont need, condition: sealed}
    ledger: [{units: {BRASS: 2, BLACK: 2}, amount: '22.00'}]
  - says: can i retun some handels
    orders: [HW-3177]
    answers: {item: the goldish brass ones, quantity: three, reason: bought too many, condition: not opened}
    ledger: [{units: {BRASS: 3}, amount: '18.00'}]
  - says: half the hinges are surplus id like to return them still bagged and sealed
    orders: [HW-3177]
    answers: {item: hinges, quantity: '6', reason: surplus, condition: sealed, confirmation: [how long til the money shows up, ok go ahead]}
    ledger: [{units: {HINGE: 6}, amount: '24.00'}]
  - says: ladder wont fit in my cupboard i shoulda measured. unwrapped it never stood on it. can i return
    orders: [HW-3220]
    answers: {item: ladder, quantity: '1', reason: too big for my cupboard, condition: unwrapped but never used}
    ledger: [{units: {LADDER: 1}, amount: '57.80'}]
  - says: used 1 roller the other 3 are still sealed can i get a refund on those 3
    orders: [HW-3220]
    answers: {item: rollers, quantity: '3', reason: didnt need them, condition: those 3 are sealed}
    ledger: [{units: {ROLLER: 3}, amount: '21.00'}]
  - says: found me old hammer so dont need this one mate
    orders: [HW-3220]
    answers: {item: the hammer, quantity: '1', reason: found my old one, condition: still in the packaging not opened}
    then: [id like to return the hammer]
    ledger: [{units: {HAMMER: 1}, amount: '22.00'}]
  - says: keeping the ladder, rest can go back unopened. we hired a decorator
    orders: [HW-3220]
    answers: {item: hammer and rollers, quantity: the hammer and all 4 rollers, reason: dont need them now, condition: unopened}
    ledger: [{units: {HAMMER: 1, ROLLER: 4}, amount: '50.00'}]
  - says: RETURN STEPLADDER NOT OPENED DONT WANT IT
    orders: [HW-3220]
    answers: {item: STEPLADDER, quantity: ONE, reason: DONT WANT IT, condition: NOT OPENED}
    ledger: [{units: {LADDER: 1}, amount: '68.00'}]
  - says: painted the hall with the rollers, dont need em now can they be refunded
    orders: [HW-3220]
    answers: {item: rollers, quantity: all 4, reason: finished painting, condition: used}
    ends: deny
  - says: hey i checked out without an account need to send somthing back
    orders: [HW-3220]
    guest: true
    answers: {order: its HW-3220, email: ada@example.com, item: claw hammer, quantity: '1', reason: too heavy for me, condition: 'opened it, not used'}
    ledger: [{units: {HAMMER: 1}, amount: '18.70'}]
  - says: pls cancel my order before it ships borrowed a barrow off my dad
    orders: [HW-3291]
    answers: {item: whole order, quantity: all of it, reason: dont need it now, condition: hasnt shipped yet}
    ledger: [{units: {BARROW: 1, GLOVES: 2}, amount: '120.00'}]
  - says: cancle the wheelbarow and both gloves ordered by accident
    orders: [HW-3291]
    answers: {item: wheelbarrow and gloves, quantity: all, reason: ordered by accident, condition: not arrived}
    ledger: [{units: {BARROW: 1, GLOVES: 2}, amount: '120.00'}]
  - says: can u cancel HW-3291 changed my mind
    orders: [HW-3291]
    answers: {item: everything, quantity: all, reason: changed my mind, condition: not sent yet, confirmation: wait no leave it hubby says we still need it}
    ends: dropped
  - says: ivory is gonna be too pale for me havent broken the seal can i send it back
    orders: ['770412']
    answers: {item: ivory foundation, quantity: '1', reason: too pale for me, condition: still sealed}
    ledger: [{units: {IVORY: 1}, amount: '32.00'}]
  - says: got 2 shades of foundation keeping the ivory returning the other 1 unopened
    orders: ['770412']
    answers: {item: warm sand, quantity: '1', reason: too dark for me, condition: unopened}
    ledger: [{units: {SAND: 1}, amount: '34.00'}]
  - says: both foundations back pls ive gone back to my old brand. never opened
    orders: ['770412']
    answers: {item: both foundations, quantity: one of each, reason: changed my mind, condition: never opened}
    ledger: [{units: {IVORY: 1, SAND: 1}, amount: '66.00'}]
  - says: hiii can i return 2 of the mascaras xx
    orders: ['770412']
    answers: {item: mascara, quantity: '2', reason: dont need that many, condition: still in the plastic sealed}
    ledger: [{units: {MASCARA: 2}, amount: '32.00'}]
  - says: been wearing the sand foundation all week n im not feeling it, refund?
    orders: ['770412']
    answers: {item: warm sand, quantity: '1', reason: dont like it, condition: used it all week}
    ends: deny
  - says: return the ivory, oops i mean the warm sand. opened the box didnt use any, just dont like the shade
    orders: ['770412']
    answers: {item: warm sand, quantity: '1', reason: dont like the shade, condition: opened not used}
    ledger: [{units: {SAND: 1}, amount: '28.90'}]
  - says: everything but the mascara needs refunding tbh i overspent, all sealed
    orders: ['770412']
    answers: {item: the two foundations, quantity: both, reason: overspent changed my mind, condition: all sealed}
    ledger: [{units: {IVORY: 1, SAND: 1}, amount: '66.00'}]
  - says: masacra x3 unopend dont want them anymore refund
    orders: ['770412']
    answers: {item: masacra, quantity: '3', reason: dont want them, condition: unopend, confirmation: ['does it go back on my card?', yep do it]}
    ledger: [{units: {MASCARA: 3}, amount: '48.00'}]
  - says: ada@example.com 770412 want to return the ivory foundation sealed dont need it
    orders: ['770412']
    guest: true
    answers: {order: '770412', email: ada@example.com, item: ivory, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {IVORY: 1}, amount: '32.00'}]
  - says: hairdryer is heavier than id like, took it out the box never switched it on. return pls
    orders: ['770468']
    answers: {item: hairdryer, quantity: '1', reason: bit heavy for me, condition: opened never used}
    ledger: [{units: {DRYER: 1}, amount: '68.00'}]
  - says: bf got me a dyson so the blow dryer can go back lol not even opened
    orders: ['770468']
    answers: {item: blow dryer, quantity: '1', reason: got given another, condition: not opened}
    ledger: [{units: {DRYER: 1}, amount: '85.00'}]
  - says: luv the serum but i dont need the 2nd bottle can i return that one its sealed
    orders: ['770468']
    answers: {item: serum, quantity: '1', reason: dont need two, condition: sealed}
    ledger: [{units: {SERUM: 1}, amount: '28.00'}]
  - says: wanna send back the chapsticks, 4 of em, keeping 1
    orders: ['770468']
    answers: {item: lip balm, quantity: '4', reason: too many, condition: the 4 are unopened}
    ledger: [{units: {BALM: 4}, amount: '16.00'}]
  - says: unopened, changed my mind, both vit c and 2 lip balms. refund thx
    orders: ['770468']
    answers: {item: serums and lip balms, quantity: 2 of each, reason: changed my mind, condition: unopened}
    ledger: [{units: {SERUM: 2, BALM: 2}, amount: '64.00'}]
  - says: nothing wrong with the dryer i just dont want it, how do i return
    orders: ['770468']
    answers: {item: dryer, quantity: '1', reason: just dont want it, condition: box is open but its unused, confirmation: [why is there a fee, fine yes]}
    ledger: [{units: {DRYER: 1}, amount: '68.00'}]
  - says: refund the serums pls sealed dont need them
    orders: ['770468']
    answers: {item: serum, quantity: both, reason: dont need them, condition: sealed, confirmation: actually my sister wants them so dont bother}
    ends: dropped
  - says: spent way too much this month can i return the entire order havnt opened anythin
    orders: ['770468']
    answers: {item: all of it, quantity: everything, reason: spent too much, condition: unopened}
    ledger: [{units: {SERUM: 2, DRYER: 1, BALM: 5}, amount: '161.00'}]
  - says: perfume was a gift for my ex so yeah. cellophane still on. money back pls
    orders: ['770533']
    answers: {item: perfume, quantity: '1', reason: dont need it any more, condition: sealed in cellophane}
    ledger: [{units: {PERFUME: 1}, amount: '64.00'}]
  - says: can i return the nail varnish both bottles reds not my colour
    orders: ['770533']
    answers: {item: nail polish, quantity: both, reason: dont like the colour, condition: never opened}
    ledger: [{units: {POLISH: 2}, amount: '16.00'}]
  - says: eyeshadow pallete not really me, unopened, id like a refund
    orders: ['770533']
    answers: {item: the pallete, quantity: '1', reason: changed my mind, condition: unopened}
    ends: deny
  - says: not the palette not the polish just the fig one, want to return it. unboxed but never sprayed
    orders: ['770533']
    answers: {item: the fig perfume, quantity: '1', reason: changed my mind, condition: opened never used}
    ledger: [{units: {PERFUME: 1}, amount: '54.40'}]
  - says: 1 polish n the parfum going back both still sealed dont need em
    orders: ['770533']
    answers: {item: polish and parfum, quantity: 1 of each, reason: dont need em, condition: sealed}
    ledger: [{units: {PERFUME: 1, POLISH: 1}, amount: '72.00'}]
  - says: how do i get a refund on a nail polish
    orders: ['770533']
    guest: true
    answers: {order: order no 770533, email: ada@example.com, item: nail polish, quantity: only 1, reason: got two by accident, condition: sealed}
    ledger: [{units: {POLISH: 1}, amount: '8.00'}]
  - says: grandma bought him the same train set 🙄 ours is unopened can we return
    orders: [T58021]
    answers: {item: train set, quantity: '1', reason: he already has one, condition: unopened}
    ledger: [{units: {TRAIN: 1}, amount: '46.00'}]
  - says: rc car is too advanced for a 3yo we opened it but he hasnt played with it. refund?
    orders: [T58021]
    answers: {item: the rc car, quantity: '1', reason: too old for him, condition: opened not used}
    ledger: [{units: {CAR: 1}, amount: '44.00'}]
  - says: i put 2 dino puzzles in the basket by mistake, one back please shrink wrap still on
    orders: [T58021]
    answers: {item: dino puzzle, quantity: one, reason: my mistake only wanted one, condition: sealed}
    ledger: [{units: {PUZZLE: 1}, amount: '13.00'}]
  - says: return all of it except the train, party got cancelled, nothing opened
    orders: [T58021]
    answers: {item: puzzles and the car, quantity: both puzzles and the car, reason: dont need them now, condition: nothing opened}
    ledger: [{units: {PUZZLE: 2, CAR: 1}, amount: '81.00'}]
  - says: kids played with the stunt car for a week n got bored can i send it back
    orders: [T58021]
    answers: {item: stunt car, quantity: '1', reason: they got bored, condition: used for a week}
    ends: deny
  - says: he doesnt want the jigsaws he wants lego. need to return both
    orders: [T58021]
    answers: {item: jigsaws, quantity: both, reason: he doesnt want them, condition: boxes opened but never used}
    ledger: [{units: {PUZZLE: 2}, amount: '22.10'}]
  - says: refund the car. no wait hes keeping the car, the train is the one going back. sealed
    orders: [T58021]
    answers: {item: train, quantity: '1', reason: he doesnt want it, condition: sealed}
    ledger: [{units: {TRAIN: 1}, amount: '46.00'}]
  - says: remote controll car never opend dont need it retrun pls
    orders: [T58021]
    answers: {item: remote controll car, quantity: '1', reason: dont need it, condition: never opend, confirmation: [do i have to post it back, ok yes]}
    ledger: [{units: {CAR: 1}, amount: '55.00'}]
  - says: train and car both opened neither used, changed our minds want to return them
    orders: [T58021]
    answers: {item: train and car, quantity: one of each, reason: changed our minds, condition: opened not used}
    ledger: [{units: {TRAIN: 1, CAR: 1}, amount: '83.10'}]
  - says: only 6 kids came so ive got 4 bubble wands unopened can i return those
    orders: [T58094]
    answers: {item: bubble wands, quantity: '4', reason: left over, condition: unopened}
    ledger: [{units: {BUBBLE: 4}, amount: '8.00'}]
  - says: want to send the rabbits back both of them, twins arent into them
    orders: [T58094]
    answers: {item: the bunnies, quantity: both, reason: kids dont like them, condition: out of the bag but not used}
    ledger: [{units: {BUNNY: 2}, amount: '30.60'}]
  - says: teddy refund pls
    orders: [T58094]
    answers: {item: teddy, quantity: '1', reason: she has too many already, condition: still sealed in its bag}
    ledger: [{units: {BEAR: 1}, amount: '26.00'}]
  - says: returning the soft toy that isnt a bunny, unopened, dont need it
    orders: [T58094]
    answers: {item: the bear, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {BEAR: 1}, amount: '26.00'}]
  - says: all 3 plushies going back keeping the bubbles. never opened, changed my mind
    orders: [T58094]
    answers: {item: both bunnies and the bear, quantity: 2 bunnies 1 bear, reason: changed my mind, condition: never opened}
    ledger: [{units: {BUNNY: 2, BEAR: 1}, amount: '62.00'}]
  - says: one bunny not both, wanna return it as i only need 1, sealed
    orders: [T58094]
    guest: true
    answers: {order: T58094, email: ada@example.com, item: bunny, quantity: '1', reason: only need one, condition: sealed}
    ledger: [{units: {BUNNY: 1}, amount: '18.00'}]
  - says: return the teddy bear its unopened we dont need it
    orders: [T58094]
    answers: {item: bear, quantity: '1', reason: dont need it, condition: unopened, confirmation: 'ah shes just seen it and loves it, forget the refund'}
    ends: dropped
  - says: bubbles back pls all ten school wont allow them
    orders: [T58094]
    answers: {item: bubble wands, quantity: all ten, reason: cant use them at school dont need them, condition: not opened}
    ledger: [{units: {BUBBLE: 10}, amount: '20.00'}]
  - says: found these kites in the cupboard never opened can i still return em
    orders: [T57610]
    answers: {item: kites, quantity: both, reason: dont need them, condition: never opened}
    ends: deny
  - says: sorry bit late but id like a refund for 1 kite dont need 2
    orders: [T57610]
    answers: {item: kite, quantity: '1', reason: dont need 2, condition: sealed}
    ends: deny
  - says: stop the dollhouse order pls weve got no room for it
    orders: [T58150]
    answers: {item: dolls house, quantity: '1', reason: no room changed my mind, condition: not shipped}
    ledger: [{units: {HOUSE: 1}, amount: '110.00'}]
  - says: need to cancel T58150 asap found one cheaper
    orders: [T58150]
    guest: true
    answers: {order: T58150, email: ada@example.com, item: the dolls house, quantity: '1', reason: found it cheaper, condition: hasnt come yet}
    ledger: [{units: {HOUSE: 1}, amount: '110.00'}]
  - says: if the dolls house hasnt gone out yet can u cancel it, she wants a bike now
    orders: [T58150]
    answers: {item: dolls house, quantity: '1', reason: she changed her mind, condition: not delivered, confirmation: [will i get the full amount, great yes please]}
    ledger: [{units: {HOUSE: 1}, amount: '110.00'}]
  - says: ordered 8 and 9 to see, the 9s fit so returning the 8s. only tried on
    orders: ['92615']
    answers: {item: size 8 boots, quantity: 1 pair, reason: too small, condition: only tried on}
    ledger: [{units: {BOOT8: 1}, amount: '76.50'}]
  - says: bigger pair of boots can go back never even opened the box
    orders: ['92615']
    answers: {item: the size 9, quantity: '1', reason: smaller ones fit so dont need them, condition: unopened}
    ledger: [{units: {BOOT9: 1}, amount: '90.00'}]
  - says: neither pair of boots suits me want to return both, opened not worn
    orders: ['92615']
    answers: {item: both boots, quantity: one of each size, reason: dont suit me, condition: opened not worn}
    ledger: [{units: {BOOT8: 1, BOOT9: 1}, amount: '153.00'}]
  - says: boots r great dont need the sprays tho can i get a refund for them
    orders: ['92615']
    answers: {item: suede spray, quantity: both cans, reason: dont need them, condition: sealed}
    ledger: [{units: {SPRAY: 2}, amount: '22.00'}]
  - says: wore the size 9s to work a few days and theyre just not me, return?
    orders: ['92615']
    answers: {item: size 9 boots, quantity: '1', reason: dont like them, condition: worn for a few days}
    ends: deny
  - says: sending back size 8 sorry 9, the 8 is the keeper. tried on indoors too big
    orders: ['92615']
    answers: {item: size 9, quantity: '1', reason: too big, condition: just tried on}
    ledger: [{units: {BOOT9: 1}, amount: '76.50'}]
  - says: need 2 return a pair of chelseas
    orders: ['92615']
    answers: {item: the eights, quantity: one pair, reason: dont need both sizes, condition: box never opened}
    ledger: [{units: {BOOT8: 1}, amount: '90.00'}]
  - says: size 9 boots + 1 spray to return unopened no longer needed
    orders: ['92615']
    answers: {item: size 9 boots and a spray, quantity: 1 of each, reason: no longer needed, condition: unopened}
    ledger: [{units: {BOOT9: 1, SPRAY: 1}, amount: '101.00'}]
  - says: id like to return the sz 8 boots tried on too tight
    orders: ['92615']
    answers: {item: sz 8, quantity: '1', reason: too tight, condition: tried on only, confirmation: hmm no ill give them to my brother instead}
    ends: dropped
  - says: white trainers would get filthy in a day what was i thinking. return pls box unopened
    orders: ['92688']
    answers: {item: white trainers, quantity: '1', reason: changed my mind, condition: unopened}
    ledger: [{units: {WHITE: 1}, amount: '42.00'}]
  - says: the blue sneakers dont go with anything i own, tried on once not worn out. refund
    orders: ['92688']
    answers: {item: navy ones, quantity: '1', reason: dont like the colour, condition: tried on only}
    ledger: [{units: {NAVY: 1}, amount: '37.40'}]
  - says: keep white return navy, not opened, only need one pair
    orders: ['92688']
    answers: {item: navy, quantity: '1', reason: only need one pair, condition: not opened}
    ledger: [{units: {NAVY: 1}, amount: '44.00'}]
  - says: 3 of the 4 socks back pls still sealed too warm for me
    orders: ['92688']
    answers: {item: socks, quantity: '3', reason: too warm, condition: still sealed}
    ledger: [{units: {SOCKS: 3}, amount: '24.00'}]
  - says: want a refund on everything exept the socks, shoes just arent my style. opened never worn
    orders: ['92688']
    answers: {item: both sneakers, quantity: one of each, reason: not my style, condition: opened never worn}
    ledger: [{units: {WHITE: 1, NAVY: 1}, amount: '73.10'}]
  - says: sneekers return
    orders: ['92688']
    answers: {item: not the navy the other pair, quantity: '1', reason: dont like them on me, condition: tried them on thats all}
    ledger: [{units: {WHITE: 1}, amount: '35.70'}]
  - says: no account here but i wanna return the socks all four unopened dont need
    orders: ['92688']
    guest: true
    answers: {order: '#92688', email: ada@example.com, item: socks, quantity: all four, reason: dont need, condition: unopened}
    ledger: [{units: {SOCKS: 4}, amount: '32.00'}]
  - says: navy pumps going back unopened changed my mind
    orders: ['92688']
    answers: {item: navy sneakers, quantity: '1', reason: changed my mind, condition: unopened, confirmation: [whats your returns window btw, cool yeah confirm]}
    ledger: [{units: {NAVY: 1}, amount: '44.00'}]
  - says: holidays cancelled so no need for the sandles, not opened. can i get my money back
    orders: ['92740']
    answers: {item: sandles, quantity: '1', reason: dont need them now, condition: not opened}
    ledger: [{units: {SANDAL: 1}, amount: '58.00'}]
  - says: bought slippers for me and mum she doesnt want hers so 1 pair to return still sealed
    orders: ['92740']
    answers: {item: slippers, quantity: 1 pair, reason: mum doesnt want them, condition: sealed}
    ledger: [{units: {SLIPPER: 1}, amount: '36.00'}]
  - says: opened 2 of the insoles didnt use them, dont need em after all, refund those 2 pls
    orders: ['92740']
    answers: {item: insoles, quantity: '2', reason: dont need them, condition: opened not used}
    ledger: [{units: {INSOLE: 2}, amount: '17.00'}]
  - says: im not returning the sandals just the slippers, both pairs, too hot for them. unopened
    orders: ['92740']
    answers: {item: slippers, quantity: both pairs, reason: too warm for me, condition: unopened}
    ledger: [{units: {SLIPPER: 2}, amount: '72.00'}]
  - says: walked round rome in the sandals, dont really like them can i return
    orders: ['92740']
    answers: {item: sandals, quantity: '1', reason: dont like them, condition: worn outside all week}
    ends: deny
  - says: sandals and all the insoles refund pls havent opened any just changed my mind
    orders: ['92740']
    answers: {item: sandals and insoles, quantity: the sandals and all 3 insoles, reason: changed my mind, condition: havent opened any}
    ledger: [{units: {SANDAL: 1, INSOLE: 3}, amount: '88.00'}]
  - says: yo can i send back a couple of the gel things for inside shoes
    orders: ['92740']
    answers: {item: gel insoles, quantity: '2', reason: got more than i need, condition: unopened}
    ledger: [{units: {INSOLE: 2}, amount: '20.00'}]
  - says: slipers a bit snug on us only tried them on, returning the 2 pairs thanks
    orders: ['92740']
    answers: {item: slipers, quantity: '2', reason: bit snug, condition: only tried on}
    ledger: [{units: {SLIPPER: 2}, amount: '61.20'}]
  - says: 5 black handels and 2 hinges didnt get opened dont need them can i send em back
    orders: [HW-3177]
    answers: {item: black handles and hinges, quantity: 5 handles 2 hinges, reason: dont need them, condition: unopened}
    ledger: [{units: {BLACK: 5, HINGE: 2}, amount: '33.00'}]
  - says: anything thats not the hairdryer im returning, too much skincare already. all sealed
    orders: ['770468']
    answers: {item: serums and lip balms, quantity: all of them, reason: have too much already, condition: sealed}
    ledger: [{units: {SERUM: 2, BALM: 5}, amount: '76.00'}]
  - says: dont send the barrow order we arent doing the garden now, cancel it all
    orders: [HW-3291]
    guest: true
    answers: {order: HW-3291, email: ada@example.com, item: everything, quantity: all, reason: changed my mind, condition: not shipped}
    ledger: [{units: {BARROW: 1, GLOVES: 2}, amount: '120.00'}]
  # Another writer: camping, kitchenware, art supplies and phone accessories
  - says: trips off so the tent needs to go back never even took it out the box
    orders: [CP-3104]
    answers: {item: the tent, quantity: '1', reason: 'trip got called off, dont need it', condition: unopened}
    ledger: [{units: {TENT: 1}, amount: '140.00'}]
  - says: hey can i send back one of the sleepin bags my mate has his own
    orders: [CP-3104]
    answers: {item: sleeping bag, quantity: just one, reason: dont need it, condition: still sealed}
    ledger: [{units: {BAG: 1}, amount: '55.00'}]
  - says: return evrything apart from the pegs pls, all sealed we just arent going anymore
    orders: [CP-3104]
    answers: {item: tent and both sleeping bags, quantity: the tent and 2 bags, reason: changed our minds, condition: all sealed}
    ledger: [{units: {TENT: 1, BAG: 2}, amount: '250.00'}]
  - says: got way too many pegs can u take half a dozen back
    orders: [CP-3104]
    answers: {item: pegs, quantity: '6', reason: ordered too many, condition: not opened}
    ledger: [{units: {PEG: 6}, amount: '12.00'}]
  - says: slept in the tent 3 nights at a festival n its not for me, money back?
    orders: [CP-3104]
    answers: {item: tent, quantity: '1', reason: changed my mind, condition: used it 3 nights}
    ends: deny
  - says: not the tent thats staying. its the sleeping bags i wanna return both of em
    orders: [CP-3104]
    answers: {item: sleeping bags, quantity: both, reason: too narrow for us, condition: opened them but never slept in}
    ledger: [{units: {BAG: 2}, amount: '93.50'}]
  - says: refund 4 pegs sorry 5 pegs unopend dont need them
    orders: [CP-3104]
    answers: {item: pegs, quantity: '5', reason: dont need them, condition: unopened}
    ledger: [{units: {PEG: 5}, amount: '10.00'}]
  - says: opened the box on the dome tent, havent pitched it, too small for us 2 plus dog so returning
    orders: [CP-3104]
    answers: {item: tent, quantity: one, reason: too small, condition: opened not used, confirmation: [how long til the money shows up, ok go ahead]}
    ledger: [{units: {TENT: 1}, amount: '119.00'}]
  - says: hi order CP-3104 want to return the 2 sleeping bags still in plastic
    orders: [CP-3104]
    guest: true
    answers: {item: sleeping bags, quantity: '2', reason: borrowed some instead, condition: unopened, order: CP-3104, email: ada@example.com}
    ledger: [{units: {BAG: 2}, amount: '110.00'}]
  - says: both sleeping bags back pls sealed dont need em
    orders: [CP-3104]
    answers: {item: sleeping bags, quantity: both, reason: dont need them, condition: sealed, confirmation: [hang on make it just 1 ill keep a spare, yep]}
    ledger: [{units: {BAG: 1}, amount: '55.00'}]
  - says: the orange chair is so much brighter than i thought lol can it go back
    orders: [CP-3177]
    answers: {item: orange chair, quantity: '1', reason: dont like the colour, condition: 'took it out the bag, never sat on'}
    ledger: [{units: {ORANGE: 1}, amount: '28.90'}]
  - says: returning the green chairs both still boxed no room in the car
    orders: [CP-3177]
    answers: {item: green chairs, quantity: both, reason: no room for them, condition: unopened}
    ledger: [{units: {GREEN: 2}, amount: '64.00'}]
  - says: all 3 chairs going back keeping the lanterns
    orders: [CP-3177]
    answers: {item: 'all the chairs, green and orange', quantity: all of them, reason: changed my mind, condition: none opened}
    ledger: [{units: {GREEN: 2, ORANGE: 1}, amount: '98.00'}]
  - says: 1 of the lanturns is surplus, opened the box but not used it. refund pls
    orders: [CP-3177]
    answers: {item: lantern, quantity: '1', reason: only need one, condition: opened}
    ledger: [{units: {LANTERN: 1}, amount: '20.00'}]
  - says: want to send a chair back, not the orange one
    orders: [CP-3177]
    answers: {item: green, quantity: just 1, reason: one too many, condition: unopened}
    ledger: [{units: {GREEN: 1}, amount: '32.00'}]
  - says: can i get my money back on the lights nothing wrong w them just dont need
    orders: [CP-3177]
    answers: {item: the lanterns, quantity: both, reason: dont need them, condition: never opened}
    ledger: [{units: {LANTERN: 2}, amount: '50.00'}]
  - says: return orange chair unopened dont want it
    orders: [CP-3177]
    answers: {item: orange chair, quantity: '1', reason: dont want it, condition: unopened, confirmation: ['ah wait my sister says she wants it, forget it']}
    ends: dropped
  - says: yo need to do a return
    orders: [CP-3177]
    guest: true
    answers: {item: one green chair and one lantern, quantity: one of each, reason: bought too much, condition: both still sealed, order: its cp-3177, email: ada@example.com}
    ledger: [{units: {GREEN: 1, LANTERN: 1}, amount: '57.00'}]
  - says: pls cancel the cooler b4 it ships found one in the garage
    orders: [CP-3230]
    answers: {item: cooler, quantity: '1', reason: dont need it, condition: hasnt shipped}
    ledger: [{units: {COOLER: 1}, amount: '129.00'}]
  - says: ordered by accident last nite can u stop it and refund me
    orders: [CP-3230]
    answers: {item: the cool box, quantity: '1', reason: ordered by accident, condition: not shipped yet}
    ledger: [{units: {COOLER: 1}, amount: '129.00'}]
  - says: cancle my order
    orders: [CP-3230]
    answers: {item: cooler box, quantity: one, reason: found it cheaper, condition: not sent yet, confirmation: [does that include the delivery charge, great do it]}
    ledger: [{units: {COOLER: 1}, amount: '129.00'}]
  - says: dont want the ice box anymore cancel CP-3230 thx
    orders: [CP-3230]
    guest: true
    answers: {item: cooler, quantity: '1', reason: changed my mind, condition: not shipped, order: CP-3230, email: ada@example.com}
    ledger: [{units: {COOLER: 1}, amount: '129.00'}]
  - says: found the hammock in my cupboard never opened it can i still return
    orders: [CP-2851]
    answers: {item: hammock, quantity: '1', reason: never needed it, condition: unopened}
    ends: deny
  - says: no trees at our site so hamock is pointless, refund plz
    orders: [CP-2851]
    answers: {item: hammock, quantity: '1', reason: no use for it, condition: opened not used}
    ends: deny
  - says: skillet weighs a ton my wrists cant do it. unwrapped but never cooked in it, return pls
    orders: ['780412']
    answers: {item: skillet, quantity: '1', reason: too heavy, condition: opened never used}
    ledger: [{units: {SKILLET: 1}, amount: '37.40'}]
  - says: only need 4 of the 6 ramekins so 2 can go back
    orders: ['780412']
    answers: {item: ramekins, quantity: '2', reason: dont need that many, condition: still wrapped unopened}
    ledger: [{units: {RAMEKIN: 2}, amount: '10.00'}]
  - says: got gifted the same knife so returning yours its still sealed
    orders: ['780412']
    answers: {item: knife, quantity: '1', reason: have a duplicate, condition: sealed}
    ledger: [{units: {KNIFE: 1}, amount: '62.00'}]
  - says: been frying in the cast iron all week and cba with the seasoning can i return it
    orders: ['780412']
    answers: {item: skillet, quantity: '1', reason: changed my mind, condition: used}
    ends: deny
  - says: wanna return the whole lot, house move fell thru. nothings been opened
    orders: ['780412']
    answers: {item: everything, quantity: all of it, reason: dont need it now, condition: unopened}
    ledger: [{units: {SKILLET: 1, KNIFE: 1, RAMEKIN: 6}, amount: '136.00'}]
  - says: the little white dishes are smaller than i pictured id like to send them all back
    orders: ['780412']
    answers: {item: ramekins, quantity: all 6, reason: too small, condition: opened but not used}
    ledger: [{units: {RAMEKIN: 6}, amount: '25.50'}]
  - says: refund the knife no wait sorry i mean the skillet, unopened dont need it
    orders: ['780412']
    answers: {item: skillet, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {SKILLET: 1}, amount: '44.00'}]
  - says: knife n frying pan back pls keeping the ramekins
    orders: ['780412']
    answers: {item: knife and skillet, quantity: 1 each, reason: spent too much, condition: neither is opened, confirmation: [do i need a printer for the label, ok yes]}
    ledger: [{units: {SKILLET: 1, KNIFE: 1}, amount: '106.00'}]
  - says: changed my mind on the knife and skillet want a refund. knife i opened, skillet still sealed, neither used
    orders: ['780412']
    answers: {item: knife and skillet, quantity: one of each, reason: changed my mind, condition: 'knife opened, skillet unopened'}
    ledger: [{units: {SKILLET: 1, KNIFE: 1}, amount: '96.70'}]
  - says: the bigger saucepan wont fit in my drawer can i return
    orders: ['780466']
    answers: {item: the 22cm, quantity: '1', reason: too big, condition: out the box but unused}
    ledger: [{units: {LARGE: 1}, amount: '32.30'}]
  - says: keeping the 22 sending back the 16cm its unopened
    orders: ['780466']
    answers: {item: 16cm saucepan, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {SMALL: 1}, amount: '28.00'}]
  - says: both pans back please not opened went with a diff set
    orders: ['780466']
    answers: {item: both saucepans, quantity: one of each, reason: bought others, condition: not opened}
    ledger: [{units: {SMALL: 1, LARGE: 1}, amount: '66.00'}]
  - says: t towels dont go with my kitchen refund all 4
    orders: ['780466']
    answers: {item: tea towels, quantity: '4', reason: dont like the look, condition: still in the packet sealed}
    ledger: [{units: {TOWEL: 4}, amount: '28.00'}]
  - says: need to return a saucpan
    orders: ['780466']
    guest: true
    answers: {item: the smaller one, quantity: '1', reason: too small for us, condition: opened never cooked with, order: '780466', email: ada@example.com}
    ledger: [{units: {SMALL: 1}, amount: '23.80'}]
  - says: washed and used the tea towels a few times not keen on them can i get a refund
    orders: ['780466']
    answers: {item: tea towels, quantity: all 4, reason: dont like them, condition: used}
    ends: deny
  - says: everything except the big pan is coming back, sealed, overbought
    orders: ['780466']
    answers: {item: 16cm pan and the tea towels, quantity: the pan and all 4 towels, reason: bought too much, condition: sealed}
    ledger: [{units: {SMALL: 1, TOWEL: 4}, amount: '56.00'}]
  - says: return 2 tea towels unopened dont need
    orders: ['780466']
    answers: {item: tea towels, quantity: '2', reason: dont need, condition: unopened, confirmation: [actually can u make that 3, yes thats it]}
    ledger: [{units: {TOWEL: 3}, amount: '21.00'}]
  - says: stick blender still sealed, turns out we own one already. refund?
    orders: ['780519']
    answers: {item: blender, quantity: '1', reason: already have one, condition: sealed}
    ledger: [{units: {BLENDER: 1}, amount: '72.00'}]
  - says: opened the blendr had a look never switched it on, not for me want to return
    orders: ['780519']
    answers: {item: blender, quantity: '1', reason: not for me, condition: opened not used, confirmation: [why is it less than i paid, fine go ahead]}
    ledger: [{units: {BLENDER: 1}, amount: '57.60'}]
  - says: jars too tall for my shelf returning three of em
    orders: ['780519']
    answers: {item: jars, quantity: three, reason: too tall, condition: unopened}
    ledger: [{units: {JAR: 3}, amount: '27.00'}]
  - says: made soup twice with the blender but i prefer my old one can i send it back
    orders: ['780519']
    answers: {item: blender, quantity: '1', reason: prefer my old one, condition: used}
    ends: deny
  - says: 780519 refund both the blender and all the jars never opened dont need
    orders: ['780519']
    guest: true
    answers: {item: blender and jars, quantity: 1 blender 4 jars, reason: dont need, condition: never opened, order: '780519', email: ada@example.com}
    ledger: [{units: {BLENDER: 1, JAR: 4}, amount: '108.00'}]
  - says: id like to return the hand blender
    orders: ['780519']
    answers: {item: blender, quantity: '1', reason: changed my mind, condition: opened but unused, confirmation: [nah not worth it with the fee ill keep it]}
    ends: dropped
  - says: cancel the whole order pls payday isnt till next week
    orders: ['780590']
    answers: {item: everything, quantity: all, reason: cant afford it rn, condition: not shipped}
    ledger: [{units: {DUTCH: 1, MITT: 2}, amount: '113.00'}]
  - says: can u take the oven gloves off my order before it goes out, still want the pot
    orders: ['780590']
    answers: {item: oven mitts, quantity: both, reason: dont need them, condition: not shipped}
    ledger: [{units: {MITT: 2}, amount: '18.00'}]
  - says: cancel just the dutch oven not the mitts
    orders: ['780590']
    answers: {item: dutch oven, quantity: '1', reason: gone off the red, condition: not sent yet}
    ledger: [{units: {DUTCH: 1}, amount: '95.00'}]
  - says: oops meant to order 1 mitt not 2 can you cancel one
    orders: ['780590']
    answers: {item: oven mitt, quantity: '1', reason: ordered too many, condition: hasnt shipped}
    ledger: [{units: {MITT: 1}, amount: '9.00'}]
  - says: cancel my order pls dont need it
    orders: ['780590']
    answers: {item: all of it, quantity: all, reason: dont need it, condition: not shipped, confirmation: [no actually leave it i do want it]}
    ends: dropped
  - says: 3 canvasses left over still shrink wrapped can i return those
    orders: [AS6021]
    answers: {item: canvases, quantity: '3', reason: didnt need them, condition: unopened}
    ledger: [{units: {CANVAS: 3}, amount: '36.00'}]
  - says: easle too big for my desk, unboxed it but havnt used. want refund
    orders: [AS6021]
    answers: {item: easel, quantity: '1', reason: too big, condition: opened}
    ledger: [{units: {EASEL: 1}, amount: '30.60'}]
  - says: dropped out of art class so its all going back nothing opened
    orders: [AS6021]
    answers: {item: everything, quantity: all, reason: dont need it anymore, condition: unopened}
    ledger: [{units: {CANVAS: 5, EASEL: 1, BRUSH: 1}, amount: '114.00'}]
  - says: painted with the brushes once too soft for me can i get money back
    orders: [AS6021]
    answers: {item: brush set, quantity: '1', reason: dont like them, condition: used once}
    ends: deny
  - says: love the easel!! dont need the paintbrushes tho can i return them
    orders: [AS6021]
    answers: {item: brush set, quantity: the one set, reason: dont need, condition: sealed}
    ledger: [{units: {BRUSH: 1}, amount: '18.00'}]
  - says: bought 5 canvas keeping 1 returning the rest
    orders: [AS6021]
    answers: {item: canvas, quantity: '4', reason: too many, condition: still sealed}
    ledger: [{units: {CANVAS: 4}, amount: '48.00'}]
  - says: sealed, dont need, 2 canvases + the easel, refund pls
    orders: [AS6021]
    answers: {item: canvases and easel, quantity: 2 canvases 1 easel, reason: dont need, condition: sealed}
    ledger: [{units: {CANVAS: 2, EASEL: 1}, amount: '60.00'}]
  - says: hi i checked out as a guest how do i send the easel back
    orders: [AS6021]
    guest: true
    answers: {item: easel, quantity: '1', reason: no space for it, condition: never opened, order: AS6021 i think, email: ada@example.com}
    ledger: [{units: {EASEL: 1}, amount: '36.00'}]
  - says: return the 10 piece brush set pls opened the pack never dipped them just not my style
    orders: [AS6021]
    answers: {item: brushes, quantity: 1 set, reason: not my style, condition: opened unused, confirmation: [will it go back on my card, cool yes]}
    ledger: [{units: {BRUSH: 1}, amount: '15.30'}]
  - says: the blue isnt the shade i was after, my bad. both tubes sealed can i return
    orders: [AS6088]
    answers: {item: blue paint, quantity: both, reason: picked a shade i dont like, condition: sealed}
    ledger: [{units: {BLUE: 2}, amount: '18.00'}]
  - says: 2 of the whites back pls over ordered
    orders: [AS6088]
    answers: {item: white paint, quantity: '2', reason: over ordered, condition: seals intact never opened}
    ledger: [{units: {WHITE: 2}, amount: '16.00'}]
  - says: returning all the paint but not the palette switching to oils
    orders: [AS6088]
    answers: {item: white and blue paint, quantity: all 3 white and both blue, reason: switching to oils, condition: unopened}
    ledger: [{units: {WHITE: 3, BLUE: 2}, amount: '42.00'}]
  - says: pallete is heavier than i like, refund
    orders: [AS6088]
    answers: {item: palette, quantity: '1', reason: too heavy, condition: 'unwrapped but no paint on it, unused'}
    ledger: [{units: {PALETTE: 1}, amount: '11.90'}]
  - says: 1 white 1 blue unopened dont need em refund ta
    orders: [AS6088]
    answers: {item: white and blue, quantity: 1 of each, reason: dont need, condition: unopened}
    ledger: [{units: {WHITE: 1, BLUE: 1}, amount: '17.00'}]
  - says: used half a tube of the ultramarine and gone off it can i return that one
    orders: [AS6088]
    answers: {item: the blue, quantity: '1', reason: gone off the colour, condition: used}
    ends: deny
  - says: can i return some acrylic
    orders: [AS6088]
    answers: {item: titanium white, quantity: all three, reason: dont need it, condition: not opened, confirmation: [do u do gouache btw, anyway yes refund it]}
    ledger: [{units: {WHITE: 3}, amount: '24.00'}]
  - says: return one white paint sealed dont need
    orders: [AS6088]
    answers: {item: white, quantity: '1', reason: dont need, condition: sealed, confirmation: ['sorry not the white i meant one blue, also sealed', 'yes']}
    ledger: [{units: {BLUE: 1}, amount: '9.00'}]
  - says: kid wants an ipad instead so the drawing tablet is going back box never opened
    orders: [AS6143]
    answers: {item: tablet, quantity: '1', reason: dont want it, condition: unopened}
    ledger: [{units: {TABLET: 1}, amount: '75.00'}]
  - says: took the tablet out the box its too small for me didnt plug it in. refund pls
    orders: [AS6143]
    answers: {item: drawing tablet, quantity: '1', reason: too small, condition: opened not used}
    ledger: [{units: {TABLET: 1}, amount: '60.00'}]
  - says: dont want the pastels after all still sealed can i return
    orders: [AS6143]
    answers: {item: pastels, quantity: '1', reason: changed my mind, condition: sealed}
    ends: deny
  - says: a couple of the sketch books are spare can i send 2 back
    orders: [AS6143]
    answers: {item: sketchbooks, quantity: '2', reason: dont need them, condition: still in cellophane unopened}
    ledger: [{units: {SKETCH: 2}, amount: '22.00'}]
  - says: keep pastels, return the rest. unopened. changed my mind
    orders: [AS6143]
    answers: {item: sketchbooks and tablet, quantity: all 3 sketchbooks and the tablet, reason: changed my mind, condition: unopened}
    ledger: [{units: {SKETCH: 3, TABLET: 1}, amount: '108.00'}]
  - says: want a refund on the sketchbooks they arent damaged or anything just wanted spiral ones
    orders: [AS6143, '780466']
    answers: {item: sketchbooks, quantity: all 3, reason: prefer spiral bound, condition: 'opened, not drawn in', order: AS6143}
    ledger: [{units: {SKETCH: 3}, amount: '28.05'}]
  - says: got 2 cases to compare, black one wins so clear one can go back
    orders: [PH-90215]
    answers: {item: clear case, quantity: '1', reason: prefer the other, condition: opened but not used}
    ledger: [{units: {CLEAR: 1}, amount: '13.60'}]
  - says: sold my phone lol need to return both cases and all the screen protectors, all sealed
    orders: [PH-90215]
    answers: {item: everything, quantity: all of them, reason: sold my phone, condition: sealed}
    ledger: [{units: {CLEAR: 1, BLACK: 1, GLASS: 3}, amount: '58.00'}]
  - says: first screen protecter went on fine so dont need the other 2 can i refund them
    orders: [PH-90215]
    answers: {item: screen protectors, quantity: '2', reason: dont need the spares, condition: those two are unopened}
    ledger: [{units: {GLASS: 2}, amount: '16.00'}]
  - says: retrun the see thru case pls
    orders: [PH-90215]
    answers: {item: clear one, quantity: '1', reason: dont like it, condition: never opened}
    ledger: [{units: {CLEAR: 1}, amount: '16.00'}]
  - says: had the black case on my phone for 2 weeks bored of it now refund?
    orders: [PH-90215]
    answers: {item: black case, quantity: '1', reason: bored of it, condition: used}
    ends: deny
  - says: i ordered for the wrong phone my fault, both cases need to go back not opened
    orders: [PH-90215]
    answers: {item: both cases, quantity: one of each, reason: my mistake they wont fit, condition: not opened}
    ledger: [{units: {CLEAR: 1, BLACK: 1}, amount: '34.00'}]
  - says: RETURN CASE THE ONE THATS NOT CLEAR
    orders: [PH-90215]
    answers: {item: BLACK, quantity: '1', reason: DONT LIKE IT, condition: OPENED NOT USED}
    ledger: [{units: {BLACK: 1}, amount: '15.30'}]
  - says: PH-90215 ada@example.com refund matte black case unopened dont need
    orders: [PH-90215]
    guest: true
    answers: {item: black case, quantity: '1', reason: dont need, condition: unopened, order: PH-90215, email: ada@example.com}
    ledger: [{units: {BLACK: 1}, amount: '18.00'}]
  - says: send back clear case its sealed i dont want it
    orders: [PH-90215]
    answers: {item: clear case, quantity: '1', reason: dont want it, condition: sealed, confirmation: [who pays the postage, hmm dont bother ill hang on to it]}
    ends: dropped
  - says: powerbank is a brick too heavy for my bag. opened, never charged anything. can i return
    orders: [PH-90274]
    answers: {item: power bank, quantity: '1', reason: too heavy, condition: opened unused}
    ledger: [{units: {BANK: 1}, amount: '36.00'}]
  - says: dont need 4 cables idk what i was thinking, returning 3
    orders: [PH-90274]
    answers: {item: cables, quantity: '3', reason: too many, condition: unopened}
    ledger: [{units: {CABLE: 3}, amount: '30.00'}]
  - says: new car has a holder built in so both mounts can go back still sealed
    orders: [PH-90274]
    answers: {item: car mounts, quantity: both, reason: dont need them, condition: sealed}
    ledger: [{units: {MOUNT: 2}, amount: '28.00'}]
  - says: refund the portable charger pls not the cables
    orders: [PH-90274]
    answers: {item: power bank, quantity: '1', reason: changed my mind, condition: not opened}
    ledger: [{units: {BANK: 1}, amount: '45.00'}]
  - says: 2m leads are too long wanna return two, i did open those but not used
    orders: [PH-90274]
    answers: {item: usb c cables, quantity: two, reason: too long, condition: opened}
    ledger: [{units: {CABLE: 2}, amount: '16.00'}]
  - says: 1 mount and 2 cables no sorry 1 cable going back, unopened not needed
    orders: [PH-90274]
    answers: {item: mount and cable, quantity: 1 of each, reason: not needed, condition: unopened}
    ledger: [{units: {CABLE: 1, MOUNT: 1}, amount: '24.00'}]
  - says: all of it back except the power bank pls havent opened any of it
    orders: [PH-90274]
    answers: {item: cables and mounts, quantity: 4 cables 2 mounts, reason: changed my mind, condition: unopened, confirmation: [can i drop it at any post office, k confirm]}
    ledger: [{units: {CABLE: 4, MOUNT: 2}, amount: '68.00'}]
  - says: can i return the magnet thing for the car just 1 of them
    orders: [PH-90274, AS6021]
    answers: {item: car mount, quantity: '1', reason: only got one car, condition: opened it not used, order: PH-90274}
    ledger: [{units: {MOUNT: 1}, amount: '11.90'}]
  - says: earbuds unopend, got airpods off my nan so refund pls
    orders: [PH-90338]
    answers: {item: earbuds, quantity: '1', reason: got others as a gift, condition: unopened}
    ledger: [{units: {BUDS: 1}, amount: '70.00'}]
  - says: wore the ear buds at the gym all week they dont suit my ears want to return
    orders: [PH-90338]
    answers: {item: earbuds, quantity: '1', reason: dont fit my ears, condition: used}
    ends: deny
  - says: broke the seal on the headphones but never put them in, changed my mind can i send back
    orders: [PH-90338]
    answers: {item: earbuds, quantity: '1', reason: changed my mind, condition: opened never used}
    ledger: [{units: {BUDS: 1}, amount: '56.00'}]
  - says: daughter doesnt want her phone strap so returning 1, mines staying
    orders: [PH-90338]
    answers: {item: strap, quantity: '1', reason: she doesnt want it, condition: unopened}
    ledger: [{units: {STRAP: 1}, amount: '12.00'}]
  - says: hiii quick q
    orders: [PH-90338]
    answers: {item: straps, quantity: both, reason: dont like them, condition: opened but never worn}
    then: [can i return both the straps]
    ledger: [{units: {STRAP: 2}, amount: '20.40'}]
  - says: buds and both lanyards going back havent touched the packaging just skint this month
    orders: [PH-90338]
    guest: true
    answers: {item: earbuds and both straps, quantity: 1 earbuds 2 straps, reason: need the money, condition: unopened, order: order no PH-90338, email: ada@example.com}
    ledger: [{units: {BUDS: 1, STRAP: 2}, amount: '94.00'}]
  - says: not after an exchange just a refund for the earphones, sealed, dont need
    orders: [PH-90338]
    answers: {item: earbuds, quantity: '1', reason: dont need, condition: sealed, confirmation: [is that store credit or actual money, 'sound, yes please']}
    ledger: [{units: {BUDS: 1}, amount: '70.00'}]
  - says: pegs came with the tent already so all 12 extras can go back bag not opened
    orders: [CP-3104]
    answers: {item: pegs, quantity: all 12, reason: dont need them, condition: unopened}
    ledger: [{units: {PEG: 12}, amount: '24.00'}]
  # Another writer: fashion, bedding, wholesale gifts and computers
  - says: got the jeans in two sizes the 32s r massive so they can go back only tried on
    orders: ['83101']
    answers: {item: the w32 jeans, quantity: '1', reason: too big, condition: just tried on}
    ledger: [{units: {JEAN32: 1}, amount: '49.30'}]
  - says: hi can i retrun 2 of the tshirts still in there packets dont need 3
    orders: ['83101']
    answers: {item: white tshirts, quantity: '2', reason: dont need that many, condition: still sealed in packets}
    ledger: [{units: {TEE: 2}, amount: '32.00'}]
  - says: neither pair of jeans fits me ugh tried both on want my money back
    orders: ['83101']
    answers: {item: both jeans, quantity: one of each, reason: dont fit, condition: tried on thats all}
    ledger: [{units: {JEAN30: 1, JEAN32: 1}, amount: '98.60'}]
  - says: sending back everything apart from the belt never opened any of it just changed my mind
    orders: ['83101']
    answers: {item: jeans and tees not the belt, quantity: all of them, reason: changed my mind, condition: unopened}
    ledger: [{units: {JEAN30: 1, JEAN32: 1, TEE: 3}, amount: '164.00'}]
  - says: belt isnt really me tbh refund pls
    orders: ['83101']
    answers: {item: belt, quantity: just the 1, reason: dont like it, condition: not taken out the wrapper}
    ledger: [{units: {BELT: 1}, amount: '26.00'}]
  - says: keeping the 32 returning the other jeans couldnt get them done up lol
    orders: ['83101']
    answers: {item: the 30 waist, quantity: 1 pair, reason: too tight, condition: tried on not worn}
    ledger: [{units: {JEAN30: 1}, amount: '49.30'}]
  - says: wore the belt all week but gone off it can i get a refund
    orders: ['83101']
    answers: {item: the belt, quantity: '1', reason: gone off it, condition: worn for a week}
    ends: deny
  - says: need to return a tee its 83101
    orders: ['83101']
    guest: true
    answers: {item: the t shirt, quantity: only one, reason: bought too many, condition: unopened, order: '83101', email: ada@example.com}
    ledger: [{units: {TEE: 1}, amount: '16.00'}]
  - says: return 3 tshirts sorry 2 im keeping one. not opened dont need them
    orders: ['83101']
    answers: {item: tshirts, quantity: '2', reason: dont need them, condition: not opened}
    ledger: [{units: {TEE: 2}, amount: '32.00'}]
  - says: belt and one tshirt to go back pls unopend changed me mind
    orders: ['83101']
    answers: {item: belt and tshirt, quantity: 1 of each, reason: changed my mind, condition: unopened, confirmation: [how long til the money shows up, ok yes go ahead]}
    ledger: [{units: {BELT: 1, TEE: 1}, amount: '42.00'}]
  - says: weddings been called off so dont need the dresses both still sealed in bags
    orders: ['83102']
    answers: {item: both dresses, quantity: one of each, reason: dont need them now, condition: sealed}
    ledger: [{units: {GREEN: 1, NAVY: 1}, amount: '163.00'}]
  - says: going with the navy so the green one can go back x
    orders: ['83102']
    answers: {item: emerald dress, quantity: '1', reason: prefer the other one, condition: tried it on once tags still on}
    ledger: [{units: {GREEN: 1}, amount: '71.40'}]
  - says: the shoes pinch like mad only tried them on in my bedroom can i return
    orders: ['83102']
    answers: {item: gold sandals, quantity: the one pair, reason: too small, condition: tried on only}
    ledger: [{units: {HEEL: 1}, amount: '44.20'}]
  - says: id like to send the little beaded bag back not opened doesnt go with my outfit
    orders: ['83102']
    answers: {item: clutch, quantity: '1', reason: doesnt match, condition: unopened}
    ends: deny
  - says: wanna refund a dress
    orders: ['83102']
    answers: {item: navy 1, quantity: one, reason: colour doesnt suit me, condition: opened but never worn}
    ledger: [{units: {NAVY: 1}, amount: '67.15'}]
  - says: return the emerald dress no wait the navy one sorry. unopened just dont want it
    orders: ['83102']
    answers: {item: navy dress, quantity: '1', reason: dont want it, condition: unopened}
    ledger: [{units: {NAVY: 1}, amount: '79.00'}]
  - says: sandles need to go back never opened the box found some others
    orders: ['83102']
    answers: {item: sandals, quantity: '1', reason: found others, condition: unopened, confirmation: actually nah ill keep them}
    ends: dropped
  - says: order 83102 ada@example.com navy dress and the heels back please both unopened no longer needed
    orders: ['83102']
    guest: true
    answers: {item: navy dress and sandals, quantity: 1 each, reason: no longer needed, condition: unopened, order: '83102', email: ada@example.com}
    ledger: [{units: {NAVY: 1, HEEL: 1}, amount: '131.00'}]
  - says: wore the green dress to a party sat wont wear it again so can i send it bk
    orders: ['83102']
    answers: {item: green dress, quantity: '1', reason: dont need it anymore, condition: worn once to a party}
    ends: deny
  - says: nothing wrong with the emerald dress i just cant afford it rn havent opened it can u refund
    orders: ['83102']
    answers: {item: emerald dress, quantity: '1', reason: cant afford it, condition: havent opened it}
    ledger: [{units: {GREEN: 1}, amount: '84.00'}]
  - says: puffer is too tight on the arms tried it on n took it straight off want to return
    orders: ['83103']
    answers: {item: puffer jacket, quantity: '1', reason: too tight, condition: only tried on}
    ledger: [{units: {COAT: 1}, amount: '108.80'}]
  - says: both jumpers going back not my style never took them out the bags
    orders: ['83103']
    answers: {item: jumpers, quantity: both, reason: not my style, condition: unopened}
    ledger: [{units: {KNIT: 2}, amount: '108.00'}]
  - says: hey can i get money back for the hats
    orders: ['83103']
    answers: {item: the beanies, quantity: the 2 of them, reason: kids dont want them, condition: still sealed}
    ledger: [{units: {HAT: 2}, amount: '28.00'}]
  - says: love the coat love the scarf but one of the roll necks can go back dont need two its unopened
    orders: ['83103']
    answers: {item: roll neck, quantity: '1', reason: dont need two, condition: unopened}
    ledger: [{units: {KNIT: 1}, amount: '54.00'}]
  - says: moving somewhere hot lol whole order needs refunding nothings been opened
    orders: ['83103']
    answers: {item: everything, quantity: all of it, reason: dont need it, condition: nothing opened}
    ledger: [{units: {COAT: 1, KNIT: 2, HAT: 2, SCARF: 1}, amount: '296.00'}]
  - says: scraf return pls opened it but not worn dont like the pattern
    orders: ['83103']
    answers: {item: scarf, quantity: '1', reason: dont like it, condition: opened not worn, confirmation: [do i have to print anything, ok yes go ahead]}
    ledger: [{units: {SCARF: 1}, amount: '27.20'}]
  - says: want to return the jacket and scarf, jacket i tried on scarf is still sealed. changed my mind on both
    orders: ['83103']
    answers: {item: jacket and scarf, quantity: 1 each, reason: changed my mind, condition: jacket opened scarf sealed}
    ledger: [{units: {COAT: 1, SCARF: 1}, amount: '140.80'}]
  - says: keep the jacket, rest of it i want to send back all unopened just overspent
    orders: ['83103']
    answers: {item: all but the jacket, quantity: all of them, reason: spent too much, condition: unopened}
    ledger: [{units: {KNIT: 2, HAT: 2, SCARF: 1}, amount: '168.00'}]
  - says: pls cancel my order b4 it ships ordered by accident
    orders: ['83104']
    answers: {item: whole order, quantity: all, reason: ordered by accident, condition: not arrived hasnt shipped}
    ledger: [{units: {BLAZER: 1, CHINO: 2}, amount: '208.00'}]
  - says: dont want the blazer or the trousers anymore can u stop it going out
    orders: ['83104']
    answers: {item: blazer and chinos, quantity: all of them, reason: changed my mind, condition: not sent yet}
    ledger: [{units: {BLAZER: 1, CHINO: 2}, amount: '208.00'}]
  - says: cancle 83104 plz
    orders: ['83104']
    guest: true
    answers: {item: all of it, quantity: everything, reason: found cheaper, condition: hasnt been sent, order: '83104', email: ada@example.com}
    ledger: [{units: {BLAZER: 1, CHINO: 2}, amount: '208.00'}]
  - says: can you cancel my order interview got moved
    orders: ['83104']
    answers: {item: everything, quantity: all, reason: dont need it, condition: not shipped, confirmation: hmm no leave it ill need them at some point}
    ends: dropped
  - says: these boots have sat in the hall over a month unopened can i still return dont want em
    orders: ['83105']
    answers: {item: boots, quantity: '1', reason: dont want them, condition: unopened}
    ends: deny
  - says: chelsea boots too narrow only tried on soz its late id like a refund
    orders: ['83105']
    answers: {item: the boots, quantity: 1 pair, reason: too narrow, condition: tried on}
    ends: deny
  - says: duvet cover doesnt go with our walls took it out the packet but never put it on refund pls
    orders: ['83201']
    answers: {item: duvet cover, quantity: '1', reason: dont like the colour in the room, condition: opened not used}
    ledger: [{units: {COVER: 1}, amount: '102.00'}]
  - says: only need 2 of the 4 pillow cases other two are sealed can i return those
    orders: ['83201']
    answers: {item: pillowcases, quantity: '2', reason: ordered too many, condition: sealed}
    ledger: [{units: {CASE: 2}, amount: '24.00'}]
  - says: fitted sheets both unopened we got a smaller bed so returning them
    orders: ['83201']
    answers: {item: fitted sheets, quantity: both, reason: dont need them, condition: unopened}
    ledger: [{units: {SHEET: 2}, amount: '76.00'}]
  - says: can the blanket thing go back hubby hates it
    orders: ['83201']
    answers: {item: waffle throw, quantity: '1', reason: dont like it, condition: unwrapped it but not used}
    ledger: [{units: {THROW: 1}, amount: '39.10'}]
  - says: all the sage stuff back pls gone off green none of its opened
    orders: ['83201']
    answers: {item: duvet cover and pillowcases, quantity: the cover and all 4 cases, reason: gone off the colour, condition: unopened}
    ledger: [{units: {COVER: 1, CASE: 4}, amount: '168.00'}]
  - says: washed the sheets and slept on them a few nights not for me want a refund
    orders: ['83201']
    answers: {item: sheets, quantity: '2', reason: dont like the feel, condition: washed and used}
    ends: deny
  - says: not the duvet cover just the throw i want to return. unopened. dont need it
    orders: ['83201']
    answers: {item: throw, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {THROW: 1}, amount: '46.00'}]
  - says: refund 1 sheet n 2 pillowcses still wrapped ordered to many
    orders: ['83201']
    answers: {item: sheet and pillowcases, quantity: 1 sheet 2 pillowcases, reason: ordered too many, condition: still wrapped, confirmation: [does it go back on my card, ok yes go ahead]}
    ledger: [{units: {SHEET: 1, CASE: 2}, amount: '62.00'}]
  - says: hiya i didnt make an account but need to send something back
    orders: ['83201']
    guest: true
    answers: {item: a fitted sheet, quantity: '1', reason: only need one, condition: never opened, order: '83201', email: ada@example.com}
    ledger: [{units: {SHEET: 1}, amount: '38.00'}]
  - says: returning the lot except the sheets, redecorating, all still in plastic
    orders: ['83201']
    answers: {item: everything except sheets, quantity: all of them, reason: changed my mind, condition: unopened}
    ledger: [{units: {COVER: 1, CASE: 4, THROW: 1}, amount: '214.00'}]
  - says: the foam pillows r like bricks lol opened both but not slept on can i return them
    orders: ['83202']
    answers: {item: memory foam pillows, quantity: both, reason: too firm for me, condition: opened not used}
    ledger: [{units: {FIRM: 2}, amount: '71.40'}]
  - says: want to return pillows
    orders: ['83202']
    answers: {item: the feather ones, quantity: '2', reason: changed my mind, condition: still in the bags unopened}
    ledger: [{units: {SOFT: 2}, amount: '56.00'}]
  - says: mum gave us a quilt so dont need the duvet its still vacuum packed
    orders: ['83202']
    then: [i want to return the duvet]
    answers: {item: duvet, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {DUVET: 1}, amount: '90.00'}]
  - says: matress protecter refund pls i bought a double and my beds a king my bad. opened it
    orders: ['83202']
    answers: {item: mattress protector, quantity: '1', reason: doesnt fit my bed, condition: opened not used}
    ledger: [{units: {PROT: 1}, amount: '28.90'}]
  - says: all 4 pillows going back unopened guests arent coming now
    orders: ['83202']
    answers: {item: foam and feather pillows, quantity: all 4, reason: not needed, condition: unopened}
    ledger: [{units: {FIRM: 2, SOFT: 2}, amount: '140.00'}]
  - says: one firm one soft pillow to return pls havent opened those dont need spares
    orders: ['83202']
    answers: {item: firm pillow and soft pillow, quantity: one of each, reason: dont need them, condition: unopened}
    ledger: [{units: {FIRM: 1, SOFT: 1}, amount: '70.00'}]
  - says: been using the duvet 2 wks way too hot for me refund?
    orders: ['83202']
    answers: {item: duvet, quantity: '1', reason: too warm, condition: used 2 weeks}
    ends: deny
  - says: can i send the duvet back opened not used just dont like it
    orders: ['83202']
    answers: {item: duvet, quantity: '1', reason: dont like it, condition: opened, confirmation: 'oh theres a fee? forget it then ill keep it'}
    ends: dropped
  - says: pillows are fine its the protector i dont want, sealed, refund that pls
    orders: ['83202']
    answers: {item: protector, quantity: '1', reason: dont want it, condition: sealed}
    ledger: [{units: {PROT: 1}, amount: '34.00'}]
  - says: topper hasnt shipped yet can i cancel getting a new mattress instead
    orders: ['83203']
    answers: {item: topper, quantity: '1', reason: dont need it, condition: not shipped}
    ledger: [{units: {TOPPER: 1}, amount: '157.00'}]
  - says: oops didnt mean to check out cancel pls
    orders: ['83203']
    answers: {item: the topper, quantity: '1', reason: ordered by mistake, condition: dont have it yet, confirmation: [when would i get the money back, ok yes go ahead]}
    ledger: [{units: {TOPPER: 1}, amount: '157.00'}]
  - says: cancel order no 83203 email is ada@example.com changed my mind thx
    orders: ['83203']
    guest: true
    answers: {item: mattress topper, quantity: '1', reason: changed my mind, condition: not sent yet, order: '83203', email: ada@example.com}
    ledger: [{units: {TOPPER: 1}, amount: '157.00'}]
  - says: overordered on the wicker hearts can we send 24 back still boxed unopened
    orders: ['83301']
    answers: {item: wicker hearts, quantity: '24', reason: overordered, condition: unopened}
    ledger: [{units: {HEART: 24}, amount: '39.60'}]
  - says: hi need credit for 12 red mugs not opened they just dont sell here
    orders: ['83301']
    then: [i want a refund for 12 red mugs]
    answers: {item: red spotty mugs, quantity: '12', reason: not selling, condition: not opened}
    ledger: [{units: {REDMUG: 12}, amount: '25.20'}]
  - says: all the mugs back pls both colours cartons sealed cafe changed its mind
    orders: ['83301']
    answers: {item: red and blue mugs, quantity: all of them, reason: changed our mind, condition: sealed}
    ledger: [{units: {REDMUG: 36, BLUEMUG: 24}, amount: '126.00'}]
  - says: returning half the tea light holders too much stock unopened
    orders: ['83301']
    answers: {item: tealight holders, quantity: '36', reason: too much stock, condition: unopened}
    ledger: [{units: {HOLDER: 36}, amount: '45.00'}]
  - says: the dog door stops arent right for our shop unpacked all 12 never used want to return
    orders: ['83301']
    answers: {item: doorstops, quantity: '12', reason: dont suit the shop, condition: opened not used}
    ledger: [{units: {STOP: 12}, amount: '58.65'}]
  - says: 10 bunting and 20 of the shopper bags to return sealed market got cancelled
    orders: ['83301']
    answers: {item: bunting and shopper bags, quantity: 10 bunting 20 bags, reason: dont need them, condition: sealed}
    ledger: [{units: {BUNT: 10, BAG: 20}, amount: '85.50'}]
  - says: refund on cake tins pls
    orders: ['83301']
    answers: {item: cake tins, quantity: 5 sets, reason: ordered too many, condition: unopened}
    ledger: [{units: {TIN: 5}, amount: '32.50'}]
  - says: mugs to go back, the blue not the red, 2 dozen, never opened, no room for them
    orders: ['83301']
    answers: {item: blue mugs, quantity: '24', reason: no room, condition: never opened}
    ledger: [{units: {BLUEMUG: 24}, amount: '50.40'}]
  - says: send back 30 woodland bags actually make it 40 all sealed overstocked
    orders: ['83301']
    answers: {item: woodland bags, quantity: '40', reason: overstocked, condition: sealed}
    ledger: [{units: {BAG: 40}, amount: '72.00'}]
  - says: had the bunting up outside for our fete dont need it now can we return all 20
    orders: ['83301']
    answers: {item: bunting, quantity: '20', reason: dont need it now, condition: used}
    ends: deny
  - says: trade order 83301 want to return 6 doorstops unopened surplus
    orders: ['83301']
    guest: true
    answers: {item: doorstops, quantity: '6', reason: surplus to needs, condition: unopened, order: '83301', email: ada@example.com}
    ledger: [{units: {STOP: 6}, amount: '34.50'}]
  - says: 48 baubels to go back pls ordered double by mistake box not opened
    orders: ['83302']
    answers: {item: star baubles, quantity: '48', reason: ordered too many, condition: not opened}
    ledger: [{units: {BAUBLE: 48}, amount: '40.80'}]
  - says: we dont want the snowglobes after all. all 18 sealed. refund pls
    orders: ['83302']
    answers: {item: snow globes, quantity: '18', reason: changed our mind, condition: sealed, confirmation: [who pays the return postage, ok yes go ahead]}
    ledger: [{units: {GLOBE: 18}, amount: '82.80'}]
  - says: can i return some of the wrapping paper got way too much
    orders: ['83302']
    answers: {item: robin gift wrap, quantity: 60 rolls, reason: too much, condition: unopened}
    ledger: [{units: {WRAP: 60}, amount: '39.00'}]
  - says: keeping 20 of the stockings other 10 can go back unopened dont need them
    orders: ['83302']
    answers: {item: stockings, quantity: '10', reason: dont need them, condition: unopened}
    ledger: [{units: {STOCK: 10}, amount: '29.00'}]
  - says: crackers arent shifting want to return all 16 boxes unopened
    orders: ['83302']
    answers: {item: crackers, quantity: '16', reason: not selling, condition: unopened}
    ends: deny
  - says: candles smell too strong for my liking opened the boxes never lit any returning all 40
    orders: ['83302']
    answers: {item: cinnamon candles, quantity: '40', reason: dont like the scent, condition: opened never lit}
    ledger: [{units: {CANDLE: 40}, amount: '76.50'}]
  - says: RETURN 12 REINDEER 5 ADVENT CALENDERS 24 NAPKINS ALL SEALED OVERSTOCK
    orders: ['83302']
    answers: {item: REINDEER ADVENT CALENDARS AND NAPKINS, quantity: 12 REINDEER 5 CALENDARS 24 NAPKINS, reason: OVERSTOCK, condition: SEALED}
    ledger: [{units: {DEER: 12, ADVENT: 5, NAP: 24}, amount: '89.60'}]
  - says: gift tags x25 packs refund pls unopened bought too many
    orders: ['83302']
    answers: {item: gift tags, quantity: '25', reason: too many, condition: unopened}
    ledger: [{units: {TAG: 25}, amount: '13.75'}]
  - says: wanna send the raindeer back all of em not opened no shelf space
    orders: ['83302']
    answers: {item: reindeer, quantity: '24', reason: no space, condition: not opened, confirmation: hang on boss says keep them so dont do it}
    ends: dropped
  - says: no problem with the globes but the advents and the stockings all need to go back unopened we changed the display
    orders: ['83302']
    answers: {item: advent calendars and stockings, quantity: all of both, reason: changed our mind, condition: unopened}
    ledger: [{units: {ADVENT: 10, STOCK: 30}, amount: '139.00'}]
  - says: kiosk isnt opening this year pls cancel the entire order
    orders: ['83303']
    answers: {item: everything, quantity: all, reason: dont need it, condition: not dispatched}
    ledger: [{units: {KEY: 120, MAGNET: 80, FRAME: 24, COAST: 15, TOWEL: 36, CHIME: 12}, amount: '417.00'}]
  - says: can u cancel just the windchimes still want the rest
    orders: ['83303']
    answers: {item: wind chimes, quantity: all 12, reason: changed my mind, condition: not shipped}
    ledger: [{units: {CHIME: 12}, amount: '51.00'}]
  - says: before it ships cancel the key rings and magnets found we have loads already
    orders: ['83303']
    answers: {item: keyrings and magnets, quantity: all of them, reason: already have stock, condition: not shipped yet}
    ledger: [{units: {KEY: 120, MAGNET: 80}, amount: '132.00'}]
  - says: cancel 12 of the puffin teatowels pls 36 is too many
    orders: ['83303']
    answers: {item: tea towels, quantity: '12', reason: too many, condition: not sent yet}
    ledger: [{units: {TOWEL: 12}, amount: '30.00'}]
  - says: only room for one screen on my desk so returning the 2nd one box never opened
    orders: ['83401']
    answers: {item: monitor, quantity: '1', reason: no room, condition: never opened}
    ledger: [{units: {MON: 1}, amount: '189.00'}]
  - says: keybaord is too loud for me opened it had a look not used it can i get a refund
    orders: ['83401']
    answers: {item: keyboard, quantity: '1', reason: dont like it, condition: opened not used}
    ledger: [{units: {KEYB: 1}, amount: '59.20'}]
  - says: work gave me kit so both monitors n the mouse can go back all sealed
    orders: ['83401']
    answers: {item: monitors and mouse, quantity: 2 monitors 1 mouse, reason: dont need them, condition: sealed}
    ledger: [{units: {MON: 2, MOUSE: 1}, amount: '413.00'}]
  - says: return the mat not the mouse. unwrapped it dont like the felt never used
    orders: ['83401']
    answers: {item: desk mat, quantity: '1', reason: dont like it, condition: opened not used}
    ledger: [{units: {PAD: 1}, amount: '15.30'}]
  - says: been gaming on the keyboard for 3 weeks and cant get on with it refund pls
    orders: ['83401']
    answers: {item: keyboard, quantity: '1', reason: dont like it, condition: used for 3 weeks}
    ends: deny
  - says: mouse too big for my hand want to send it back
    orders: ['83401']
    answers: {item: mouse, quantity: '1', reason: too big, condition: took it out the box didnt use it, confirmation: [why is there a fee, ok yes go ahead]}
    ledger: [{units: {MOUSE: 1}, amount: '28.00'}]
  - says: everything but the monitors going back mate unopened dont need
    orders: ['83401']
    answers: {item: keyboard mouse and mat, quantity: 1 each, reason: dont need, condition: unopened}
    ledger: [{units: {KEYB: 1, MOUSE: 1, PAD: 1}, amount: '127.00'}]
  - says: bought 4 sticks of ram board only takes 2 lol other 2 sealed can i return them
    orders: ['83402']
    answers: {item: the ddr5 memory, quantity: '2', reason: bought too many, condition: sealed}
    ledger: [{units: {RAM: 2}, amount: '88.00'}]
  - says: need to return the smaller ssd keeping the 2tb. not opened dont need it
    orders: ['83402']
    answers: {item: 1tb ssd, quantity: '1', reason: dont need it, condition: not opened}
    ledger: [{units: {SSD1: 1}, amount: '69.00'}]
  - says: 3 fans wont fit in my case opened but never installed refund those pls
    orders: ['83402']
    answers: {item: case fans, quantity: '3', reason: dont fit, condition: opened never installed}
    ledger: [{units: {FAN: 3}, amount: '26.40'}]
  - says: refund ssd
    orders: ['83402']
    guest: true
    answers: {item: 2tb one, quantity: '1', reason: changed my mind, condition: seal broken but never used, order: '83402', email: ada@example.com}
    ledger: [{units: {SSD2: 1}, amount: '100.00'}]
  - says: gave up on the build returning it all nothing opened
    orders: ['83402']
    answers: {item: everything, quantity: all, reason: changed my mind, condition: unopened}
    ledger: [{units: {SSD1: 1, SSD2: 1, RAM: 4, FAN: 5}, amount: '425.00'}]
  - says: return the 1tb drive sry i mean the 2tb still sealed more than i need
    orders: ['83402']
    answers: {item: 2tb ssd, quantity: '1', reason: more than i need, condition: sealed}
    ledger: [{units: {SSD2: 1}, amount: '125.00'}]
  - says: laptop can go back got given one for uni havent even broke the seal
    orders: ['83403']
    answers: {item: the altira laptop, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {LAPTOP: 1}, amount: '449.00'}]
  - says: just the sleeve not the laptop!! want to return it unopened already have a case
    orders: ['83403']
    answers: {item: sleeve, quantity: '1', reason: already have one, condition: unopened}
    ledger: [{units: {SLEEVE: 1}, amount: '20.00'}]
  - says: dock and 1 of the web cams back pls opened both never plugged in turns out i dont need them
    orders: ['83403']
    answers: {item: dock and webcam, quantity: 1 each, reason: dont need them, condition: opened not used}
    ledger: [{units: {DOCK: 1, CAM: 1}, amount: '83.20'}]
  - says: thinking of returning the laptop unboxed it never switched it on bit small for me
    orders: ['83403']
    answers: {item: laptop, quantity: '1', reason: too small, condition: opened not used, confirmation: thats too much off no thanks ill keep it}
    ends: dropped
  - says: dont need either webcam laptop has one built in duh. still sealed. money back pls
    orders: ['83403']
    answers: {item: webcams, quantity: both, reason: dont need them, condition: sealed, confirmation: [can i drop it at the post office, ok yes go ahead]}
    ledger: [{units: {CAM: 2}, amount: '78.00'}]
  - says: docking staton still in cellophane dont need it after all can u refund me
    orders: ['83403']
    answers: {item: the dock, quantity: '1', reason: dont need it, condition: unopened}
    ledger: [{units: {DOCK: 1}, amount: '65.00'}]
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
  - says: the frying pan weighs a TON i can barely lift it lol. had it out the box but not cooked in it, can it go back
    orders: ['68104']
    answers: {item: the cast iron one, quantity: '1', reason: too heavy for me, condition: out the box never cooked in}
    ledger: [{units: {SKILLET: 1}, amount: '39.10'}]
  - says: hiya husband went and bought the exact same knife so mines not needed, its still sealed. refnud please
    orders: ['68104']
    answers: {item: chefs knife, quantity: just the one, reason: we ended up with two, condition: still sealed}
    ledger: [{units: {KNIFE: 1}, amount: '62.00'}]
  - says: dunno why i got 4 tea towels id like to return half of them still in the wrappers
    orders: ['68104']
    answers: {item: tea towels, quantity: 2 of them, reason: dont need that many, condition: not unwrapped}
    ledger: [{units: {TOWEL: 2}, amount: '12.00'}]
  - says: sending back all of it bar the knife. havnt opened them just went off the idea
    orders: ['68104']
    answers: {item: skillet and the towels, quantity: the skillet and all 4 towels, reason: went off the idea, condition: havnt opened them}
    ledger: [{units: {SKILLET: 1, TOWEL: 4}, amount: '70.00'}]
  - says: cooked on the skilet couple of times and cast iron is just too much faff for me want my money back
    orders: ['68104']
    answers: {item: skillet, quantity: '1', reason: too much faff to look after, condition: used it twice}
    ends: deny
  - says: no login sorry, how do i get a refund on a knife
    orders: ['68104']
    guest: true
    answers: {order: its 68104, email: ada@example.com, item: the knife, quantity: '1', reason: was a gift and they dont want it, condition: never been opened}
    ledger: [{units: {KNIFE: 1}, amount: '62.00'}]
  - says: knife turned up with the tip snapped off?? box was all squashed. refund
    orders: ['68104']
    answers: {item: knife, quantity: '1', reason: it arrived broken, condition: opened it and found it like that}
    ends: hand-off
  - says: blender doesnt fit under my cupboards. unboxed it but never switched it on. wanna return it
    orders: ['68117']
    answers: {item: blender, quantity: '1', reason: too tall for the space, condition: unboxed not used}
    ledger: [{units: {BLENDER: 1}, amount: '76.80'}]
  - says: jars x3 to go back pls only got shelf room for the other three, not opened
    orders: ['68117']
    answers: {item: the jars, quantity: three, reason: no room, condition: not opened}
    ledger: [{units: {JAR: 3}, amount: '21.00'}]
  - says: can i get a refund for the weighing thing
    orders: ['68117']
    answers: {item: the scales, quantity: '1', reason: my old ones only needed a battery so dont need it, condition: box is still sealed}
    ledger: [{units: {SCALE: 1}, amount: '24.00'}]
  - says: returning blender + scales, NOT the jars. neither been opened just spent too much this month
    orders: ['68117']
    answers: {item: blender and scales, quantity: 1 of each, reason: overspent, condition: neither opened}
    ledger: [{units: {BLENDER: 1, SCALE: 1}, amount: '120.00'}]
  - says: ur blender wont even turn on tried 3 diffrent sockets i want a refund
    orders: ['68117']
    answers: {item: the blender, quantity: '1', reason: its dead doesnt work, condition: opened obviously}
    ends: hand-off
  - says: chnaged my mind about the blender, box is open but its unused, return please
    orders: ['68117']
    answers: {item: blender, quantity: '1', reason: changed my mind, condition: opened unused, confirmation: 'ugh 19 bucks just for opening it? forget it ill hang on to it'}
    ends: dropped
  - says: the scales arent faulty or anything i just prefer the old fashioned kind. opened, not used. refund possible?
    orders: ['68117']
    answers: {item: scales, quantity: '1', reason: just not for me, condition: opened not used, confirmation: do i have to put it back in the original box}
    ledger: [{units: {SCALE: 1}, amount: '19.20'}]
  - says: little saucepan is too dinky to be any use, still in its plastic unopened, can i send it bk
    orders: ['68123']
    answers: {item: the 16cm, quantity: '1', reason: too small, condition: unopened}
    ledger: [{units: {PAN16: 1}, amount: '30.60'}]
  - says: new flat comes with pans so both sauce pans can go back, boxes never opened
    orders: ['68123']
    answers: {item: both saucepans, quantity: the two of them, reason: dont need them now, condition: never opened}
    ledger: [{units: {PAN16: 1, PAN22: 1}, amount: '73.80'}]
  - says: not feeling the colour of the big blue pot tbh. only took it out to look. id like to return it
    orders: ['68123']
    answers: {item: the casserole, quantity: '1', reason: dont like the colour, condition: opened but not used}
    ledger: [{units: {CASSEROLE: 1}, amount: '59.67'}]
  - says: need 2 return a saucepan
    orders: ['68123']
    answers: {item: the bigger of the two, quantity: '1', reason: already have that size, condition: sealed still}
    ledger: [{units: {PAN22: 1}, amount: '43.20'}]
  - says: ramikins all 4 unopened never gonna make souffle who was i kidding, refund pls
    orders: ['68123']
    answers: {item: ramekins, quantity: all 4, reason: wont use them, condition: unopened, confirmation: thought they were 5 each why 18}
    ledger: [{units: {RAMEKIN: 4}, amount: '18.00'}]
  - says: want to keep the 2 saucepans and return the rest, dont need it, nothing unpacked
    orders: ['68123']
    answers: {item: casserole and ramekins, quantity: the casserole and all four ramekins, reason: dont need them, condition: all unopened}
    ledger: [{units: {CASSEROLE: 1, RAMEKIN: 4}, amount: '88.20'}]
  - says: omg my kid placed this order on my phone can u cancel the whole thing
    orders: ['68138']
    answers: {item: all of it, quantity: everything, reason: ordered by accident, condition: it hasnt been sent}
    ledger: [{units: {MIXER: 1, TIN: 2, PIN: 1}, amount: '210.00'}]
  - says: if its not gone out yet pls cancel the mixer, nans giving me hers. tins and rolling pin i still want
    orders: ['68138']
    answers: {item: only the mixer, quantity: '1', reason: getting one from my nan, condition: not got it yet}
    ledger: [{units: {MIXER: 1}, amount: '168.00'}]
  - says: clicked twice on the cake tin by acident, cancel one of them plz
    orders: ['68138']
    answers: {item: cake tin, quantity: just 1, reason: added it twice by mistake, condition: not shipped}
    ledger: [{units: {TIN: 1}, amount: '14.70'}]
  - says: 'ada@example.com order #68138 cancell the rolling pin only, found mine'
    orders: ['68138']
    guest: true
    answers: {order: '68138', email: ada@example.com, item: rolling pin, quantity: '1', reason: found my old one, condition: hasnt arrived}
    ledger: [{units: {PIN: 1}, amount: '12.60'}]
  - says: cancel everythin except the mixer dont need the other bits
    orders: ['68138']
    answers: {item: tins and the rolling pin, quantity: both tins and the pin, reason: dont need them, condition: not dispatched yet}
    ledger: [{units: {TIN: 2, PIN: 1}, amount: '42.00'}]
  - says: turns out i hate dot paper. 2 of the teal notebooks are still shrinkwrapped can i return those 2
    orders: ['68205']
    answers: {item: teal dotted ones, quantity: '2', reason: dont like dotted paper, condition: still shrinkwrapped}
    ledger: [{units: {NBDOT: 2}, amount: '28.00'}]
  - says: the lined ones dont fit in my bag, return both pls havent taken the wrap off
    orders: ['68205']
    answers: {item: the black a4 notebooks, quantity: both, reason: too big for my bag, condition: unopened}
    ledger: [{units: {NBRULE: 2}, amount: '36.00'}]
  - says: fountian pen is heavier than i expected. opened the case, never inked it. refund pls
    orders: ['68205']
    answers: {item: the pen, quantity: '1', reason: too heavy for my hand, condition: opened never inked}
    ledger: [{units: {PEN: 1}, amount: '45.90'}]
  - says: pen n ink were a present but we broke up so yeah. both sealed. money back pls
    orders: ['68205']
    answers: {item: pen and the ink, quantity: one of each, reason: dont need them anymore, condition: both sealed}
    ledger: [{units: {PEN: 1, INK: 1}, amount: '65.00'}]
  - says: got an ipad so all the notebooks r going back, the teal and the black, none of them opened
    orders: ['68205']
    answers: {item: all the notebooks both kinds, quantity: 3 teal 2 black, reason: dont need them now, condition: none opened}
    ledger: [{units: {NBDOT: 3, NBRULE: 2}, amount: '78.00'}]
  - says: hey can i retrun a notebook
    orders: ['68205']
    answers: {item: the a5 one, quantity: only one, reason: got more than i need, condition: its unopened}
    ledger: [{units: {NBDOT: 1}, amount: '14.00'}]
  - says: ordered sepia ink and youve sent me bright purple, refund the ink pls
    orders: ['68205']
    answers: {item: the ink, quantity: '1', reason: you sent the wrong colour, condition: not opened}
    ends: hand-off
  - says: return 1 dotted notebook sealed dont need it
    orders: ['68205']
    answers: {item: dotted notebook, quantity: '1', reason: dont need it, condition: sealed, confirmation: 'hang on can u make it 2, the other ones sealed too'}
    ledger: [{units: {NBDOT: 2}, amount: '28.00'}]
  - says: work already has a label printer so i dont need this one, not opened it, pls refund
    orders: ['68219']
    answers: {item: label maker, quantity: '1', reason: dont need it, condition: not opened}
    ledger: [{units: {LABELLER: 1}, amount: '45.00'}]
  - says: got 5 of the folders only needed 2 so the rest can go back, still wrapped
    orders: ['68219']
    answers: {item: lever arch files, quantity: '3', reason: ordered too many, condition: still wrapped}
    ledger: [{units: {FILE: 3}, amount: '13.20'}]
  - says: desk planer refund please never opened it i just use my phone
    orders: ['68219']
    answers: {item: the planner, quantity: '1', reason: dont need it, condition: never opened}
    ends: deny
  - says: stapler is massive way too big for my drawer. out of the packet but not stapled anything. can i send back
    orders: ['68219']
    answers: {item: stapler, quantity: '1', reason: too big, condition: opened not used}
    ledger: [{units: {STAPLER: 1}, amount: '13.60'}]
  - says: id like to send back the stapler and the planner both unopend dont need em
    orders: ['68219']
    answers: {item: stapler and planner, quantity: 1 each, reason: dont need em, condition: unopened}
    ledger: [{units: {STAPLER: 1}, amount: '16.00'}]
  - says: opened but unused, changed my mind, its the labelmaker, order no 68219, refund ty
    orders: ['68219']
    guest: true
    answers: {order: '68219', email: my email is ada@example.com, item: label maker, quantity: '1', reason: changed my mind, condition: opened but unused}
    ledger: [{units: {LABELLER: 1}, amount: '36.00'}]
  - says: refund the stapler, oops i mean the label maker. sealed. no longer needed
    orders: ['68219']
    answers: {item: label maker, quantity: '1', reason: no longer needed, condition: sealed}
    ledger: [{units: {LABELLER: 1}, amount: '45.00'}]
  - says: just found the laminator in the cupboard still sealed lol never needed it. any chance of a refund
    orders: ['68226']
    answers: {item: laminator, quantity: '1', reason: never needed it, condition: sealed}
    ends: deny
  - says: got 4 clip boards left over from our event unopened want to return them
    orders: ['68226']
    answers: {item: clipboards, quantity: '4', reason: didnt need them all, condition: unopened}
    ends: deny
  - says: laminater stopped heating up after like a month, useless. money back please
    orders: ['68226']
    answers: {item: laminator, quantity: '1', reason: its faulty wont heat, condition: used a few times}
    ends: hand-off
  - says: daughter already has these felt tips apparently!! pack not opened can i get refunded
    orders: ['68231']
    answers: {item: the brush markers, quantity: the one set, reason: she already has them, condition: not opened}
    ledger: [{units: {MARKERS: 1}, amount: '32.00'}]
  - says: went a bit mad on the washi, returning 7 keeping 3, all sealed
    orders: ['68231']
    answers: {item: washi tape, quantity: '7', reason: bought too much, condition: sealed}
    ledger: [{units: {WASHI: 7}, amount: '17.50'}]
  - says: didnt realise how big a3 is, my bad. both sketch pads to go back, took the plastic off but not drawn in
    orders: ['68231']
    answers: {item: sketchbooks, quantity: both, reason: too big, condition: unwrapped but not used}
    ledger: [{units: {SKETCH: 2}, amount: '22.10'}]
  - says: dropped out of the art class so i wanna return the entire order its all unopened
    orders: ['68231']
    answers: {item: the entire order, quantity: all of everything, reason: not doing the class now, condition: all unopened, confirmation: do i get the delivery charge back too}
    ledger: [{units: {MARKERS: 1, SKETCH: 2, CASE: 1, WASHI: 10}, amount: '102.00'}]
  - says: coloured a few pages with the markers and theyre not really my style can i return
    orders: ['68231']
    answers: {item: markers, quantity: '1', reason: not my style, condition: used them a bit}
    ends: deny
  - says: pencilcase and one sketchbook back pls
    orders: ['68231']
    answers: {item: pencil case and a sketchbook, quantity: 1 of each, reason: just dont need them, condition: neither has been opened}
    ledger: [{units: {SKETCH: 1, CASE: 1}, amount: '32.00'}]
  - says: massively overestimated myself with the 20kg lol. its still boxed and taped, can i return it
    orders: ['68302']
    answers: {item: 20kg kettlebell, quantity: '1', reason: too heavy, condition: unopened}
    ledger: [{units: {KB20: 1}, amount: '58.00'}]
  - says: lighter kettle bell is too easy for me, unboxed it but havent trained with it. refund pls
    orders: ['68302']
    answers: {item: the 12kg, quantity: '1', reason: too light, condition: unboxed not used}
    ledger: [{units: {KB12: 1}, amount: '32.30'}]
  - says: joined a gym so dont need either of the kettlebells, never opened, want to send them back
    orders: ['68302']
    answers: {item: both kettlebells, quantity: one of each, reason: joined a gym, condition: never opened}
    ledger: [{units: {KB12: 1, KB20: 1}, amount: '96.00'}]
  - says: ceilings too low for the jump rope didnt think of that. still in packet. return pls
    orders: ['68302']
    answers: {item: skipping rope, quantity: '1', reason: no room to use it, condition: packet not opened}
    ledger: [{units: {ROPE: 1}, amount: '15.00'}]
  - says: kettlebells are staying, the other 2 things i wanna return. unopened, not gonna use them
    orders: ['68302']
    answers: {item: mat and rope, quantity: 1 each, reason: wont use them, condition: unopened}
    ledger: [{units: {MAT: 1, ROPE: 1}, amount: '45.00'}]
  - says: did 2 hot yoga classes on the mat and dont love the feel of cork, refund?
    orders: ['68302']
    answers: {item: yoga mat, quantity: '1', reason: dont like the feel, condition: used for 2 classes}
    ends: deny
  - says: want to return the 12kg kettlebell unopened dont need it
    orders: ['68302']
    answers: {item: 12kg kettlebell, quantity: '1', reason: dont need it, condition: unopened, confirmation: 'wait no wrong one, its the 20kg im returning not the 12. also unopened'}
    ledger: [{units: {KB20: 1}, amount: '58.00'}]
  - says: mat ive unwrapped but not used, rope is still sealed. dont want either can u refund them
    orders: ['68302']
    answers: {item: the mat and the rope, quantity: one of each, reason: changed my mind, condition: 'mat is opened, rope is sealed'}
    ledger: [{units: {MAT: 1, ROPE: 1}, amount: '40.50'}]
  - says: bench aint gonna fit in the spare room. havent even opened the box. need it returned
    orders: ['68316']
    answers: {item: the bench, quantity: '1', reason: doesnt fit the room, condition: box unopened, confirmation: will someone collect it or do i have to lug it to the post office}
    ledger: [{units: {BENCH: 1}, amount: '150.00'}]
  - says: pair of dumbells going back bro, too heavy, opened the boxes but never lifted with em
    orders: ['68316']
    answers: {item: dumbbells, quantity: both, reason: too heavy, condition: opened not used}
    ledger: [{units: {DUMBBELL: 2}, amount: '74.80'}]
  - says: got my maths wrong on the 5kg plates and ordered too many. 2 to return, still sealed
    orders: ['68316']
    answers: {item: bumper plates, quantity: '2', reason: ordered too many, condition: sealed}
    ledger: [{units: {PLATE: 2}, amount: '42.00'}]
  - says: done my back in, doc says no lifting so everythings gotta go back. not opened any of it
    orders: ['68316']
    answers: {item: everything, quantity: the lot, reason: cant use it now, condition: none of it opened}
    ledger: [{units: {BENCH: 1, DUMBBELL: 2, PLATE: 4}, amount: '322.00'}]
  - says: refund all the weights but not the bench. got some cheaper off a mate. still boxed unopened
    orders: ['68316']
    answers: {item: dumbbells and plates, quantity: 2 dumbbells 4 plates, reason: found cheaper, condition: unopened}
    ledger: [{units: {DUMBBELL: 2, PLATE: 4}, amount: '172.00'}]
  - says: benchs frame was bent out the box it rocks side to side, not safe. refund asap
    orders: ['68316']
    answers: {item: bench, quantity: '1', reason: it arrived bent, condition: opened}
    ends: hand-off
  - says: guest order, wanna send some plates back
    orders: ['68316']
    guest: true
    answers: {order: 68316 i think, email: ada@example.com, item: the bumper plates, quantity: all four, reason: dont fit my bar i got the wrong type, condition: havent opened them}
    ledger: [{units: {PLATE: 4}, amount: '84.00'}]
  - says: belt wont close on me even on the last hole, tried it on once not lifted in it. refund plz
    orders: ['68324']
    answers: {item: lifting belt, quantity: '1', reason: too small, condition: just tried on}
    ledger: [{units: {BELT: 1}, amount: '35.70'}]
  - says: my watch does heart rate already so the chest thingy is pointless. sealed. return?
    orders: ['68324']
    answers: {item: heart rate monitor, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {HRM: 1}, amount: '70.00'}]
  - says: returning the hr monitor and the belt, opened both used neither, just changed my mind
    orders: ['68324']
    answers: {item: monitor and belt, quantity: one each, reason: changed my mind, condition: opened but not used}
    ledger: [{units: {HRM: 1, BELT: 1}, amount: '91.70'}]
  - says: can i send back all but one of the resistence bands only need the 1, packets not opened
    orders: ['68324']
    answers: {item: the bands, quantity: '2', reason: only need one, condition: not opened}
    ledger: [{units: {BAND: 2}, amount: '20.00'}]
  - says: got like 5 shakers at home already can u refund this one its unopened
    orders: ['68324']
    answers: {item: shaker bottle, quantity: '1', reason: dont need it, condition: unopened}
    ends: deny
  - says: bands refund pls all 3 sealed not needed
    orders: ['68324']
    answers: {item: bands, quantity: '3', reason: not needed, condition: sealed, confirmation: oh my gf says she wants them so dont bother}
    ends: dropped
  - says: my dog chewed up the lifting belt lol any way i can get a refund
    orders: ['68324']
    answers: {item: belt, quantity: '1', reason: my dog chewed it, condition: used and chewed}
    ends: deny
  - says: impulse bought this at 2am and regret it. pls cancel the order before it ships
    orders: ['68337']
    answers: {item: whole order, quantity: all, reason: changed my mind, condition: not shipped}
    ledger: [{units: {ROWER: 1, TILE: 6}, amount: '440.00'}]
  - says: dont cancel the rower!! just the floor tiles, all 6, garage already has matting
    orders: ['68337']
    answers: {item: just the tiles, quantity: all 6, reason: dont need them, condition: not here yet}
    ledger: [{units: {TILE: 6}, amount: '66.00'}]
  - says: remeasured and i only need 4 tiles can you cancel 2 of them
    orders: ['68337']
    answers: {item: floor tiles, quantity: cancel 2, reason: ordered too many, condition: not delivered yet}
    ledger: [{units: {TILE: 2}, amount: '22.00'}]
  - says: need to cancel the rowing machiene wife says no. ill still take the tiles
    orders: ['68337']
    answers: {item: rowing machine, quantity: '1', reason: changed our minds, condition: hasnt shipped, confirmation: how long does the money take to come back}
    ledger: [{units: {ROWER: 1}, amount: '374.00'}]
  - says: hosepipe is way longer than we need for our tiny yard, box never opened, would like to return
    orders: ['68401']
    answers: {item: the hose, quantity: '1', reason: too long, condition: never opened}
    ledger: [{units: {HOSE: 1}, amount: '52.00'}]
  - says: im left handed and the pruners feel wrong. took them off the card havent cut anything. refund please
    orders: ['68401']
    answers: {item: secateurs, quantity: '1', reason: dont suit my hand, condition: opened not used}
    ledger: [{units: {SECATEURS: 1}, amount: '23.80'}]
  - says: no outside tap at the new place 🤦 so hose and the nozzle thing both going back, unopened
    orders: ['68401']
    answers: {item: hose and spray gun, quantity: 1 of each, reason: cant use them, condition: unopened}
    ledger: [{units: {HOSE: 1, SPRAY: 1}, amount: '69.00'}]
  - says: used 2 of the seed trays the other 3 are still sealed and i dont need them can i return the 3
    orders: ['68401']
    answers: {item: seed trays, quantity: '3', reason: dont need them, condition: those 3 are sealed}
    ledger: [{units: {TRAY: 3}, amount: '12.00'}]
  - says: spray gun leaks evrywhere from the handle first time using it. want refund
    orders: ['68401']
    answers: {item: spray gun, quantity: '1', reason: it leaks its faulty, condition: used once}
    ends: hand-off
  - says: HELLO I WOULD LIKE TO RETURN THE SECATURS MY SON BOUGHT ME SOME THANK YOU
    orders: ['68401']
    guest: true
    answers: {order: ORDER 68401, email: ada@example.com, item: THE SECATEURS, quantity: ONE, reason: I DO NOT NEED THEM, condition: I HAVE NOT OPENED THEM}
    ledger: [{units: {SECATEURS: 1}, amount: '28.00'}]
  - says: i need to send something back
    orders: ['68401']
    answers: {item: the sprayer attachment, quantity: '1', reason: neighbour gave me one, condition: opened it but not used}
    ledger: [{units: {SPRAY: 1}, amount: '14.45'}]
  - says: the 2 big green pots clash with the fence, could see thru the wrap so havent opened them. returning both
    orders: ['68415']
    answers: {item: green glazed pots, quantity: both, reason: dont like the colour, condition: unopened}
    ledger: [{units: {POTG: 2}, amount: '70.00'}]
  - says: four of the terracota pots are surplus, still wrapped up, refund pls
    orders: ['68415']
    answers: {item: terracotta, quantity: four, reason: dont need that many, condition: still wrapped}
    ledger: [{units: {POTT: 4}, amount: '32.00'}]
  - says: birdbath looks daft on our balcony, unpacked it but never put water in. can i get my money back
    orders: ['68415']
    answers: {item: bird bath, quantity: '1', reason: dont like how it looks, condition: unpacked not used}
    ledger: [{units: {BIRDBATH: 1}, amount: '54.40'}]
  - says: garden party is off so returning 3 lanterns, actually no all 4. none opened
    orders: ['68415']
    answers: {item: lanterns, quantity: all 4, reason: dont need them now, condition: none opened}
    ledger: [{units: {LANTERN: 4}, amount: '48.00'}]
  - says: wud like to return some pots
    orders: ['68415']
    answers: {item: the little ones not the green, quantity: all six, reason: too small for my plants, condition: not opened}
    ledger: [{units: {POTT: 6}, amount: '48.00'}]
  - says: one of the glazed pots came in about 5 pieces. other ones fine. refund for the smashed one pls
    orders: ['68415']
    answers: {item: glazed pot, quantity: '1', reason: arrived smashed, condition: opened the box and it was broken}
    ends: hand-off
  - says: refund everything thats not a pot pls, changed my mind, still sealed
    orders: ['68415']
    answers: {item: lanterns and bird bath, quantity: 4 lanterns and the bird bath, reason: changed my mind, condition: sealed}
    ledger: [{units: {LANTERN: 4, BIRDBATH: 1}, amount: '112.00'}]
  - says: ended up paying a guy to do the hedge so the hedge cutter never came out the box, still sealed. can i stil return it
    orders: ['68422']
    answers: {item: hedge trimmer, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {TRIMMER: 1}, amount: '115.00'}]
  - says: trimmer too heavy for my wrists. opened, not used. return pls
    orders: ['68422']
    answers: {item: trimmer, quantity: '1', reason: too heavy, condition: opened not used, confirmation: whats the 23 taken off for}
    ledger: [{units: {TRIMMER: 1}, amount: '92.00'}]
  - says: didnt get the allotment in the end so shovel and fork can go back, packaging not opened
    orders: ['68422']
    answers: {item: spade and fork, quantity: one of each, reason: dont need them now, condition: not opened}
    ledger: [{units: {SPADE: 1, FORK: 1}, amount: '68.00'}]
  - says: finished digging the pond so dont need the spade anymore can i return it, bit muddy but fine
    orders: ['68422']
    answers: {item: spade, quantity: '1', reason: dont need it anymore, condition: used}
    ends: deny
  - says: knee cushion thing unopened dont want it refund thanks
    orders: ['68422']
    answers: {item: kneeling pad, quantity: '1', reason: dont want it, condition: unopened, confirmation: yep go for it}
    ledger: [{units: {KNEELER: 1}, amount: '14.00'}]
  - says: nearly 2 weeks and still no sign of my order, nothing on the tracking. just refund me
    orders: ['68439']
    answers: {item: all of it, quantity: everything, reason: it never arrived, condition: i never got it}
    ends: hand-off
  - says: watering can came but the wheel barrow never did?? want my money back for that. 68439
    orders: ['68439']
    guest: true
    answers: {order: '68439', email: ada@example.com, item: wheelbarrow, quantity: '1', reason: never turned up, condition: dont have it}
    ends: hand-off
  - says: keeping the spade n the kneeler, other two can go back never opened them dont need them
    orders: ['68422']
    answers: {item: trimmer and the fork, quantity: 1 each, reason: dont need them, condition: never opened}
    ledger: [{units: {TRIMMER: 1, FORK: 1}, amount: '150.00'}]
  - says: fork handles too short for me im 6ft4. unwrapped it, hasnt touched soil. refund pls
    orders: ['68422']
    answers: {item: the fork, quantity: '1', reason: too short, condition: unwrapped not used}
    ledger: [{units: {FORK: 1}, amount: '29.75'}]
  - says: 2 lanterns + 1 green pot going back thx, ordered more than i had space for, not opend
    orders: ['68415']
    answers: {item: lanterns and a green pot, quantity: 2 lanterns 1 pot, reason: no space, condition: not opened}
    ledger: [{units: {POTG: 1, LANTERN: 2}, amount: '59.00'}]
  - says: thinking of returning the hose its unopened we dont really need it
    orders: ['68401']
    answers: {item: hose, quantity: '1', reason: dont really need it, condition: unopened, confirmation: hmm no actually heatwave coming im keeping it}
    ends: dropped
  - says: derm told me to stay off vit c so the serum has to go back, cellophane still on
    orders: ['98104']
    answers: {item: the serum, quantity: '1', reason: been told not to use it so dont need it, condition: still sealed}
    ledger: [{units: {SERUM: 1}, amount: '34.00'}]
  - says: heyy used 2 of the masks n theyre not really for me, can i get a refund on the 4 i havnt opened
    orders: ['98104']
    answers: {item: face masks, quantity: the 4 left, reason: just not for me, condition: those 4 are sealed}
    ledger: [{units: {MASK: 4}, amount: '16.00'}]
  - says: can i retun the face wash
    orders: ['98104']
    answers: {item: the foaming one, quantity: only got the one, reason: forgot i had 2 in the cupboard already, condition: not been opened}
    ledger: [{units: {CLEANSER: 1}, amount: '16.00'}]
  - says: serum leaked all thru the box, bottle was cracked when it got here. want my money back
    orders: ['98104']
    answers: {item: serum, quantity: '1', reason: arrived cracked, condition: cracked and half empty never used it}
    ends: hand-off
  - says: my daughter ordered this on my card without asking!! refund the entire thing please nothing has been opened
    orders: ['98104']
    answers: {item: all of it, quantity: everything, reason: we dont want it, condition: all sealed}
    ledger: [{units: {SERUM: 1, CLEANSER: 1, MASK: 6}, amount: '74.00'}]
  - says: used the cleanser a few times n cant stand the smell refund pls
    orders: ['98104']
    answers: {item: cleanser, quantity: '1', reason: dont like the smell, condition: used it 3 or 4 times}
    ends: deny
  - says: masks im keeping, other two things id like to return. both sealed just overspent
    orders: ['98104']
    answers: {item: serum n cleanser, quantity: 1 of each, reason: overspent, condition: sealed}
    ledger: [{units: {SERUM: 1, CLEANSER: 1}, amount: '50.00'}]
  - says: hairdryer is sooo heavy. only lifted it out of the box didnt even switch it on. can i send bk
    orders: ['98117']
    answers: {item: hairdryer, quantity: '1', reason: too heavy for me, condition: opened but not used}
    ledger: [{units: {DRYER: 1}, amount: '71.20'}]
  - says: got a perm lol so wont be needing the flat iron. box unopened. refund?
    orders: ['98117']
    answers: {item: the straightners, quantity: '1', reason: dont need it anymore, condition: unopened}
    ledger: [{units: {STRAIGHTENER: 1}, amount: '64.00'}]
  - says: straightners wont heat up at all light comes on and nothing. refund please
    orders: ['98117']
    answers: {item: straighteners, quantity: '1', reason: they dont work, condition: plugged in once}
    ends: hand-off
  - says: want to return dryer + straightener, bf had already bought me both. neithers been opened
    orders: ['98117']
    answers: {item: dryer and straightener, quantity: one of each, reason: already have them, condition: unopened, confirmation: who pays the postage}
    ledger: [{units: {DRYER: 1, STRAIGHTENER: 1}, amount: '153.00'}]
  - says: no account sorry. its 98117, hairbrush and the clips, dont want them, still in there packets
    orders: ['98117']
    guest: true
    answers: {item: brush and clips, quantity: the brush and all 4 clips, reason: dont want them, condition: unopened, order: '98117', email: ada@example.com}
    ledger: [{units: {BRUSH: 1, CLIP: 4}, amount: '28.00'}]
  - says: id like to return the blow dryer its unopened i changed my mind
    orders: ['98117']
    answers: {item: dryer, quantity: '1', reason: changed my mind, condition: unopened, confirmation: oh wait sorry i did open the box to have a look. not used tho}
    ledger: [{units: {DRYER: 1}, amount: '71.20'}]
  - says: dropped the dryer on the bathroom tiles my own fault and the back snapped off, any chance of a refund
    orders: ['98117']
    answers: {item: dryer, quantity: '1', reason: i dropped it and broke it, condition: used}
    ends: deny
  - says: luv the red lippy but the nude is gonna wash me out, seal still on it can i return that one
    orders: ['98123']
    answers: {item: nude lipstick, quantity: '1', reason: shade doesnt suit me, condition: sealed}
    ledger: [{units: {LIPNUDE: 1}, amount: '21.00'}]
  - says: foundaton too dark for me. opened one to check but the 2nd is sealed, just want to return the sealed one
    orders: ['98123']
    answers: {item: foundation, quantity: just 1, reason: too dark for me, condition: that ones sealed}
    ledger: [{units: {FOUNDATION: 1}, amount: '27.00'}]
  - says: eyeshadows arent my colours never opened it can i have a refund x
    orders: ['98123']
    answers: {item: the palette, quantity: '1', reason: not my colours, condition: never opened}
    ends: deny
  - says: both lipsticks back pls havent touched them still sealed dont wear matte anymore
    orders: ['98123']
    answers: {item: both lipsticks, quantity: both, reason: gone off matte, condition: sealed}
    ledger: [{units: {LIPRED: 1, LIPNUDE: 1}, amount: '40.00'}]
  - says: hi need refund on lipstick
    orders: ['98123']
    answers: {item: the red, quantity: '1', reason: bit too bright for me, condition: took it out the box but never put it on}
    ledger: [{units: {LIPRED: 1}, amount: '16.15'}]
  - says: returning the pallete and both foundations, all unopened, changed my mind sorry
    orders: ['98123']
    answers: {item: palette and foundations, quantity: 1 palette 2 foundations, reason: changed my mind, condition: all unopened}
    ledger: [{units: {FOUNDATION: 2}, amount: '54.00'}]
  - says: omg ordered this half asleep last nite pls cancel all of it
    orders: ['98138']
    answers: {item: all of it, quantity: everything, reason: ordered by mistake, condition: it hasnt been sent}
    ledger: [{units: {PERFUME: 1, CREAM: 3}, amount: '126.00'}]
  - says: if its not gone out yet can u cancel the perfume, smelt it in a shop today n nope. still want the creams
    orders: ['98138']
    answers: {item: just the perfume, quantity: '1', reason: dont like the scent, condition: not had it yet}
    ledger: [{units: {PERFUME: 1}, amount: '81.90'}]
  - says: i put 3 hand creams and only wanted 1, cancel 2 of them pls
    orders: ['98138']
    answers: {item: hand cream, quantity: '2', reason: ordered too many, condition: not shipped}
    ledger: [{units: {CREAM: 2}, amount: '29.40'}]
  - says: need to cancel my order bit skint this month
    orders: ['98138']
    answers: {item: whole thing, quantity: all, reason: cant afford it, condition: not arrived, confirmation: ugh no dont cancel it actually its mums birthday present}
    ends: dropped
  - says: ada@example.com 98138 please cancell the handcreams only
    orders: ['98138']
    guest: true
    answers: {item: hand creams, quantity: all three, reason: dont need them, condition: not dispatched yet, order: '98138', email: ada@example.com}
    ledger: [{units: {CREAM: 3}, amount: '44.10'}]
  - says: forgot my new phone doesnt take lightning duh. both those cables still sealed can i get refunded
    orders: ['98205']
    answers: {item: lightning cables, quantity: both, reason: dont need them, condition: sealed}
    ledger: [{units: {LIGHTNING: 2}, amount: '18.00'}]
  - says: dont need 3 usbc leads, 1 can go back its unopend
    orders: ['98205']
    answers: {item: usb c, quantity: just one, reason: got too many, condition: unopened}
    ledger: [{units: {USBC: 1}, amount: '12.00'}]
  - says: the charging brick is too chunky for behind my desk. opened, not plugged in. return pls
    orders: ['98205']
    answers: {item: wall charger, quantity: '1', reason: too big, condition: opened never used}
    ledger: [{units: {CHARGER: 1}, amount: '32.00'}]
  - says: refund all the cables keep the charger. none opened found a drawer full of them
    orders: ['98205']
    answers: {item: both kinds of cable, quantity: all 5 so 3 usb c and 2 lightning, reason: already have loads, condition: none opened}
    ledger: [{units: {USBC: 3, LIGHTNING: 2}, amount: '54.00'}]
  - says: wanna return some cables
    orders: ['98205']
    answers: {item: the 2m braided ones, quantity: two of em, reason: too long, condition: still sealed}
    ledger: [{units: {USBC: 2}, amount: '24.00'}]
  - says: i paid for a 65w charger and youve sent a 20w one?? refund it
    orders: ['98205']
    answers: {item: charger, quantity: '1', reason: you sent the wrong one, condition: opened not used}
    ends: hand-off
  - says: sealed not needed 2x usb-c 1x lightning refund ty
    orders: ['98205']
    answers: {item: usb-c and lightning, quantity: 2 usb-c 1 lightning, reason: not needed, condition: sealed}
    ledger: [{units: {USBC: 2, LIGHTNING: 1}, amount: '33.00'}]
  - says: keybaord is smaller than i expected no numpad. unboxed it thats it. how do i get a refund
    orders: ['68212']
    answers: {item: keyboard, quantity: '1', reason: too small for me, condition: opened but not used, confirmation: whats the 19 dollars off for}
    ledger: [{units: {KEYBOARD: 1}, amount: '75.99'}]
  - says: work ended up giving me a mouse so i dont need this one its not faulty or anything, never opened. return pls
    orders: ['68212']
    answers: {item: mouse, quantity: '1', reason: dont need it, condition: never opened}
    ledger: [{units: {MOUSE: 1}, amount: '45.00'}]
  - says: big felt pad thing hangs off the edge of my desk, unrolled it once to check. refund?
    orders: ['68212']
    answers: {item: the desk mat, quantity: '1', reason: too big, condition: opened not used}
    ledger: [{units: {MAT: 1}, amount: '18.70'}]
  - says: been typing on the keyboard all week and its too clacky for my housemates can i send it back
    orders: ['68212']
    answers: {item: keyboard, quantity: '1', reason: too loud for us, condition: used for a week}
    ends: deny
  - says: sending back evrything but the mat. going back to the office so no need. boxes sealed
    orders: ['68212']
    answers: {item: keyboard and mouse, quantity: 1 each, reason: no need for them, condition: sealed}
    ledger: [{units: {KEYBOARD: 1, MOUSE: 1}, amount: '139.99'}]
  - says: tracking says delivered last week but ive had nothing, asked the neighbours too. want a refund
    orders: ['68212']
    answers: {item: the whole order, quantity: all of it, reason: it never came, condition: i dont have it}
    ends: hand-off
  - says: return mouse and keyboard pls changed my mind. mouse i opened but didnt use, keyboard still shrinkwrapped
    orders: ['68212']
    answers: {item: mouse and keyboard, quantity: one of each, reason: changed my mind, condition: mouse opened keyboard sealed}
    ledger: [{units: {KEYBOARD: 1, MOUSE: 1}, amount: '130.99'}]
  - says: going with the black case so the see thru one can go back, not opened
    orders: ['68229']
    answers: {item: clear case, quantity: '1', reason: only need one case, condition: not opened}
    ledger: [{units: {CASECLEAR: 1}, amount: '16.20'}]
  - says: got the screen protector on first try so the 2 spares can go back, there sealed
    orders: ['68229']
    answers: {item: screen protectors, quantity: '2', reason: dont need the spares, condition: sealed}
    ledger: [{units: {PROTECTOR: 2}, amount: '14.40'}]
  - says: earphones refund pls seen them cheaper. havent broke the seal
    orders: ['68229']
    answers: {item: the earbuds, quantity: '1', reason: found them cheaper, condition: sealed, confirmation: is that less cos i used a code}
    ledger: [{units: {EARBUDS: 1}, amount: '66.60'}]
  - says: left bud has no sound straight out the box. not happy. money back
    orders: ['68229']
    answers: {item: earbuds, quantity: '1', reason: left one doesnt work, condition: opened and tested}
    ends: hand-off
  - says: picked the wrong phone model my bad, neither case fits. opened both to try. can i return them
    orders: ['68229']
    answers: {item: both cases, quantity: both, reason: they dont fit my phone, condition: opened just to try}
    ledger: [{units: {CASEBLACK: 1, CASECLEAR: 1}, amount: '32.13'}]
  - says: refund the clear case unopened dont want it
    orders: ['68229']
    answers: {item: clear case, quantity: '1', reason: dont want it, condition: unopened, confirmation: sry meant the black one not the clear}
    ledger: [{units: {CASEBLACK: 1}, amount: '21.60'}]
  - says: bought as a guest, how do i return stuff
    orders: ['68229']
    guest: true
    answers: {item: the glass protectors, quantity: all of them, reason: phone came with one on, condition: unopened, order: its 68229, email: ada@example.com}
    then: [ok i want to return the glass protectors]
    ledger: [{units: {PROTECTOR: 3}, amount: '21.60'}]
  - says: laptop riser has sat in its box since may never got round to opening it, can i still get a refund
    orders: ['68236']
    answers: {item: laptop stand, quantity: '1', reason: dont need it, condition: unopened}
    ends: deny
  - says: powerbank stopped holding charge after like 5 weeks, dead now. refund pls
    orders: ['68236']
    answers: {item: power bank, quantity: '1', reason: its faulty, condition: used}
    ends: hand-off
  - says: was away for work n only just seen this parcel, dont want either thing now both sealed pls refund
    orders: ['68236']
    answers: {item: both, quantity: both, reason: dont want them now, condition: sealed}
    ends: deny
  - says: white shirt wont button at the neck, blue is spot on. only tried it on. return the white pls
    orders: ['68301']
    answers: {item: white shirt, quantity: '1', reason: too small, condition: just tried on}
    ledger: [{units: {SHIRTWHITE: 1}, amount: '35.70'}]
  - says: ended up with 2 lots of chinos cos i double clicked. one pair going back still in the sealed bag
    orders: ['68301']
    answers: {item: chinos, quantity: one pair, reason: ordered twice by accident, condition: sealed}
    ledger: [{units: {CHINOS: 1}, amount: '55.00'}]
  - says: alright mate need to send a shirt back
    orders: ['68301']
    answers: {item: the large, quantity: just the one, reason: bit baggy on me, condition: had it on for a min to try thats all}
    ledger: [{units: {SHIRTBLUE: 1}, amount: '39.10'}]
  - says: new job turns out its casual dress so shirts and tie not needed, all unopened, refund those pls
    orders: ['68301']
    answers: {item: both shirts and the tie, quantity: 1 of each, reason: not needed, condition: unopened}
    ledger: [{units: {SHIRTWHITE: 1, SHIRTBLUE: 1, TIE: 1}, amount: '113.00'}]
  - says: trousers are way to tight on the thigh tried both pairs on. refund
    orders: ['68301']
    answers: {item: the chinos, quantity: both pairs, reason: too tight, condition: tried on not worn}
    ledger: [{units: {CHINOS: 2}, amount: '93.50'}]
  - says: wore the tie to a wedding sat and wont need it again can i return it
    orders: ['68301']
    answers: {item: tie, quantity: '1', reason: dont need it again, condition: worn for the day}
    ends: deny
  - says: return the blue shirt pls not opened dont like the shade
    orders: ['68301']
    answers: {item: blue shirt, quantity: '1', reason: dont like the shade, condition: not opened, confirmation: oh and add the tie too thats unopened aswell dont want it}
    ledger: [{units: {SHIRTBLUE: 1, TIE: 1}, amount: '71.00'}]
  - says: none of it is me tbh. havent opened any of the bags. full refund pls order no 68301
    orders: ['68301']
    guest: true
    answers: {item: everything, quantity: all of it, reason: not my style, condition: unopened, order: '68301', email: its ada@example.com}
    ledger: [{units: {SHIRTWHITE: 1, SHIRTBLUE: 1, CHINOS: 2, TIE: 1}, amount: '223.00'}]
  - says: coat drowns me sleeves past my knuckles. tried on in the hall tags still on. want to return
    orders: ['68315']
    answers: {item: the coat, quantity: '1', reason: too big, condition: opened and tried on}
    ledger: [{units: {OVERCOAT: 1}, amount: '187.00'}]
  - says: shoes r half a size small only tried on the carpet not worn outside can i get a refund
    orders: ['68315']
    answers: {item: chelsea boots, quantity: the one pair, reason: too small, condition: only tried on, confirmation: do they have to go back in the original box}
    ledger: [{units: {BOOTS: 1}, amount: '110.50'}]
  - says: scarf was meant as a gift but it turned up after his bday. unopened. refnd please
    orders: ['68315']
    answers: {item: scarf, quantity: '1', reason: came too late, condition: unopened}
    ledger: [{units: {SCARF: 1}, amount: '38.00'}]
  - says: sole is peeling off the left boot after 2 wears thats shocking for 130. refund
    orders: ['68315']
    answers: {item: boots, quantity: '1', reason: sole came away theyre faulty, condition: worn twice}
    ends: hand-off
  - says: dont want to return the coat thats great, its the boots and scarf. never opened either just changed my mind
    orders: ['68315']
    answers: {item: boots and scarf, quantity: 1 each, reason: changed my mind, condition: never opened}
    ledger: [{units: {SCARF: 1, BOOTS: 1}, amount: '168.00'}]
  - says: overcoat bit snug across the back, tried on only, thinking of returning it
    orders: ['68315']
    answers: {item: overcoat, quantity: '1', reason: bit tight, condition: tried on, confirmation: '33 bucks fee?? forget it ill give it to my brother'}
    ends: dropped
  - says: got 5 tees keeping 2 rest can go back still sealed dont need that many
    orders: ['68326']
    answers: {item: t shirts, quantity: '3', reason: dont need that many, condition: sealed}
    ledger: [{units: {TEE: 3}, amount: '45.00'}]
  - says: jeens dont fit
    orders: ['68326']
    answers: {item: jeans, quantity: '1', reason: too tight on the waist, condition: tried them on once}
    then: [i want to send the jeans back for a refund]
    ledger: [{units: {JEANS: 1}, amount: '57.80'}]
  - says: the green zip up isnt my vibe never took it out the plastic refund pls
    orders: ['68326']
    answers: {item: hoody, quantity: '1', reason: dont like it, condition: unopened}
    ledger: [{units: {HOODIE: 1}, amount: '52.00'}]
  - says: belts too long can i send it back only tried it on
    orders: ['68326']
    answers: {item: belt, quantity: '1', reason: too long, condition: tried on}
    ends: deny
  - says: washed the hoodie n wore it a few times but not feeling it. refund?
    orders: ['68326']
    answers: {item: hoodie, quantity: '1', reason: dont like it, condition: worn and washed}
    ends: deny
  - says: return 4 tshirts unopened bought to many
    orders: ['68326']
    answers: {item: tshirts, quantity: '4', reason: bought too many, condition: unopened, confirmation: actually make it 2}
    ledger: [{units: {TEE: 2}, amount: '30.00'}]
  - says: jeans n hoodie both too small tried em on, tshirts are fine. returning the 2 that dont fit
    orders: ['68326']
    answers: {item: jeans and hoodie, quantity: one of each, reason: too small, condition: tried on}
    ledger: [{units: {JEANS: 1, HOODIE: 1}, amount: '102.00'}]
  - says: weddings been postponed pls cancel the whole suit before u post it
    orders: ['68342']
    answers: {item: all 3 pieces, quantity: all, reason: dont need it now, condition: not been sent}
    ledger: [{units: {JACKET: 1, TROUSERS: 1, WAISTCOAT: 1}, amount: '315.00'}]
  - says: can u drop the vest from my order gonna be too hot for a 3 piece
    orders: ['68342']
    answers: {item: the waistcoat, quantity: '1', reason: dont need it, condition: hasnt shipped}
    ledger: [{units: {WAISTCOAT: 1}, amount: '63.00'}]
  - says: only want the jacket now cancel the rest
    orders: ['68342']
    answers: {item: trousers and waistcoat, quantity: 1 of each, reason: changed my mind, condition: not got them yet, confirmation: how long does the refund take}
    ledger: [{units: {TROUSERS: 1, WAISTCOAT: 1}, amount: '147.00'}]
  - says: clicked 34 on the trousers and im a 36, cancle just those ill reorder
    orders: ['68342']
    guest: true
    answers: {item: trousers, quantity: '1', reason: picked the wrong size, condition: not dispatched, order: '#68342', email: ada@example.com}
    ledger: [{units: {TROUSERS: 1}, amount: '84.00'}]
  - says: borrowed my dads drill in the end so the combi can go back, case still sealed. keeping the bits
    orders: ['68407']
    answers: {item: the cordless drill, quantity: '1', reason: dont need it, condition: sealed}
    ledger: [{units: {DRILL: 1}, amount: '119.00'}]
  - says: drill bits are for brick and i needed wood ones, my mistake. pack not opened. refund pls
    orders: ['68407']
    answers: {item: the bit set, quantity: the one set, reason: ordered the wrong type myself, condition: not opened}
    ledger: [{units: {BITS: 1}, amount: '24.00'}]
  - says: one battery is plenty can i return the other its still in the blister pack
    orders: ['68407']
    answers: {item: battery, quantity: '1', reason: only need one, condition: unopened}
    ledger: [{units: {BATTERY: 1}, amount: '39.00'}]
  - says: batterys dont fit my other tools like i hoped. opened both never charged them. want to return
    orders: ['68407']
    answers: {item: the batteries, quantity: both, reason: dont fit my tools, condition: opened not used}
    ledger: [{units: {BATTERY: 2}, amount: '62.40'}]
  - says: drill started smoking on the second hole!!! i want a refund
    orders: ['68407']
    answers: {item: the combi drill, quantity: '1', reason: its faulty it smoked, condition: used once}
    ends: hand-off
  - says: shelves are up so im done with the drill, works fine, can i get my money back on it
    orders: ['68407']
    answers: {item: the cordless drill, quantity: '1', reason: dont need it anymore, condition: used for one job}
    ends: deny
  - says: GOT A HANDYMAN IN INSTEAD RETURNING THE LOT ALL STILL SEALED
    orders: ['68407']
    answers: {item: EVERYTHING, quantity: ALL OF IT, reason: DONT NEED IT, condition: SEALED}
    ledger: [{units: {DRILL: 1, BITS: 1, BATTERY: 2}, amount: '221.00'}]
  - says: room only took 2 tins so got 2 left over lids never been off, can i return em
    orders: ['68419']
    answers: {item: the paint, quantity: 2 tins, reason: left over, condition: unopened}
    ledger: [{units: {PAINT: 2}, amount: '64.00'}]
  - says: wife has decided against grey. all the paint going back unopened. keeping roller n tape
    orders: ['68419']
    answers: {item: paint, quantity: all 4, reason: changed our mind on the colour, condition: unopened, confirmation: can a courier collect it its heavy}
    ledger: [{units: {PAINT: 4}, amount: '128.00'}]
  - says: 3 rolls of masking tape and 1 can of paint spare not opened refund pls
    orders: ['68419']
    answers: {item: tape and paint, quantity: 3 tape 1 paint, reason: didnt need them, condition: not opened}
    ledger: [{units: {PAINT: 1, TAPE: 3}, amount: '42.50'}]
  - says: can the rollar set go back
    orders: ['68419']
    answers: {item: roller and tray, quantity: '1', reason: decorator brought his own, condition: wrappers off but its never seen paint}
    ledger: [{units: {ROLLER: 1}, amount: '11.90'}]
  - says: one of the paint tins came dented and burst open emulsion everywhere, need a refund for that one
    orders: ['68419']
    answers: {item: paint, quantity: '1', reason: damaged in the post, condition: burst when it arrived}
    ends: hand-off
  - says: hi have some tape left over id like to return, didnt make an account
    orders: ['68419']
    guest: true
    answers: {item: masking tape, quantity: four rolls, reason: bought more than i needed, condition: still wrapped, order: order 68419, email: ada@example.com}
    ledger: [{units: {TAPE: 4}, amount: '14.00'}]
  - says: return 1 tin of paint sealed didnt need it
    orders: ['68419']
    answers: {item: paint, quantity: '1', reason: didnt need it, condition: sealed, confirmation: hmm on second thoughts ill hang on to it for touch ups}
    ends: dropped
  - says: handles are 128mm and my holes are 96 so none of them fit. all 10 still in sealed bags. return pls
    orders: ['68424']
    answers: {item: handles, quantity: all 10, reason: dont fit, condition: sealed}
    ledger: [{units: {HANDLE: 10}, amount: '65.00'}]
  - says: miscounted the doors, need to send back 2 handles and 4 hinges unopened
    orders: ['68424']
    answers: {item: handles and hinges, quantity: 2 handles 4 hinges, reason: ordered too many, condition: unopened}
    ledger: [{units: {HANDLE: 2, HINGE: 4}, amount: '29.00'}]
  - says: sander refund. opened box not used. doors came pre finished so no need
    orders: ['68424']
    answers: {item: sander, quantity: '1', reason: no need for it, condition: opened not used, confirmation: [why the deduction, ok fine go ahead]}
    ledger: [{units: {SANDER: 1}, amount: '49.30'}]
  - says: want to return 5 hinges sorry 6 just recounted, packets not opened, surplus
    orders: ['68424']
    answers: {item: hinges, quantity: '6', reason: had too many, condition: not opened}
    ledger: [{units: {HINGE: 6}, amount: '24.00'}]
  - says: apart from the handles and hinges i dont need any of it, never opened, pls refund
    orders: ['68424']
    answers: {item: the level and the sander, quantity: one of each, reason: dont need them, condition: never opened}
    ledger: [{units: {LEVEL: 1, SANDER: 1}, amount: '79.00'}]
  - says: stop order 68433 pls dont send it neighbours lending me his stuff
    orders: ['68433']
    answers: {item: the lot, quantity: all, reason: dont need it, condition: not sent yet}
    ledger: [{units: {LADDER: 1, SAWHORSE: 2}, amount: '220.00'}]
  - says: cancel the saw horses but NOT the ladder
    orders: ['68433']
    answers: {item: saw horses, quantity: both, reason: built my own, condition: not arrived yet}
    ledger: [{units: {SAWHORSE: 2}, amount: '99.00'}]
  - says: just realised the ladder wont reach the gutters, hasnt shipped yet has it? pls cancel that one
    orders: ['68433']
    answers: {item: ladder, quantity: '1', reason: too short, condition: havent got it, confirmation: will the sawhorses still come}
    ledger: [{units: {LADDER: 1}, amount: '121.00'}]
  - says: do i rly need two sawhorses.. no. cancel one pls
    orders: ['68433']
    answers: {item: sawhorse, quantity: one, reason: only need one, condition: not shipped}
    ledger: [{units: {SAWHORSE: 1}, amount: '49.50'}]
  - says: got a couple bits to send back
    orders: ['68424']
    answers: {item: spirit lvl and one handle, quantity: 1 of each, reason: ended up not needing them, condition: both unopened}
    ledger: [{units: {HANDLE: 1, LEVEL: 1}, amount: '27.50'}]
  - says: hi the hoody from a couple wks back, never opened it n dont want it, can i return. dunno the order no
    orders: ['68301', '68326']
    answers: {item: the hoodie, quantity: '1', reason: dont want it, condition: never opened, order: found it 68326}
    ledger: [{units: {HOODIE: 1}, amount: '52.00'}]
  - says: want to return the wall plug from my cables order its sealed, laptop came with one
    orders: ['98205', '68212']
    answers: {item: the 65w charger, quantity: '1', reason: dont need it, condition: sealed, order: '98205'}
    ledger: [{units: {CHARGER: 1}, amount: '40.00'}]
  - says: got given a moniter at the baby shower so dont need this one, cellophane still on. can i get refunded
    orders: ['71104']
    answers: {item: the baby moniter, quantity: '1', reason: got gifted one, condition: cellophane still on, order: '71104'}
    ledger: [{units: {MONITOR: 1}, amount: '115.00'}]
  - says: typing one handed sry. carrier too big on me tried it on once without baby want to return
    orders: ['71104']
    answers: {item: carrier, quantity: just 1, reason: too big on me, condition: tried on once thats it, order: '71104'}
    ledger: [{units: {CARRIER: 1}, amount: '66.30'}]
  - says: we are drowning in muslins lol can i send 4 back, not been opened
    orders: ['71104']
    answers: {item: muslins, quantity: 4 of them, reason: have too many, condition: not been opened, order: '71104'}
    ledger: [{units: {MUSLIN: 4}, amount: '18.00'}]
  - says: hi need to do a retrun
    orders: ['71104']
    answers: {item: the camera thing for watching the baby, quantity: one, reason: flats so small we dont need it, condition: opened the box but never set it up, order: '71104'}
    ledger: [{units: {MONITOR: 1}, amount: '92.00'}]
  - says: monitor screen goes black after 5 mins even on charge. useless. want my money back
    orders: ['71104']
    answers: {item: monitor, quantity: '1', reason: screen keeps dying its faulty, condition: used 2 nights, order: '71104'}
    ends: hand-off
  - says: sending back evrything bar the muslins, sister is lending me hers. none of its opened
    orders: ['71104']
    answers: {item: monitor and carrier, quantity: 1 of each, reason: borrowing my sisters, condition: none opened, order: '71104'}
    ledger: [{units: {MONITOR: 1, CARRIER: 1}, amount: '193.00'}]
  - says: worn the sling most days since it came but hubby wants a diffrent style can we get a refund
    orders: ['71104']
    answers: {item: the baby carrier, quantity: '1', reason: want a diffrent style, condition: used it most days, order: '71104'}
    ends: deny
  - says: refund on the video monitor pls, opened not used, changed our minds
    orders: ['71104']
    answers: {item: monitor, quantity: '1', reason: changed our minds, condition: opened not used, order: '71104', confirmation: '23 dollars off?? no forget it we''ll keep it'}
    ends: dropped
  - says: shes already outgrown the 0-6 sleeping bag!! never even came out the packet. return pls
    orders: ['71118']
    answers: {item: the 0-6m one, quantity: '1', reason: too small, condition: still in packet, order: '71118'}
    ledger: [{units: {SLEEPC: 1}, amount: '29.00'}]
  - says: bought 4 bottles he wont take them. 3 are still sealed can i get money back for those 3
    orders: ['71118']
    answers: {item: bottles, quantity: the 3 sealed ones, reason: dont need them he wont take a bottle, condition: those 3 are sealed, order: '71118'}
    ledger: [{units: {BOTTLE: 3}, amount: '25.50'}]
  - says: want to return a sleep bag
    orders: ['71118']
    answers: {item: the one thats not clouds, quantity: '1', reason: dont love the print, condition: unwrapped it but she hasnt slept in it, order: '71118'}
    ledger: [{units: {SLEEPS: 1}, amount: '28.90'}]
  - says: girafe teether unopened, nana bought the same one, refund plz
    orders: ['71118']
    answers: {item: teether, quantity: '1', reason: already have one, condition: unopened, order: '71118'}
    ends: deny
  - says: ordr 71118 both sleepin bags going back too warm for them now. sealed
    orders: ['71118']
    guest: true
    answers: {item: both sleeping bags, quantity: both, reason: dont need them in this weather, condition: sealed, order: '71118', email: its ada@example.com}
    ledger: [{units: {SLEEPC: 1, SLEEPS: 1}, amount: '63.00'}]
  - says: can i return 2 bottles n the safari bag all unopend just overbought
    orders: ['71118']
    answers: {item: bottles and safari sleeping bag, quantity: 2 bottles 1 bag, reason: overbought, condition: unopend, order: '71118', confirmation: do they have to go in the same box}
    ledger: [{units: {SLEEPS: 1, BOTTLE: 2}, amount: '51.00'}]
  - says: pls cancel the whole order inlaws have surprised us with a cot
    orders: ['71126']
    answers: {item: all of it, quantity: everything, reason: been given one, condition: not arrived, order: '71126'}
    ledger: [{units: {COT: 1, MATTRESS: 1, SHEET: 3}, amount: '378.00'}]
  - says: still want the cot and sheets but can u cancel the matress, found one we like better
    orders: ['71126']
    answers: {item: just the matress, quantity: '1', reason: found a better one, condition: hasnt shipped, order: '71126'}
    ledger: [{units: {MATTRESS: 1}, amount: '88.20'}]
  - says: baby brain ordered 3 sheets i only need 1. cancel 2 before its sent pls
    orders: ['71126']
    answers: {item: sheets, quantity: cancel 2, reason: ordered too many, condition: not sent yet, order: '71126'}
    ledger: [{units: {SHEET: 2}, amount: '25.20'}]
  - says: cancel cot bed
    orders: ['71126']
    answers: {item: the cot bed only, quantity: '1', reason: wont fit in our room, condition: dont have it yet, order: '71126', confirmation: will the rest still come as normal}
    ledger: [{units: {COT: 1}, amount: '252.00'}]
  - says: stair gates are too narrow for our hallway, both still taped shut, how do i get a refund
    orders: ['71143']
    answers: {item: stair gates, quantity: both, reason: too narrow, condition: never opened, order: '71143'}
    ledger: [{units: {GATE: 2}, amount: '63.00'}]
  - says: high chair doesnt fit under the table. took it out the box, baby never sat in it. returning
    orders: ['71143']
    answers: {item: high chair, quantity: '1', reason: doesnt fit under table, condition: opened never used, order: '71143'}
    ledger: [{units: {HIGHCHAIR: 1}, amount: '53.55'}]
  - says: dont need the bibs pls refund
    orders: ['71143']
    answers: {item: bibs, quantity: all four, reason: dont need them, condition: still in the wrappers, order: '71143'}
    ledger: [{units: {BIB: 4}, amount: '18.00'}]
  - says: i want to send back the gates. well just the one actually we only need it at the top. unopened
    orders: ['71143']
    answers: {item: gate, quantity: just the one, reason: only need one, condition: unopened, order: '71143'}
    ledger: [{units: {GATE: 1}, amount: '31.50'}]
  - says: highchair turned up with the tray cracked in half box was all squashed
    orders: ['71143']
    answers: {item: highchair, quantity: '1', reason: arrived cracked, condition: just opened it and saw, order: '71143'}
    ends: hand-off
  - says: hiya the bibs from my order, 2 of them id like to return not opened got too many
    orders: ['71143', '71104']
    answers: {item: the silicone bibs, quantity: '2', reason: got too many, condition: not opened, order: the one with the highchair 71143}
    ledger: [{units: {BIB: 2}, amount: '9.00'}]
  - says: whole lot needs to come back were moving abroad, nothing opend
    orders: ['71143']
    guest: true
    answers: {item: whole lot, quantity: all, reason: moving so dont need it, condition: nothing opend, order: '71143', email: ada@example.com}
    ledger: [{units: {HIGHCHAIR: 1, GATE: 2, BIB: 4}, amount: '144.00'}]
  - says: new motor has a camera built in so dashcam not needed. still shrinkwrapped. refund cheers
    orders: ['71207']
    answers: {item: dashcam, quantity: '1', reason: not needed, condition: shrinkwrapped, order: '71207'}
    ledger: [{units: {DASHCAM: 1}, amount: '89.99'}]
  - says: mats dont fit my golf. unpacked them held them up to the footwell thats all. want a refund
    orders: ['71207']
    answers: {item: the mats, quantity: the one set, reason: dont fit, condition: unpacked not used, order: '71207'}
    ledger: [{units: {MATS: 1}, amount: '35.70'}]
  - says: one of the phone holders can go back wife didnt want hers. sealed
    orders: ['71207']
    answers: {item: phone holder, quantity: one, reason: wife didnt want it, condition: sealed, order: '71207'}
    ledger: [{units: {MOUNT: 1}, amount: '16.00'}]
  - says: opend the dash cam saw all the wiring and cba. never fitted. money back pls
    orders: ['71207']
    answers: {item: dash cam, quantity: '1', reason: changed my mind, condition: opend never fitted, order: '71207', confirmation: whats the 18 for}
    ledger: [{units: {DASHCAM: 1}, amount: '71.99'}]
  - says: not the cam, the other stuff. returning it all unopened dont need it
    orders: ['71207']
    answers: {item: mounts and mats, quantity: both mounts and the mats, reason: dont need it, condition: unopened, order: '71207'}
    ledger: [{units: {MOUNT: 2, MATS: 1}, amount: '74.00'}]
  - says: u sent carpet mats i ordered RUBBER. refund
    orders: ['71207']
    answers: {item: floor mats, quantity: '1', reason: wrong item sent, condition: opened the bag, order: '71207'}
    ends: hand-off
  - says: had the mats in the van since they came bit muddy now but dont rate them can i return
    orders: ['71207']
    answers: {item: mats, quantity: '1', reason: just dont like them, condition: 'used, muddy', order: '71207'}
    ends: deny
  - says: front wipers too long for my car my bad, both still in sealed packs. can i return em
    orders: ['71215']
    answers: {item: front wipers, quantity: '2', reason: too long, condition: sealed packs, order: '71215'}
    ledger: [{units: {WIPERF: 2}, amount: '26.00'}]
  - says: turns out my car hasnt even got a back wiper lmao. refund that one pls unopened
    orders: ['71215']
    answers: {item: the rear one, quantity: '1', reason: dont need it, condition: unopened, order: '71215'}
    ledger: [{units: {WIPERR: 1}, amount: '9.00'}]
  - says: returning the tyre pump thing
    orders: ['71215']
    answers: {item: the inflator, quantity: '1', reason: dad gave me his, condition: box is open but not used it, order: '71215'}
    ledger: [{units: {INFLATOR: 1}, amount: '43.20'}]
  - says: sold the car so all 3 wipers can go back, none of em opened
    orders: ['71215']
    answers: {item: front and rear wipers, quantity: all 3, reason: sold the car, condition: none opened, order: '71215'}
    ledger: [{units: {WIPERF: 2, WIPERR: 1}, amount: '35.00'}]
  - says: air freshners x4 refund, sealed, mrs cant stand pine
    orders: ['71215']
    guest: true
    answers: {item: air freshners, quantity: '4', reason: dont like the smell, condition: sealed, order: its 71215, email: ada@example.com}
    ledger: [{units: {FRESH: 4}, amount: '9.60'}]
  - says: inflater wont hold charge dead out the box. refund please
    orders: ['71215']
    answers: {item: inflater, quantity: '1', reason: wont turn on, condition: opened and tried charging it, order: '71215'}
    ends: hand-off
  - says: id like to return 2 air fresheners unopened dont need them
    orders: ['71215']
    answers: {item: air fresheners, quantity: '2', reason: dont need them, condition: unopened, order: '71215', confirmation: actually make it all 5}
    ledger: [{units: {FRESH: 5}, amount: '12.00'}]
  - says: road trips off. cancel everything pls
    orders: ['71231']
    answers: {item: everything, quantity: all of it, reason: trip cancelled, condition: not come yet, order: '71231'}
    ledger: [{units: {ROOFBOX: 1, BARS: 1, STRAP: 4}, amount: '420.00'}]
  - says: just realised car already has bars can you knock those off the order and refund, rest is fine
    orders: ['71231']
    answers: {item: the cross bars, quantity: '1', reason: already have them, condition: not dispatched, order: '71231'}
    ledger: [{units: {BARS: 1}, amount: '102.90'}]
  - says: 71231 dont send the straps i got loads. cancel all 4
    orders: ['71231']
    guest: true
    answers: {item: ratchet straps, quantity: all 4, reason: got loads already, condition: not been sent, order: '71231', email: ada@example.com}
    ledger: [{units: {STRAP: 4}, amount: '33.60'}]
  - says: wanna cancel the roofbox its too much money
    orders: ['71231']
    answers: {item: roof box, quantity: '1', reason: too expensive, condition: not here yet, order: '71231', confirmation: hmm no wait we do need it dont cancel}
    ends: dropped
  - says: seat covers been sat in the boot over a month never opened can i still get a refund
    orders: ['71249']
    answers: {item: seat covers, quantity: both, reason: never needed them, condition: never opened, order: '71249'}
    ends: deny
  - says: jump leeds return pls got breakdown cover now. still in bag
    orders: ['71249']
    answers: {item: jump leads, quantity: '1', reason: dont need them, condition: unopened, order: '71249'}
    ends: deny
  - says: seam on one seat cover has completley split after a few weeks thats poor quality i want a refund
    orders: ['71249']
    answers: {item: seat cover, quantity: '1', reason: seam split its defective, condition: been on the seat, order: '71249'}
    ends: hand-off
  - says: already own the pirates expansion d'oh. still in shrink. can i return
    orders: ['71302']
    answers: {item: pirates expansion, quantity: '1', reason: already own it, condition: in shrink unopened, order: '71302'}
    ledger: [{units: {PIRATES: 1}, amount: '26.00'}]
  - says: sleeves are too small for my cards, havnt opened any of the 5 packs, refund pls
    orders: ['71302']
    answers: {item: sleeves, quantity: '5', reason: too small, condition: havnt opened any, order: '71302'}
    ledger: [{units: {SLEEVES: 5}, amount: '19.00'}]
  - says: returning harbour barons AND the expansion, group fell apart, both sealed
    orders: ['71302']
    answers: {item: the game and the expansion, quantity: one of each, reason: nobody to play with, condition: both sealed, order: '71302'}
    ledger: [{units: {HARBOUR: 1, PIRATES: 1}, amount: '74.00'}]
  - says: took the shrink off the base game read the rules and nope too heavy for us. not played. refund?
    orders: ['71302']
    answers: {item: the main game not the expansion, quantity: '1', reason: not our kind of game, condition: opened not played, order: '71302'}
    ledger: [{units: {HARBOUR: 1}, amount: '40.80'}]
  - says: we played harbor barons like 4 times its kinda boring id like my money back
    orders: ['71302']
    answers: {item: harbour barons board game, quantity: '1', reason: boring, condition: played 4 times, order: '71302'}
    ends: deny
  - says: expansion is missing a whole sheet of tokens?? want a refund
    orders: ['71302']
    answers: {item: the expansion, quantity: '1', reason: pieces missing from the box, condition: opened, order: '71302'}
    ends: hand-off
  - says: only needed 3 packs of sleves so the other two are spare, sealed, can u refund them
    orders: ['71302']
    answers: {item: card sleeves, quantity: two, reason: spare, condition: sealed, order: '71302', confirmation: is that to my card or store credit}
    ledger: [{units: {SLEEVES: 2}, amount: '7.60'}]
  - says: chess set was a gift for my dad and he has one. never opened. refund pls
    orders: ['71316']
    answers: {item: chess set, quantity: '1', reason: he already has one, condition: never opened, order: '71316'}
    ledger: [{units: {CHESS: 1}, amount: '66.00'}]
  - says: the timer i dont need, we use an app. opened it but never put batteries in. can it go back
    orders: ['71316']
    answers: {item: the game clock, quantity: '1', reason: we use an app, condition: opened not used, order: '71316'}
    ledger: [{units: {CLOCK: 1}, amount: '24.80'}]
  - says: clicked twice on the puzzle by accident, want to return the duplicate its sealed
    orders: ['71316']
    answers: {item: the lighthouse puzzle, quantity: just 1, reason: ordered twice by mistake, condition: sealed, order: '71316'}
    ledger: [{units: {JIGSAW: 1}, amount: '17.00'}]
  - says: keep the jigsaws, return the rest. changed my mind, nothing unwrapped
    orders: ['71316']
    answers: {item: chess set and clock, quantity: 1 each, reason: changed my mind, condition: nothing unwrapped, order: '71316'}
    ledger: [{units: {CHESS: 1, CLOCK: 1}, amount: '97.00'}]
  - says: chess set i opened, clock is still sealed, dont want either tbh refund both
    orders: ['71316']
    answers: {item: chess set and clock, quantity: one of each, reason: dont want them, condition: 'chess opened not used, clock sealed', order: '71316'}
    ledger: [{units: {CHESS: 1, CLOCK: 1}, amount: '87.10'}]
  - says: i dropped the chess board and chipped the corner any chance of a refund
    orders: ['71316']
    answers: {item: chess set, quantity: '1', reason: 'i dropped it, my fault', condition: opened and chipped, order: '71316'}
    ends: deny
  - says: gold dice r more yellow than i like. opened the tube never rolled em. return pls
    orders: ['71329']
    answers: {item: gold dice, quantity: '1', reason: dont like the colour, condition: opened not used, order: '71329'}
    ledger: [{units: {DICEG: 1}, amount: '12.75'}]
  - says: can i send some dice back
    orders: ['71329']
    answers: {item: the purple ones, quantity: both sets, reason: players brought their own, condition: unopened, order: '71329'}
    ledger: [{units: {DICEP: 2}, amount: '22.00'}]
  - says: crypt crawlrs refund pls sealed found it cheaper
    orders: ['71329']
    guest: true
    answers: {item: crypt crawlers, quantity: '1', reason: found it cheaper, condition: sealed, order: '#71329', email: ada@example.com}
    ledger: [{units: {CRYPT: 1}, amount: '74.00'}]
  - says: the 90s quiz, dont want it anymore, not opened, refund
    orders: ['71329']
    answers: {item: trivia quiz, quantity: '1', reason: dont want it, condition: not opened, order: '71329'}
    ends: deny
  - says: return 1 purple dice set and the gold one, campaign ended, both unopened
    orders: ['71329']
    answers: {item: purple and gold dice, quantity: 1 purple 1 gold, reason: dont need them now, condition: unopened, order: '71329'}
    ledger: [{units: {DICEP: 1, DICEG: 1}, amount: '26.00'}]
  - says: hey want to return crypt crawlers unopened no time to play it
    orders: ['71329']
    answers: {item: crypt crawlers, quantity: '1', reason: no time to play, condition: unopened, order: '71329', confirmation: oh my mate just said hell buy it off me so nvm}
    ends: dropped
  - says: tracking says delivered but theres no parcel here, checked with neighbours. want refund
    orders: ['71329']
    answers: {item: the whole order, quantity: all of it, reason: never got it, condition: i dont have it, order: '71329'}
    ends: hand-off
  - says: ordered 2 copies of orbit miners by mistake cancel one pls
    orders: ['71344']
    answers: {item: orbit miners, quantity: one, reason: ordered 2 by mistake, condition: not shipped, order: '71344'}
    ledger: [{units: {ORBIT: 1}, amount: '33.00'}]
  - says: hi can i cancell my order i shouldnt be spending rn
    orders: ['71344']
    answers: {item: the whole thing, quantity: all, reason: cant afford it, condition: hasnt come, order: '71344', confirmation: does that include the shipping i paid}
    ledger: [{units: {ORBIT: 2, PLAYMAT: 1}, amount: '88.00'}]
  - says: dont cancel the games just the mat pls
    orders: ['71344']
    answers: {item: playmat, quantity: '1', reason: dont need it, condition: not sent yet, order: '71344'}
    ledger: [{units: {PLAYMAT: 1}, amount: '22.00'}]
  - says: teal towels clash with the tiles. all 4 still sealed in the plastic. id like to return
    orders: ['71405']
    answers: {item: teal towels, quantity: all 4, reason: colour clashes, condition: sealed, order: '71405'}
    ledger: [{units: {BATHT: 4}, amount: '76.00'}]
  - says: dressing gown swamps me, only tried it on, refund pls
    orders: ['71405']
    answers: {item: the robe, quantity: '1', reason: too big, condition: only tried on, order: '71405'}
    ledger: [{units: {ROBE: 1}, amount: '39.10'}]
  - says: the little towels can go back big ones im keeping. not opened dont need em
    orders: ['71405']
    answers: {item: hand towels, quantity: both, reason: dont need em, condition: not opened, order: '71405'}
    ledger: [{units: {HANDT: 2}, amount: '20.00'}]
  - says: want to return towles
    orders: ['71405']
    answers: {item: the bath ones, quantity: 2 of the 4, reason: bought more than i need, condition: still wrapped, order: '71405'}
    ledger: [{units: {BATHT: 2}, amount: '38.00'}]
  - says: washed and used the bath towels but theyre not as fluffy as id like. refund?
    orders: ['71405']
    answers: {item: bath towels, quantity: '4', reason: dont like the feel, condition: washed and used, order: '71405'}
    ends: deny
  - says: everything except the robe pls, redecorating in a diff colour, unopened. refund
    orders: ['71405']
    answers: {item: all the towels, quantity: 4 bath 2 hand, reason: changed colour scheme, condition: unopened, order: '71405'}
    ledger: [{units: {BATHT: 4, HANDT: 2}, amount: '96.00'}]
  - says: refund the robe please not opened dont want it
    orders: ['71405']
    answers: {item: robe, quantity: '1', reason: dont want it, condition: not opened, order: '71405', confirmation: 'oh wait sorry i did open it, not worn tho'}
    ledger: [{units: {ROBE: 1}, amount: '39.10'}]
  - says: plumber says taps wont fit our basins. boxes not opened. need to return both
    orders: ['71419']
    answers: {item: taps, quantity: both, reason: wont fit, condition: not opened, order: '71419'}
    ledger: [{units: {TAP: 2}, amount: '144.00'}]
  - says: loo seat wrong shape for our toilet i measured wrong. out of the box but never fitted. refund pls
    orders: ['71419']
    answers: {item: toilet seat, quantity: '1', reason: doesnt fit, condition: out the box never fitted, order: '71419'}
    ledger: [{units: {SEAT: 1}, amount: '33.15'}]
  - says: shower head leaks from the joint sprays everywhere!! money back pls
    orders: ['71419']
    answers: {item: shower head, quantity: '1', reason: it leaks, condition: fitted it once, order: '71419'}
    ends: hand-off
  - says: its not faulty or owt, just going for black instead so the chrome shower head can go back. sealed
    orders: ['71419']
    answers: {item: shower head, quantity: '1', reason: changed my mind, condition: sealed, order: '71419'}
    ledger: [{units: {SHOWER: 1}, amount: '58.00'}]
  - says: ada@example.com 71419 one tap surplus to requirments, unopened, please refund
    orders: ['71419']
    guest: true
    answers: {item: tap, quantity: one, reason: dont need it, condition: unopened, order: '71419', email: ada@example.com}
    ledger: [{units: {TAP: 1}, amount: '72.00'}]
  - says: bathroom refit postponed returning the lot, all boxed n sealed
    orders: ['71419']
    answers: {item: the lot, quantity: everything, reason: refit postponed dont need it, condition: all sealed, order: '71419', confirmation: how long have i got to post it}
    ledger: [{units: {SHOWER: 1, TAP: 2, SEAT: 1}, amount: '241.00'}]
  - says: return the shower head no sorry i mean the toilet seat. unopened. dont need it
    orders: ['71419']
    answers: {item: toilet seat, quantity: '1', reason: dont need it, condition: unopened, order: '71419'}
    ledger: [{units: {SEAT: 1}, amount: '39.00'}]
  - says: need to send back a faucet, opened it and dont like the finish, not installed
    orders: ['71419', '71405']
    answers: {item: the black mixer tap, quantity: '1', reason: dont like the finish, condition: opened not installed, order: '71419'}
    ledger: [{units: {TAP: 1}, amount: '61.20'}]
  - says: decided i dont wanna know what i weigh lol. scales unopened. refund
    orders: ['71427']
    answers: {item: scales, quantity: '1', reason: changed my mind, condition: unopened, order: '71427'}
    ledger: [{units: {SCALES: 1}, amount: '32.00'}]
  - says: the hamper is way too big for the ensuite, unwrapped but nothings been in it, can i return
    orders: ['71427']
    answers: {item: laundry basket, quantity: '1', reason: too big, condition: unwrapped not used, order: '71427'}
    ledger: [{units: {BASKET: 1}, amount: '23.80'}]
  - says: soap pumps x2 back pls not my style never opened
    orders: ['71427']
    answers: {item: soap dispensers, quantity: '2', reason: not my style, condition: never opened, order: '71427'}
    ledger: [{units: {SOAP: 2}, amount: '20.00'}]
  - says: one of the glass dispensers came smashed to bits
    orders: ['71427']
    answers: {item: soap dispenser, quantity: '1', reason: smashed in the post, condition: broken when i opened the parcel, order: '71427'}
    ends: hand-off
  - says: scales need an app and i dont want that. took em out the box, not stood on them. return
    orders: ['71427']
    answers: {item: smart scales, quantity: '1', reason: dont want to use an app, condition: opened not used, order: '71427'}
    ledger: [{units: {SCALES: 1}, amount: '25.60'}]
  - says: hello how do i get a refund on smth i bought
    orders: ['71427']
    guest: true
    answers: {item: basket and one soap dispenser, quantity: the basket and 1 dispenser, reason: dont need them, condition: both unopened, order: 71427 i think, email: ada@example.com}
    ledger: [{units: {BASKET: 1, SOAP: 1}, amount: '38.00'}]
  - says: hope im not too late, cabinet is too wide for the wall never opened the box. refund pls
    orders: ['71438']
    answers: {item: cabinet, quantity: '1', reason: too wide, condition: never opened, order: '71438'}
    ledger: [{units: {CABINET: 1}, amount: '128.00'}]
  - says: put up 2 hooks, the other 4 are still sealed and i dont need them can they go back
    orders: ['71438']
    answers: {item: hooks, quantity: '4', reason: dont need them, condition: those 4 are sealed, order: '71438'}
    ledger: [{units: {HOOK: 4}, amount: '24.00'}]
  - says: shower curtian too short opened it never hung it refund plz
    orders: ['71438']
    answers: {item: curtain, quantity: '1', reason: too short, condition: opened never hung, order: '71438', confirmation: who pays for the return postage}
    ledger: [{units: {CURTAIN: 1}, amount: '18.70'}]
  - says: return half the hooks pls unopened ordered to many
    orders: ['71438']
    answers: {item: brass hooks, quantity: '3', reason: ordered to many, condition: unopened, order: '71438'}
    ledger: [{units: {HOOK: 3}, amount: '18.00'}]
  - says: want to send the mirror cabinet back, opened it, not keen on it, not been put up
    orders: ['71438']
    answers: {item: mirror cabinet, quantity: '1', reason: not keen, condition: opened not put up, order: '71438', confirmation: ugh not worth the hassle. leave it}
    ends: dropped
  - says: unopened. dont need em. both magnet mounts. refund ta
    orders: ['71207']
    answers: {item: phone mounts, quantity: both, reason: dont need em, condition: unopened, order: '71207'}
    ledger: [{units: {MOUNT: 2}, amount: '32.00'}]
  - says: can the olive carrier and all the muslin cloths go back pls? got hand me downs. all sealed
    orders: ['71104']
    answers: {item: carrier and muslins, quantity: carrier and all 6, reason: got hand me downs, condition: all sealed, order: '71104'}
    ledger: [{units: {MUSLIN: 6, CARRIER: 1}, amount: '105.00'}]
  - says: both jigsaws back pls nan cant manage 1000 pieces. never opened
    orders: ['71316']
    answers: {item: jigsaws, quantity: both, reason: too hard for her, condition: never opened, order: '71316'}
    ledger: [{units: {JIGSAW: 2}, amount: '34.00'}]
  - says: pls refund the tire inflator still sealed, dont need it after all
    orders: ['71215', '71207']
    answers: {item: tire inflator, quantity: '1', reason: dont need it, condition: sealed, order: erm 71215}
    ledger: [{units: {INFLATOR: 1}, amount: '54.00'}]
  - says: hi sorry wrong game for a 7 yr old, didnt see its 14+. harbour barons base game, wrap still on, can i get a refnd
    orders: ['71302']
    answers: {item: the base game, quantity: '1', reason: too old for him, condition: wrap still on, order: '71302'}
    ledger: [{units: {HARBOUR: 1}, amount: '48.00'}]
  - says: got 2 dresses to choose from, keeping the black so green one is going back. tried on only, didnt suit me
    orders: ['72106']
    answers: {item: the emerald one, quantity: '1', reason: didnt suit me, condition: tried on only, order: '72106'}
    ledger: [{units: {DRESS10: 1}, amount: '57.80'}]
  - says: size 12 is gaping at the front, tried it on for 2 secs, refund pls x
    orders: ['72106']
    answers: {item: the size 12 dress, quantity: '1', reason: too big, condition: just tried on, order: '72106'}
    ledger: [{units: {DRESS12: 1}, amount: '61.20'}]
  - says: weddings been called off (not mine lol) so returning evrything, havent even opened the parcel
    orders: ['72106']
    answers: {item: evrything, quantity: all 3 things, reason: dont need them now, condition: not opened, order: '72106'}
    ledger: [{units: {DRESS10: 1, DRESS12: 1, CLUTCH: 1}, amount: '170.00'}]
  - says: the little beaded purse, borrowing my sisters instead, still sealed can i hav a refund
    orders: ['72106']
    answers: {item: the clutch, quantity: '1', reason: borrowing one instead, condition: sealed, order: '72106'}
    ledger: [{units: {CLUTCH: 1}, amount: '30.00'}]
  - says: wore the black dress to a do on saturday and dont think ill wear it again can i return it
    orders: ['72106']
    answers: {item: black dress, quantity: '1', reason: wont wear it again, condition: worn for one night, order: '72106'}
    ends: deny
  - says: zip on the emerald dress is broken wont go up at all, came like that. refund
    orders: ['72106']
    answers: {item: emerald dress, quantity: '1', reason: zip is broken, condition: only tried on, order: '72106'}
    ends: hand-off
  - says: neither dress is me tbh. didnt take them out the bags. keeping the clutch. refund pls
    orders: ['72106']
    answers: {item: both dresses, quantity: both, reason: not my style, condition: unopened, order: '72106', confirmation: can i use the bag it came in to send them}
    ledger: [{units: {DRESS10: 1, DRESS12: 1}, amount: '140.00'}]
  - says: hiya need to return a dress
    orders: ['72106']
    guest: true
    answers: {item: not the green one, quantity: '1', reason: gone off it, condition: still sealed in its bag, order: order no 72106, email: ada@example.com}
    ledger: [{units: {DRESS12: 1}, amount: '72.00'}]
  - says: jeans r sooo long im 5ft2. tried on, tags still on. can i get a refund
    orders: ['72113']
    answers: {item: jeans, quantity: '1', reason: too long, condition: tried on not worn, order: '72113'}
    ledger: [{units: {JEANS: 1}, amount: '50.15'}]
  - says: dont need 3 camis, 2 can go back theyre unopened
    orders: ['72113']
    answers: {item: camis, quantity: '2', reason: dont need that many, condition: unopened, order: '72113'}
    ledger: [{units: {CAMI: 2}, amount: '24.00'}]
  - says: the jacket isnt what i want for work after all. never opened it. return pls
    orders: ['72113']
    answers: {item: linen blazer, quantity: '1', reason: changed my mind, condition: never opened, order: '72113'}
    ledger: [{units: {BLAZER: 1}, amount: '95.00'}]
  - says: lepard scarf refund pls not opened not my thing
    orders: ['72113']
    answers: {item: scarf, quantity: '1', reason: not my thing, condition: not opened, order: '72113'}
    ends: deny
  - says: blazer and jeans both too tight :( tried both on, want to send them back
    orders: ['72113']
    answers: {item: blazer and jeans, quantity: 1 of each, reason: too tight, condition: tried on, order: '72113'}
    ledger: [{units: {JEANS: 1, BLAZER: 1}, amount: '130.90'}]
  - says: i ordered an oatmeal blazer and youve sent a bright pink one?? refund please
    orders: ['72113']
    answers: {item: blazer, quantity: '1', reason: you sent the wrong one, condition: opened the bag, order: '72113'}
    ends: hand-off
  - says: return blazer pls tried on bit boxy on me
    orders: ['72113']
    answers: {item: blazer, quantity: '1', reason: doesnt fit right, condition: tried on, order: '72113', confirmation: oh i thought returns were free. ill just keep it then}
    ends: dropped
  - says: boots pinch my toes, tried on on the carpet only. money back pls
    orders: ['72128']
    answers: {item: boots, quantity: the 1 pair, reason: too tight, condition: tried on indoors only, order: '72128'}
    ledger: [{units: {BOOTS: 1}, amount: '61.20'}]
  - says: sweater and skirt going back, overspent, both still sealed
    orders: ['72128']
    answers: {item: jumper and skirt, quantity: one each, reason: overspent, condition: sealed, order: '72128'}
    ledger: [{units: {SKIRT: 1, JUMPER: 1}, amount: '66.00'}]
  - says: all of it apart from the boots pls, changed my mind, not opened any
    orders: ['72128']
    answers: {item: skirt jumper and tights, quantity: 'skirt, jumper, both tights', reason: changed my mind, condition: not opened, order: '72128'}
    ledger: [{units: {SKIRT: 1, JUMPER: 1, TIGHTS: 2}, amount: '78.00'}]
  - says: 1 pair of tights to retun unopened only needed one
    orders: ['72128']
    answers: {item: tights, quantity: '1', reason: only needed one, condition: unopened, order: '72128'}
    ledger: [{units: {TIGHTS: 1}, amount: '6.00'}]
  - says: want to send back the skirt unopened dont like pleats
    orders: ['72128']
    answers: {item: skirt, quantity: '1', reason: dont like it, condition: unopened, order: '72128', confirmation: why 36 it says 48 on the site}
    ledger: [{units: {SKIRT: 1}, amount: '36.00'}]
  - says: i shrunk the jumper in a hot wash oops can i get a refund
    orders: ['72128']
    answers: {item: jumper, quantity: '1', reason: i shrunk it myself, condition: worn and washed, order: '72128'}
    ends: deny
  - says: roll neck is too small, opened n tried it, would like to return
    orders: ['72128', '72106']
    answers: {item: the camel roll neck, quantity: '1', reason: too small, condition: opened n tried on, order: '72128'}
    ledger: [{units: {JUMPER: 1}, amount: '25.50'}]
  - says: omg picked the wrong size on everything pls cancel before it goes out
    orders: ['72141']
    answers: {item: the whole order, quantity: all, reason: picked wrong size, condition: not been sent, order: '72141'}
    ledger: [{units: {TRENCH: 1, BLOUSE: 2}, amount: '210.00'}]
  - says: can u cancel the coat but still send the blouses, changed my mind on it
    orders: ['72141']
    answers: {item: trench coat, quantity: '1', reason: changed my mind, condition: not arrived, order: '72141'}
    ledger: [{units: {TRENCH: 1}, amount: '136.50'}]
  - says: blouse went in my basket twice, cancel 1 of them pls. order 72141
    orders: ['72141']
    guest: true
    answers: {item: blouse, quantity: '1', reason: added twice by accident, condition: not shipped yet, order: '72141', email: ada@example.com}
    ledger: [{units: {BLOUSE: 1}, amount: '36.75'}]
  - says: nifty fifty is going back, went for a zoom instead. box still sealed. refund pls
    orders: ['72203']
    answers: {item: the 50mm lens, quantity: '1', reason: bought a zoom instead, condition: sealed, order: '72203'}
    ledger: [{units: {LENS50: 1}, amount: '189.00'}]
  - says: tripod too short for me. unboxed it, not taken it out anywhere. return?
    orders: ['72203']
    answers: {item: tripod, quantity: '1', reason: too short, condition: unboxed not used, order: '72203'}
    ledger: [{units: {TRIPOD: 1}, amount: '105.40'}]
  - says: my camera takes cfexpress not sd, my mistake. all 3 cards unopened pls refund
    orders: ['72203']
    answers: {item: sd cards, quantity: all 3, reason: ordered the wrong type my mistake, condition: unopened, order: '72203'}
    ledger: [{units: {SDCARD: 3}, amount: '66.00'}]
  - says: lense autofocus just grinds and never locks on. want a refund
    orders: ['72203']
    answers: {item: lense, quantity: '1', reason: autofocus is faulty, condition: tried it on the camera, order: '72203'}
    ends: hand-off
  - says: opened the lens box then realised i dont need another prime, never mounted. can i send it back
    orders: ['72203']
    answers: {item: lens, quantity: '1', reason: dont need it, condition: opened never used, order: '72203', confirmation: how long does the refund take}
    ledger: [{units: {LENS50: 1}, amount: '151.20'}]
  - says: shot a whole wedding with the 50 and i prefer my old one, refund possible
    orders: ['72203']
    answers: {item: 50mm lens, quantity: '1', reason: prefer my old one, condition: used for a wedding, order: '72203'}
    ends: deny
  - says: refund tripod + 2 memory cards, trip cancelled, all sealed
    orders: ['72203']
    answers: {item: tripod and memory cards, quantity: 1 tripod 2 cards, reason: trip cancelled, condition: all sealed, order: '72203'}
    ledger: [{units: {TRIPOD: 1, SDCARD: 2}, amount: '168.00'}]
  - says: return 2 sd cards sealed dont need them
    orders: ['72203']
    answers: {item: sd cards, quantity: '2', reason: dont need them, condition: sealed, order: '72203', confirmation: 'sorry just 1 actually, want a spare'}
    ledger: [{units: {SDCARD: 1}, amount: '22.00'}]
  - says: flashgun is overkill for me. opened but never fired. id like to return it
    orders: ['72217']
    answers: {item: the flash, quantity: '1', reason: more than i need, condition: opened never used, order: '72217'}
    ledger: [{units: {FLASH: 1}, amount: '87.99'}]
  - says: polariser doesnt fit my lens i got the thread size wrong, still sealed, refund pls
    orders: ['72217']
    answers: {item: the 67mm polariser, quantity: '1', reason: doesnt fit, condition: sealed, order: '72217'}
    ledger: [{units: {CPL: 1}, amount: '44.00'}]
  - says: need to return filters
    orders: ['72217']
    answers: {item: the uv ones, quantity: both, reason: dont need them, condition: seals not broken, order: '72217'}
    ledger: [{units: {UV: 2}, amount: '36.00'}]
  - says: all three filters can go back sold the lenses. unopened
    orders: ['72217']
    answers: {item: uv filters and the polarising one, quantity: all three, reason: sold the lenses, condition: unopened, order: '72217'}
    ledger: [{units: {UV: 2, CPL: 1}, amount: '80.00'}]
  - says: didnt make an account. camera strap return, unwrapped it but not used, dont like the look
    orders: ['72217']
    guest: true
    answers: {item: strap, quantity: '1', reason: dont like the look, condition: unwrapped not used, order: '72217', email: ada@example.com thats the one i used}
    ledger: [{units: {STRAP: 1}, amount: '22.95'}]
  - says: one uv filter arrived with a crack right across the glass
    orders: ['72217']
    answers: {item: uv filter, quantity: '1', reason: arrived cracked, condition: 'opened, never used', order: '72217'}
    ends: hand-off
  - says: flash i opened strap i didnt, want refund on both just dont need them
    orders: ['72217']
    answers: {item: flash and strap, quantity: 1 each, reason: dont need them, condition: 'flash opened not used, strap unopened', order: '72217'}
    ledger: [{units: {FLASH: 1, STRAP: 1}, amount: '114.99'}]
  - says: lost the studio space so need to cancel the order sorry
    orders: ['72225']
    answers: {item: all of it, quantity: all, reason: no studio now, condition: nothing has shipped, order: '72225'}
    ledger: [{units: {SOFTBOX: 2, STAND: 3, BACKDROP: 1}, amount: '315.00'}]
  - says: only need 2 stands not 3, pls cancel one
    orders: ['72225']
    answers: {item: light stand, quantity: cancel 1, reason: ordered one too many, condition: not dispatched, order: '72225'}
    ledger: [{units: {STAND: 1}, amount: '42.00'}]
  - says: cancel evrything except the backdrop, borrowing lights off a friend
    orders: ['72225']
    answers: {item: softboxes and stands, quantity: both softboxes all 3 stands, reason: borrowing some, condition: not arrived yet, order: '72225'}
    ledger: [{units: {SOFTBOX: 2, STAND: 3}, amount: '252.00'}]
  - says: pls cancel the grey background dont need it
    orders: ['72225']
    answers: {item: backdrop, quantity: '1', reason: dont need it, condition: not sent, order: '72225', confirmation: 'no hold on client wants grey after all, leave the order as is'}
    ends: dropped
  - says: daughter never opened the instant camera, got it 5 or 6 weeks ago, can i return
    orders: ['72239']
    answers: {item: instant camera, quantity: '1', reason: she doesnt want it, condition: never opened, order: '72239'}
    ends: deny
  - says: 2 albums refund pls still wrapped dont need
    orders: ['72239']
    guest: true
    answers: {item: albums, quantity: '2', reason: dont need, condition: still wrapped, order: '72239', email: ada@example.com}
    ends: deny
  - says: the mint camera has stopped spitting out photos, just jams every time. want money back
    orders: ['72239']
    answers: {item: camera, quantity: '1', reason: 'it jams, faulty', condition: used a few times, order: '72239'}
    ends: hand-off
  - says: alright mate only need one rod in the end, other ones still sealed in the tube. refund it pls
    orders: ['72308']
    answers: {item: rod, quantity: one, reason: only need one, condition: sealed, order: '72308'}
    ledger: [{units: {ROD: 1}, amount: '64.00'}]
  - says: reels too big for my setup, had it out the box never spooled it. can i send back
    orders: ['72308']
    answers: {item: the reel, quantity: '1', reason: too big, condition: opened not used, order: '72308'}
    ledger: [{units: {REEL: 1}, amount: '69.70'}]
  - says: switching to braid so the 4 spools of mono can go back unopened
    orders: ['72308']
    answers: {item: the line, quantity: '4', reason: switching to braid, condition: unopened, order: '72308'}
    ledger: [{units: {LINE: 4}, amount: '38.00'}]
  - says: rod tip was snapped when i opened the tube. one of the two. not happy
    orders: ['72308']
    answers: {item: rod, quantity: '1', reason: snapped in delivery, condition: came broken, order: '72308'}
    ends: hand-off
  - says: shut the rod in the car door and snapped it, my own fault, can i get owt back
    orders: ['72308']
    answers: {item: rod, quantity: '1', reason: i broke it, condition: used and snapped, order: '72308'}
    ends: deny
  - says: missus says its all got to go back. rods reel line the lot. not opened
    orders: ['72308']
    answers: {item: the lot, quantity: all of it, reason: changed my mind, condition: not opened, order: '72308'}
    ledger: [{units: {ROD: 2, REEL: 1, LINE: 4}, amount: '248.00'}]
  - says: returning both poles and 2 of the line, keeping reel. all sealed just dont need em
    orders: ['72308']
    answers: {item: rods and line, quantity: 2 rods 2 spools, reason: dont need em, condition: sealed, order: '72308'}
    ledger: [{units: {ROD: 2, LINE: 2}, amount: '147.00'}]
  - says: refund 3 spools, no 2 sorry. unopened bought to much
    orders: ['72308']
    answers: {item: line spools, quantity: '2', reason: bought to much, condition: unopened, order: '72308'}
    ledger: [{units: {LINE: 2}, amount: '19.00'}]
  - says: waders too tight in the boot tried em on in the kitchen never been in water. refund
    orders: ['72312']
    answers: {item: waders, quantity: '1', reason: too tight, condition: tried on only, order: '72312'}
    ledger: [{units: {WADERS: 1}, amount: '83.30'}]
  - says: club dont allow fish finders so its no good to me. seal intact. return pls
    orders: ['72312']
    answers: {item: fish finder, quantity: '1', reason: not allowed at my club, condition: sealed, order: '72312'}
    ledger: [{units: {SONAR: 1}, amount: '145.00'}]
  - says: landin net refund
    orders: ['72312']
    answers: {item: net, quantity: '1', reason: won one in a raffle, condition: still in the wrapper, order: '72312', confirmation: do i get a label off you}
    ledger: [{units: {NET: 1}, amount: '33.00'}]
  - says: waders leak at the left knee first time out, soaked. want me money back
    orders: ['72312']
    answers: {item: waders, quantity: '1', reason: they leak, condition: worn once, order: '72312'}
    ends: hand-off
  - says: nowt wrong with the sonar just cant justify it. opened box, not been wet. can i return
    orders: ['72312']
    guest: true
    answers: {item: sonar, quantity: '1', reason: cant justify the cost, condition: opened not used, order: '72312', email: ada@example.com}
    ledger: [{units: {SONAR: 1}, amount: '116.00'}]
  - says: had 3 sessions with the net, fancy a bigger one now, can i return it
    orders: ['72312']
    answers: {item: landing net, quantity: '1', reason: want a bigger one, condition: used 3 times, order: '72312'}
    ends: deny
  - says: want to send somthing back
    orders: ['72312', '72308']
    answers: {item: the waders, quantity: '1', reason: dont need them now, condition: havent opened them, order: 72312 the one with waders}
    ledger: [{units: {WADERS: 1}, amount: '98.00'}]
  - says: silver spinners x3 going back still sealed got too many
    orders: ['72326']
    answers: {item: silver spinners, quantity: '3', reason: got too many, condition: sealed, order: '72326'}
    ledger: [{units: {LURES: 3}, amount: '12.60'}]
  - says: can i return the lures that arent silver, all 3 unopened, dont like the colour
    orders: ['72326']
    answers: {item: firetiger ones, quantity: '3', reason: dont like the colour, condition: unopened, order: '72326'}
    ledger: [{units: {LUREF: 3}, amount: '14.40'}]
  - says: tackel box is to small for my gear. took wrapper off never used it. refund pls
    orders: ['72326']
    answers: {item: tackle box, quantity: '1', reason: to small, condition: opened never used, order: '72326'}
    ledger: [{units: {TACKLE: 1}, amount: '24.65'}]
  - says: camo hat dont fit my big head, tried on, refund
    orders: ['72326']
    answers: {item: cap, quantity: '1', reason: too small, condition: tried on, order: '72326'}
    ends: deny
  - says: all the lures back pls both colours, gone over to fly fishing, none opened
    orders: ['72326']
    answers: {item: silver and firetiger lures, quantity: all 8, reason: dont need them, condition: none opened, order: '72326'}
    ledger: [{units: {LURES: 5, LUREF: 3}, amount: '35.40'}]
  - says: like to return a couple of lures
    orders: ['72326']
    answers: {item: silver, quantity: '2', reason: dont need them, condition: in sealed packets, order: '72326'}
    ledger: [{units: {LURES: 2}, amount: '8.40'}]
  - says: refund the tackle box its unopened dont need it
    orders: ['72326']
    answers: {item: tackle box, quantity: '1', reason: dont need it, condition: unopened, order: '72326', confirmation: 'tell u what ill give it my grandson, dont bother'}
    ends: dropped
  - says: cancel the bivvy pls mate is selling me his. still want chairs n alarms
    orders: ['72347']
    answers: {item: bivvy, quantity: '1', reason: buying a mates, condition: not shipped, order: '72347'}
    ledger: [{units: {BIVVY: 1}, amount: '210.00'}]
  - says: done my back in no fishing this year. cancel it all
    orders: ['72347']
    answers: {item: whole order, quantity: everything, reason: cant go fishing, condition: not come yet, order: '72347', confirmation: is the delivery charge in that}
    ledger: [{units: {BIVVY: 1, CHAIR: 2, ALARM: 3}, amount: '367.50'}]
  - says: take 1 chair and the 3 alarms off my order before u send it, dont need them
    orders: ['72347']
    answers: {item: chair and bite alarms, quantity: 1 chair 3 alarms, reason: dont need them, condition: not sent, order: '72347'}
    ledger: [{units: {CHAIR: 1, ALARM: 3}, amount: '107.10'}]
  - says: half the guests dropped out so got 5 packs of plates left unopened, can i return
    orders: ['72402']
    answers: {item: plates, quantity: 5 packs, reason: didnt need them, condition: unopened, order: '72402'}
    ledger: [{units: {PLATES: 5}, amount: '17.50'}]
  - says: opened the baloon arch saw how much work it was and gave up lol none blown up. refund?
    orders: ['72402']
    answers: {item: balloon arch, quantity: '1', reason: changed my mind, condition: opened not used, order: '72402'}
    ledger: [{units: {ARCH: 1}, amount: '20.40'}]
  - says: partys cancelled shes got chickenpox. all unopened, all going back pls
    orders: ['72402']
    answers: {item: everything, quantity: all of it, reason: party cancelled, condition: all unopened, order: '72402'}
    ledger: [{units: {ARCH: 1, PLATES: 8, CUPS: 6, BANNER: 1}, amount: '74.00'}]
  - says: leftovers to return 3 plates 2 cups, packs are sealed didnt need them
    orders: ['72402']
    answers: {item: plates and cups, quantity: 3 packs of plates 2 of cups, reason: didnt need them, condition: sealed, order: '72402'}
    ledger: [{units: {PLATES: 3, CUPS: 2}, amount: '15.50'}]
  - says: banner was only up for the afternoon, dont need it now can i get a refund
    orders: ['72402']
    answers: {item: banner, quantity: '1', reason: partys over, condition: used once, order: '72402'}
    ends: deny
  - says: venue provides tableware so plates and cups all need refunding, not opened. NOT the arch or banner
    orders: ['72402']
    answers: {item: plates and cups, quantity: all 8 plates all 6 cups, reason: venue provides them, condition: not opened, order: '72402'}
    ledger: [{units: {PLATES: 8, CUPS: 6}, amount: '43.00'}]
  - says: 72402 bday banner unopened had one already refund thx
    orders: ['72402']
    guest: true
    answers: {item: banner, quantity: '1', reason: had one already, condition: unopened, order: '72402', email: ada@example.com}
    ledger: [{units: {BANNER: 1}, amount: '7.00'}]
  - says: stuff came the day after the party so the arch kit is no use now. unopened. refund pls
    orders: ['72402']
    answers: {item: arch kit, quantity: '1', reason: came too late, condition: unopened, order: '72402'}
    ledger: [{units: {ARCH: 1}, amount: '24.00'}]
  - says: hall wont let us use a smoke machine cos of the alarms. never opened. return pls
    orders: ['72415']
    answers: {item: fog machine, quantity: '1', reason: not allowed to use it, condition: never opened, order: '72415'}
    ledger: [{units: {FOG: 1}, amount: '49.00'}]
  - says: dino suit too small for my husband he only tried it on, refund pls
    orders: ['72415']
    answers: {item: dinosaur costume, quantity: '1', reason: too small, condition: tried on, order: '72415'}
    ledger: [{units: {COSTUME: 1}, amount: '32.30'}]
  - says: dj is bringing his own lights so both disco balls can go back. opened the boxes but not plugged in
    orders: ['72415']
    answers: {item: disco lights, quantity: both, reason: dont need them, condition: opened not used, order: '72415'}
    ledger: [{units: {DISCO: 2}, amount: '33.60'}]
  - says: fog machine heats up but no fog comes out. refund!!
    orders: ['72415']
    answers: {item: fog machine, quantity: '1', reason: doesnt work, condition: tried it once, order: '72415'}
    ends: hand-off
  - says: keepin the costume, the rest im returning, plans changed, sealed
    orders: ['72415']
    answers: {item: fog machine and disco lights, quantity: fog machine and both lights, reason: plans changed, condition: sealed, order: '72415'}
    ledger: [{units: {FOG: 1, DISCO: 2}, amount: '91.00'}]
  - says: return one disco light pls unopened one is plenty
    orders: ['72415']
    answers: {item: disco light, quantity: '1', reason: one is plenty, condition: unopened, order: '72415', confirmation: can my partner drop it off for me}
    ledger: [{units: {DISCO: 1}, amount: '21.00'}]
  - says: says delivered 5 days ago but i never got anything. partys tomorrow. just refund me
    orders: ['72415']
    answers: {item: all of it, quantity: everything, reason: never arrived, condition: never got it, order: '72415'}
    ends: hand-off
  - says: only 12 kids came so 8 goody bags left over all sealed, refund for those?
    orders: ['72424']
    answers: {item: party bags, quantity: '8', reason: left over, condition: sealed, order: '72424'}
    ledger: [{units: {FAVOUR: 8}, amount: '14.40'}]
  - says: she now hates unicorns apparently 🙄 piñata still in its plastic can i return
    orders: ['72424']
    answers: {item: pinata, quantity: '1', reason: she changed her mind, condition: unopened, order: '72424'}
    ledger: [{units: {PINATA: 1}, amount: '18.00'}]
  - says: table cloth too short for our table want to return
    orders: ['72424']
    answers: {item: the pink one, quantity: '1', reason: too short, condition: opened but not used, order: '72424'}
    ledger: [{units: {CLOTHP: 1}, amount: '12.24'}]
  - says: send back the pink cloth, wait no the 2 silver ones. unopened dont need them
    orders: ['72424']
    answers: {item: silver tablecloths, quantity: '2', reason: dont need them, condition: unopened, order: '72424'}
    ledger: [{units: {CLOTHS: 2}, amount: '21.60'}]
  - says: a dozen party bags and the pinata to refund pls, doing cinema instead, nothing opened
    orders: ['72424']
    answers: {item: party bags and pinata, quantity: 12 bags 1 pinata, reason: change of plan, condition: nothing opened, order: '72424'}
    ledger: [{units: {PINATA: 1, FAVOUR: 12}, amount: '39.60'}]
  - says: hi returning the unicorn thing its unopened dont need it
    orders: ['72424', '72402']
    answers: {item: unicorn pinata, quantity: '1', reason: dont need it, condition: unopened, order: '72424'}
    ledger: [{units: {PINATA: 1}, amount: '18.00'}]
  - says: venue says no confetti!! pls cancel the cannons, all 5
    orders: ['72436']
    answers: {item: confetti cannons, quantity: all 5, reason: venue doesnt allow it, condition: not shipped, order: '72436'}
    ledger: [{units: {CONFETTI: 5}, amount: '22.00'}]
  - says: cancle my order pls party postponed
    orders: ['72436']
    guest: true
    answers: {item: the whole order, quantity: all, reason: party postponed, condition: not had it yet, order: its 72436, email: ada@example.com}
    ledger: [{units: {HELIUM: 2, CAKE: 1, CONFETTI: 5}, amount: '132.00'}]
  - says: one helium tank will do, can u cancel the second one
    orders: ['72436']
    answers: {item: helium, quantity: '1', reason: only need one, condition: not sent yet, order: '72436'}
    ledger: [{units: {HELIUM: 1}, amount: '39.60'}]
  - says: cancel the cake stand pls mum has one
    orders: ['72436']
    answers: {item: cake stand, quantity: '1', reason: mum has one, condition: not dispatched, order: '72436', confirmation: wont delay the other bits will it}
    ledger: [{units: {CAKE: 1}, amount: '30.80'}]
  - says: return the white vest tops pls all 3 unopened dont need them
    orders: ['72113']
    answers: {item: cami tops, quantity: '3', reason: dont need them, condition: unopened, order: '72113'}
    ledger: [{units: {CAMI: 3}, amount: '36.00'}]
  - says: want a refund on the strap sealed changed my mind
    orders: ['72217']
    answers: {item: strap, quantity: '1', reason: changed my mind, condition: sealed, order: '72217', confirmation: 'oh and add the polarising filter too, also sealed and dont need it'}
    ledger: [{units: {CPL: 1, STRAP: 1}, amount: '71.00'}]
  - says: got the same tripod for my bday 2 days after ordering typical. yours is unopend can it go back
    orders: ['72203']
    answers: {item: tripod, quantity: '1', reason: got one as a gift, condition: unopend, order: '72203'}
    ledger: [{units: {TRIPOD: 1}, amount: '124.00'}]
  - says: these sneakers run a half size small my toes are jammed. laced em up in the living room thats all. can i get a refund
    orders: ['73104']
    answers: {item: the running shoes, quantity: one pair, reason: too small, condition: just tried them on inside, order: '73104', email: ada@example.com}
    ledger: [{units: {SHOES: 1}, amount: '108.80'}]
  - says: hey so i got 4 pairs of socks and really only need 2, other 2 are still sealed can i send those back
    orders: ['73104']
    answers: {item: socks, quantity: 2 pairs, reason: got more than i need, condition: sealed, order: '73104', email: ada@example.com}
    ledger: [{units: {SOCKS: 2}, amount: '24.00'}]
  - says: wanna return the fanny pack thing for water
    orders: ['73104']
    answers: {item: the hydration belt, quantity: '1', reason: my club has water stops so dont need it, condition: never took it out of the plastic, order: '73104', email: ada@example.com}
    ledger: [{units: {BELT: 1}, amount: '34.00'}]
  - says: Dr says no running til fall so its all gotta go back. Havent opened a single thing
    orders: ['73104']
    answers: {item: the whole order, quantity: all of it, reason: cant run so dont need it, condition: nothing opened, order: '73104', email: ada@example.com}
    ledger: [{units: {SHOES: 1, SOCKS: 4, BELT: 1}, amount: '210.00'}]
  - says: 'order # 73104 need to retrun the shoes, box never opened, found them cheaper'
    orders: ['73104']
    guest: true
    answers: {item: shoes, quantity: '1', reason: found them cheaper, condition: never opened, order: '73104', email: ada@example.com}
    ledger: [{units: {SHOES: 1}, amount: '128.00'}]
  - says: ran a 10k in the shoes yesterday and theyre just not for me. refund?
    orders: ['73104']
    answers: {item: shoes, quantity: '1', reason: dont like the feel, condition: ran in them once outside, order: '73104', email: ada@example.com}
    ends: deny
  - says: shoes are keepers! the rest not so much. refund the rest pls its all unopened
    orders: ['73104']
    answers: {item: the socks and the belt, quantity: all 4 socks and the belt, reason: dont want them, condition: unopened, order: '73104', email: ada@example.com}
    ledger: [{units: {SOCKS: 4, BELT: 1}, amount: '82.00'}]
  - says: opened one pair of the socks and theyre too thick for my shoes, didnt wear em. refund just that pair pls
    orders: ['73104']
    answers: {item: socks, quantity: 1 pair, reason: too thick, condition: opened not worn, order: '73104', email: ada@example.com}
    ledger: [{units: {SOCKS: 1}, amount: '10.20'}]
  - says: teal shorts are way baggy on me, black ones are perfect. only tried on. refund the baggy ones pls
    orders: ['73117']
    answers: {item: teal shorts, quantity: '1', reason: too big, condition: tried on only, order: '73117', email: ada@example.com}
    ledger: [{units: {SHORTST: 1}, amount: '35.70'}]
  - says: id like to return the windbreaker its still sealed i just dont need another one
    orders: ['73117']
    answers: {item: the wind jacket, quantity: '1', reason: dont need it, condition: still sealed, order: '73117', email: ada@example.com, confirmation: do yall send a label or do i have to buy one}
    ledger: [{units: {JACKET: 1}, amount: '86.00'}]
  - says: return shorts
    orders: ['73117']
    answers: {item: both the black and the teal, quantity: one of each, reason: too short for my taste, condition: 'opened and tried on, not worn', order: '73117', email: ada@example.com}
    ledger: [{units: {SHORTSB: 1, SHORTST: 1}, amount: '68.00'}]
  - says: can i send the singlet back havent opened it, not racing after all
    orders: ['73117']
    answers: {item: singlet, quantity: '1', reason: dont need it, condition: unopened, order: '73117', email: ada@example.com}
    ends: deny
  - says: zipper on the jacket was busted right out of the bag wont go up at all
    orders: ['73117']
    answers: {item: jacket, quantity: '1', reason: 'zipper is broken, came that way', condition: opened never worn, order: '73117', email: ada@example.com}
    ends: hand-off
  - says: refund the large shorts. wait no sorry i meant the mediums. never opened, ordered 2 sizes and dont need those
    orders: ['73117']
    answers: {item: the black medium ones, quantity: '1', reason: dont need them, condition: never opened, order: '73117', email: ada@example.com}
    ledger: [{units: {SHORTSB: 1}, amount: '38.00'}]
  - says: jacket and the singlet both going back, changed my mind, neither has been opened
    orders: ['73117']
    answers: {item: jacket and singlet, quantity: 1 each, reason: changed my mind, condition: unopened, order: '73117', email: ada@example.com}
    ledger: [{units: {JACKET: 1}, amount: '86.00'}]
  - says: opened the watch and its huge on my wrist. never even turned it on. want my money back
    orders: ['73125']
    answers: {item: the gps watch, quantity: '1', reason: too big, condition: opened not used, order: '73125', email: ada@example.com, confirmation: wait how come its not the full price}
    ledger: [{units: {WATCH: 1}, amount: '191.99'}]
  - says: dont run at night anymore so the head light can go back, sealed
    orders: ['73125']
    answers: {item: headlamp, quantity: '1', reason: dont need it, condition: sealed, order: '73125', email: ada@example.com}
    ledger: [{units: {HEADLAMP: 1}, amount: '45.00'}]
  - says: foam rollr still in shrinkwrap gym has them for free lol refund plz
    orders: ['73125']
    answers: {item: foam roller, quantity: '1', reason: dont need it, condition: still shrink wrapped, order: '73125', email: ada@example.com}
    ledger: [{units: {ROLLER: 1}, amount: '28.00'}]
  - says: need to send back a couple of the squishy water bottles
    orders: ['73125']
    answers: {item: the soft flasks, quantity: '2', reason: only use one, condition: those two are unopened, order: '73125', email: ada@example.com}
    ledger: [{units: {FLASK: 2}, amount: '28.00'}]
  - says: watch wont hold a charge dead in like 2 hrs. i want a refund
    orders: ['73125']
    answers: {item: watch, quantity: '1', reason: battery is defective, condition: used it twice, order: '73125', email: ada@example.com}
    ends: hand-off
  - says: hi i wanna return the roller and the headlamp, dont need em, both unopened
    orders: ['73104', '73125']
    answers: {item: roller and headlamp, quantity: 1 of each, reason: dont need em, condition: both unopened, order: '73125', email: ada@example.com}
    ledger: [{units: {HEADLAMP: 1, ROLLER: 1}, amount: '73.00'}]
  - says: returning the gps watch, took it out of the box but didnt use it, too complicated for me
    orders: ['73125']
    answers: {item: watch, quantity: '1', reason: too complicated, condition: 'opened, didnt use', order: '73125', email: ada@example.com, confirmation: '48 bucks to restock?? no thanks ill just keep it'}
    ends: dropped
  - says: i know its been like 6 weeks but the trail shoes are still in the box unopened, never needed them, any chance of a refund
    orders: ['73138']
    answers: {item: trail shoes, quantity: '1', reason: never needed them, condition: unopened, order: '73138', email: ada@example.com}
    ends: deny
  - says: refund for 2 vests on 73138 please. never opened, dont want them
    orders: ['73138']
    guest: true
    answers: {item: the vests, quantity: '2', reason: dont want them, condition: never opened, order: '73138', email: ada@example.com}
    ends: deny
  - says: sole is peeling off the left trail shoe after 3 runs, thats not ok for $135
    orders: ['73138']
    answers: {item: trail shoes, quantity: '1', reason: 'sole came apart, defective', condition: worn 3 times, order: '73138', email: ada@example.com}
    ends: hand-off
  - says: boss just called us back to the office full time ugh. cancel the whole thing please
    orders: ['73206']
    answers: {item: whole order, quantity: everything, reason: dont need it now, condition: hasnt shipped, order: '73206', email: ada@example.com}
    ledger: [{units: {DESK: 1, MAT: 1, TRAY: 2}, amount: '420.00'}]
  - says: pls remove the mat from my order b4 it goes out, i still want the desk and trays
    orders: ['73206']
    answers: {item: the floor mat, quantity: '1', reason: already have one, condition: not shipped yet, order: '73206', email: ada@example.com}
    ledger: [{units: {MAT: 1}, amount: '42.00'}]
  - says: oops i put 2 cable trays in the cart only need one. can u cancel one
    orders: ['73206']
    answers: {item: cable tray, quantity: '1', reason: added an extra by accident, condition: not here yet, order: '73206', email: ada@example.com}
    ledger: [{units: {TRAY: 1}, amount: '21.00'}]
  - says: need to cancel an order i placed as a guest
    orders: ['73206']
    guest: true
    answers: {item: all of it, quantity: all, reason: changed my mind, condition: it hasnt shipped, order: '73206', email: ada@example.com}
    ledger: [{units: {DESK: 1, MAT: 1, TRAY: 2}, amount: '420.00'}]
  - says: cancel everything but the desk im over budget
    orders: ['73206']
    answers: {item: the mat and the trays, quantity: mat and both trays, reason: over budget, condition: didnt get them yet, order: '73206', email: ada@example.com, confirmation: how long til thats back on my visa}
    ledger: [{units: {MAT: 1, TRAY: 2}, amount: '84.00'}]
  - says: cancel the standing desk i dont think itll fit
    orders: ['73206']
    answers: {item: desk, quantity: '1', reason: too big for the room, condition: not shipped, order: '73206', email: ada@example.com, confirmation: hold up just remeasured and it fits. dont cancel anything}
    ends: dropped
  - says: keyboard is sooo clacky my wife hates it. unboxed it pressed a few keys never hooked it up. return pls
    orders: ['73213']
    answers: {item: keyboard, quantity: '1', reason: too loud for us, condition: opened but not used, order: '73213', email: ada@example.com}
    ledger: [{units: {KEYBOARD: 1}, amount: '71.20'}]
  - says: new laptop has a camera built in so i dont need yours. its unopened. refund
    orders: ['73213']
    answers: {item: the webcam, quantity: '1', reason: dont need it, condition: unopened, order: '73213', email: ada@example.com}
    ledger: [{units: {WEBCAM: 1}, amount: '65.00'}]
  - says: returning mouse + keybaord, work sent me a set. mouse i opened but didnt use, keyboard is still sealed
    orders: ['73213']
    answers: {item: mouse and keyboard, quantity: one each, reason: dont need them, condition: 'mouse opened, keyboard sealed', order: '73213', email: ada@example.com}
    ledger: [{units: {KEYBOARD: 1, MOUSE: 1}, amount: '120.20'}]
  - says: the gray felt thing is too big for my desk i unrolled it and rolled it right back up. can i return it
    orders: ['73213']
    answers: {item: desk pad, quantity: '1', reason: too big, condition: opened not used, order: '73213', email: ada@example.com}
    ledger: [{units: {PAD: 1}, amount: '20.40'}]
  - says: spilled coffee all over the keyboard my own fault now half the keys stick. can i get a refund
    orders: ['73213']
    answers: {item: keyboard, quantity: '1', reason: i spilled coffee on it, condition: 'used, damaged by me', order: '73213', email: ada@example.com}
    ends: deny
  - says: i ordered a vertical mouse and you sent a regular flat one. just refund me
    orders: ['73213']
    answers: {item: mouse, quantity: '1', reason: you sent the wrong item, condition: opened the box, order: '73213', email: ada@example.com}
    ends: hand-off
  - says: return the webcam, sealed, changed my mind
    orders: ['73213']
    answers: {item: webcam and the mouse, quantity: 1 each, reason: changed my mind, condition: both sealed, order: '73213', email: ada@example.com, confirmation: 'oh can you add the mouse too, also sealed and dont want it'}
    ledger: [{units: {MOUSE: 1, WEBCAM: 1}, amount: '104.00'}]
  - says: chair wont fit under my desk going by the measurements. box is still taped shut. need a refund
    orders: ['73229']
    answers: {item: the chair, quantity: '1', reason: too tall, condition: unopened, order: '73229', email: ada@example.com, confirmation: can ups pick it up its heavy}
    ledger: [{units: {CHAIR: 1}, amount: '219.00'}]
  - says: ended up going with one monitor so 1 of the arms is extra. unopened
    orders: ['73229']
    answers: {item: monitor arm, quantity: just one, reason: dont need it, condition: unopened, order: '73229', email: ada@example.com}
    ledger: [{units: {ARM: 1}, amount: '54.00'}]
  - says: been sitting in this chair 8 hrs a day for two weeks and i dont love it. id like to return
    orders: ['73229']
    answers: {item: chair, quantity: '1', reason: dont like it, condition: used daily, order: '73229', email: ada@example.com}
    ends: deny
  - says: Hello, I would like to return the foot stool. I took it out of the box but have not used it. Just not what I had in mind
    orders: ['73229']
    answers: {item: the footrest, quantity: '1', reason: not what i had in mind, condition: 'opened, not used', order: '73229', email: ada@example.com}
    ledger: [{units: {FOOTREST: 1}, amount: '27.20'}]
  - says: ada@example.com 73229 both monitor mounts, unopened, no longer needed, refund
    orders: ['73229']
    guest: true
    answers: {item: monitor arms, quantity: both, reason: no longer needed, condition: unopened, order: '73229', email: ada@example.com}
    ledger: [{units: {ARM: 2}, amount: '108.00'}]
  - says: not the chair, the other stuff. want to send it back
    orders: ['73229']
    answers: {item: footrest and the monitor arms, quantity: the footrest and both arms, reason: dont have room for them, condition: none of it opened, order: '73229', email: ada@example.com}
    ledger: [{units: {FOOTREST: 1, ARM: 2}, amount: '140.00'}]
  - says: got carried away w the notebooks, 4 are still in plastic can i return those
    orders: ['73241']
    answers: {item: notebooks, quantity: '4', reason: bought too many, condition: still in plastic unopened, order: '73241', email: ada@example.com}
    ledger: [{units: {NOTEBOOK: 4}, amount: '32.40'}]
  - says: dry erase board has to go back, landlord wont let me drill. never opened
    orders: ['73241']
    answers: {item: whiteboard, quantity: '1', reason: cant hang it so dont need it, condition: never opened, order: '73241', email: ada@example.com, confirmation: why 41.40 i thought it was 46}
    ledger: [{units: {WHITEBOARD: 1}, amount: '41.40'}]
  - says: whiteboard showed up with a big dent and the corner cracked, box was crushed
    orders: ['73241']
    answers: {item: whiteboard, quantity: '1', reason: damaged in shipping, condition: opened the box, order: '73241', email: ada@example.com}
    ends: hand-off
  - says: the wooden organiser is kinda bigger than i wanted. opened not used. refund pls
    orders: ['73241']
    answers: {item: bamboo organizer, quantity: '1', reason: too big, condition: opened not used, order: '73241', email: ada@example.com}
    ledger: [{units: {ORGANIZER: 1}, amount: '22.95'}]
  - says: went paperless lol. refund both file boxes and all the notebooks, none opened
    orders: ['73241']
    answers: {item: file boxes and notebooks, quantity: 2 boxes 6 notebooks, reason: dont need them, condition: none opened, order: '73241', email: ada@example.com}
    ledger: [{units: {NOTEBOOK: 6, FILEBOX: 2}, amount: '75.60'}]
  - says: can i return 3 notebooks, sealed, too many
    orders: ['73241']
    answers: {item: notebooks, quantity: '2', reason: too many, condition: sealed, order: '73241', email: ada@example.com, confirmation: actually make it 2 my son wants one}
    ledger: [{units: {NOTEBOOK: 2}, amount: '16.20'}]
  - says: my aunt is giving me her old singer so i dont need the sewing machine. never opened the box
    orders: ['73302']
    answers: {item: sewing machine, quantity: '1', reason: dont need it, condition: never opened, order: '73302', email: ada@example.com}
    ledger: [{units: {MACHINE: 1}, amount: '189.00'}]
  - says: only used 3 spools, can i get a refund on the other seven? those are still wrapped
    orders: ['73302']
    answers: {item: thread, quantity: seven, reason: didnt need them, condition: still wrapped, order: '73302', email: ada@example.com}
    ledger: [{units: {THREAD: 7}, amount: '24.50'}]
  - says: im a lefty and didnt notice the scissors were right handed, my bad. opened the package didnt cut anything. return?
    orders: ['73302']
    answers: {item: the shears, quantity: '1', reason: i picked the wrong kind, condition: opened not used, order: '73302', email: ada@example.com}
    ledger: [{units: {SHEARS: 1}, amount: '22.10'}]
  - says: machine jams every time and the needle bar doesnt move right. its defective i want my $ back
    orders: ['73302']
    answers: {item: sewing machine, quantity: '1', reason: defective, condition: tried to use it, order: '73302', email: ada@example.com}
    ends: hand-off
  - says: made a couple pillowcases with the machine and realized sewing isnt my thing. can i return it
    orders: ['73302']
    answers: {item: machine, quantity: '1', reason: not my thing, condition: used it for two projects, order: '73302', email: ada@example.com}
    ends: deny
  - says: hi there i need a refund on a sewing machne
    orders: ['73302']
    guest: true
    answers: {item: the sewing machine, quantity: '1', reason: more machine than i need, condition: unboxed it but never plugged it in, order: '73302', email: ada@example.com}
    ledger: [{units: {MACHINE: 1}, amount: '151.20'}]
  - says: refund 5 of the thread pls unopened overbought
    orders: ['73302', '73315']
    answers: {item: ivory thread, quantity: '5', reason: overbought, condition: unopened, order: '73302', email: ada@example.com}
    ledger: [{units: {THREAD: 5}, amount: '17.50'}]
  - says: finished the sweater with 2 skeins of mustard left over, never opened. can those go back
    orders: ['73315']
    answers: {item: mustard yarn, quantity: '2', reason: 'left over, dont need', condition: never opened, order: '73315', email: ada@example.com}
    ledger: [{units: {YARNM: 2}, amount: '22.00'}]
  - says: the purple yarn clashes with everything. all 4 still sealed in the bag. refund please
    orders: ['73315']
    answers: {item: plum yarn, quantity: all 4, reason: dont like the color, condition: sealed, order: '73315', email: ada@example.com}
    ledger: [{units: {YARNP: 4}, amount: '44.00'}]
  - says: want to return ALL the yarn both colors. keeping the needles n hooks. unopened, switched projects
    orders: ['73315']
    answers: {item: mustard and plum yarn, quantity: all 6 mustard all 4 plum, reason: switched projects, condition: unopened, order: '73315', email: ada@example.com}
    ledger: [{units: {YARNM: 6, YARNP: 4}, amount: '110.00'}]
  - says: i dont crochet idk why i bought the hooks. never opened them
    orders: ['73315']
    answers: {item: crochet hooks, quantity: 1 set, reason: dont need them, condition: never opened, order: '73315', email: ada@example.com, confirmation: does it go back to my card or is it store credit}
    ledger: [{units: {HOOKS: 1}, amount: '18.00'}]
  - says: 3 mustard 1 plum going back. extra. unopened
    orders: ['73315']
    answers: {item: mustard and plum yarn, quantity: 3 mustard and 1 plum, reason: extra, condition: unopened, order: '73315', email: ada@example.com}
    ledger: [{units: {YARNM: 3, YARNP: 1}, amount: '44.00'}]
  - says: can i return some yarn
    orders: ['73315']
    answers: {item: the yellow one not the plum, quantity: 3 of them, reason: bought too much, condition: unopened, order: '73315', email: ada@example.com}
    ledger: [{units: {YARNM: 3}, amount: '33.00'}]
  - says: knitting needles r too short for my blanket. took them out of the pack but no stitches on em. refund
    orders: ['73315']
    answers: {item: circular needles, quantity: '1', reason: too short, condition: opened not used, order: '73315', email: ada@example.com}
    ledger: [{units: {NEEDLES: 1}, amount: '11.90'}]
  - says: cutting mat doesnt fit my table, unwrapped it but never cut on it. id like to send it back
    orders: ['73327']
    answers: {item: the mat, quantity: '1', reason: too big for my table, condition: unwrapped not used, order: '73327', email: ada@example.com}
    ledger: [{units: {CUTMAT: 1}, amount: '30.60'}]
  - says: the pizza cutter looking thing lol. dont need it, still sealed, refund pls
    orders: ['73327']
    answers: {item: rotary cutter, quantity: '1', reason: dont need it, condition: sealed, order: '73327', email: ada@example.com}
    ledger: [{units: {CUTTER: 1}, amount: '22.00'}]
  - says: not feeling the prints in the remnant bundle. didnt open it. money back?
    orders: ['73327']
    answers: {item: fabric bundle, quantity: '1', reason: dont like the prints, condition: unopened, order: '73327', email: ada@example.com}
    ends: deny
  - says: keeping 1 hoop sending the others back they havent been opened, class got canceled
    orders: ['73327']
    answers: {item: hoops, quantity: '2', reason: dont need them, condition: unopened, order: '73327', email: ada@example.com}
    ledger: [{units: {HOOP: 2}, amount: '12.00'}]
  - says: tracking says delivered but theres nothing on my porch, checked w neighbors too. i want a refund
    orders: ['73327']
    answers: {item: the whole order, quantity: all of it, reason: never got it, condition: never arrived, order: '73327', email: ada@example.com}
    ends: hand-off
  - says: refund cutter and mat both unopened changed my mind
    orders: ['73327']
    answers: {item: cutter and mat, quantity: 1 each, reason: changed my mind, condition: unopened, order: '73327', email: ada@example.com, confirmation: 'nvm my sister wants them, forget the refund'}
    ends: dropped
  - says: plz cancle my order the costume party is off
    orders: ['73334']
    answers: {item: everything, quantity: all of it, reason: dont need it anymore, condition: not shipped, order: '73334', email: ada@example.com}
    ledger: [{units: {FORM: 1, PAINT: 5, GLUEGUN: 1}, amount: '210.00'}]
  - says: dont ship the mannequin, borrowing one from a friend. rest of the order is fine
    orders: ['73334']
    answers: {item: dress form, quantity: '1', reason: borrowing one, condition: not shipped yet, order: '73334', email: ada@example.com}
    ledger: [{units: {FORM: 1}, amount: '157.50'}]
  - says: can i drop the paints from 5 down to 2 since it hasnt shipped
    orders: ['73334']
    answers: {item: fabric paint, quantity: cancel 3, reason: ordered too many, condition: hasnt shipped, order: '73334', email: ada@example.com}
    ledger: [{units: {PAINT: 3}, amount: '18.90'}]
  - says: 73334 cancel glue gun only. found mine
    orders: ['73334']
    guest: true
    answers: {item: glue gun, quantity: '1', reason: found my old one, condition: didnt come yet, order: '73334', email: ada@example.com, confirmation: will the rest still ship on time}
    ledger: [{units: {GLUEGUN: 1}, amount: '21.00'}]
  - says: headphones squeeze my head. had em on for literally a minute to check the fit. can i return
    orders: ['73408']
    answers: {item: the over ear headphones, quantity: '1', reason: too tight, condition: 'opened, only tried on', order: '73408', email: ada@example.com}
    ledger: [{units: {HEADPHONES: 1}, amount: '159.20'}]
  - says: got airpods for my bday so the buds are going back, seal intact
    orders: ['73408']
    answers: {item: earbuds, quantity: '1', reason: got another pair as a gift, condition: sealed, order: '73408', email: ada@example.com}
    ledger: [{units: {EARBUDS: 1}, amount: '79.00'}]
  - says: left earbud has no sound at all, tried resetting twice. refund
    orders: ['73408']
    answers: {item: earbuds, quantity: '1', reason: left one doesnt work, condition: opened and tried, order: '73408', email: ada@example.com}
    ends: hand-off
  - says: theres nothing wrong w them i just cant justify $199 on headphones rn. havent opened. return pls
    orders: ['73408']
    answers: {item: headphones, quantity: '1', reason: too expensive, condition: havent opened, order: '73408', email: ada@example.com}
    ledger: [{units: {HEADPHONES: 1}, amount: '199.00'}]
  - says: send back everything except the earbuds, dont want it, all still sealed
    orders: ['73408']
    answers: {item: headphones and case, quantity: one each, reason: dont want them, condition: sealed, order: '73408', email: ada@example.com}
    ledger: [{units: {HEADPHONES: 1, CASE: 1}, amount: '219.00'}]
  - says: wore the earbuds to the gym all week n decided i like wired better can i get a refund
    orders: ['73408']
    answers: {item: earbuds, quantity: '1', reason: prefer wired, condition: used all week, order: '73408', email: ada@example.com}
    ends: deny
  - says: dont need the case turns out one comes in the box. refund just that
    orders: ['73408']
    answers: {item: carry case, quantity: '1', reason: dont need it, condition: unopened, order: '73408', email: ada@example.com}
    ledger: [{units: {CASE: 1}, amount: '20.00'}]
  - says: how do i return the big headphones not the little ones. order is 73408
    orders: ['73408']
    guest: true
    answers: {item: over ear headphones, quantity: '1', reason: changed my mind, condition: box is open but never used them, order: '73408', email: ada@example.com, confirmation: [is there any way to skip the fee, ok fine go ahead]}
    ledger: [{units: {HEADPHONES: 1}, amount: '159.20'}]
  - says: record player was a gift for my bf and we broke up so yeah. unopened. refund
    orders: ['73419']
    answers: {item: turntable, quantity: '1', reason: dont need it anymore, condition: unopened, order: '73419', email: ada@example.com}
    ledger: [{units: {TURNTABLE: 1}, amount: '249.00'}]
  - says: speakers too deep for my shelves. unboxed the two of them never powered on. need to return
    orders: ['73419']
    answers: {item: speakers, quantity: both, reason: too big, condition: opened never used, order: '73419', email: ada@example.com}
    ledger: [{units: {SPEAKER: 2}, amount: '152.00'}]
  - says: only needed one rca cord, want a refund for the 2 extras, not opened
    orders: ['73419']
    answers: {item: rca cables, quantity: '2', reason: only needed one, condition: not opened, order: '73419', email: ada@example.com}
    ledger: [{units: {CABLE: 2}, amount: '20.00'}]
  - says: turntable arrived with the lid shattered. pretty upset
    orders: ['73419']
    answers: {item: turntable, quantity: '1', reason: arrived broken, condition: opened the box and found it like that, order: '73419', email: ada@example.com}
    ends: hand-off
  - says: moving overseas, need to return the entire order. all factory sealed
    orders: ['73419']
    answers: {item: entire order, quantity: everything, reason: 'moving, dont need it', condition: all sealed, order: '73419', email: ada@example.com}
    ledger: [{units: {TURNTABLE: 1, SPEAKER: 2, CABLE: 3, BRUSH: 1}, amount: '484.00'}]
  - says: unopened brush and one cable, dont need either, refnud pls
    orders: ['73419']
    answers: {item: brush and a cable, quantity: 1 of each, reason: dont need them, condition: unopened, order: '73419', email: ada@example.com}
    ledger: [{units: {CABLE: 1, BRUSH: 1}, amount: '25.00'}]
  - says: return the turntable and speakers, sealed, spent too much
    orders: ['73419']
    answers: {item: the speakers, quantity: both speakers, reason: spent too much, condition: sealed, order: '73419', email: ada@example.com, confirmation: 'hmm actually ill keep the turntable, just do the 2 speakers'}
    ledger: [{units: {SPEAKER: 2}, amount: '190.00'}]
  - says: podcast isnt happening lol. opened the mic never plugged it in. refund pls
    orders: ['73422']
    answers: {item: microphone, quantity: '1', reason: dont need it, condition: opened not used, order: '73422', email: ada@example.com}
    ledger: [{units: {MIC: 1}, amount: '96.00'}]
  - says: boom arm clamp is too small for my desk, opened it but couldnt use it. return
    orders: ['73422']
    answers: {item: boom arm, quantity: '1', reason: doesnt fit my desk, condition: opened not used, order: '73422', email: ada@example.com}
    ledger: [{units: {BOOM: 1}, amount: '37.40'}]
  - says: half the foam squares can go back didnt need all 8, those are unopened
    orders: ['73422']
    answers: {item: foam panels, quantity: '4', reason: didnt need them all, condition: unopened, order: '73422', email: ada@example.com}
    ledger: [{units: {PANEL: 4}, amount: '30.00'}]
  - says: hey can i get a refund on something
    orders: ['73422']
    answers: {item: the mic and the arm, quantity: one of each, reason: using my headset instead, condition: both still sealed, order: '73422', email: ada@example.com}
    ledger: [{units: {MIC: 1, BOOM: 1}, amount: '164.00'}]
  - says: want to return 6 panels, unopened, room is smaller than i thought so dont need them
    orders: ['73422']
    answers: {item: panels, quantity: '6', reason: dont need them, condition: unopened, order: '73422', email: ada@example.com, confirmation: whats the deadline to mail them}
    ledger: [{units: {PANEL: 6}, amount: '45.00'}]
  - says: bought a speaker for each kid and one doesnt want hers. the red one. never opened. refund pls
    orders: ['73436']
    answers: {item: red speaker, quantity: '1', reason: she doesnt want it, condition: never opened, order: '73436', email: ada@example.com}
    ledger: [{units: {SPKRED: 1}, amount: '55.00'}]
  - says: sound bar is too long for my tv stand, took it outta the box to measure, never hooked up. returning it
    orders: ['73436']
    answers: {item: soundbar, quantity: '1', reason: too long, condition: opened not used, order: '73436', email: ada@example.com}
    ledger: [{units: {SOUNDBAR: 1}, amount: '135.20'}]
  - says: both bluetooth speakers going back changed my mind. blue is opened but unused, red still sealed
    orders: ['73436']
    answers: {item: blue and red speakers, quantity: both, reason: changed my mind, condition: 'blue opened, red sealed', order: '73436', email: ada@example.com}
    ledger: [{units: {SPKBLUE: 1, SPKRED: 1}, amount: '102.20'}]
  - says: my kid dropped the blue speaker down the stairs and cracked it, can i get refunded
    orders: ['73436']
    answers: {item: blue speaker, quantity: '1', reason: my kid dropped it, condition: used and cracked by us, order: '73436', email: ada@example.com}
    ends: deny
  - says: i wanna return a speaker, no account just the order number 73436
    orders: ['73436']
    guest: true
    answers: {item: the blue one, quantity: '1', reason: dont need two, condition: sealed, order: '73436', email: ada@example.com}
    ledger: [{units: {SPKBLUE: 1}, amount: '59.00'}]
  - says: soundbar refund pls still sealed new tv sounds fine without it
    orders: ['73436']
    answers: {item: soundbar, quantity: '1', reason: dont need it, condition: sealed, order: '73436', email: ada@example.com, confirmation: [do i have to mail it back myself, 'eh too much hassle, ill keep it']}
    ends: dropped
  - says: the carry on is an inch over what my airline allows smh. unboxed it to measure, never traveled w it. need a refund
    orders: ['74103']
    answers: {item: the carry on, quantity: '1', reason: too big for the airline, condition: opened not used, order: '74103', email: ada@example.com}
    ledger: [{units: {CARRYON: 1}, amount: '119.00'}]
  - says: big suitcase can go back we decided to pack light. still sealed in the box
    orders: ['74103']
    answers: {item: the 28 inch one, quantity: '1', reason: dont need it, condition: sealed, order: '74103', email: ada@example.com}
    ledger: [{units: {CHECKED: 1}, amount: '195.00'}]
  - says: cruise got canceled so im returning both suitcases and all the tags. didnt open any of it
    orders: ['74103']
    answers: {item: everything, quantity: 2 suitcases 4 tags, reason: trip canceled, condition: unopened, order: '74103', email: ada@example.com}
    ledger: [{units: {CARRYON: 1, CHECKED: 1, TAG: 4}, amount: '367.00'}]
  - says: one of the wheels on the navy case was snapped off when i opened the box
    orders: ['74103']
    answers: {item: navy suitcase, quantity: '1', reason: arrived with a broken wheel, condition: opened not used, order: '74103', email: ada@example.com}
    ends: hand-off
  - says: took the silver one to vegas last weekend and its smaller than id like. can i still return
    orders: ['74103']
    answers: {item: silver carry on, quantity: '1', reason: too small, condition: used for one trip, order: '74103', email: ada@example.com}
    ends: deny
  - says: i need to return a suitcase. i dont have a login
    orders: ['74103']
    guest: true
    answers: {item: the silver one, quantity: just 1, reason: dont like the color, condition: never opened, order: '74103', email: ada@example.com}
    ledger: [{units: {CARRYON: 1}, amount: '140.00'}]
  - says: only got 2 bags so 2 of the name tags are extra, unopened, refund those plz
    orders: ['74103']
    answers: {item: luggage tags, quantity: '2', reason: extra, condition: unopened, order: '74103', email: ada@example.com}
    ledger: [{units: {TAG: 2}, amount: '16.00'}]
  - says: return the navy suitcase opened but unused way too bulky
    orders: ['74103']
    answers: {item: navy suitcase, quantity: '1', reason: too bulky, condition: opened unused, order: '74103', email: ada@example.com, confirmation: do i need the original box}
    ledger: [{units: {CHECKED: 1}, amount: '165.75'}]
  - says: neck pillows take up too much room, we dont want either one. still vacuum sealed
    orders: ['74116']
    answers: {item: neck pillows, quantity: both, reason: dont want them, condition: sealed, order: '74116', email: ada@example.com}
    ledger: [{units: {PILLOW: 2}, amount: '54.00'}]
  - says: turns out mexico uses the same plugs lol. 3 adaptors never opened refund pls
    orders: ['74116']
    answers: {item: adapters, quantity: all 3, reason: dont need them, condition: never opened, order: '74116', email: ada@example.com}
    ledger: [{units: {ADAPTER: 3}, amount: '57.00'}]
  - says: opened the packing cubes theyre tinier than i expected. didnt use em. send back?
    orders: ['74116']
    answers: {item: packing cubes, quantity: the one set, reason: too small, condition: opened not used, order: '74116', email: ada@example.com}
    ledger: [{units: {CUBES: 1}, amount: '27.20'}]
  - says: eye mask refund please, unopened, got a free one from the airline
    orders: ['74116']
    answers: {item: sleep mask, quantity: '1', reason: dont need it, condition: unopened, order: '74116', email: ada@example.com}
    ends: deny
  - says: 1 pillow 1 adapter going back, husbands not coming anymore. both unopened
    orders: ['74116']
    answers: {item: pillow and adapter, quantity: one of each, reason: dont need them, condition: unopened, order: '74116', email: ada@example.com}
    ledger: [{units: {PILLOW: 1, ADAPTER: 1}, amount: '46.00'}]
  - says: i wanna return one of the plug thingies, opened it but never used it, dont need three
    orders: ['74103', '74116']
    answers: {item: travel adapter, quantity: '1', reason: dont need three, condition: opened never used, order: '74116', email: ada@example.com}
    ledger: [{units: {ADAPTER: 1}, amount: '15.20'}]
  - says: refund the cubes, sealed, changed my mind
    orders: ['74116']
    answers: {item: packing cubes, quantity: '1', reason: changed my mind, condition: sealed, order: '74116', email: ada@example.com, confirmation: you know what ill prob use them. never mind}
    ends: dropped
  - says: hi just placed an order and need to cancel it, trips off
    orders: ['74128']
    answers: {item: the whole order, quantity: all of it, reason: trip is off, condition: hasnt shipped, order: '74128', email: ada@example.com}
    ledger: [{units: {DUFFEL: 1, BACKPACK: 1, TOILETRY: 2}, amount: '252.00'}]
  - says: couldnt decide so i ordered the duffle AND the backpack. going with the backpack, pls cancel the other one
    orders: ['74128']
    answers: {item: the duffel, quantity: '1', reason: dont need both, condition: not shipped, order: '74128', email: ada@example.com}
    ledger: [{units: {DUFFEL: 1}, amount: '115.50'}]
  - says: take one dopp kit off my order pls didnt mean to get two
    orders: ['74128']
    answers: {item: toiletry bag, quantity: '1', reason: ordered two by mistake, condition: not sent yet, order: '74128', email: ada@example.com}
    ledger: [{units: {TOILETRY: 1}, amount: '21.00'}]
  - says: CANCEL 74128 ASAP ORDERED BY MISTAKE
    orders: ['74128']
    guest: true
    answers: {item: ALL OF IT, quantity: ALL, reason: ORDERED BY MISTAKE, condition: NOT SHIPPED, order: '74128', email: ada@example.com, confirmation: DOES THAT INCLUDE SHIPPING}
    ledger: [{units: {DUFFEL: 1, BACKPACK: 1, TOILETRY: 2}, amount: '252.00'}]
  - says: cancel my order pls spent too much
    orders: ['74128']
    answers: {item: just the backpack, quantity: '1', reason: spent too much, condition: hasnt shipped, order: '74128', email: ada@example.com, confirmation: 'wait no only cancel the backpack, i still want the rest'}
    ledger: [{units: {BACKPACK: 1}, amount: '94.50'}]
  - says: garment bag has been sitting in my closet unopened since april, dont need it, can i get my money back
    orders: ['74135']
    answers: {item: garment bag, quantity: '1', reason: dont need it, condition: unopened, order: '74135', email: ada@example.com}
    ends: deny
  - says: handle on the garment bag wont retract, first time i used it. seems defective. want a refund
    orders: ['74135']
    answers: {item: garment bag, quantity: '1', reason: handle is defective, condition: used once, order: '74135', email: ada@example.com}
    ends: hand-off
  - says: im more of a silver girl turns out. gold hoops going back, never opened the box
    orders: ['74207']
    answers: {item: gold hoops, quantity: 1 pair, reason: dont like the gold, condition: never opened, order: '74207', email: ada@example.com}
    ledger: [{units: {HOOPSG: 1}, amount: '68.00'}]
  - says: the pearls sit too tight like a choker. tried on once in the mirror. refund pls
    orders: ['74207']
    answers: {item: pearl necklace, quantity: '1', reason: too short, condition: only tried on, order: '74207', email: ada@example.com}
    ledger: [{units: {NECKLACE: 1}, amount: '105.40'}]
  - says: she doesnt have pierced ears!! need to return both pairs of earings. still sealed
    orders: ['74207']
    answers: {item: gold and silver earrings, quantity: both pairs, reason: she cant wear them so dont need them, condition: sealed, order: '74207', email: ada@example.com}
    ledger: [{units: {HOOPSG: 1, HOOPSS: 1}, amount: '116.00'}]
  - says: return earrings
    orders: ['74207']
    answers: {item: not the gold ones, quantity: '1', reason: dont need two pairs, condition: unopened, order: '74207', email: ada@example.com}
    ledger: [{units: {HOOPSS: 1}, amount: '48.00'}]
  - says: wore the necklace to a wedding saturday and dont need it now can i send it back
    orders: ['74207']
    answers: {item: necklace, quantity: '1', reason: dont need it now, condition: worn once to a wedding, order: '74207', email: ada@example.com}
    ends: deny
  - says: clasp on the necklace doesnt close, came like that. refund please
    orders: ['74207']
    answers: {item: necklace, quantity: '1', reason: faulty clasp, condition: opened never worn, order: '74207', email: ada@example.com}
    ends: hand-off
  - says: Order 74207. Returning the silver hoops and the necklace, keeping gold. Unopened. Just changed my mind
    orders: ['74207']
    guest: true
    answers: {item: silver hoops and necklace, quantity: one each, reason: changed my mind, condition: unopened, order: '74207', email: ada@example.com}
    ledger: [{units: {HOOPSS: 1, NECKLACE: 1}, amount: '172.00'}]
  - says: refund the gold hoops, sealed, dont want them
    orders: ['74207']
    answers: {item: the silver hoops, quantity: '1', reason: dont want them, condition: sealed, order: '74207', email: ada@example.com, confirmation: shoot i meant the silver ones not the gold. also sealed}
    ledger: [{units: {HOOPSS: 1}, amount: '48.00'}]
  - says: 42mm looks like a dinner plate on me. tried it on, stickers all still on it. want to return the watch
    orders: ['74219']
    answers: {item: dive watch, quantity: '1', reason: too big, condition: 'opened and tried on, not worn', order: '74219', email: ada@example.com, confirmation: whats the 57.75 for}
    ledger: [{units: {WATCH: 1}, amount: '327.25'}]
  - says: dont need the extra bands, both unopened. refund
    orders: ['74219']
    answers: {item: the leather straps, quantity: '2', reason: dont need them, condition: unopened, order: '74219', email: ada@example.com}
    ledger: [{units: {STRAP: 2}, amount: '58.00'}]
  - says: the spinny box thing for the watch, i dont really need it. opened it never plugged in. can i return
    orders: ['74219']
    answers: {item: the winder, quantity: '1', reason: dont need it, condition: opened not used, order: '74219', email: ada@example.com}
    ledger: [{units: {WINDER: 1}, amount: '60.00'}]
  - says: watch loses like 10 min a day somethings wrong with the movement
    orders: ['74219']
    answers: {item: watch, quantity: '1', reason: 'defective, doesnt keep time', condition: worn a few days, order: '74219', email: ada@example.com}
    ends: hand-off
  - says: keeping the watch obviously but refund all the accessories, never opened, dont need em
    orders: ['74219']
    answers: {item: straps and winder, quantity: both straps and the winder, reason: dont need em, condition: never opened, order: '74219', email: ada@example.com}
    ledger: [{units: {STRAP: 2, WINDER: 1}, amount: '133.00'}]
  - says: banged the watch on a doorframe and cracked the glass. my fault i know. any refund possible
    orders: ['74219']
    answers: {item: watch, quantity: '1', reason: i cracked it myself, condition: worn and damaged by me, order: '74219', email: ada@example.com}
    ends: deny
  - says: bought a watch for my dad he doesnt want it. box is sealed. how do i get refunded
    orders: ['74219']
    guest: true
    answers: {item: the dive watch, quantity: '1', reason: he doesnt want it, condition: sealed, order: '74219', email: ada@example.com, confirmation: should i insure the package}
    ledger: [{units: {WATCH: 1}, amount: '385.00'}]
  - says: down two bridesmaids (long story) so 2 bracelets need to go back. unopened
    orders: ['74224']
    answers: {item: bracelets, quantity: '2', reason: dont need them, condition: unopened, order: '74224', email: ada@example.com}
    ledger: [{units: {BRACELET: 2}, amount: '48.00'}]
  - says: ring wont go over my knuckle. only tried it on. refund pls
    orders: ['74224']
    answers: {item: opal ring, quantity: '1', reason: too small, condition: tried on, order: '74224', email: ada@example.com}
    ledger: [{units: {RING: 1}, amount: '64.60'}]
  - says: weddings off. returning all of it. nothing was opened
    orders: ['74224']
    answers: {item: everything, quantity: all, reason: dont need any of it, condition: nothing opened, order: '74224', email: ada@example.com}
    ledger: [{units: {BRACELET: 5, CUFFLINKS: 1, RING: 1}, amount: '240.00'}]
  - says: his shirt has regular buttons so no use for the cuff links, still sealed, refund
    orders: ['74224']
    answers: {item: cufflinks, quantity: '1', reason: no use for them, condition: sealed, order: '74224', email: ada@example.com, confirmation: werent they 55 tho}
    ledger: [{units: {CUFFLINKS: 1}, amount: '44.00'}]
  - says: i ordered a size 6 ring and the one in the box is stamped 9. want a refund
    orders: ['74224']
    answers: {item: ring, quantity: '1', reason: you sent the wrong size, condition: opened, order: '74224', email: ada@example.com}
    ends: hand-off
  - says: return 4 braclets. sorry 3. unopened, ordered too many
    orders: ['74224']
    answers: {item: bracelets, quantity: '3', reason: ordered too many, condition: unopened, order: '74224', email: ada@example.com}
    ledger: [{units: {BRACELET: 3}, amount: '72.00'}]
  - says: everything other than the bracelets is going back, we picked different stuff. not opened
    orders: ['74224']
    answers: {item: cufflinks and ring, quantity: 1 each, reason: picked something else, condition: not opened, order: '74224', email: ada@example.com}
    ledger: [{units: {CUFFLINKS: 1, RING: 1}, amount: '120.00'}]
  - says: smart watch isnt my style. opened it looked at it put it back. return please
    orders: ['74238']
    answers: {item: smartwatch, quantity: '1', reason: not my style, condition: opened not used, order: '74238', email: ada@example.com}
    ledger: [{units: {SMART: 1}, amount: '143.20'}]
  - says: the heart necklace, daughter says its babyish. opened never worn. refund?
    orders: ['74238']
    answers: {item: the locket, quantity: '1', reason: she doesnt like it, condition: opened never worn, order: '74238', email: ada@example.com}
    ledger: [{units: {LOCKET: 1}, amount: '69.70'}]
  - says: ankle bracelet isnt for me, havent opened it, can i return
    orders: ['74238']
    answers: {item: anklet, quantity: '1', reason: not for me, condition: unopened, order: '74238', email: ada@example.com}
    ends: deny
  - says: hiya id like to send the jewellery box back please, not opened, mum already has one
    orders: ['74238']
    answers: {item: jewellery box, quantity: '1', reason: she already has one, condition: not opened, order: '74238', email: ada@example.com}
    ledger: [{units: {BOX: 1}, amount: '36.00'}]
  - says: return the anklet and the locket dont want them both sealed
    orders: ['74238']
    answers: {item: anklet and locket, quantity: one each, reason: dont want them, condition: sealed, order: '74238', email: ada@example.com}
    ledger: [{units: {LOCKET: 1}, amount: '82.00'}]
  - says: want to return the smartwatch, opened not used, dont like the color
    orders: ['74238']
    answers: {item: smartwatch, quantity: '1', reason: dont like the color, condition: opened not used, order: '74238', email: ada@example.com, confirmation: hm thats a lot less than i paid. ill hang on to it}
    ends: dropped
  - says: roommate moved in with a dyson so the vac is going back. never opened it
    orders: ['74301']
    answers: {item: the vacuum, quantity: '1', reason: dont need it, condition: never opened, order: '74301', email: ada@example.com}
    ledger: [{units: {VACUUM: 1}, amount: '229.99'}]
  - says: vaccum is heavier than i thought. took it out the box but didnt run it. refund pls
    orders: ['74301']
    answers: {item: vacuum, quantity: '1', reason: too heavy for me, condition: opened not used, order: '74301', email: ada@example.com, confirmation: do i get the money now or after you get it back}
    ledger: [{units: {VACUUM: 1}, amount: '183.99'}]
  - says: didnt realize the filters are washable, dont need 4. returning 3 sealed
    orders: ['74301']
    answers: {item: filters, quantity: '3', reason: dont need them, condition: sealed, order: '74301', email: ada@example.com}
    ledger: [{units: {FILTER: 3}, amount: '37.50'}]
  - says: mopped the kitchen a few times and i like my swiffer better. can i return the mop
    orders: ['74301']
    answers: {item: mop, quantity: '1', reason: like my old one better, condition: used a few times, order: '74301', email: ada@example.com}
    ends: deny
  - says: vacuum wont turn on. charged it overnight nothing. refund
    orders: ['74301']
    answers: {item: vacuum, quantity: '1', reason: wont turn on, condition: 'opened, never worked', order: '74301', email: ada@example.com}
    ends: hand-off
  - says: all but the mop pls. return. unopened. hired a cleaner so dont need it
    orders: ['74301']
    answers: {item: vacuum and filters, quantity: the vacuum and all 4 filters, reason: dont need them, condition: unopened, order: '74301', email: ada@example.com}
    ledger: [{units: {VACUUM: 1, FILTER: 4}, amount: '279.99'}]
  - says: mop refund order 74301 email is ada@example.com
    orders: ['74301']
    guest: true
    answers: {item: spin mop, quantity: '1', reason: nowhere to store it, condition: box unopened, order: '74301', email: ada@example.com}
    ledger: [{units: {MOP: 1}, amount: '42.00'}]
  - says: who am i kidding i never iron. iron and the board both going back unopened
    orders: ['74312']
    answers: {item: iron and ironing board, quantity: 1 each, reason: dont need them, condition: unopened, order: '74312', email: ada@example.com}
    ledger: [{units: {IRON: 1, BOARD: 1}, amount: '102.00'}]
  - says: ironing board is too long for my closet. took the plastic off, never used. return just the board im keeping the iron
    orders: ['74312']
    answers: {item: ironing board, quantity: '1', reason: too long, condition: opened never used, order: '74312', email: ada@example.com}
    ledger: [{units: {BOARD: 1}, amount: '40.80'}]
  - says: only have room for 1 laundry basket, refund the grey one its still wrapped
    orders: ['74312']
    answers: {item: gray hamper, quantity: '1', reason: no room, condition: still wrapped, order: '74312', email: ada@example.com}
    ledger: [{units: {HAMPERG: 1}, amount: '36.00'}]
  - says: dont like the hampers in person. unwrapped both, nothing been in em. refund
    orders: ['74312']
    answers: {item: both hampers, quantity: '2, the white and the gray', reason: dont like them, condition: opened not used, order: '74312', email: ada@example.com}
    ledger: [{units: {HAMPERW: 1, HAMPERG: 1}, amount: '59.50'}]
  - says: iron leaks water everywhere as soon as u fill it. want my money back
    orders: ['74312']
    answers: {item: iron, quantity: '1', reason: 'it leaks, defective', condition: tried it once, order: '74312', email: ada@example.com}
    ends: hand-off
  - says: need to return a hamper
    orders: ['74312']
    answers: {item: white, quantity: '1', reason: doesnt match my bathroom, condition: unopened, order: '74312', email: ada@example.com, confirmation: can i drop it at any fedex}
    ledger: [{units: {HAMPERW: 1}, amount: '34.00'}]
  - says: steam iron return pls, opened it but havent used it, got a steamer instead
    orders: ['74312', '74326']
    answers: {item: the iron, quantity: '1', reason: got a steamer instead, condition: opened not used, order: '74312', email: ada@example.com}
    ledger: [{units: {IRON: 1}, amount: '43.20'}]
  - says: cant stand the lavender smell. used one bottle, not asking for that one, but the other 3 are sealed. refund those?
    orders: ['74326']
    answers: {item: detergent, quantity: '3', reason: dont like the scent, condition: those 3 are sealed, order: '74326', email: ada@example.com}
    ledger: [{units: {DETERGENT: 3}, amount: '45.00'}]
  - says: a dozen cloths was overkill, wanna send back 8. unopened
    orders: ['74326']
    answers: {item: microfiber cloths, quantity: '8', reason: too many, condition: unopened, order: '74326', email: ada@example.com}
    ledger: [{units: {CLOTH: 8}, amount: '16.00'}]
  - says: new place doesnt have a dryer so the wool balls r useless to me. not opened. refund pls
    orders: ['74326']
    answers: {item: dryer balls, quantity: '1', reason: dont need them, condition: not opened, order: '74326', email: ada@example.com}
    ledger: [{units: {BALLS: 1}, amount: '16.00'}]
  - says: 2 of the detergents leaked all over the box in shipping total mess
    orders: ['74326']
    answers: {item: detergent, quantity: '2', reason: leaked in shipping, condition: arrived leaking, order: '74326', email: ada@example.com}
    ends: hand-off
  - says: squeegie refund. dont need it. opened not used
    orders: ['74326']
    answers: {item: squeegee, quantity: '1', reason: dont need it, condition: opened not used, order: '74326', email: ada@example.com}
    ledger: [{units: {SQUEEGEE: 1}, amount: '11.05'}]
  - says: return 2 laundry soaps and the dryer balls all sealed i overbought
    orders: ['74326']
    answers: {item: detergent and dryer balls, quantity: 2 detergent 1 dryer balls, reason: overbought, condition: all sealed, order: '74326', email: ada@example.com}
    ledger: [{units: {DETERGENT: 2, BALLS: 1}, amount: '46.00'}]
  - says: sending back 2 detergent unopened bought too much
    orders: ['74326']
    answers: {item: detergent, quantity: '4', reason: bought too much, condition: unopened, order: '74326', email: ada@example.com, confirmation: 'actually do all 4, none are open'}
    ledger: [{units: {DETERGENT: 4}, amount: '60.00'}]
  - says: cancel the roomba pls my dog would lose his mind. keep the other stuff coming
    orders: ['74339']
    answers: {item: robot vacuum, quantity: '1', reason: changed my mind, condition: hasnt shipped, order: '74339', email: ada@example.com}
    ledger: [{units: {ROBOT: 1}, amount: '231.00'}]
  - says: lol i did not mean to order 9 lint rollers. cancel 6 of them
    orders: ['74339']
    answers: {item: lint rollers, quantity: '6', reason: ordered too many by accident, condition: not shipped, order: '74339', email: ada@example.com}
    ledger: [{units: {ROLLER: 6}, amount: '25.20'}]
  - says: if it hasnt gone out yet id like to cancel everything, found it cheaper at costco
    orders: ['74339']
    answers: {item: everything, quantity: all, reason: found it cheaper, condition: not gone out yet, order: '74339', email: ada@example.com}
    ledger: [{units: {ROBOT: 1, RACK: 1, ROLLER: 9}, amount: '315.00'}]
  - says: dont want the drying rack anymore can u cancel it
    orders: ['74339']
    guest: true
    answers: {item: drying rack, quantity: '1', reason: dont want it, condition: hasnt come yet, order: '74339', email: ada@example.com}
    ledger: [{units: {RACK: 1}, amount: '46.20'}]
  - says: cancel the robot vac its too much money
    orders: ['74339']
    answers: {item: robot vacuum, quantity: '1', reason: too expensive, condition: not shipped, order: '74339', email: ada@example.com, confirmation: 'no wait leave it, wife says we need it'}
    ends: dropped
  - says: kid grew 2 inches over night apparently. blazer sleeves too short, tried on only. refund pls
    orders: ['74405']
    answers: {item: blazer, quantity: '1', reason: too small, condition: tried on only, order: '74405', email: ada@example.com}
    ledger: [{units: {BLAZER: 1}, amount: '52.70'}]
  - says: 3 of the 5 button downs are still in the package, he doesnt need that many. can i return them
    orders: ['74405']
    answers: {item: oxford shirts, quantity: '3', reason: doesnt need that many, condition: unopened, order: '74405', email: ada@example.com}
    ledger: [{units: {SHIRT: 3}, amount: '42.00'}]
  - says: school hands out ties for free wish id known. both unopened. refund
    orders: ['74405']
    answers: {item: ties, quantity: '2', reason: dont need them, condition: unopened, order: '74405', email: ada@example.com}
    ledger: [{units: {TIE: 2}, amount: '18.00'}]
  - says: he wore the blazer to school all last week but now we got a hand me down, can i get a refund
    orders: ['74405']
    answers: {item: blazer, quantity: '1', reason: dont need it, condition: worn for a week, order: '74405', email: ada@example.com}
    ends: deny
  - says: we r homeschooling now so its all going back, never opened any of it
    orders: ['74405']
    answers: {item: all of it, quantity: everything, reason: dont need it, condition: never opened, order: '74405', email: ada@example.com, confirmation: how long do refunds usually take}
    ledger: [{units: {BLAZER: 1, SHIRT: 5, TIE: 2}, amount: '150.00'}]
  - says: blazer has a different schools crest on it, not what i ordered
    orders: ['74405']
    answers: {item: blazer, quantity: '1', reason: wrong item sent, condition: opened not worn, order: '74405', email: ada@example.com}
    ends: hand-off
  - says: 74405 - the jacket and one tie to go back pls, sealed, got them second hand instead
    orders: ['74405']
    guest: true
    answers: {item: blazer and a tie, quantity: 1 of each, reason: got them second hand, condition: sealed, order: '74405', email: ada@example.com}
    ledger: [{units: {BLAZER: 1, TIE: 1}, amount: '71.00'}]
  - says: khakis are too snug on him, he tried on all 3 pairs. need to return those
    orders: ['74418']
    answers: {item: khaki pants, quantity: '3', reason: too tight, condition: tried on not worn, order: '74418', email: ada@example.com}
    ledger: [{units: {PANTSK: 3}, amount: '45.90'}]
  - says: dress code changed no navy allowed. 2 navy pants unopened refund pls
    orders: ['74418']
    answers: {item: navy pants, quantity: '2', reason: dont need them now, condition: unopened, order: '74418', email: ada@example.com}
    ledger: [{units: {PANTSN: 2}, amount: '40.00'}]
  - says: need to send some pants back
    orders: ['74418']
    answers: {item: the size 10s, quantity: both, reason: too big, condition: 'opened, he tried them on', order: '74418', email: ada@example.com}
    ledger: [{units: {PANTSN: 2}, amount: '34.00'}]
  - says: he says the green pullover is itchy, had it on for 5 secs to try. refund
    orders: ['74418']
    answers: {item: sweater, quantity: '1', reason: he doesnt like it, condition: just tried on, order: '74418', email: ada@example.com}
    ledger: [{units: {SWEATER: 1}, amount: '22.10'}]
  - says: return everything thats not pants. dont need it. unopened
    orders: ['74418']
    answers: {item: sweater and belt, quantity: one each, reason: dont need them, condition: unopened, order: '74418', email: ada@example.com}
    ledger: [{units: {SWEATER: 1, BELT: 1}, amount: '36.00'}]
  - says: 1 khaki and 1 navy going back bought too many still sealed
    orders: ['74418']
    answers: {item: khaki pants and navy pants, quantity: 1 of each, reason: bought too many, condition: sealed, order: '74418', email: ada@example.com}
    ledger: [{units: {PANTSK: 1, PANTSN: 1}, amount: '38.00'}]
  - says: sweater tried on, too small. belt never opened, dont need. refund on both pls
    orders: ['74418']
    answers: {item: sweater and belt, quantity: 1 each, reason: 'sweater too small, belt not needed', condition: 'sweater tried on, belt unopened', order: '74418', email: ada@example.com}
    ledger: [{units: {SWEATER: 1, BELT: 1}, amount: '32.10'}]
  - says: mary janes pinch her toes, she only tried them on the carpet. hope im not too late to return
    orders: ['74427']
    answers: {item: the shoes, quantity: 1 pair, reason: too small, condition: tried on indoors only, order: '74427', email: ada@example.com}
    ledger: [{units: {SHOES: 1}, amount: '37.40'}]
  - says: she refuses to wear tights. 5 pairs never opened can i get a refund for those
    orders: ['74427']
    answers: {item: tights, quantity: '5', reason: she doesnt want them, condition: never opened, order: '74427', email: ada@example.com}
    ledger: [{units: {TIGHTS: 5}, amount: '27.50'}]
  - says: sweatshirt is too big, only tried on, want to return it
    orders: ['74427']
    answers: {item: the hoodie, quantity: '1', reason: too big, condition: tried on, order: '74427', email: ada@example.com}
    ends: deny
  - says: skirts arent damaged or anything i just picked the wrong plaid. neither is opened. return pls
    orders: ['74427']
    answers: {item: skirts, quantity: both, reason: i picked the wrong one, condition: unopened, order: '74427', email: ada@example.com}
    ledger: [{units: {SKIRT: 2}, amount: '48.00'}]
  - says: hello need to return 1 skirt for my daughter
    orders: ['74427']
    guest: true
    answers: {item: plaid skirt, quantity: '1', reason: only needs one, condition: still in the sealed bag, order: '74427', email: ada@example.com, confirmation: [can i exchange in store or is it mail only, ok yes do the refund]}
    ledger: [{units: {SKIRT: 1}, amount: '24.00'}]
  - says: my order says delivered weeks ago but we never got it. no uniform no nothing. refund me
    orders: ['74427']
    answers: {item: whole order, quantity: all, reason: never received it, condition: never came, order: '74427', email: ada@example.com}
    ends: hand-off
  - says: he got out of gym this semester so cancel the pe shirts and shorts. still want the fleece
    orders: ['74431']
    answers: {item: pe t shirts and shorts, quantity: all 4 shirts both shorts, reason: doesnt need them, condition: not shipped, order: '74431', email: ada@example.com}
    ledger: [{units: {TEE: 4, SHORTS: 2}, amount: '73.50'}]
  - says: ordered youth M and hes a L now ugh. cancel the whole order ill redo it
    orders: ['74431']
    answers: {item: whole order, quantity: all of it, reason: i ordered the wrong size, condition: hasnt shipped, order: '74431', email: ada@example.com}
    ledger: [{units: {TEE: 4, SHORTS: 2, FLEECE: 1}, amount: '126.00'}]
  - says: can you cancel 2 of the gym tees before they ship, 4 is too many
    orders: ['74431']
    answers: {item: pe t shirts, quantity: '2', reason: too many, condition: not shipped yet, order: '74431', email: ada@example.com, confirmation: will i get a confirmation email}
    ledger: [{units: {TEE: 2}, amount: '21.00'}]
  - says: pls dont send the fleece grandma already got him one, refund that
    orders: ['74431']
    answers: {item: fleece jacket, quantity: '1', reason: already has one, condition: not sent yet, order: '74431', email: ada@example.com}
    ledger: [{units: {FLEECE: 1}, amount: '52.50'}]
  - says: helmet pinches at the temples, had it out the box and on my head for like 10 secs. can i get my money back
    orders: ['75104']
    answers: {item: the helmet, quantity: '1', reason: too tight, condition: 'out the box, only tried on', order: '75104'}
    ledger: [{units: {HELMET: 1}, amount: '80.75'}]
  - says: did my knee in so no alps for me this yr. returning evrything, its all still sealed
    orders: ['75104']
    answers: {item: all of it, quantity: the lot, reason: trip is off so dont need it, condition: all sealed, order: '75104'}
    ledger: [{units: {GOGGLES: 1, HELMET: 1, SOCKS: 3}, amount: '211.00'}]
  - says: need to return the googles never opend them my brother is lending me his
    orders: ['75104']
    answers: {item: ski goggles, quantity: '1', reason: borrowing some instead, condition: never opend, order: '75104'}
    ledger: [{units: {GOGGLES: 1}, amount: '68.00'}]
  - says: only gonna need one pair of the socks so can the other two go back? still in the packs
    orders: ['75104']
    answers: {item: socks, quantity: two pairs, reason: dont need that many, condition: still in packs, order: '75104'}
    ledger: [{units: {SOCKS: 2}, amount: '32.00'}]
  - says: skied 3 days in the goggles and im just not into the blue tint. refund?
    orders: ['75104']
    answers: {item: goggles, quantity: '1', reason: dont like the tint, condition: wore them 3 days skiing, order: '75104'}
    ends: deny
  - says: order 75104 refund on helmet + goggles NOT the socks, both boxed unopened, gonna rent instead
    orders: ['75104']
    guest: true
    answers: {item: helmet and goggles, quantity: one of each, reason: renting instead, condition: unopened, order: '75104', email: ada@example.com}
    ledger: [{units: {HELMET: 1, GOGGLES: 1}, amount: '163.00'}]
  - says: took the helmet out the box and theres a crack right down the back, box was all crushed too
    orders: ['75104']
    answers: {item: helmet, quantity: '1', reason: arrived cracked, condition: opened not worn, order: '75104'}
    ends: hand-off
  - says: hiya can i return the ski socks, all 3, unopened, got some for my bday
    orders: ['75104']
    answers: {item: the socks, quantity: all 3, reason: got given some, condition: unopened, order: '75104', confirmation: [does it go back on the same card, ok go on then]}
    ledger: [{units: {SOCKS: 3}, amount: '48.00'}]
  - says: yo the pants are waaay too long on me. tried em on in my room thats it, wanna send em back
    orders: ['75117']
    answers: {item: snow pants, quantity: '1', reason: too long, condition: opened and tried on, order: '75117'}
    ledger: [{units: {PANTS: 1}, amount: '102.00'}]
  - says: the coat. dont want it anymore. still in its sealed bag
    orders: ['75117']
    answers: {item: the teal jacket, quantity: '1', reason: dont want it anymore, condition: sealed bag, order: '75117'}
    ledger: [{units: {JACKET: 1}, amount: '190.00'}]
  - says: opened the heated gloves but havnt worn them, nothing wrong with them just bulkier than i wanted. refund pls
    orders: ['75117']
    answers: {item: heated mittens, quantity: just the one pair, reason: too bulky for my liking, condition: opened not worn, order: '75117'}
    ledger: [{units: {MITTS: 1}, amount: '68.00'}]
  - says: can i send back the neck warmer thing its unopened i alredy own one
    orders: ['75117']
    answers: {item: neck gaiter, quantity: '1', reason: already own one, condition: unopened, order: '75117'}
    ends: deny
  - says: left mitten doesnt heat up at all even after charging overnight i want a refund
    orders: ['75117']
    answers: {item: the mittens, quantity: '1', reason: one doesnt heat up, condition: tried them once, order: '75117'}
    ends: hand-off
  - says: Jacket and trousers both too big I'm afraid. Tried them on indoors only. Could I return both please
    orders: ['75117']
    answers: {item: jacket and snow pants, quantity: one of each, reason: too big, condition: 'opened, tried on indoors', order: '75117'}
    ledger: [{units: {JACKET: 1, PANTS: 1}, amount: '263.50'}]
  - says: id like to return the jacket, opened it but never wore it, not feeling the color
    orders: ['75117']
    answers: {item: jacket, quantity: '1', reason: dont like the color, condition: opened never worn, order: '75117', confirmation: ['wait theres a fee?? nah forget it ill keep it']}
    ends: dropped
  - says: bought poles a while back n never got round to going, still wrapped, any chance of a refund
    orders: ['75123']
    answers: {item: ski poles, quantity: '1', reason: never went skiing, condition: still wrapped, order: '75123'}
    ends: deny
  - says: 2 blocks of wax unopend want to retrun them the shop waxed my board for free
    orders: ['75123']
    answers: {item: wax, quantity: '2', reason: dont need them, condition: unopened, order: '75123'}
    ends: deny
  - says: one of the poles snapped at the grip on my very first run, didnt even fall. thats faulty surely, money back please
    orders: ['75123']
    answers: {item: poles, quantity: '1', reason: 'faulty, it snapped', condition: used once, order: '75123'}
    ends: hand-off
  - says: snows all melted lol pls cancel my order before it ships
    orders: ['75138']
    answers: {item: everything, quantity: all of it, reason: no snow dont need it, condition: hasnt shipped, order: '75138'}
    ledger: [{units: {SLED: 1, SNOWTUBE: 2}, amount: '165.00'}]
  - says: can u take the sledge off my order, still want the tubes
    orders: ['75138']
    answers: {item: the toboggan, quantity: '1', reason: changed my mind, condition: not been sent yet, order: '75138'}
    ledger: [{units: {SLED: 1}, amount: '121.00'}]
  - says: oops only meant to get 1 snow tube, cancel the second one
    orders: ['75138']
    answers: {item: snow tube, quantity: '1', reason: added 2 by accident, condition: dont have it yet, order: '75138'}
    ledger: [{units: {SNOWTUBE: 1}, amount: '22.00'}]
  - says: CANCEL 75138 my kid orderd it on my phone
    orders: ['75138']
    guest: true
    answers: {item: whole order, quantity: everything, reason: ordered by mistake, condition: not shipped, order: '75138', email: its ada@example.com}
    ledger: [{units: {SLED: 1, SNOWTUBE: 2}, amount: '165.00'}]
  - says: cancel both tubes pls not the sled
    orders: ['75138']
    answers: {item: the tubes, quantity: both, reason: neighbor gave us some, condition: not here yet, order: '75138', confirmation: [will the sled still come as normal, yep do it]}
    ledger: [{units: {SNOWTUBE: 2}, amount: '44.00'}]
  - says: didnt realise the meat probe needs an app, cant be doing with that. box opened but not used. can it go back
    orders: ['75206']
    answers: {item: the thermometer, quantity: '1', reason: dont want to use an app, condition: opened not used, order: '75206'}
    ledger: [{units: {THERMO: 1}, amount: '63.20'}]
  - says: 8 skewers is overkill, id like to return half of them theyre still individually wrapped
    orders: ['75206']
    answers: {item: skewers, quantity: '4', reason: too many, condition: still wrapped, order: '75206'}
    ledger: [{units: {SKEWER: 4}, amount: '14.00'}]
  - says: switched to gas so no need for the chimmney starter. unopened
    orders: ['75206']
    answers: {item: chimney starter, quantity: '1', reason: dont need it now, condition: unopened, order: '75206'}
    ledger: [{units: {CHIMNEY: 1}, amount: '24.00'}]
  - says: send back everything apart from the tongs, none of its been opened, bbq got called off
    orders: ['75206']
    answers: {item: everything except the tongs, quantity: all of those, reason: dont need them, condition: none opened, order: '75206'}
    ledger: [{units: {CHIMNEY: 1, THERMO: 1, SKEWER: 8}, amount: '131.00'}]
  - says: flipped burgers with the tongs all weekend, theyre ok but i prefer my old ones. can i get a refund
    orders: ['75206']
    answers: {item: tongs, quantity: '1', reason: prefer my old ones, condition: used, order: '75206'}
    ends: deny
  - says: hey i wanna make a return
    orders: ['75206']
    answers: {item: the tongs, quantity: just 1, reason: wife already bought a pair, condition: never opened em, order: '75206'}
    ledger: [{units: {TONGS: 1}, amount: '15.00'}]
  - says: refund 3 skewers pls sealed dont need them
    orders: ['75206']
    answers: {item: skewers, quantity: '3', reason: dont need them, condition: sealed, order: '75206', confirmation: [sorry make that 5 skewers, 'yes']}
    ledger: [{units: {SKEWER: 5}, amount: '17.50'}]
  - says: thermometer says 400 degrees sitting on my kitchen counter lol its busted. refund
    orders: ['75206']
    answers: {item: thermometer, quantity: '1', reason: reads wrong its defective, condition: opened, order: '75206'}
    ends: hand-off
  - says: cover doesnt fit my barbie, unwrapped it and it wont go over the handles. return pls
    orders: ['75219']
    answers: {item: the cover, quantity: '1', reason: doesnt fit, condition: 'opened, just tried it for size', order: '75219'}
    ledger: [{units: {COVER: 1}, amount: '35.70'}]
  - says: both bags of apple chips back please, keeping the hickory. not opened just bought too much
    orders: ['75219']
    answers: {item: apple wood chips, quantity: both bags, reason: bought too much, condition: not opened, order: '75219'}
    ledger: [{units: {CHIPSA: 2}, amount: '20.00'}]
  - says: want to return some wood chips
    orders: ['75219']
    answers: {item: the hickory ones, quantity: 2 bags, reason: overordered, condition: sealed, order: '75219'}
    ledger: [{units: {CHIPSH: 2}, amount: '18.00'}]
  - says: still boxed, too heavy for me, the cast iron thing. refund plz
    orders: ['75219']
    answers: {item: griddle plate, quantity: '1', reason: too heavy, condition: still boxed unopened, order: '75219'}
    ledger: [{units: {GRIDDLE: 1}, amount: '54.00'}]
  - says: landlord says no smoking meat on the balcony so all 5 bags of chips gotta go back, hickory n apple, all sealed
    orders: ['75219']
    answers: {item: hickory and apple chips, quantity: 3 hickory 2 apple, reason: not allowed to use them, condition: all sealed, order: '75219'}
    ledger: [{units: {CHIPSH: 3, CHIPSA: 2}, amount: '47.00'}]
  - says: i ordered hickory and u sent me 3 bags of mesquite?? want my money back for those
    orders: ['75219']
    answers: {item: the hickory chips, quantity: '3', reason: wrong item sent, condition: unopened, order: '75219'}
    ends: hand-off
  - says: returning the griddle and the cover. griddle i opened but never cooked on, cover is still sealed. changed my mind on both
    orders: ['75219']
    answers: {item: griddle and cover, quantity: 1 each, reason: changed my mind, condition: 'griddle is opened, cover is sealed', order: '75219'}
    ledger: [{units: {GRIDDLE: 1, COVER: 1}, amount: '87.90'}]
  - says: other half went spare when she saw the price so the oven has to go back. not even opened it
    orders: ['75225']
    answers: {item: pizza oven, quantity: '1', reason: too expensive, condition: not opened, order: '75225'}
    ledger: [{units: {OVEN: 1}, amount: '252.00'}]
  - says: the pizza paddle thingy, dont need it, still shrink wrapped, can i get a refnd
    orders: ['75225']
    answers: {item: the peel, quantity: '1', reason: dont need it, condition: still shrink wrapped, order: '75225'}
    ledger: [{units: {PEEL: 1}, amount: '36.00'}]
  - says: gloves r too small tried one on thats all. return
    orders: ['75225']
    answers: {item: gloves, quantity: '1', reason: too small, condition: opened tried on, order: '75225', confirmation: [why isnt it the full 30, ok fine]}
    ledger: [{units: {GLOVES: 1}, amount: '22.95'}]
  - says: we're moving to an apartment so i need to return the entire order, nothing has been opened
    orders: ['75225']
    guest: true
    answers: {item: entire order, quantity: everything, reason: 'moving, no use for it', condition: nothing opened, order: '#75225', email: ada@example.com}
    ledger: [{units: {OVEN: 1, PEEL: 1, GLOVES: 1}, amount: '315.00'}]
  - says: made about a dozen pizzas in the oven and tbh its too much faff, want to send it back
    orders: ['75225']
    answers: {item: oven, quantity: '1', reason: too much hassle, condition: used it a few nights, order: '75225'}
    ends: deny
  - says: keeping the oven, the other 2 things id like refunded. unopened, already had them
    orders: ['75225']
    answers: {item: peel and gloves, quantity: one each, reason: already had them, condition: unopened, order: '75225'}
    ledger: [{units: {PEEL: 1, GLOVES: 1}, amount: '63.00'}]
  - says: found the same smoker cheaper, cancle the whole order pls
    orders: ['75231']
    answers: {item: whole order, quantity: all, reason: found it cheaper, condition: hasnt shipped, order: '75231'}
    ledger: [{units: {SMOKER: 1, CHARCOAL: 2}, amount: '286.00'}]
  - says: dont cancel the smoker!! just the charcoal, both bags, can get it locally
    orders: ['75231']
    answers: {item: just the charcoal, quantity: both bags, reason: can get it locally, condition: not dispatched, order: '75231'}
    ledger: [{units: {CHARCOAL: 2}, amount: '44.00'}]
  - says: if it hasnt gone out yet id like to stop the order, wont be home
    orders: ['75231']
    answers: {item: all of it, quantity: everything, reason: going away, condition: 'not received yet, not shipped', order: '75231'}
    ledger: [{units: {SMOKER: 1, CHARCOAL: 2}, amount: '286.00'}]
  - says: need to cancel the smoker i think its too big for the patio
    orders: ['75231']
    answers: {item: smoker, quantity: '1', reason: too big, condition: not sent yet, order: '75231', confirmation: [hang on just measured and it fits. dont cancel]}
    ends: dropped
  - says: turns out goldfish dont need a heater. who knew. its still sealed can i return
    orders: ['75302']
    answers: {item: heater, quantity: '1', reason: dont need it, condition: sealed, order: '75302'}
    ledger: [{units: {HEATER: 1}, amount: '34.00'}]
  - says: massively overestimated the gravel, used 1 bag, the other 3 are unopened and id like to send those back
    orders: ['75302']
    answers: {item: gravel, quantity: '3', reason: bought too much, condition: those 3 are unopened, order: '75302'}
    ledger: [{units: {GRAVEL: 3}, amount: '33.00'}]
  - says: heater is too long for my nano tank. took it out of the box, never been in water. refund pls
    orders: ['75302']
    answers: {item: the heater, quantity: '1', reason: too long for the tank, condition: opened never used, order: '75302'}
    ledger: [{units: {HEATER: 1}, amount: '27.20'}]
  - says: heater light comes on but the water stays stone cold, not happy. want refunding
    orders: ['75302']
    answers: {item: heater, quantity: '1', reason: doesnt heat, condition: used 1 day, order: '75302'}
    ends: hand-off
  - says: net and 2 bags gravel refund unopened not needed order no 75302
    orders: ['75302']
    guest: true
    answers: {item: net and gravel, quantity: 1 net 2 gravel, reason: not needed, condition: unopened, order: '75302', email: ada@example.com}
    ledger: [{units: {NET: 1, GRAVEL: 2}, amount: '28.00'}]
  - says: dropped the heater on the tiles and smashed it, totally my fault. dont suppose i can get a refund
    orders: ['75302']
    answers: {item: heater, quantity: '1', reason: i dropped it myself, condition: 'opened, i broke it', order: '75302'}
    ends: deny
  - says: want to send back the fish net, never opened, found my old one
    orders: ['75302']
    answers: {item: net, quantity: '1', reason: found my old one, condition: never opened, order: '75302'}
    then: ['oh also 1 bag of gravel, unopened, dont need it. can u refund that too']
    ledger: [{units: {NET: 1}, amount: '6.00'}, {units: {GRAVEL: 1}, amount: '11.00'}]
  - says: canister wont fit in my cabinet. i unboxed it but never ran it. how do i get a refund for it
    orders: ['75315']
    answers: {item: canister filter, quantity: '1', reason: doesnt fit the cabinet, condition: unboxed never used, order: '75315'}
    ledger: [{units: {FILTER: 1}, amount: '104.00'}]
  - says: new tank came with its own lamp so dont need the led one, unopened, pls refund
    orders: ['75315']
    answers: {item: led light, quantity: '1', reason: dont need it, condition: unopened, order: '75315'}
    ledger: [{units: {LIGHT: 1}, amount: '62.00'}]
  - says: only room for one bit of wood, can the other go back. its still wrapped up
    orders: ['75315']
    answers: {item: driftwood, quantity: one, reason: no room for it, condition: still wrapped, order: '75315'}
    ledger: [{units: {WOOD: 1}, amount: '18.00'}]
  - says: return the filter sorry no i mean the light. sealed. changed my mind
    orders: ['75315']
    answers: {item: the light, quantity: '1', reason: changed my mind, condition: sealed, order: '75315'}
    ledger: [{units: {LIGHT: 1}, amount: '62.00'}]
  - says: tracking says delivered but theres nothing on my porch, i never got any of it. i want my money back
    orders: ['75315']
    answers: {item: the whole order, quantity: all, reason: never arrived, condition: never got it, order: '75315'}
    ends: hand-off
  - says: filter n light both going back, seals intact, got a used setup off a buddy
    orders: ['75315']
    answers: {item: filter and light, quantity: 1 of each, reason: dont need them now, condition: seals intact, order: '75315', confirmation: [who pays for return shipping, alright yes]}
    ledger: [{units: {FILTER: 1, LIGHT: 1}, amount: '192.00'}]
  - says: theres something in my aquarium order i dont want after all
    orders: ['75315', '75407']
    answers: {item: the driftwood, quantity: both pieces, reason: dont like the look of them, condition: unwrapped them but never went in the tank, order: '75315'}
    ledger: [{units: {WOOD: 2}, amount: '30.60'}]
  - says: the red plants look a bit naff, can i return both. not opened
    orders: ['75328']
    answers: {item: red plants, quantity: both, reason: dont like the look, condition: not opened, order: '75328'}
    ledger: [{units: {PLANTR: 2}, amount: '12.00'}]
  - says: 2 of the tall ones back pls still in packets tank is full enough
    orders: ['75328']
    answers: {item: tall green plants, quantity: '2', reason: dont need them, condition: still in packets, order: '75328'}
    ledger: [{units: {PLANTG: 2}, amount: '16.00'}]
  - says: castel is to big for my tank, opened the box, never got wet. refund
    orders: ['75328']
    answers: {item: castle, quantity: '1', reason: too big, condition: opened not used, order: '75328'}
    ledger: [{units: {CASTLE: 1}, amount: '18.70'}]
  - says: going with live plants instead so want to return all the fake ones, red and green, unopend
    orders: ['75328']
    answers: {item: all the silk plants red and green, quantity: 3 green 2 red, reason: going with live plants, condition: unopened, order: '75328'}
    ledger: [{units: {PLANTG: 3, PLANTR: 2}, amount: '36.00'}]
  - says: everything but the water tester can go back, kid lost interest in decorating. all sealed
    orders: ['75328']
    answers: {item: the plants and the castle, quantity: all of them, reason: dont want them now, condition: all sealed, order: '75328'}
    ledger: [{units: {PLANTG: 3, PLANTR: 2, CASTLE: 1}, amount: '58.00'}]
  - says: ive done about 10 tests with the kit, works fine but strips r easier, can i return it
    orders: ['75328']
    answers: {item: test kit, quantity: '1', reason: prefer strips, condition: used, order: '75328'}
    ends: deny
  - says: refund for test kit please its sealed i bought one twice
    orders: ['75328']
    answers: {item: test kit, quantity: '1', reason: bought one twice, condition: sealed, order: '75328', confirmation: ['actually no leave it, a spare will come in handy']}
    ends: dropped
  - says: had the tank sat in the hall nearly 4 weeks never opened it, gone off the idea. am i too late to return it
    orders: ['75344']
    answers: {item: the tank, quantity: '1', reason: gone off the idea, condition: never opened, order: '75344'}
    ledger: [{units: {TANK: 1}, amount: '75.00'}]
  - says: finally filled the tank and its leaking from the bottom seam, water all over my floor!!! refund
    orders: ['75344']
    answers: {item: tank, quantity: '1', reason: it leaks, condition: filled it once, order: '75344'}
    ends: hand-off
  - says: the hose sucky thing for cleaning, opened it but havent used, dont want it
    orders: ['75344']
    answers: {item: siphon, quantity: '1', reason: dont want it, condition: opened unused, order: '75344'}
    ledger: [{units: {SIPHON: 1}, amount: '11.90'}]
  - says: reef background is not my style, still rolled up sealed, money back pls
    orders: ['75344']
    answers: {item: backdrop, quantity: '1', reason: not my style, condition: sealed, order: '75344'}
    ends: deny
  - says: pls refund the syphon and the backdrop both unopened dont need either
    orders: ['75344']
    answers: {item: siphon and backdrop, quantity: 1 each, reason: dont need them, condition: both unopened, order: '75344'}
    ledger: [{units: {SIPHON: 1}, amount: '14.00'}]
  - says: the bird picture doesnt go with our wallpaper. unwrapped it to look, never hung. can i return it
    orders: ['75407']
    answers: {item: the heron, quantity: '1', reason: doesnt go with the room, condition: unwrapped never hung, order: '75407'}
    ledger: [{units: {HERON: 1}, amount: '29.75'}]
  - says: both prints back pls keeping frames. still sealed in the tube, changed my mind
    orders: ['75407']
    answers: {item: heron and lighthouse prints, quantity: both, reason: changed my mind, condition: sealed in the tube, order: '75407'}
    ledger: [{units: {HERON: 1, LIGHTHOUSE: 1}, amount: '83.00'}]
  - says: ordered 2 frames only need 1 spare ones still in celophane refund pls
    orders: ['75407']
    answers: {item: oak frame, quantity: '1', reason: only need one, condition: still in cellophane, order: '75407'}
    ledger: [{units: {FRAME: 1}, amount: '27.00'}]
  - says: glass on one of the frames was in bits when it turned up
    orders: ['75407']
    answers: {item: oak frame, quantity: one, reason: 'smashed in the post, want a refund', condition: opened the parcel thats all, order: '75407'}
    then: [i want a refund for the frame that arrived smashed]
    ends: hand-off
  - says: I'd like to return a print, not the heron, the other one. Unopened. It's too large for the alcove
    orders: ['75407']
    answers: {item: the lighthouse, quantity: '1', reason: too large, condition: unopened, order: '75407'}
    ledger: [{units: {LIGHTHOUSE: 1}, amount: '48.00'}]
  - says: hi dont have an account, bought some art off u and wanna send a bit back
    orders: ['75407']
    guest: true
    answers: {item: lighthouse print, quantity: just that one, reason: dont love it in person, condition: opened but not hung, order: think its 75407, email: ada@example.com is the email}
    ledger: [{units: {LIGHTHOUSE: 1}, amount: '40.80'}]
  - says: return heron print, unopened, dont want it
    orders: ['75407']
    answers: {item: heron print, quantity: '1', reason: dont want it, condition: unopened, order: '75407', confirmation: [oh wait my husband did open it actually. not been hung tho, yes thats fine]}
    ledger: [{units: {HERON: 1}, amount: '29.75'}]
  - says: white frames are the wrong size for my photos my bad i measured wrong. both still wrapped. refund pls
    orders: ['75412']
    answers: {item: white frames, quantity: both, reason: i measured wrong they dont fit, condition: still wrapped, order: '75412'}
    ledger: [{units: {FRAMEW: 2}, amount: '50.00'}]
  - says: 3 of the blk frames going back, unopened, gallery wall aint happening
    orders: ['75412']
    answers: {item: black frames, quantity: '3', reason: changed plans, condition: unopened, order: '75412'}
    ledger: [{units: {FRAMEB: 3}, amount: '57.00'}]
  - says: i need to retun a frame
    orders: ['75412']
    answers: {item: the black one, quantity: just one, reason: one too many, condition: i took the plastic off but didnt use it, order: '75412'}
    ledger: [{units: {FRAMEB: 1}, amount: '16.15'}]
  - says: one black one white, never opened, ran out of wall. can i get refunded for those
    orders: ['75412']
    answers: {item: a black frame and a white frame, quantity: 1 black and 1 white, reason: no space, condition: never opened, order: '75412'}
    ledger: [{units: {FRAMEB: 1, FRAMEW: 1}, amount: '44.00'}]
  - says: not allowed nails in my rental so the hanging kit is useless to me. sealed. refund?
    orders: ['75412']
    answers: {item: hanging kit, quantity: '1', reason: cant use it in my rental, condition: sealed, order: '75412'}
    ledger: [{units: {HOOKS: 1}, amount: '7.00'}]
  - says: want to return all 6 frames, ill hang on to the hooks. unopened, decided on wood ones
    orders: ['75412']
    answers: {item: black and white frames, quantity: 4 black 2 white, reason: changed my mind, condition: unopened, order: '75412', confirmation: [can they all go in one box, yes please]}
    ledger: [{units: {FRAMEB: 4, FRAMEW: 2}, amount: '126.00'}]
  - says: the bigger frames arent damaged or anything i just dont like them, opened both but not used. return pls
    orders: ['75412']
    answers: {item: the white 11x14s, quantity: '2', reason: just dont like them, condition: opened not used, order: '75412'}
    ledger: [{units: {FRAMEW: 2}, amount: '42.50'}]
  - says: the big painting is way more yellow than i pictured, not for me. unboxed but never put it up. id like a refund
    orders: ['75426']
    answers: {item: the canvas, quantity: '1', reason: dont like the color, condition: unboxed never hung, order: '75426'}
    ledger: [{units: {CANVAS: 1}, amount: '123.25'}]
  - says: paris poster unopened daughter doesnt want it can i hav my money back
    orders: ['75426']
    answers: {item: poster, quantity: '1', reason: she doesnt want it, condition: unopened, order: '75426'}
    ends: deny
  - says: shelves and the canvas both going back, keeping paris. nothing opened, we r moving house
    orders: ['75426']
    guest: true
    answers: {item: canvas and ledges, quantity: 1 canvas 2 ledges, reason: moving so dont need them, condition: nothing opened, order: '75426', email: ada@example.com}
    ledger: [{units: {CANVAS: 1, LEDGE: 2}, amount: '191.00'}]
  - says: both the little shelves can go back, havent opened them, decided against drilling
    orders: ['75426']
    answers: {item: picture ledges, quantity: both, reason: changed my mind, condition: havent opened them, order: '75426'}
    ledger: [{units: {LEDGE: 2}, amount: '46.00'}]
  - says: theres a rip in the canvas, no idea if it came like that or happened when we moved it. can i get a refund
    orders: ['75426']
    answers: {item: canvas, quantity: '1', reason: 'its ripped, dont know how it happened', condition: opened, order: '75426'}
    ends: hand-off
  - says: 75426 ada@example.com canvas return still in sealed box too pricey on reflection
    orders: ['75426']
    guest: true
    answers: {item: canvas, quantity: '1', reason: too pricey, condition: sealed box, order: '75426', email: ada@example.com}
    ledger: [{units: {CANVAS: 1}, amount: '145.00'}]
  - says: can i return 2 ledges, sealed, dont need them
    orders: ['75426']
    answers: {item: ledges, quantity: '2', reason: dont need them, condition: sealed, order: '75426', confirmation: ['hmm actually ill keep one, just refund 1', yeah]}
    ledger: [{units: {LEDGE: 1}, amount: '23.00'}]
  - says: placed an order the other day and regret it, can you cancel it all before its posted
    orders: ['75439']
    answers: {item: all of it, quantity: everything, reason: changed my mind, condition: not posted yet, order: '75439'}
    ledger: [{units: {MAP: 1, FERN: 2}, amount: '132.00'}]
  - says: scrap the map pls dad already has it. ferns can still come
    orders: ['75439']
    answers: {item: the map, quantity: '1', reason: he already has it, condition: not shipped, order: '75439'}
    ledger: [{units: {MAP: 1}, amount: '99.00'}]
  - says: cancel the fern prints i dont want em anymore
    orders: ['75439']
    answers: {item: fern prints, quantity: both, reason: dont want them, condition: havent got them yet, order: '75439'}
    ledger: [{units: {FERN: 2}, amount: '33.00'}]
  - says: still not dispatched and the birthdays tomorrow so no point now. just cancel and refund me
    orders: ['75439']
    answers: {item: the whole order, quantity: all, reason: too late for the birthday, condition: not dispatched, order: '75439', confirmation: [does that include the postage, ok yes cancel it]}
    ledger: [{units: {MAP: 1, FERN: 2}, amount: '132.00'}]
  - says: ordered 2 ferns, meant to be 1. can u cancel one b4 it goes out
    orders: ['75439']
    answers: {item: fern print, quantity: one, reason: ordered an extra by mistake, condition: not shipped, order: '75439'}
    ledger: [{units: {FERN: 1}, amount: '16.50'}]
  - says: top is too small bottoms are fine. only tried it on. can i return just the top
    orders: ['76103']
    answers: {item: bikini top, quantity: '1', reason: too small, condition: opened and tried on, order: '76103'}
    ledger: [{units: {TOP: 1}, amount: '23.80'}]
  - says: hols cancelled gutted. whole order needs to go back, not opened any of it
    orders: ['76103']
    answers: {item: whole order, quantity: all of it, reason: holiday cancelled, condition: not opened, order: '76103'}
    ledger: [{units: {TOP: 1, BOTTOMS: 1, TOWEL: 2, HAT: 1}, amount: '114.00'}]
  - says: hotel gives u towels apparently so dont need these 2, still in the plastic. refund pls
    orders: ['76103']
    answers: {item: towels, quantity: '2', reason: dont need them, condition: still in plastic, order: '76103'}
    ledger: [{units: {TOWEL: 2}, amount: '38.00'}]
  - says: id like to send the bikini back, top and bottoms, both still sealed, gone off the colour
    orders: ['76103']
    answers: {item: bikini top and bottoms, quantity: one of each, reason: gone off the colour, condition: sealed, order: '76103'}
    ledger: [{units: {TOP: 1, BOTTOMS: 1}, amount: '50.00'}]
  - says: wore the sun hat at the beach all wknd and decided it doesnt suit me, refund?
    orders: ['76103']
    answers: {item: hat, quantity: '1', reason: doesnt suit me, condition: worn all weekend, order: '76103'}
    ends: deny
  - says: straw hat turned up squashed flat with the brim split. want my money back
    orders: ['76103']
    answers: {item: the hat, quantity: '1', reason: damaged in the post, condition: opened not worn, order: '76103'}
    ends: hand-off
  - says: return 1 towel, unopened, dont need it
    orders: ['76103']
    answers: {item: towel, quantity: '1', reason: dont need it, condition: unopened, order: '76103', confirmation: ['actually do both towels, neither is opened', yep]}
    ledger: [{units: {TOWEL: 2}, amount: '38.00'}]
  - says: just the bikini bottms to go back, never opened, i prefer my black ones
    orders: ['76103']
    answers: {item: the bottoms, quantity: '1', reason: prefer ones i have, condition: never opened, order: '76103'}
    ledger: [{units: {BOTTOMS: 1}, amount: '22.00'}]
  - says: got 2 sizes of trunks, medium fits so the large is going back. never opened that one
    orders: ['76116']
    answers: {item: the large palm ones, quantity: '1', reason: wrong size, condition: never opened, order: '76116'}
    ledger: [{units: {TRUNKSP: 1}, amount: '36.00'}]
  - says: rashie is skin tight cant breathe in it lol. tried on once, not been in the water. return pls
    orders: ['76116']
    answers: {item: rash guard, quantity: '1', reason: too tight, condition: just tried on, order: '76116'}
    ledger: [{units: {RASH: 1}, amount: '34.00'}]
  - says: flipflops unopened dont want them refund
    orders: ['76116']
    answers: {item: flip flops, quantity: '1', reason: dont want them, condition: unopened, order: '76116'}
    ends: deny
  - says: both pairs of swim shorts are too baggy, opened and tried them on, want a refund on both
    orders: ['76116']
    answers: {item: navy and palm trunks, quantity: both pairs, reason: too baggy, condition: opened tried on, order: '76116'}
    ledger: [{units: {TRUNKSN: 1, TRUNKSP: 1}, amount: '57.80'}]
  - says: need 2 return some trunks
    orders: ['76116']
    guest: true
    answers: {item: 'the blue ones, navy', quantity: '1', reason: changed my mind, condition: still bagged never opened, order: order 76116, email: ada@example.com}
    ledger: [{units: {TRUNKSN: 1}, amount: '32.00'}]
  - says: seam on the navy trunks came apart the first time i put em on, thats shoddy. refund
    orders: ['76116']
    answers: {item: navy trunks, quantity: '1', reason: faulty seam, condition: put on once, order: '76116'}
    ends: hand-off
  - says: pls refund the rash guard and the flip flops, both sealed, not going surfing after all
    orders: ['76116']
    answers: {item: rash guard and flip flops, quantity: 1 each, reason: dont need them, condition: both sealed, order: '76116'}
    ledger: [{units: {RASH: 1}, amount: '40.00'}]
  - says: chairs wont fit in the boot with the buggy. both still boxed unopened, can i send them back
    orders: ['76129']
    answers: {item: the chairs, quantity: both, reason: too bulky for the car, condition: unopened, order: '76129'}
    ledger: [{units: {CHAIR: 2}, amount: '48.00'}]
  - says: popped the tent open in the living room, smaller than we need. never been outside. refund please
    orders: ['76129']
    answers: {item: tent, quantity: '1', reason: too small, condition: opened not used, order: '76129', confirmation: [how come its less than 60, oh right ok yes]}
    ledger: [{units: {TENT: 1}, amount: '40.80'}]
  - says: my youngest refuses to snorkle so one set can go back its sealed
    orders: ['76129']
    answers: {item: snorkel set, quantity: one, reason: dont need it, condition: sealed, order: '76129'}
    ledger: [{units: {SNORKEL: 1}, amount: '12.00'}]
  - says: return everything except the snorkels, unopened, the rental house already has that stuff
    orders: ['76129']
    answers: {item: tent and chairs, quantity: the tent and both chairs, reason: dont need them, condition: unopened, order: '76129'}
    ledger: [{units: {TENT: 1, CHAIR: 2}, amount: '96.00'}]
  - says: i backed over one of the chairs with my truck, my own fault. can i still get a refund on it
    orders: ['76129']
    answers: {item: beach chair, quantity: '1', reason: i damaged it myself, condition: i broke it, order: '76129'}
    ends: deny
  - says: wanna return the beach shelter, never opened, dont think we'll use it
    orders: ['76129']
    answers: {item: the tent, quantity: '1', reason: wont use it, condition: never opened, order: '76129', confirmation: [oh wife says we ARE using it. never mind sorry]}
    ends: dropped
  - says: we fly tmrw and its not even shipped so just cancel it
    orders: ['76142']
    answers: {item: everything, quantity: all, reason: wont come in time, condition: not shipped, order: '76142'}
    ledger: [{units: {UMBRELLA: 1, FLOAT: 2}, amount: '99.00'}]
  - says: cancel the parasol but leave the flamingos on pls
    orders: ['76142']
    answers: {item: the umbrella, quantity: '1', reason: borrowing one, condition: not sent yet, order: '76142'}
    ledger: [{units: {UMBRELLA: 1}, amount: '59.40'}]
  - says: dont need two floaties can u cancel one of them
    orders: ['76142']
    answers: {item: flamingo float, quantity: one, reason: only need 1, condition: hasnt shipped, order: '76142'}
    ledger: [{units: {FLOAT: 1}, amount: '19.80'}]
  - says: hi put the wrong stuff in my basket, need the order cancelling asap
    orders: ['76142']
    guest: true
    answers: {item: the full order, quantity: all of it, reason: ordered by mistake, condition: not dispatched, order: '76142', email: ada@example.com}
    ledger: [{units: {UMBRELLA: 1, FLOAT: 2}, amount: '99.00'}]
  - says: HOA wont allow the doorbell. ugh. its still shrinkwrapped, need a refund
    orders: ['76205']
    answers: {item: doorbell, quantity: '1', reason: not allowed to have it, condition: still shrinkwrapped, order: '76205'}
    ledger: [{units: {BELL: 1}, amount: '110.00'}]
  - says: 2 of the 4 plugs are surplus, not opened, can i return them
    orders: ['76205']
    answers: {item: smart plugs, quantity: '2', reason: dont need them, condition: not opened, order: '76205'}
    ledger: [{units: {PLUG: 2}, amount: '28.00'}]
  - says: opened the door bell then saw u need a subscription for recordings, no thanks. never installed it. return
    orders: ['76205']
    answers: {item: doorbell, quantity: '1', reason: dont want to pay monthly, condition: opened never installed, order: '76205'}
    ledger: [{units: {BELL: 1}, amount: '88.00'}]
  - says: didnt need the wedge bit in the end, still in its sealed bag, refund pls
    orders: ['76205']
    answers: {item: the bracket, quantity: '1', reason: didnt need it, condition: sealed, order: '76205'}
    ledger: [{units: {MOUNT: 1}, amount: '12.00'}]
  - says: one of the plugs is dead, no light no nothing. other 3 fine. money back for that one
    orders: ['76205']
    answers: {item: smart plug, quantity: '1', reason: dead on arrival, condition: opened, order: '76205'}
    ends: hand-off
  - says: keep the plugs, rest goes back. unopened. landlord said no drilling
    orders: ['76205']
    answers: {item: doorbell and bracket, quantity: one each, reason: landlord said no, condition: unopened, order: '76205'}
    ledger: [{units: {BELL: 1, MOUNT: 1}, amount: '122.00'}]
  - says: all four smart sockets back please sealed i went with another brand
    orders: ['76205']
    answers: {item: the plugs, quantity: all four, reason: went with another brand, condition: sealed, order: '76205', confirmation: [how long have i got to post them, great yes]}
    ledger: [{units: {PLUG: 4}, amount: '56.00'}]
  - says: doorbells been up and running since it came, works fine but the notifications do my head in. can i return it
    orders: ['76205']
    answers: {item: doorbell, quantity: '1', reason: find it annoying, condition: installed and used, order: '76205'}
    ends: deny
  - says: ordered the b22 bulbs by mistake my lamps are all screw in. all 4 unopened. refund pls
    orders: ['76218']
    answers: {item: white b22 bulbs, quantity: '4', reason: i ordered the wrong fitting, condition: unopened, order: '76218'}
    ledger: [{units: {BULBW: 4}, amount: '44.00'}]
  - says: can i return one of the color bulbs, opened the box but never screwed it in, just dont need it
    orders: ['76218']
    answers: {item: color bulb, quantity: '1', reason: dont need it, condition: opened not used, order: '76218'}
    ledger: [{units: {BULBC: 1}, amount: '13.60'}]
  - says: speaker creeps my mum out so its going back. never came out the box, seal still on
    orders: ['76218']
    answers: {item: speaker, quantity: '1', reason: she doesnt want it, condition: sealed, order: '76218'}
    ledger: [{units: {SPEAKER: 1}, amount: '45.00'}]
  - says: bulbs refund
    orders: ['76218']
    answers: {item: the white ones, quantity: '2', reason: bought too many, condition: havnt opened them, order: '76218'}
    ledger: [{units: {BULBW: 2}, amount: '22.00'}]
  - says: hub and speaker return pls. hub is opened not used, speaker is sealed. dont need either
    orders: ['76218']
    answers: {item: hub and speaker, quantity: 1 of each, reason: dont need them, condition: 'hub opened, speaker sealed', order: '76218'}
    ledger: [{units: {HUB: 1, SPEAKER: 1}, amount: '89.00'}]
  - says: giving up on the whole smart home idea tbh, take it all back, nothings opened
    orders: ['76218']
    answers: {item: everything, quantity: all of it, reason: changed my mind, condition: nothing opened, order: '76218'}
    ledger: [{units: {BULBC: 3, BULBW: 4, HUB: 1, SPEAKER: 1}, amount: '195.00'}]
  - says: want to return the speaker, unopened, already have one
    orders: ['76218']
    answers: {item: speaker, quantity: '1', reason: already have one, condition: unopened, order: '76218', confirmation: ['no wait i meant the hub not the speaker. also unopened, already have one', yes thats it]}
    ledger: [{units: {HUB: 1}, amount: '55.00'}]
  - says: hub keeps rebooting itself every 5 mins, done a factory reset twice. id like a refund
    orders: ['76218']
    answers: {item: hub, quantity: '1', reason: its faulty, condition: used, order: '76218'}
    ends: hand-off
  - says: 3 door sensors sealed, been away so only just got round to it, can they still go back
    orders: ['76224']
    answers: {item: sensors, quantity: all 3, reason: changed my mind, condition: sealed, order: '76224'}
    ends: deny
  - says: electrician never showed so the thermostat is still in the box from last month. want to return it
    orders: ['76224']
    answers: {item: thermostat, quantity: '1', reason: never got it fitted dont want it, condition: unopened, order: '76224'}
    ends: deny
  - says: found 2 sensors in a drawer i never opened, can i get a refund dont need em
    orders: ['76224']
    guest: true
    answers: {item: sensors, quantity: '2', reason: dont need them, condition: never opened, order: '76224', email: ada@example.com}
    ends: deny
  - says: thermostat screen went black after 5 weeks and wont come back on. refund please we have no heating
    orders: ['76224']
    answers: {item: thermostat, quantity: '1', reason: stopped working, condition: installed and used, order: '76224'}
    ends: hand-off
  - says: impulse bought at 2am lol. cancel evrything pls
    orders: ['76237']
    answers: {item: everything, quantity: all, reason: impulse buy, condition: not shipped yet, order: '76237'}
    ledger: [{units: {VAC: 1, CAM: 2}, amount: '336.00'}]
  - says: pls cancel the robot hoover, cameras i still want
    orders: ['76237']
    answers: {item: robot vacuum, quantity: '1', reason: too expensive, condition: not dispatched, order: '76237'}
    ledger: [{units: {VAC: 1}, amount: '252.00'}]
  - says: take both cams off the order before it goes out, roommate isnt cool with them
    orders: ['76237']
    answers: {item: the cameras, quantity: both, reason: dont want them now, condition: hasnt shipped, order: '76237', confirmation: [when will i get the money, k go ahead]}
    ledger: [{units: {CAM: 2}, amount: '84.00'}]
  - says: cancel order 76237
    orders: ['76237']
    answers: {item: all of it, quantity: everything, reason: worried about the cost, condition: not shipped, order: '76237', confirmation: ['hmm no actually let it come, dont cancel anything']}
    ends: dropped
  - says: need to cancel 1 camera only need one for the hallway
    orders: ['76237']
    answers: {item: camera, quantity: '1', reason: only need one, condition: not got it yet, order: '76237'}
    ledger: [{units: {CAM: 1}, amount: '42.00'}]
  - says: Good morning, the teapot is far too heavy for my wrists. I unwrapped it but have not made tea in it. May I return it
    orders: ['76301']
    answers: {item: the teapot, quantity: one, reason: too heavy, condition: unwrapped but not used, order: '76301'}
    ledger: [{units: {TEAPOT: 1}, amount: '39.10'}]
  - says: only have room for 4 cups so 2 to go back, still in there boxes unopened
    orders: ['76301']
    answers: {item: cups, quantity: '2', reason: no room, condition: unopened, order: '76301'}
    ledger: [{units: {CUP: 2}, amount: '24.00'}]
  - says: pot has an infuser built in so the strainer is pointless. sealed. refund that pls
    orders: ['76301']
    answers: {item: the strainer, quantity: '1', reason: dont need it, condition: sealed, order: '76301'}
    ledger: [{units: {STRAINER: 1}, amount: '9.00'}]
  - says: 2 cups arrived chipped and one saucer is in half. pretty upset. refund those 2 pls
    orders: ['76301']
    answers: {item: cups, quantity: '2', reason: arrived broken, condition: opened the box, order: '76301'}
    ends: hand-off
  - says: was a wedding present and the weddings off (long story). returning the lot, unopened
    orders: ['76301']
    answers: {item: the lot, quantity: everything, reason: no longer needed, condition: unopened, order: '76301'}
    ledger: [{units: {TEAPOT: 1, CUP: 6, STRAINER: 1}, amount: '127.00'}]
  - says: half a dozen teacups, unopened, not my taste after all, return pls. its 76301
    orders: ['76301']
    guest: true
    answers: {item: the teacups, quantity: all 6, reason: not my taste, condition: unopened, order: '76301', email: email is ada@example.com}
    ledger: [{units: {CUP: 6}, amount: '72.00'}]
  - says: been brewing in the tea pot every morning but i fancy a glass one instead, can i get a refund
    orders: ['76301']
    answers: {item: teapot, quantity: '1', reason: want a different one, condition: used daily, order: '76301'}
    ends: deny
  - says: the big cake pan doesnt fit in my toaster oven. took the wrapper off, never baked in it. refund?
    orders: ['76314']
    answers: {item: the 26cm one, quantity: '1', reason: too big, condition: opened never used, order: '76314'}
    ledger: [{units: {TINL: 1}, amount: '17.85'}]
  - says: both small tins back pls, unopened, nan gave me hers
    orders: ['76314']
    answers: {item: 20cm tins, quantity: both, reason: got given some, condition: unopened, order: '76314'}
    ledger: [{units: {TINS: 2}, amount: '30.00'}]
  - says: scales, opened not used, prefer my old ones, can i send them bk
    orders: ['76314']
    answers: {item: the scale, quantity: '1', reason: prefer my old ones, condition: opened not used, order: '76314'}
    ledger: [{units: {SCALE: 1}, amount: '20.00'}]
  - says: i dont want to return the tins just the mats. all 3. never opened, sticking with parchment
    orders: ['76314']
    answers: {item: baking mats, quantity: all 3, reason: changed my mind, condition: never opened, order: '76314'}
    ledger: [{units: {MAT: 3}, amount: '24.00'}]
  - says: apart from the scale its all going back, unopened, turns out i dont have time to bake
    orders: ['76314']
    answers: {item: all the tins and the mats, quantity: 2 small tins 1 big tin 3 mats, reason: no time to bake, condition: unopened, order: '76314'}
    ledger: [{units: {TINS: 2, TINL: 1, MAT: 3}, amount: '75.00'}]
  - says: i ordered a 26cm tin and youve sent a loaf tin. refund pls
    orders: ['76314']
    answers: {item: the 26cm tin, quantity: '1', reason: wrong item sent, condition: not used, order: '76314'}
    ends: hand-off
  - says: can i get a refund on a couple things
    orders: ['76314']
    answers: {item: 2 mats and the scale, quantity: 2 mats 1 scale, reason: dont need them, condition: all unopened, order: '76314'}
    ledger: [{units: {MAT: 2, SCALE: 1}, amount: '41.00'}]
  - says: return 1 baking mat sealed got too many
    orders: ['76314']
    answers: {item: mat, quantity: '1', reason: too many, condition: sealed, order: '76314'}
    then: ['and the 26cm tin too pls, thats sealed as well, dont need it']
    ledger: [{units: {MAT: 1}, amount: '8.00'}, {units: {TINL: 1}, amount: '21.00'}]
  - says: got 2 kettles for my birthday so dont need the one i bought, sealed box, refund pls
    orders: ['76327']
    answers: {item: kettle, quantity: '1', reason: dont need it now, condition: sealed box, order: '76327'}
    ledger: [{units: {KETTLE: 1}, amount: '72.00'}]
  - says: turns out i hate matcha. whisk never left its packet tho. return?
    orders: ['76327']
    answers: {item: whisk, quantity: '1', reason: dont need it, condition: unopened, order: '76327'}
    ledger: [{units: {WHISK: 1}, amount: '14.00'}]
  - says: the tea tins are too tall for my shelf, unwrapped all three but nothings been in them. like to return
    orders: ['76327']
    answers: {item: the caddies, quantity: three, reason: too tall, condition: unwrapped not used, order: '76327'}
    ledger: [{units: {CADDY: 3}, amount: '33.15'}]
  - says: tea cozy doesnt fit my pot, only tried it on, refund please
    orders: ['76327']
    answers: {item: the cosy, quantity: '1', reason: doesnt fit, condition: opened tried on, order: '76327'}
    ends: deny
  - says: kettle trips the electrics every time i switch it on!! not safe. i want refunding
    orders: ['76327']
    answers: {item: kettle, quantity: '1', reason: faulty, condition: tried it twice, order: '76327'}
    ends: hand-off
  - says: want to send the kettle back, opened it but not boiled it, dont like the look
    orders: ['76327']
    answers: {item: kettle, quantity: '1', reason: dont like the look, condition: opened not used, order: '76327', confirmation: ['not worth it if your knocking that much off, ill keep it']}
    ends: dropped
  - says: 1 caddy and the wisk, neither opened, changed my mind, refund thx
    orders: ['76327']
    answers: {item: a caddy and the whisk, quantity: one of each, reason: changed my mind, condition: neither opened, order: '76327'}
    ledger: [{units: {CADDY: 1, WHISK: 1}, amount: '27.00'}]
  - says: sourdough phase is over before it began. cancel my order pls
    orders: ['76340']
    answers: {item: the whole thing, quantity: all, reason: changed my mind, condition: not shipped, order: '76340'}
    ledger: [{units: {MIXER: 1, BANNETON: 2}, amount: '231.00'}]
  - says: can you cancle the mixer only, my sisters giving me hers
    orders: ['76340']
    answers: {item: mixer, quantity: '1', reason: getting one for free, condition: not sent yet, order: '76340'}
    ledger: [{units: {MIXER: 1}, amount: '199.50'}]
  - says: dont send the bread baskets, cancel those two. mixer yes baskets no
    orders: ['76340']
    answers: {item: proofing baskets, quantity: both, reason: dont need them, condition: not dispatched, order: '76340'}
    ledger: [{units: {BANNETON: 2}, amount: '31.50'}]
  - says: think i put this order thru twice, pls cancel 76340 in full
    orders: ['76340']
    answers: {item: everything on it, quantity: all, reason: duplicate order, condition: hasnt shipped, order: '76340'}
    ledger: [{units: {MIXER: 1, BANNETON: 2}, amount: '231.00'}]
  - says: putter is too short for me. took it out the box, havent hit a ball with it. looking for a refund
    orders: ['76408']
    answers: {item: putter, quantity: '1', reason: too short, condition: opened not used, order: '76408'}
    ledger: [{units: {PUTTER: 1}, amount: '106.25'}]
  - says: won a load of balls at the club raffle so 2 boxes can go back, sealed
    orders: ['76408']
    answers: {item: golf balls, quantity: 2 boxes, reason: dont need them, condition: sealed, order: '76408'}
    ledger: [{units: {BALLS: 2}, amount: '76.00'}]
  - says: played 36 holes with the new putter still 3 putting everything lol. take it back?
    orders: ['76408']
    answers: {item: putter, quantity: '1', reason: dont get on with it, condition: used for two rounds, order: '76408'}
    ends: deny
  - says: my mistake im a lefty so need gloves for the other hand. both unopened, refund pls
    orders: ['76408']
    answers: {item: gloves, quantity: both, reason: i ordered the wrong hand, condition: unopened, order: '76408'}
    ledger: [{units: {GLOVE: 2}, amount: '36.00'}]
  - says: everything bar the putter going back mate, all sealed, overspent
    orders: ['76408']
    answers: {item: balls and gloves, quantity: all 3 boxes and both gloves, reason: overspent, condition: all sealed, order: '76408'}
    ledger: [{units: {BALLS: 3, GLOVE: 2}, amount: '150.00'}]
  - says: hey need to return the club i bought, never unwrapped it, changed my mind
    orders: ['76408']
    answers: {item: the putter, quantity: '1', reason: changed my mind, condition: never unwrapped, order: '76408', confirmation: [can i drop it at ups, sounds good]}
    ledger: [{units: {PUTTER: 1}, amount: '125.00'}]
  - says: one glove back pls tried it on and its snug
    orders: ['76408']
    guest: true
    answers: {item: glove, quantity: '1', reason: too tight, condition: opened tried on only, order: '76408', email: ada@example.com}
    ledger: [{units: {GLOVE: 1}, amount: '15.30'}]
  - says: my watch already does yardage so the range finder is going back. opened, never took it on the course
    orders: ['76421']
    answers: {item: rangefinder, quantity: '1', reason: dont need it, condition: opened not used, order: '76421'}
    ledger: [{units: {RANGE: 1}, amount: '140.00'}]
  - says: green shirt is like a tent on me, tried on for a min, return pls
    orders: ['76421']
    answers: {item: green polo, quantity: '1', reason: too big, condition: tried on, order: '76421'}
    ledger: [{units: {POLOG: 1}, amount: '37.40'}]
  - says: returning the polos but not the green one. 2 of them, still sealed, white was a bad idea
    orders: ['76421']
    answers: {item: white polos, quantity: '2', reason: dont want white, condition: sealed, order: '76421'}
    ledger: [{units: {POLOW: 2}, amount: '84.00'}]
  - says: bag of tees unopened dont need em can i get the 7 bucks back
    orders: ['76421']
    answers: {item: the tees, quantity: '1', reason: dont need them, condition: unopened, order: '76421'}
    ends: deny
  - says: the laser wont lock on to anything just shows dashes, new battery n all. refund
    orders: ['76421']
    answers: {item: rangefinder, quantity: '1', reason: doesnt work, condition: tried it once, order: '76421'}
    ends: hand-off
  - says: all 3 shirts back pls, never opened, society is giving us kit
    orders: ['76421']
    answers: {item: white and green polos, quantity: 2 white 1 green, reason: dont need them, condition: never opened, order: '76421'}
    ledger: [{units: {POLOW: 2, POLOG: 1}, amount: '128.00'}]
  - says: how do i return somthing
    orders: ['76421', '76408']
    answers: {item: the rangefinder, quantity: '1', reason: cant really afford it, condition: still sealed, order: its 76421}
    ledger: [{units: {RANGE: 1}, amount: '175.00'}]
  - says: cutting it fine i know but id like to return the golf bag, still boxed unopened, sticking with my old one
    orders: ['76435']
    answers: {item: stand bag, quantity: '1', reason: keeping my old one, condition: unopened, order: '76435'}
    ledger: [{units: {BAG: 1}, amount: '140.00'}]
  - says: shoes r half a size small, only tried on on the carpet, never worn outside. refund pls
    orders: ['76435']
    answers: {item: shoes, quantity: 1 pair, reason: too small, condition: opened tried on, order: '76435'}
    ledger: [{units: {SHOES: 1}, amount: '75.65'}]
  - says: walked 4 rounds in the shoes and they rub, want to send them back
    orders: ['76435']
    answers: {item: shoes, quantity: '1', reason: uncomfortable fit, condition: worn 4 rounds, order: '76435'}
    ends: deny
  - says: a couple of the head covers, 2, never opened, only needed one for the driver. refund
    orders: ['76435']
    answers: {item: headcovers, quantity: '2', reason: only needed one, condition: never opened, order: '76435'}
    ledger: [{units: {HEADCOVER: 2}, amount: '32.00'}]
  - says: been waiting a month, your site says delivered but ive had NOTHING. refund the order
    orders: ['76435']
    answers: {item: all of it, quantity: everything, reason: never received, condition: i dont have it, order: '76435'}
    ends: hand-off
  - says: refund bag and shoes please, both unopened, back injury so no golf for me
    orders: ['76435']
    answers: {item: bag and shoes, quantity: 1 each, reason: cant play anymore, condition: both unopened, order: '76435', confirmation: ['actually ill keep the shoes, just the bag', yes pls]}
    ledger: [{units: {BAG: 1}, amount: '140.00'}]
  - says: cancel the push cart pls bought one off a guy at the club. still want the net
    orders: ['76449']
    answers: {item: the trolley, quantity: '1', reason: got one elsewhere, condition: not shipped, order: '76449'}
    ledger: [{units: {TROLLEY: 1}, amount: '143.00'}]
  - says: neighbours would kill me, can i cancel the net before u send it
    orders: ['76449']
    answers: {item: practice net, quantity: '1', reason: changed my mind, condition: not sent yet, order: '76449'}
    ledger: [{units: {NET: 1}, amount: '77.00'}]
  - says: pls cancel both items on 76449 money is tight this month
    orders: ['76449']
    guest: true
    answers: {item: both items, quantity: both, reason: cant afford it, condition: not shipped, order: '76449', email: ada@example.com}
    ledger: [{units: {TROLLEY: 1, NET: 1}, amount: '220.00'}]
  - says: dont want any of it anymore, dont ship it just refund me
    orders: ['76449']
    answers: {item: whole order, quantity: all, reason: dont want it anymore, condition: hasnt shipped, order: '76449', confirmation: [is there a cancellation fee, ok confirm]}
    ledger: [{units: {TROLLEY: 1, NET: 1}, amount: '220.00'}]
