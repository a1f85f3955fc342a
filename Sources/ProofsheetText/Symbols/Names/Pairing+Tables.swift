// The pairings are model-labelled. Each is `names=icon`, then `/mirrored` or `/degrees` to turn the icon clockwise,
// then `@WIDTHxHEIGHT`: the frame in points at 17 pt. Those frames are by eye, from the icon's proportions. A pairing
// without one takes the recorded size of its first name. Names are spelled as `SymbolName` spells them.
extension Pairing {
  /// Symbols with a `.fill` form. An icon that ends in `-fill` is solid in both.
  static let fillable = """
    airplane.arrival=airplane-landing-fill@22x17.5 airplane.departure=airplane-takeoff-fill@23x16.5
    airplane=airplane-fill/90@20.5x19.5 alarm,alarm.waves.left.and.right,deskclock=alarm@21x18.5
    align.horizontal.center=align-center-horizontal@19x19.5 align.horizontal.left=align-left@20x18.5
    align.horizontal.right=align-right@20x18.5 align.vertical.bottom=align-bottom@19.5x19
    align.vertical.center=align-center-vertical@20.5x18 align.vertical.top=align-top@19.5x19 ant=bug@22.5x18
    app.connected.to.app.below,flowchart=tree-structure@21x18 applelogo,apple.logo=apple-logo-fill@19.5x20
    archivebox=archive@22.5x16 arrowshape.down=arrow-fat-down@20x19 arrowshape.left=arrow-fat-left@20x19
    arrowshape.right=arrow-fat-right@20x19 arrowshape.up,shift=arrow-fat-up@20x19 arrowtriangle.down=play/90@21x17
    arrowtriangle.left=play/180@18x20 arrowtriangle.right=play@18x20 arrowtriangle.up=play/270@21x17
    backpack,handbag=handbag@21x18.5 backward.end,backward.end.alt,backward.frame=skip-back@17.5x19.5
    backward=rewind@23.5x15 bag=tote-simple@21x18.5 bandage=bandaids@19.5x18.5 banknote=money@24x14.5
    baseball=baseball@20x19 basket=tote@21x18.5 basketball=basketball@20x19 bed.double=bed@23x16.5
    bell.and.waves.left.and.right=bell-ringing@19.5x20 bell=bell bird=bird@22x18.5 birthday.cake=cake@20.5x19.5
    bolt.horizontal=lightning/90@23x16.5 bolt=lightning book,book.pages,magazine=book-open@21.5x18
    book.closed,text.book.closed,character.book.closed,menucard=book@18x20 bookmark=bookmark-simple
    books.vertical=books@20x18.5 box.truck,truck.box=truck@23x16 brain,brain.head.profile=brain@22x18.5
    briefcase=briefcase bubble,bubble.left=chat@20.5x18
    bubble.left.and.bubble.right,bubble.left.and.text.bubble.right=chats bubble.middle.bottom=chat-centered@20.5x18
    bubble.middle.top=chat-centered/180@20.5x18 bubble.right=chat/mirrored@20.5x18
    bubbles.and.sparkles=hand-soap@18x20.5 building,building.2=buildings@22x18 building.columns=bank@22.5x17.5
    bus,bus.doubledecker=bus@19x19 calculator=calculator@18x20 camera.macro=flower@19.5x20 camera=camera
    capslock=arrow-fat-line-up@20x19 car,car.2,car.rear=car@22.5x17 car.side,suv.side=jeep@22.5x17.5
    cart=shopping-cart-simple@21.5x18.5 case,latch.2.case=briefcase-metal@20.5x18 cat=cat@20.5x18.5
    chair,chair.lounge,sofa=armchair@22.5x17 chart.bar.yaxis=chart-bar-horizontal@19.5x18.5
    chart.pie=chart-pie-slice@20x19 checkmark.seal=circle-wavy-check@20.5x19.5 checkmark.shield=shield-check@19.5x19
    circle.grid.2x2=circles-four@19.5x18.5 circle.hexagongrid,circle.grid.cross,circle.hexagonpath=circles-three@21x18.5
    clipboard,doc.on.clipboard=clipboard@18x20.5 clock=clock cloud,icloud,smoke=cloud@23x16.5
    cloud.bolt,cloud.bolt.rain,cloud.sun.bolt,cloud.moon.bolt=cloud-lightning@19.5x20.5 cloud.fog=cloud-fog@20x19.5
    cloud.moon=cloud-moon@21x19
    cloud.rain,cloud.drizzle,cloud.heavyrain,cloud.sun.rain,cloud.moon.rain=cloud-rain@19.5x20.5
    cloud.snow,cloud.sleet,cloud.hail=cloud-snow@19.5x20.5 cloud.sun=cloud-sun@21x18.5
    computermouse,magicmouse=mouse@17.5x20 cpu,memorychip=cpu@20.5x19.5
    creditcard,creditcard.and.123=credit-card@22.5x16 cross.case,medical.bag=first-aid-kit@20.5x18
    cross.vial=test-tube@20.5x19 cross=first-aid@20x19 crown=crown-simple@22.5x17
    cube,cube.transparent,arkit,move.3d,rotate.3d=cube@19.5x20.5
    cup.and.saucer,mug,cup.and.heat.waves,takeoutbag.and.cup.and.straw=coffee@21x18.5
    cursorarrow,pointer.arrow,cursorarrow.click,cursorarrow.rays,cursorarrow.click.2=cursor@19.5x18.5
    cylinder,cylinder.split.1x2=database@19x19.5 delete.left=backspace@22x17 delete.right=backspace/mirrored@22x17
    dice,die.face.5=dice-five@19.5x18.5 die.face.1=dice-one@19.5x18.5 die.face.2=dice-two@19.5x18.5
    die.face.3=dice-three@19.5x18.5 die.face.4=dice-four@19.5x18.5 die.face.6=dice-six@19.5x18.5 doc.on.doc=files
    doc.text,doc.plaintext,text.doc,doc.richtext,richtext.page,text.page,doc.append,append.page=file-text
    doc.text.image=article@21x17 doc.zipper,zipper.page=archive-box@19.5x18.5 doc=file dog=dog@21.5x18
    door.left.hand.closed,door.left.hand.open,door.right.hand.closed,door.right.hand.open=door@21x18.5 drop=drop@18x21
    dumbbell,figure.strengthtraining.traditional,figure.strengthtraining.functional=barbell@24.5x15.5 ear=ear@18x21
    eject=eject@19.5x18.5 ellipsis.bubble=chat-dots@20.5x18 ellipsis.message=chat-circle-dots@20x19
    envelope.open=envelope-simple-open@20.5x18 eraser,eraser.line.dashed=eraser@20.5x18.5
    exclamationmark.shield=shield-warning@19.5x19
    externaldrive,internaldrive,opticaldiscdrive,externaldrive.connected.to.line.below=hard-drive@24x14 eye,eyes=eye
    eyebrow=eye-closed@22.5x11.5 eyedropper,eyedropper.halffull,eyedropper.full=eyedropper@19.5x18.5
    face.dashed=smiley-blank@20x19 face.smiling,smiley,face=smiley@20x19 facemask=face-mask@23.5x16.5
    ferry,sailboat=boat@19.5x20 film,film.stack,movieclapper=film-strip@21x17 fish=fish@21x20
    flag,flag.checkered,flag.pattern.checkered,flag.2.crossed=flag@19.5x19 flame=fire
    flashlight,flashlight.on,flashlight.off=flashlight@15.5x21.5 flask=flask@19.5x19 folder=folder-simple
    football,american.football=football@20x19 forward.end,forward.end.alt,forward.frame=skip-forward@17.5x19.5
    forward=fast-forward@23.5x15 frying.pan,cooktop,oven,stove=cooking-pot@23x18 fuelpump,ev.charger=gas-pump@21.5x18
    gamecontroller,arcade.stick,dpad=game-controller@23x16.5 gearshape,gearshape.2=gear-six
    gift,giftcard,app.gift=gift@20.5x18.5 globe.americas=globe-hemisphere-west@20x19 globe.desk=globe-stand@19x20.5
    globe.europe.africa,globe.asia.australia,globe.central.south.asia=globe-hemisphere-east@20x19
    graduationcap=graduation-cap@22.5x19 hand.pinch=hand-grabbing@19x18 hand.point.down=hand-pointing/180@19x21
    hand.point.left=hand-pointing/270@22x18 hand.point.right=hand-pointing/90@22x18
    hand.raised,hand.raised.fingers.spread=hand@19x21
    hand.tap,hand.point.up,hand.point.up.left,hand.draw,hand.rays=hand-pointing@19x21
    hand.thumbsdown=thumbs-down@21x18.5 hand.thumbsup=thumbs-up@21x18.5 hand.wave=hand-waving@20x20
    hands.clap,hands.sparkles,hands.and.sparkles=hands-clapping@20.5x20.5
    headlight.low.beam,headlight.high.beam=headlights@23.5x15.5 heart,suit.heart=heart@21x18 house=house
    humidity,drop.halffull,drop.degreesign=drop-half@18x21 icloud.and.arrow.down=cloud-arrow-down@23x16.5
    icloud.and.arrow.up=cloud-arrow-up@23x16.5 key,key.horizontal=key@20.5x19.5 key.card=cardholder@21.5x16
    keyboard,keyboard.chevron.compact.down=keyboard@22.5x16 ladybug=bug-beetle@20x19.5
    lamp.table,lamp.desk,lamp.floor=lamp@22x17.5 lanyardcard=identification-badge@18x20 leaf=leaf@19.5x18.5
    lifepreserver=lifebuoy@20x19 lightbulb,lightbulb.min,lightbulb.led=lightbulb@18x21
    lightbulb.max=lightbulb-filament@18x21
    list.clipboard,list.bullet.clipboard,pencil.and.list.clipboard=clipboard-text@18x20.5
    location.north,location.north.line=navigation-arrow/45@19.5x19 location=navigation-arrow/mirrored@20x19
    lock.open=lock-simple-open@19x20 lock=lock-simple@19x20 map=map-trifold@20.5x18
    mappin.and.ellipse=map-pin-line@18x21 mappin=map-pin@18x21 medal,rosette=medal@17.5x21.5
    megaphone,horn,horn.blast=megaphone-simple@21x17 message=chat-circle mic,music.mic=microphone@17x21.5
    moon.stars=moon-stars@20.5x19 moon=moon@19.5x18.5 newspaper=newspaper@22.5x16 note,note.text=note@19.5x18.5
    opticaldisc=disc@20x19 paintbrush.pointed=paint-brush@21x18.5 paintbrush=paint-brush-broad@19x20
    paintpalette=palette@20x19 paperplane=paper-plane-tilt@20.5x19.5 pause=pause pawprint=paw-print@21.5x18
    person,person.crop=user person.2,person.line.dotted.person,person.and.person,shareplay=users@23.5x15.5
    person.3,person.3.sequence=users-three@23x16.5 person.text.rectangle=identification-card@21x17
    phone.arrow.down.left=phone-incoming@20x19 phone.arrow.up.right=phone-outgoing@20x19
    phone.connection,phone.and.waveform=phone-call@20x19 phone.down=phone-disconnect@23x15.5 phone=phone@20x19
    photo,photo.artframe=image pill,pills=pill@20x19 pin=push-pin-simple@19x20
    pip,pip.enter,pip.exit,pip.swap=picture-in-picture@21.5x16 play=play printer=printer@21x18
    puzzlepiece,puzzlepiece.extension=puzzle-piece@20.5x19 quote.closing=quotes-fill@22x15.5
    quote.opening=quotes-fill/180@22x15.5 radio=radio@20.5x18 receipt,scroll=receipt@21x17
    rectangle.3.group,rectangle.3.offgrid=layout@21x17 rectangle.grid.1x2=rows@20.5x16.5
    rectangle.inset.and.person,person.and.background=user-focus@19.5x18.5
    rectangle.stack,square.stack,rectangle.on.rectangle,rectangle.on.rectangle.angled,mail.stack,rectangle.portrait.on.rectangle.portrait=cards@21x17
    ruler=ruler@20.5x19.5 safari=compass scale.3d,skew=bounding-box@19.5x18.5 seal=circle-wavy@20.5x19.5
    shield.checkered,checkerboard.shield,shield.pattern.checkered=shield-checkered@19.5x19 shield=shield@19.5x19
    shippingbox,cube.box=package@19.5x20.5 shower=shower@22x18.5 simcard,sdcard,esim=sim-card@18x20
    soccerball=soccer-ball@20x19 sparkle=star-four-fill@20.5x19.5 sparkles=sparkle-fill
    speaker.wave.1,speaker.1=speaker-simple-low@18.5x20
    speaker.wave.2,speaker.wave.3,speaker.2,speaker.3=speaker-simple-high@20.5x19 speaker=speaker-simple-none@16x21
    square.2.layers.3d=stack-simple@22.5x17 square.grid.2x2,rectangle.grid.2x2=squares-four@19x18
    square.on.square,square.on.square.dashed=copy-simple@19.5x18.5
    square.stack.3d.up,square.3.layers.3d,square.stack.3d.down.right=stack@19.5x20 star=star stop=stop@18.5x17.5
    stopwatch=timer@19x20.5 storefront=storefront@20.5x18 suit.club=club@20.5x19.5 suit.spade=spade@20x20
    suitcase,suitcase.rolling=suitcase-simple@20.5x18 sun.max=sun@21x20 sun.min=sun-dim@20.5x19.5
    sunrise,sunset,sun.horizon,sun.haze,sun.dust=sun-horizon@23x16.5 swatchpalette=swatches@20x19 tag=tag@20.5x19.5
    tennisball,tennis.racket=tennis-ball@20x19 terminal,apple.terminal=terminal-window@21x17.5
    testtube.2=test-tube@20.5x19 text.bubble,captions.bubble=chat-text@20.5x18
    text.pad.header,long.text.page.and.pencil=notepad@18x20.5
    thermometer.snowflake,thermometer.low=thermometer-cold@18.5x21.5
    thermometer.sun,thermometer.high=thermometer-hot@18.5x21.5 ticket=ticket@22.5x16 toilet=toilet-paper@21.5x18
    tram,train.side.front.car,lightrail,cablecar=train@18.5x20.5 trash=trash tray,tray.full,tray.2=tray@19.5x18.5
    tray.and.arrow.down=archive-tray@19.5x18.5 tree=tree@20.5x19.5 trophy=trophy@22.5x17.5 tshirt=t-shirt@23x17.5
    tv,appletv=television-simple@20.5x18.5 umbrella,beach.umbrella=umbrella@21x18.5 video=video-camera@24x15
    videoprojector=projector-screen@19.5x20 volleyball=volleyball@20x19 wallet.pass,wallet.bifold=wallet@20.5x17.5
    wineglass=wine@17.5x21.5 wrench,wrench.adjustable,wrench.and.screwdriver,screwdriver=wrench@20x19
    """

  /// Symbols that stay as they are when they are asked to fill, as in a tab bar.
  static let unfillable = """
    airplayvideo,airplay.video,airplayaudio,airplay.audio=airplay@21x17.5
    antenna.radiowaves.left.and.right,dot.radiowaves.left.and.right,radiowaves.left.and.right,sensor,sensor.tag.radiowaves.right=broadcast@23x16.5
    applewatch,applewatch.watchface,watch.analog,watchface.applewatch.case=watch@17x21.5
    arrow.2.squarepath,repeat=repeat@20.5x18 arrow.3.trianglepath=recycle@20.5x19.5
    arrow.clockwise,goforward,arrow.triangle.clockwise,rotate.right=arrow-clockwise
    arrow.counterclockwise,gobackward,arrow.circlepath,arrow.triangle.counterclockwise,rotate.left=arrow-counter-clockwise@20x18.5
    arrow.down.right.and.arrow.up.left=arrows-in-simple/mirrored@19x18 arrow.down.to.line=arrow-line-down@19.5x19
    arrow.left.and.line.vertical.and.arrow.right=arrows-out-line-horizontal@22.5x17.5
    arrow.left.arrow.right,arrow.right.arrow.left,arrow.triangle.swap=arrows-left-right@19x18
    arrow.left.to.line=arrow-line-left@20x18.5
    arrow.right.and.line.vertical.and.arrow.left=arrows-in-line-horizontal@22.5x17.5
    arrow.right.to.line=arrow-line-right@20x18.5
    arrow.triangle.2.circlepath,arrow.2.circlepath,arrow.triangle.2.clockwise,arrow.triangle.capsulepath=arrows-clockwise@20.5x18
    arrow.triangle.2.counterclockwise=arrows-counter-clockwise@20.5x18
    arrow.triangle.branch,arrow.branch=git-branch@19.5x18.5 arrow.triangle.merge,arrow.merge=git-merge@19.5x18.5
    arrow.triangle.pull=git-pull-request@19.5x18.5 arrow.turn.down.left=arrow-bend-down-left@21.5x16
    arrow.turn.down.right=arrow-bend-down-right@21.5x16 arrow.turn.left.down=arrow-bend-left-down@17x20.5
    arrow.turn.left.up=arrow-bend-left-up@17x20.5 arrow.turn.right.down=arrow-bend-right-down@17x20.5
    arrow.turn.right.up=arrow-bend-right-up@17x20.5 arrow.turn.up.left=arrow-bend-up-left@21.5x16
    arrow.turn.up.right=arrow-bend-up-right@21.5x16
    arrow.up.and.down.and.arrow.left.and.right=arrows-out-cardinal@20.5x19.5 arrow.up.arrow.down=arrows-down-up/mirrored
    arrow.up.left.and.arrow.down.right=arrows-out-simple/mirrored@19x18
    arrow.up.left.and.down.right.and.arrow.up.right.and.down.left=arrows-out@19x18
    arrow.up.right.and.arrow.down.left,arrow.down.left.and.arrow.up.right=arrows-out-simple@19x18
    arrow.up.to.line=arrow-line-up@19.5x19 arrow.uturn.down=arrow-u-left-down arrow.uturn.left=arrow-u-up-left@21x17
    arrow.uturn.right=arrow-u-up-right@21x17 arrow.uturn.up=arrow-u-right-up@18x20 asterisk,staroflife=asterisk@18x19
    at=at@20x19 atom=atom@19.5x18.5 barcode=barcode@21x17
    battery.100.bolt,battery.100percent.bolt,bolt.batteryblock,minus.plus.batteryblock=battery-charging@23x16
    bicycle,figure.outdoor.cycle,figure.indoor.cycle=bicycle@25x15 bold,bold.italic.underline=text-bolder@16.5x18
    calendar,calendar.day.timeline.left,calendar.day.timeline.right,calendar.view.day=calendar
    camera.aperture=aperture@20x19 camera.filters=circles-three@21x18.5 cellularbars=cell-signal-full@19.5x18.5
    character.cursor.ibeam,text.cursor,character.textbox=text-t@19.5x17 chart.line.downtrend.xyaxis=trend-down@23x15
    chart.line.uptrend.xyaxis=chart-line-up@21x17
    chart.xyaxis.line,chart.line.flattrend.xyaxis,chart.dots.scatter=chart-line@21x17
    chevron.down.2=caret-double-down@19x18 chevron.left.2=caret-double-left@19x18
    chevron.left.right,chevron.left.chevron.right=code-simple@24x14.5
    chevron.left.slash.chevron.right,chevron.left.forwardslash.chevron.right=code@22.5x17.5
    chevron.right.2=caret-double-right@19x18 chevron.up.2=caret-double-up@19x18
    circle.and.line.horizontal=git-commit@26.5x13 circle.dashed,circle.dotted=circle-dashed@19.5x19.5
    clock.arrow.2.circlepath,clock.arrow.triangle.2.counterclockwise=clock-clockwise@20x18.5
    clock.arrow.circlepath,clock.arrow.triangle.counterclockwise=clock-counter-clockwise@20x18.5 command=command@19x18
    crop,crop.rotate=crop@20.5x19.5 curlybraces,ellipsis.curlybraces=brackets-curly@22.5x17.5
    cursorarrow.motionlines=cursor@19.5x18.5 desktopcomputer=desktop@20.5x18 display,display.2=monitor@20.5x18
    divide=divide@20.5x16.5 dot.radiowaves.right,dot.radiowaves.up.right,radiowaves.right,wave.3.right=rss@19x18
    figure,figure.stand,figure.arms.open,figure.wave,accessibility=person-simple@20x19.5
    figure.roll=wheelchair@20.5x19.5 figure.run=person-simple-run@19.5x20
    figure.walk,figure.walk.motion=person-simple-walk@18x21 fork.knife=fork-knife@18x20
    gauge,speedometer,gauge.medium,gauge.high,gauge.low,gauge.with.needle,gauge.with.dots.needle,gauge.open.with.lines.needle,barometer,dial,dial.low,dial.medium,dial.high,dial.min,dial.max=gauge@23x15.5
    gear=gear globe=globe@20x19
    headphones,airpods,airpodspro,airpods.pro,airpodsmax,airpods.max,earbuds,beats.headphones=headphones@21x17.5
    headset=headset@20x20 highlighter=pen@19.5x18.5 hourglass.bottomhalf=hourglass-low@16x21
    hourglass.tophalf=hourglass-high@16x21 hourglass=hourglass@16x21 infinity=infinity@25.5x12.5
    ipad.landscape=device-tablet/90@21x17 ipad=device-tablet@18x20
    iphone,smartphone,apps.iphone,ipodtouch,flipphone,candybarphone=device-mobile-speaker@15.5x21.5
    iphone.landscape=device-mobile-speaker/270@23x15 iphone.radiowaves.left.and.right=vibrate@22.5x17.5
    italic=text-italic@16.5x17 laptopcomputer,macbook=laptop@22x16.5 lightswitch.off=toggle-left@24x14.5
    lines.measurement.horizontal,lines.measurement.vertical=ruler@20.5x19.5 link,personalhotspot=link-simple
    list.bullet,list.triangle,list.star,list.bullet.indent=list-bullets list.dash=list-dashes@21x15.5
    list.number=list-numbers@20.5x17 macwindow.on.rectangle=browsers@21x17 macwindow=app-window@21x17
    magnifyingglass=magnifying-glass minus.magnifyingglass=magnifying-glass-minus@20x19
    music.note.list=playlist@21.5x16.5 music.note=music-note-simple-fill@18.5x19.5
    music.quarternote.3,music=music-notes-simple-fill@19.5x20 network=globe-simple@20x19 nosign=prohibit@20x19
    number=hash paperclip=paperclip@18.5x20 parentheses=brackets-round@20.5x18 pc,macpro=desktop-tower@22.5x17.5
    peacesign=peace@20x19
    pencil.line,pencil.and.scribble,pencil.and.outline,rectangle.and.pencil.and.ellipsis,pencil.and.ruler=pencil-line@19.5x18.5
    pencil.tip,pencil.tip.crop,applepencil=pen-nib-straight@18x21.5 pencil=pencil-simple percent=percent@19x18
    plus.magnifyingglass=magnifying-glass-plus@20x19
    plusminus,plus.forwardslash.minus,plus.slash.minus=plus-minus@21x17.5
    point.3.connected.trianglepath,point.3.filled.connected.trianglepath=share-network@19x20.5
    point.topleft.down.curvedto.point.bottomright.up,point.topleft.down.to.point.bottomright.curvepath,point.bottomleft.right.to.point.topright.scurvepath=path@21x17.5
    power,togglepower=power@20x18 progress.indicator,rays,slowmo,timelapse=spinner@20x19 qrcode=qr-code@19x18
    rainbow=rainbow@24x14.5 recordingtape=voicemail@27x12.5
    rectangle.compress.vertical,arrow.down.and.line.horizontal.and.arrow.up,separator.horizontal=arrows-in-line-vertical@18.5x21.5
    rectangle.expand.vertical,arrow.up.and.line.horizontal.and.arrow.down,arrow.up.and.down.text.horizontal=arrows-out-line-vertical@18.5x21.5
    rectangle.portrait.and.arrow.left=sign-out/mirrored@19.5x18.5
    rectangle.portrait.and.arrow.right,iphone.and.arrow.right=sign-out@19.5x18.5 repeat.1=repeat-once@20.5x18
    return,return.left=arrow-elbow-down-left@17x20.5 return.right=arrow-elbow-down-right@17x20.5
    scalemass=scales@21.5x18 scissors=scissors@21.5x17 scope,dot.scope=crosshair@21x20
    scribble,scribble.variable,signature,lasso=scribble-loop@22.5x16.5 selection.pin.in.out=selection-all@19.5x18.5
    server.rack,xserve=hard-drives@20x17.5 shuffle=shuffle@21.5x17
    slider.horizontal.3,slider.horizontal.2.square,slider.horizontal.below.rectangle=sliders-horizontal@21x15.5
    slider.vertical.3=sliders@20x18.5 snowflake,snow=snowflake@19.5x18.5
    square.and.arrow.down,square.and.arrow.down.on.square=download-simple@19.5x18.5
    square.and.arrow.up,square.and.arrow.up.on.square=export square.and.pencil=note-pencil@20x19
    square.dashed,rectangle.dashed,app.dashed,square.dotted=selection@19.5x18.5 strikethrough=text-strikethrough@20x17.5
    switch.2,lightswitch.on=toggle-right@24x14.5 tablecells=table@21.5x16 target=target@20x19
    text.aligncenter=text-align-center@21x15
    text.alignleft,text.justify.left,text.quote,text.word.spacing,text=text-align-left@21x15
    text.alignright,text.justify.right=text-align-right@21x15
    text.badge.plus,text.append,text.insert,text.line.first.and.arrowtriangle.right,text.line.last.and.arrowtriangle.right=list-plus@21x16.5
    text.justify=text-align-justify@21x15
    textformat,textformat.size,textformat.alt,textformat.size.larger,textformat.size.smaller=text-aa@24x15
    thermometer,thermometer.medium,thermometer.variable,medical.thermometer=thermometer-simple@13x21.5
    timer=timer@19x20.5 touchid=fingerprint@20.5x19 translate=translate@21x18.5
    tray.and.arrow.up=upload-simple@19.5x18.5 tv.and.mediabox=monitor-play@20.5x18 underline=text-underline@20x17.5
    viewfinder=corners-out@19x18 wand.and.stars,wand.and.rays,wand.and.sparkles=magic-wand@21x18.5
    water.waves=waves@20.5x16.5 wave.3.left=rss/mirrored@19x18 waveform.path.ecg=activity@21.5x17.5 wifi=wifi-high@22x16
    wind=wind@22x17 x.squareroot=radical@23x15
    """

  /// Symbols that Phosphor lacks, which `MaterialIcon` has.
  static let withoutIcon = """
    av.remote,appletvremote=@15x22 balloon,balloon.2,party.popper,fireworks=@21x21 bathtub=@22x20 binoculars=@22x20
    cable.connector,cable.connector.horizontal,cable.coaxial=@20x19
    checklist,checklist.checked,checklist.unchecked=@22x17 decrease.indent=@20x18
    figure.2,figure.2.and.child.holdinghands,figure.and.child.holdinghands=@23x21
    figure.gymnastics,figure.dance,figure.flexibility,figure.cooldown=@22x20 figure.hiking=@18x22
    figure.martial.arts,figure.kickboxing=@19x21 figure.pool.swim=@24x20 figure.rower=@20x21
    figure.skiing.downhill=@21x21 figure.snowboarding=@20x22 figure.surfing=@21x21
    figure.yoga,figure.mind.and.body=@21x20 hammer=@18x20 hare=@18x21 hifispeaker,homepod=@17x20
    hurricane,tropicalstorm=@20x20 increase.indent=@20x18 motorcycle,moped=@25x16 mountain.2=@28x17 parkingsign=@14x17
    pianokeys=@20x19 playpause=@20x19 poweroutlet.type.b=@20x19 powerplug,powercord=@16x20
    rectangle.connected.to.line.below=@20x21 refrigerator=@17x20 scanner=@22x19 scooter=@22x20
    signpost.right,signpost.left,signpost.right.and.left=@20x20 space=@20x9 sportscourt=@20x19
    stairs,figure.stairs=@20x19 stethoscope=@21x20 stroller=@20x21 syringe=@21x20 tent=@23x20 theatermasks=@23x21
    tornado=@21x19 washer=@18x20 wifi.router=@21x20
    """

  /// `names=name`: symbols that are built as another name is.
  static let respelled = """
    apple.intelligence=sparkles arrow.triangle.turn.up.right=arrow.turn.up.right arrow.up.bin=archivebox.badge.arrow.up
    arrowshape.bounce.right,arrowshape.zigzag.right=arrowshape.turn.up.right
    arrowshape.turn.up.left.2=arrowshape.turn.up.left
    arrowtriangle.left.and.line.vertical.and.arrowtriangle.right=arrow.left.and.line.vertical.and.arrow.right
    arrowtriangle.right.and.line.vertical.and.arrowtriangle.left=arrow.right.and.line.vertical.and.arrow.left
    badge.plus.radiowaves.right=dot.radiowaves.right.badge.plus
    bubble.left.and.exclamationmark.bubble.right=bubble.left.and.bubble.right.badge.exclamationmark
    button.horizontal=capsule camera.rotate,arrow.triangle.2.circlepath.camera=camera.badge.arrow.triangle.2.circlepath
    chart.bar.doc.horizontal,chart.bar.horizontal.page=chart.bar.yaxis.doc
    chart.bar.xaxis,chart.bar.xaxis.ascending=chart.bar circle.dashed.inset,inset.circle.dashed=circle.circle.dashed
    circlebadge=circle clear=xmark.square dot.square,square.inset,inset.square=square.square
    dot.viewfinder=circle.viewfinder exclamationmark.lock=lock.badge.exclamationmark
    externaldrive.badge.timemachine=externaldrive.badge.clock faceid=face.smiling.viewfinder
    heart.text.square,heart.text.clipboard=heart.square keyboard.onehanded.left,keyboard.onehanded.right=keyboard
    light.max=sun.max light.min=sun.min line.horizontal.3.decrease=line.3.horizontal.decrease
    line.horizontal.3=line.3.horizontal list.bullet.below.rectangle,list.and.film=list.bullet.rectangle
    list.dash.header.rectangle=list.dash.rectangle lock.rotation=lock.arrow.clockwise
    macbook.and.iphone=laptopcomputer.and.iphone
    mail.and.text.magnifyingglass,rectangle.and.text.magnifyingglass=text.magnifyingglass mail=envelope
    memories=play.arrow.counterclockwise menubar.arrow.down.rectangle=arrow.down.rectangle
    menubar.arrow.up.rectangle=arrow.up.rectangle moon.zzz,powersleep,sleep=moon.stars
    network.badge.shield.half=network.badge.shield oval=capsule
    person.2.crop.square.stack,person.crop.square.stack,person.crop.rectangle.stack=person.crop.square
    person.2.wave.2=person.2.badge.dot.radiowaves.right person.crop.artframe=person.rectangle
    person.wave.2=person.badge.dot.radiowaves.right photo.on.rectangle,photo.on.rectangle.angled,photo.stack=photo
    play.square.stack,play.rectangle.on.rectangle=play.rectangle plus.rectangle.on.folder=folder.badge.plus
    plus.square.on.square,plus.rectangle.on.rectangle=square.on.square.badge.plus
    pointer.arrow.click,pointer.arrow.click.2=cursorarrow poweroff=circle poweron=line.vertical
    quote.bubble=quote.closing.bubble
    record.circle,smallcircle.circle,dot.circle,largecircle.circle,circle.inset,inset.circle,smallcircle.filled.circle=circle.circle
    rectangle.bottomthird.inset,inset.bottomthird.rectangle=dock.rectangle rectangle.grid.1x3=rectangle.split.1x3
    rectangle.grid.3x2,square.grid.3x2,square.grid.4x3,circle.grid.3x3,app.grid=square.grid.3x3
    rectangle.inset,inset.rectangle=rectangle.rectangle
    rectangle.leftthird.inset,rectangle.leadingthird.inset,inset.leadingthird.rectangle=sidebar.left
    rectangle.rightthird.inset,rectangle.trailingthird.inset,inset.trailingthird.rectangle=sidebar.right
    rectangle.topthird.inset,inset.topthird.rectangle=menubar.rectangle restart=arrowtriangle.left.circle
    slash.circle=circle.slash slider.horizontal.2.gobackward=slider.horizontal.3.and.gobackward
    sparkle.magnifyingglass=magnifyingglass.badge.sparkle speaker.zzz=speaker.badge.moon
    square.dashed.inset,inset.square.dashed=square.square.dashed square.text.square=text.square
    star.leadinghalf=star.lefthalf suit.diamond,rhombus=diamond swiftdata=cylinder text.below.photo=photo.badge.text
    tray.empty=tray view.3d=cube waveform.and.magnifyingglass=waveform.magnifyingglass
    waveform.and.mic,mic.and.signal.meter=mic.badge.waveform waveform.path=waveform x=xmark
    xmark.bin=archivebox.badge.xmark
    """
}
