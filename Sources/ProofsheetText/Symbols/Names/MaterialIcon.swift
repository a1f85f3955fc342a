/// The icon of Material Icons that is drawn where Phosphor has none, or is not installed. The pairing is model-labelled.
struct MaterialIcon {
  static let bySymbol = NameTable.read(source) { _, description in MaterialIcon(description) }

  let outlined: String
  let filled: String
  /// The font has only a solid form, so the outlined one is drawn as its rim.
  let needsHollowing: Bool

  private init(_ description: String) {
    let icons = description.replacing("*", with: "").fields(separatedBy: "/")
    outlined = icons[0]
    filled = icons[icons.count - 1]
    needsHollowing = description.hasSuffix("*")
  }

  /// `names=icon`, `names=outlined/filled` or `names=solid*`.
  private static let source = """
    airplane=flight alarm=alarm align.horizontal.left=align_horizontal_left antenna.radiowaves.left.and.right=cell_tower
    app.connected.to.app.below=account_tree* applelogo,apple.logo=apple applewatch=watch archivebox=archive*
    arrow.2.squarepath,repeat=repeat arrow.clockwise,goforward=refresh arrow.counterclockwise,gobackward=replay
    arrow.down.to.line=vertical_align_bottom arrow.left.arrow.right=swap_horiz
    arrow.triangle.2.circlepath,arrow.2.circlepath=sync arrow.turn.down.right=subdirectory_arrow_right
    arrow.up.arrow.down=swap_vert arrow.up.left.and.arrow.down.right=open_in_full arrow.up.to.line=vertical_align_top
    arrow.uturn.down=u_turn_left arrow.uturn.left=undo arrow.uturn.right=redo arrowtriangle.down=arrow_drop_down
    arrowtriangle.right=play_arrow* arrowtriangle.up=arrow_drop_up asterisk=emergency at=alternate_email
    av.remote=settings_remote backward.end=skip_previous* backward=fast_rewind* bag=shopping_bag* balloon=celebration
    banknote=payments* barcode=view_week basket=shopping_basket* basketball=sports_basketball bathtub=bathtub*
    beach.umbrella=beach_access* bed.double=hotel bell=notifications_none/notifications bicycle=directions_bike
    binoculars=travel_explore bird=flutter_dash birthday.cake=cake* bold=format_bold bolt=bolt* book.closed=book*
    book=menu_book bookmark=bookmark_border/bookmark books.vertical=library_books* box.truck,truck.box=local_shipping*
    brain=psychology* briefcase=work_outline/work
    bubble,bubble.left,bubble.right,message=chat_bubble_outline/chat_bubble
    bubble.left.and.bubble.right,bubble.left.and.text.bubble.right=forum* building.2=domain
    building.columns=account_balance building=apartment bus=directions_bus cable.connector=cable calendar=calendar_month
    camera=photo_camera* captions.bubble=subtitles car=directions_car* cart=shopping_cart* cat,dog,pawprint=pets
    chart.line.uptrend.xyaxis,chart.xyaxis.line=insights chart.pie=pie_chart_outline/pie_chart checklist=checklist
    checkmark.seal,seal=verified* checkmark.shield=verified_user*
    chevron.left.right,chevron.left.slash.chevron.right=code circle.dashed,circle.dotted=data_usage
    clipboard=content_paste clock.arrow.circlepath=history clock=schedule/watch_later cloud,icloud=cloud_queue/cloud
    cloud.bolt=thunderstorm* cloud.rain,cloud.drizzle=cloudy_snowing cloud.snow=cloudy_snowing cloud.sun=wb_cloudy*
    command=keyboard_command_key cpu=memory creditcard=credit_card crop=crop cross=local_hospital*
    crown=workspace_premium* cube,cube.box=view_in_ar cup.and.saucer,mug=local_cafe* curlybraces=data_object
    decrease.indent=format_indent_decrease delete.left=backspace* desktopcomputer,display=desktop_mac dice=casino*
    doc.on.clipboard=content_paste doc.on.doc=content_copy/file_copy doc.plaintext,doc.text=description
    doc.richtext,newspaper=newspaper doc=insert_drive_file* dot.radiowaves.right=rss_feed drop,humidity=water_drop*
    dumbbell=fitness_center ear=hearing envelope.open=drafts eraser,eraser.line.dashed=auto_fix_normal* eye=visibility*
    eyedropper=colorize face.smiling,smiley=mood/emoji_emotions figure,figure.stand=accessibility_new
    figure.2=family_restroom figure.gymnastics=sports_gymnastics figure.hiking=hiking
    figure.martial.arts=sports_martial_arts figure.pool.swim=pool figure.rower=rowing figure.run=directions_run
    figure.skiing.downhill=downhill_skiing figure.snowboarding=snowboarding figure.surfing=surfing
    figure.walk=directions_walk figure.yoga=self_improvement film=movie* flag=outlined_flag/flag
    flame=local_fire_department* flashlight=flashlight_on folder=folder_open/folder fork.knife=restaurant
    forward.end=skip_next* forward=fast_forward* fuelpump=local_gas_station gamecontroller=sports_esports*
    gauge,speedometer=speed gear,gearshape=settings* gift,giftcard=redeem globe.americas,network=public globe=language
    graduationcap=school* hammer=hardware hand.raised=back_hand* hand.tap=touch_app
    hand.thumbsdown=thumb_down_off_alt/thumb_down hand.thumbsup=thumb_up_off_alt/thumb_up hand.wave=waving_hand
    hare=cruelty_free headphones,airpods=headphones heart,suit.heart=favorite_border/favorite hifispeaker=speaker*
    highlighter=border_color hourglass=hourglass_empty/hourglass_full house=home* hurricane=cyclone
    increase.indent=format_indent_increase infinity=all_inclusive internaldrive,externaldrive=storage ipad=tablet_mac
    iphone=phone_iphone italic=format_italic key=vpn_key* keyboard=keyboard* ladybug,ant=bug_report*
    laptopcomputer=laptop_mac leaf=eco* lifepreserver=support lightbulb=lightbulb_outline/lightbulb link=link
    list.bullet,list.dash=format_list_bulleted list.clipboard=assignment list.number=format_list_numbered
    location.north=navigation* location=near_me* lock.open=lock_open lock=lock_outline/lock macwindow=web_asset
    magnifyingglass=search map=map* mappin,mappin.and.ellipse=pin_drop/place medal=military_tech megaphone=campaign*
    mic=mic_none/mic moon.stars=nights_stay* moon=dark_mode* motorcycle=two_wheeler mountain.2=landscape*
    music,music.note=music_note music.note.list=queue_music nosign=block note,note.text=sticky_note_2 number=tag
    paintbrush=brush* paintpalette=palette* paperclip=attach_file paperplane=send* parkingsign=local_parking pause=pause
    pencil.and.scribble,pencil.tip,scribble=draw pencil.line=drive_file_rename_outline pencil=edit* percent=percent
    person.2=people_outline/people person.3=groups* person.crop=person person=person_outline/person phone=call*
    photo=image* pianokeys=piano pills,pill=medication* pin=push_pin* play=play_arrow* playpause=not_started
    power=power_settings_new poweroutlet.type.b=outlet* powerplug=power* printer=print* puzzlepiece=extension*
    qrcode=qr_code quote.opening,quote.closing=format_quote rectangle.connected.to.line.below=lan*
    rectangle.portrait.and.arrow.right=logout rectangle.stack,square.stack=filter_none/layers refrigerator=kitchen
    rosette=military_tech ruler=straighten safari=explore* scalemass=scale scanner=scanner* scissors=content_cut
    scooter=electric_scooter scope,target=gps_fixed separator.horizontal=vertical_align_center server.rack=dns*
    shield=shield* shippingbox=inventory_2* shuffle=shuffle signature=gesture signpost.right=signpost*
    slider.horizontal.3=tune snowflake,snow=ac_unit soccerball=sports_soccer space=space_bar
    sparkle,sparkles=auto_awesome speaker.wave.1=volume_down* speaker.wave.2,speaker.wave.3,speaker.3=volume_up*
    speaker=volume_mute* sportscourt=sports_soccer square.and.arrow.down=save_alt square.and.arrow.up=ios_share
    square.and.pencil=edit_note square.dashed=select_all square.grid.2x2=grid_view/window square.on.square=filter_none
    stairs=stairs* star=star_border/star stethoscope=medical_services* stop=stop* stopwatch,timer=timer*
    stroller=stroller* suitcase=luggage* sun.max=light_mode* sun.min=brightness_low sunrise,sunset=wb_twilight
    switch.2=toggle_on* syringe=vaccines tag=sell* tent=festival terminal=terminal text.aligncenter=format_align_center
    text.alignleft,text=notes text.alignright=format_align_right text.bubble=chat textformat=text_fields
    theatermasks=theater_comedy* thermometer=thermostat ticket=confirmation_number* tornado=tornado* touchid=fingerprint
    tram=train trash=delete_outline/delete tray,tray.full=inbox tray.and.arrow.down=move_to_inbox
    tray.and.arrow.up=outbox tree=park* trophy=emoji_events* tshirt=checkroom tv=tv umbrella=beach_access*
    underline=format_underlined video=videocam* viewfinder=crop_free wallet.pass=account_balance_wallet
    wand.and.stars=auto_fix_high washer=local_laundry_service water.waves=waves waveform.path.ecg=monitor_heart
    wifi.router=router* wifi=wifi wind=air wineglass=wine_bar wrench,wrench.and.screwdriver=build*
    """
}
