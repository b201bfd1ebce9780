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
