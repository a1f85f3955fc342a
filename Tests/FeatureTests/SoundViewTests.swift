import AdaptiveStacks
import ProofsheetTesting
import Testing

/// Views such as apps have, in which a designer would find nothing to mend. The check must stay quiet.
@MainActor struct SoundViewTests {
  private let photo = LinearGradient(colors: [.teal, .indigo], startPoint: .top, endPoint: .bottom)

  private func expectQuiet(
    height: CGFloat? = nil, @ViewBuilder _ view: @escaping @MainActor () -> some View,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let matrix = Matrix(widths: [320, 744], height: height, typeSizes: [.xSmall, .large, .accessibility5])
    let findings = try Proof("Sound", content: view).check(matrix)
    #expect(findings.map(\.description) == [], sourceLocation: sourceLocation)
  }

  @Test func badgeOnAnIcon() throws {
    try expectQuiet {
      Image(systemName: "bell.fill").font(.title).overlay(alignment: .topTrailing) {
        Text("12").font(.caption2).fixedSize().padding(4).background(.red, in: Capsule()).offset(x: 8, y: -8)
      }.padding(40)
    }
  }

  @Test func badgeByAlignmentGuides() throws {
    try expectQuiet {
      ZStack(alignment: .topTrailing) {
        Image(systemName: "cart").font(.title)
        Text("3").font(.caption).padding(5).background(Circle().fill(.red)).alignmentGuide(.top) { $0.height / 2 }
      }.padding()
    }
  }

  @Test func avatarWithInitials() throws {
    try expectQuiet {
      HStack {
        Text("AK").font(.system(size: 17, weight: .semibold)).frame(width: 44, height: 44).background(.orange)
          .clipShape(Circle())
        Text("Ann Kay")
      }
    }
  }

  @Test func overlappingAvatars() throws {
    try expectQuiet {
      HStack(spacing: -22) {
        ForEach(["AK", "MW", "+3"], id: \.self) { name in
          Circle().fill(.orange).frame(width: 40, height: 40).overlay {
            Text(name).font(.footnote).minimumScaleFactor(0.3).lineLimit(1)
          }
        }
      }
    }
  }

  @Test func croppedImageWithCaption() throws {
    try expectQuiet {
      VStack {
        Image(systemName: "photo").resizable().scaledToFill().frame(height: 180).clipped()
          .overlay(alignment: .bottomLeading) { Text("Lake").font(.headline).padding() }
        Text("Shot at dawn").font(.caption)
      }
    }
  }

  @Test func heroThatFillsItsFrame() throws {
    try expectQuiet {
      ZStack(alignment: .bottom) {
        Image(systemName: "photo").resizable().scaledToFill()
        Text("Lake")
      }.frame(maxWidth: .infinity).clipShape(RoundedRectangle(cornerRadius: 12))
    }
  }

  @Test func carousel() throws {
    try expectQuiet {
      ScrollView(.horizontal) {
        HStack(alignment: .top) {
          ForEach(0..<8) { number in
            VStack {
              photo.frame(width: 140, height: 90)
              Text("Mix \(number)")
            }.clipShape(RoundedRectangle(cornerRadius: 8))
          }
        }.padding()
      }.clipShape(RoundedRectangle(cornerRadius: 16))
    }
  }

  @Test func pagerMovedByOffset() throws {
    try expectQuiet {
      HStack(spacing: 0) {
        ForEach(0..<3) { Text("Page \($0)").frame(width: 280) }
      }.offset(x: -280).frame(width: 280, alignment: .leading).clipped()
    }
  }

  @Test func pagerAtItsFirstPage() throws {
    try expectQuiet {
      HStack(spacing: 0) {
        ForEach(0..<3) { Text("Page \($0)").frame(width: 280) }
      }.offset(x: 0).frame(width: 280, alignment: .leading).clipped()
    }
  }

  @Test func decorativeShapesAndWatermark() throws {
    try expectQuiet {
      Text("Save more").font(.title).padding(24).frame(maxWidth: .infinity).background {
        Circle().fill(.yellow).frame(width: 500, height: 500).offset(x: 150)
        Image(systemName: "star.fill").font(.system(size: 160)).opacity(0.1).rotationEffect(.degrees(20))
      }.clipped()
    }
  }

  @Test func faintSymbolBehindACard() throws {
    try expectQuiet {
      ZStack(alignment: .trailing) {
        Image(systemName: "star.fill").font(.system(size: 90)).opacity(0.1)
        Text("You have nine stars to use this week").padding()
      }
    }
  }

  @Test func modalOverAPage() throws {
    try expectQuiet(height: 700) {
      ZStack {
        ScrollView { ForEach(0..<20) { Text("Row number \($0)") } }
        Color.black.opacity(0.4)
        VStack {
          Text("Sure?").font(.headline)
          Button("Yes") {}.buttonStyle(.borderedProminent)
        }.padding().background(.regularMaterial, in: RoundedRectangle(cornerRadius: 14))
      }
    }
  }

  @Test func barAndButtonOverScrollingContent() throws {
    try expectQuiet(height: 400) {
      ScrollView { ForEach(0..<30) { Text("Row number \($0)") } }
        .safeAreaInset(edge: .bottom) { Text("Total").padding().frame(maxWidth: .infinity).background(.bar) }
    }
    try expectQuiet(height: 400) {
      ScrollView { ForEach(0..<30) { Text("Row number \($0)") } }
        .overlay(alignment: .bottom) { Image(systemName: "plus.circle.fill").font(.largeTitle) }
    }
  }

  @Test func progressRing() throws {
    struct Ring: View {
      @ScaledMetric private var side = 90.0
      @ScaledMetric private var size = 22.0

      var body: some View {
        ZStack {
          Circle().stroke(.gray, lineWidth: 8)
          Circle().trim(from: 0, to: 0.7).stroke(.green, lineWidth: 8).rotationEffect(.degrees(-90))
          Text("70%").font(.system(size: size))
        }.frame(width: side, height: side).padding()
      }
    }
    try expectQuiet { Ring() }
  }

  @Test func buttonsAndControls() throws {
    try expectQuiet {
      VStack {
        AccessibleStack {
          Button("Stop") {}.buttonStyle(.bordered)
          Button("Send", systemImage: "paperplane") {}.buttonStyle(.borderedProminent)
        }
        Toggle("Wi-Fi", isOn: .constant(true))
        Slider(value: .constant(0.5))
      }.padding()
    }
  }

  @Test func iconButtonWithARoomyLabel() throws {
    try expectQuiet {
      HStack {
        Button(action: {}) { Image(systemName: "xmark").frame(width: 44, height: 44) }
        Spacer()
        Text("Edit")
      }.padding()
    }
  }

  @Test func collapsedPanelAndHiddenTwin() throws {
    try expectQuiet {
      VStack {
        Text("More").overlay { Text("Less").opacity(0) }
        Text("The fine print").frame(height: 0).clipped()
        Text("The small print").frame(maxHeight: 0).opacity(0)
        Text("Next")
      }
    }
  }

  @Test func drawerOffTheScreenAndRibbon() throws {
    try expectQuiet {
      ZStack(alignment: .leading) {
        Text("Home").frame(maxWidth: .infinity)
        Text("Menu").padding().background(.gray).offset(x: -400)
        Text("New").font(.caption).rotationEffect(.degrees(-90))
      }.padding(.vertical, 40)
    }
  }

  @Test func gradientMaskedByTextAndFittingRow() throws {
    try expectQuiet {
      Text("Pro").font(.largeTitle).overlay { photo.mask { Text("Pro").font(.largeTitle) } }
      ViewThatFits {
        HStack { ForEach(["Daily", "Weekly", "Yearly"], id: \.self) { Text($0) } }
        VStack { ForEach(["Daily", "Weekly", "Yearly"], id: \.self) { Text($0) } }
      }
    }
  }

  @Test func textCappedAtATypeSize() throws {
    try expectQuiet { Text("Home").font(.caption).dynamicTypeSize(...DynamicTypeSize.large).frame(height: 20) }
  }

  @Test func labelInsideAFilledProgressBar() throws {
    try expectQuiet {
      Text("Half way").padding(8).overlay {
        Text("Half way").foregroundStyle(.white).padding(8).background(.blue)
          .mask(alignment: .leading) { Rectangle().frame(width: 40) }
      }
    }
  }

  @Test func glowBehindAPageAndFullBleedPicture() throws {
    try expectQuiet(height: 500) {
      ZStack {
        Circle().fill(.purple).frame(width: 600, height: 600).blur(radius: 60)
        Text("Hello")
      }
    }
    try expectQuiet(height: 500) {
      ZStack {
        Image(systemName: "photo").resizable().scaledToFill().ignoresSafeArea()
        VStack { Text("Hello") }
      }
    }
  }

  @Test func aScrollViewInAPageInsideACard() throws {
    try expectQuiet(height: 300) {
      VStack {
        Text("Top")
        ScrollView { ForEach(0..<20) { Text("Row \($0)") } }
        Text("End")
      }.clipShape(RoundedRectangle(cornerRadius: 12))
    }
  }

  @Test func lockOnAnIconAndChartLabels() throws {
    try expectQuiet {
      HStack(alignment: .bottom) {
        ForEach(1..<5) { day in
          VStack {
            Capsule().frame(width: 12, height: CGFloat(day * 20))
            Text("\(day)").font(.caption2)
          }
        }
        Image(systemName: "folder").overlay(alignment: .bottomTrailing) { Image(systemName: "lock.fill") }
      }
    }
  }

  @Test func swipedRowOverItsAction() throws {
    try expectQuiet {
      ZStack(alignment: .trailing) {
        Text("Delete").padding().background(.red)
        Text("A note from Ann").frame(maxWidth: .infinity, alignment: .leading).padding().background(.white).offset(
          x: -60)
      }.clipped()
    }
  }

  @Test func textThatIsNotThereToBeRead() throws {
    try expectQuiet {
      ZStack {
        Text("Following").foregroundStyle(.clear)
        Text("Follow")
      }
      ZStack {
        Text("The secret text").blur(radius: 8)
        Text("Unlock")
      }
    }
  }

  @Test func toastLiftedByZIndex() throws {
    try expectQuiet {
      ZStack {
        Text("Saved").padding().background(.white).zIndex(1)
        Text("Page")
      }
    }
  }

  @Test func textThatFadesOut() throws {
    try expectQuiet {
      Text("A long story that fades").mask(
        LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom))
    }
  }

  @Test func viewsScaledToNothingOrFlipped() throws {
    try expectQuiet {
      ZStack {
        Text("Follow")
        Text("Done").scaleEffect(0)
      }
      Text("Rank").fixedSize().rotationEffect(.degrees(-90)).frame(width: 70, height: 160)
    }
  }

  @Test func badgeOnTheCornerOfALabel() throws {
    try expectQuiet {
      Text("Inbox").overlay(alignment: .topTrailing) {
        Text("2").font(.caption2).padding(4).background(.red, in: Circle()).offset(x: 6, y: -6)
      }.padding()
    }
  }
}
