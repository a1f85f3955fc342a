import Foundation

/// The Material icon that stands in for each SF Symbol. The pairing is model-labelled.
enum IconNames {
  struct Entry {
    var outlined, filled: String
    /// The font has only a solid form, so the outlined one is drawn as its rim.
    var needsHollowing: Bool
    var scale: CGFloat
  }

  /// Symbols that are a character of the system font.
  static let characters = [
    "questionmark": "?", "exclamationmark": "!", "info": "i", "at": "@", "number": "#", "dollarsign": "$",
    "eurosign": "€",
    "sterlingsign": "£", "yensign": "¥", "percent": "%", "textformat": "Aa", "textformat.size": "aA", "character": "A",
    "textformat.abc": "Abc", "asterisk": "*", "divide": "÷", "plusminus": "±", "command": "⌘",
  ]

  static let table: [String: Entry] = {
    var table: [String: Entry] = [:]
    for pairing in source.split(whereSeparator: \.isWhitespace) {
      let sides = pairing.split(separator: "=")
      let entry = entry(describedBy: sides[1])
      for name in sides[0].split(separator: ",").map(String.init) where table[name] == nil { table[name] = entry }
    }
    return table
  }()

  private static func entry(describedBy description: Substring) -> Entry {
    let fields = description.split(separator: "@")
    let icons = fields[0].split { $0 == "/" || $0 == "*" }.map(String.init)
    let scale = fields.dropFirst().first.flatMap { Double($0) } ?? 1
    return Entry(
      outlined: icons[0], filled: icons[icons.count - 1], needsHollowing: fields[0].hasSuffix("*"), scale: scale)
  }

  /// `names=icon`, `names=outlined/filled` or `names=solid*`, then `@scale` if the icon is small in its em.
  /// "forward" and "backward" are spelled "right" and "left".
  private static let source = """
    airplane=flight alarm=alarm align.horizontal.left=align_horizontal_left antenna.radiowaves.left.and.right=cell_tower
    app.connected.to.app.below=account_tree* applelogo,apple.logo=apple archivebox=archive* arrow.2.squarepath,repeat=repeat
    arrow.clockwise,goforward=refresh@1.1 arrow.counterclockwise,gobackward=replay arrow.left.arrow.right=swap_horiz@1.1
    arrow.triangle.2.circlepath,arrow.2.circlepath=sync arrow.turn.down.right=subdirectory_arrow_right
    arrow.up.arrow.down=swap_vert@1.1 arrow.up.left.and.arrow.down.right=open_in_full arrow.up.right.app=open_in_new
    arrow.down.to.line=vertical_align_bottom arrow.up.to.line=vertical_align_top arrow.left.and.right=sync_alt
    arrow.uturn.left=undo arrow.uturn.right=redo arrowshape.turn.up.left=reply*@1.15 arrowshape.turn.up.right=shortcut
    arrowtriangle.down=arrow_drop_down@1.7 arrowtriangle.up=arrow_drop_up@1.7 arrowtriangle.right=play_arrow*@1.2
    badge.plus.radiowaves.right=sensors bag=shopping_bag* balloon=celebration banknote=payments* barcode=view_week
    basket=shopping_basket* basketball=sports_basketball battery=battery_full* beach.umbrella=beach_access* bed.double=hotel
    bell=notifications_none/notifications bicycle=directions_bike binoculars=travel_explore bird=flutter_dash birthday.cake=cake*
    bold=format_bold bolt=bolt*@1.15 book=menu_book book.closed=book* books.vertical=library_books*
    bookmark=bookmark_border/bookmark box.truck,truck.box=local_shipping* brain=psychology* briefcase=work_outline/work
    bubble,bubble.left,bubble.right,message=chat_bubble_outline/chat_bubble
    bubble.left.and.bubble.right,bubble.left.and.text.bubble.right=forum* building=apartment building.2=domain
    building.columns=account_balance bus=directions_bus calendar=calendar_month camera=photo_camera* captions.bubble=subtitles
    car=directions_car* cart=shopping_cart* cat,dog,pawprint,hare,tortoise=pets chart.bar=leaderboard*
    chart.line.uptrend.xyaxis,chart.xyaxis.line=insights chart.pie=pie_chart_outline/pie_chart checklist=checklist
    checkmark.seal,seal=verified* checkmark.shield=verified_user* chevron.left.right,chevron.left.slash.chevron.right=code
    circle.dashed,circle.dotted=data_usage circle.lefthalf.filled=contrast circle.grid=apps clipboard=content_paste
    clock=schedule/watch_later clock.arrow.circlepath=history cloud,icloud=cloud_queue/cloud cloud.bolt=thunderstorm*
    cloud.rain,cloud.drizzle=cloudy_snowing cloud.snow=cloudy_snowing cloud.sun=wb_cloudy* cpu=memory creditcard=credit_card crop=crop
    cross=local_hospital* crown=workspace_premium* cube,cube.box=view_in_ar cup.and.saucer,mug=local_cafe* curlybraces=data_object
    delete.left=backspace* desktopcomputer,display=desktop_mac dice=casino* doc,document=insert_drive_file*
    doc.on.doc,document.on.document=content_copy/file_copy doc.on.clipboard=content_paste
    doc.plaintext,doc.text,text.document=description doc.richtext,newspaper=newspaper dot.radiowaves.right,dot.radiowaves=rss_feed
    drop,humidity=water_drop* dumbbell=fitness_center ear=hearing envelope=mail_outline/mail envelope.open=drafts
    eraser,eraser.line.dashed=auto_fix_normal* exclamationmark.bubble=announcement eye=visibility* eyedropper=colorize
    face.smiling,smiley=mood/emoji_emotions faceid=face figure,figure.stand=accessibility_new figure.run=directions_run
    figure.walk=directions_walk figure.hiking=hiking figure.pool.swim=pool figure.yoga=self_improvement film=movie*
    flag=outlined_flag/flag@1.1 flame=local_fire_department* flashlight=flashlight_on folder=folder_open/folder
    fork.knife=restaurant fuelpump=local_gas_station gamecontroller=sports_esports* gauge,speedometer=speed
    gear,gearshape=settings* gift,giftcard=redeem globe=language globe.americas,globe.europe,network=public graduationcap=school*
    hammer=gavel hand.raised=back_hand* hand.tap,hand.point=touch_app hand.thumbsdown=thumb_down_off_alt/thumb_down
    hand.thumbsup=thumb_up_off_alt/thumb_up hand.wave=waving_hand headphones,airpods=headphones heart,suit.heart=favorite_border/favorite
    highlighter=border_color hourglass=hourglass_empty/hourglass_full house=home*@1.1 infinity=all_inclusive
    internaldrive,externaldrive=storage ipad=tablet_mac iphone=phone_iphone italic=format_italic key=vpn_key* keyboard=keyboard*
    ladybug,ant=bug_report* laptopcomputer=laptop_mac leaf=eco*@1.2 lifepreserver=support lightbulb=lightbulb_outline/lightbulb
    link=link list,list.bullet,list.dash=format_list_bulleted list.number=format_list_numbered
    list.bullet.below.rectangle=ballot list.bullet.rectangle,list.bullet.rectangle.portrait=list_alt list.clipboard=assignment
    location=near_me* location.north=navigation* lock=lock_outline/lock lock.open=lock_open lock.rotation=lock_reset
    macwindow=web_asset magnifyingglass=search@1.1 map=map* mappin,mappin.and.ellipse=pin_drop/place medal=military_tech
    megaphone=campaign* menubar.arrow.up.rectangle=open_in_browser mic,microphone=mic_none/mic moon=dark_mode* moon.stars=nights_stay*
    mountain.2=landscape* music,music.note=music_note music.note.list=queue_music nosign=block note,note.text=sticky_note_2
    paintbrush=brush* paintpalette=palette* paperclip=attach_file paperplane=send* party.popper=celebration pause=pause@1.15
    pencil,pen=edit* pencil.and.scribble,pencil.tip,scribble=draw pencil.line=drive_file_rename_outline
    person=person_outline/person@1.12 person.2=people_outline/people@1.15 person.3=groups*@1.2 person.crop=person
    person.crop.circle=account_circle* phone=call* photo=image* photo.on.rectangle,photo.on.rectangle.angled,photo.stack=photo_library*
    pills,pill=medication* pin=push_pin* play=play_arrow*@1.2 playpause=not_started power=power_settings_new poweroutlet.type.b=outlet*
    printer=print* puzzlepiece=extension* qrcode=qr_code qrcode.viewfinder=qr_code_scanner quote.bubble=reviews
    quote.opening,quote.closing=format_quote record=fiber_manual_record rectangle.portrait.and.arrow.right=logout
    rectangle.split.3x1=view_week* rectangle.stack,square.stack=filter_none/layers rectangle.grid=grid_view
    right=fast_forward*@1.2 left=fast_rewind*@1.2 right.end=skip_next*@1.3 left.end=skip_previous*@1.3 rosette=military_tech
    ruler=straighten safari=explore* scalemass=scale scissors=content_cut scope,target=gps_fixed separator.horizontal=vertical_align_center
    server.rack=dns* shield=shield* shippingbox=inventory_2* shuffle=shuffle@1.1 sidebar=view_sidebar* signature=gesture
    slider.horizontal.3=tune snowflake,snow=ac_unit soccerball,sportscourt=sports_soccer sparkle,sparkles=auto_awesome
    speaker=volume_mute*@1.1 speaker.slash=volume_off* speaker.wave,speaker.wave.2,speaker.wave.3,speaker.3=volume_up*
    speaker.wave.1=volume_down* square.and.arrow.down=save_alt square.and.arrow.up=ios_share square.and.pencil=edit_note@1.1
    square.dashed=select_all square.grid.2x2=grid_view/window square.grid=apps square.on.square=filter_none star=star_border/star@1.08
    star.leadinghalf=star_half@1.08 stethoscope=medical_services stop=stop*@1.3 stopwatch,timer=timer* suitcase=luggage*
    sun,sun.max=light_mode* sun.min=brightness_low sunrise,sunset=wb_twilight switch.2=toggle_on* tag=sell* terminal=terminal
    text.alignleft,text=notes text.aligncenter=format_align_center text.alignright=format_align_right text.bubble=chat
    thermometer=thermostat ticket=confirmation_number* touchid=fingerprint train,tram=train trash=delete_outline/delete@1.1
    tray,tray.full=inbox tray.and.arrow.down=move_to_inbox tray.and.arrow.up=outbox tree=park* trophy=emoji_events* tshirt=checkroom
    tv=tv umbrella=beach_access* underline=format_underlined video=videocam*@1.15 viewfinder=crop_free wallet.pass,wallet=account_balance_wallet
    wand.and.stars,wand=auto_fix_high water.waves=waves waveform=graphic_eq waveform.path.ecg=monitor_heart wifi=wifi wind=air
    wineglass=wine_bar wrench,wrench.and.screwdriver=build* applewatch=watch
    """
}
