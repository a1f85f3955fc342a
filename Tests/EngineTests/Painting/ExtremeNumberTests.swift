import Proofsheet
import ProofsheetRender
import Testing

/// Views often divide by a length that is still zero. Whatever comes of it, the rest of the picture is drawn.
@MainActor struct ExtremeNumberTests {
  enum Use: CaseIterable {
    case frame, padding, offset, position, rotation, scale, flatScale, transform, opacity, blur, shadow, shadowOffset
    case brightness, hue, cornerRadius, inset, lineWidth, dash, dashPhase, miterLimit, trim, point, arc, dashedLine
    case linearGradient, radialGradient, angularGradient, gradientStop, color
    case fontSize, symbolSize, emojiSize, kerning, lineSpacing, baselineOffset, minimumScale, slider
    case glassScale, glassFrame, materialPoint
  }

  private let numbers: [CGFloat] = [.nan, .infinity, -.infinity, 1e300, 1e9, -1e9, 1e5, 1e-6, 1e-300, 0, -1]
  private let colors = [Color.red, .blue]
  private var sample: some View { Text("Ag").underline().background(Circle().stroke(.red, lineWidth: 2)) }

  private func stroked(_ style: StrokeStyle) -> some View { Circle().stroke(.red, style: style) }
  private func line(to point: CGPoint) -> Path { Path { $0.addLines([.zero, point, CGPoint(x: 0, y: 9)]) } }

  private func view(_ use: Use, _ number: CGFloat) -> any View {
    switch use {
    case .frame: sample.frame(width: number).frame(minHeight: number)
    case .padding: sample.padding(number).border(.red)
    case .offset: sample.offset(x: number, y: number)
    case .position: sample.position(x: number, y: number)
    case .rotation: sample.rotationEffect(.degrees(number))
    case .scale: sample.shadow(radius: 1).opacity(0.5).scaleEffect(number)
    case .flatScale: sample.scaleEffect(x: number, y: 1 / number)
    case .transform: sample.transformEffect(CGAffineTransform(a: 1, b: number, c: 0, d: 1, tx: number, ty: 0))
    case .opacity: sample.opacity(number)
    case .blur: sample.blur(radius: number)
    case .shadow: sample.shadow(radius: number)
    case .shadowOffset: sample.shadow(radius: 1, x: number).opacity(0.5)
    case .brightness: sample.brightness(number).saturation(number)
    case .hue: sample.hueRotation(.degrees(number))
    case .cornerRadius: Color.red.cornerRadius(number)
    case .inset: Capsule().inset(by: number)
    case .lineWidth: stroked(StrokeStyle(lineWidth: number, lineCap: .round, lineJoin: .round))
    case .dash: stroked(StrokeStyle(lineWidth: 2, dash: [number, number]))
    case .dashPhase: stroked(StrokeStyle(lineWidth: 2, dash: [2, 1], dashPhase: number))
    case .miterLimit: Rectangle().stroke(.red, style: StrokeStyle(lineWidth: 2, miterLimit: number))
    case .trim: Circle().trim(from: -number, to: number).stroke(.red)
    case .point: line(to: CGPoint(x: number, y: number))
    case .arc:
      Path { $0.addArc(center: .zero, radius: 9, startAngle: .zero, endAngle: .degrees(number), clockwise: false) }
    case .dashedLine: line(to: CGPoint(x: number, y: 5)).stroke(.red, style: StrokeStyle(dash: [2]))
    case .linearGradient: LinearGradient(colors: colors, startPoint: .topLeading, endPoint: UnitPoint(x: number, y: 0))
    case .radialGradient: RadialGradient(colors: colors, center: .center, startRadius: 0, endRadius: number)
    case .angularGradient:
      AngularGradient(colors: colors, center: .center, startAngle: .zero, endAngle: .degrees(number))
    case .gradientStop:
      LinearGradient(
        stops: [.init(color: .red, location: number), .init(color: .blue, location: 1)], startPoint: .top,
        endPoint: .bottom)
    case .color: Color(hue: number, saturation: number, brightness: number, opacity: number)
    case .fontSize: sample.font(.system(size: number))
    case .symbolSize: Image(systemName: "star").font(.system(size: number))
    case .emojiSize: Text("🙂").font(.system(size: number))
    case .kerning: Text("Ag").kerning(number)
    case .lineSpacing: Text("A\nB").lineSpacing(number).fixedSize()
    case .baselineOffset: Text("Ag").baselineOffset(number)
    case .minimumScale: Text("Far too long for the room").lineLimit(1).minimumScaleFactor(number)
    case .slider: Slider(value: .constant(number))
    case .glassScale: sample.overlay { sample.glassEffect().scaleEffect(x: number, y: 1 / number) }
    case .glassFrame: sample.overlay { sample.frame(width: number).glassEffect() }
    case .materialPoint: sample.overlay { line(to: CGPoint(x: number, y: number)).fill(.thinMaterial.opacity(number)) }
    }
  }

  @Test(arguments: Use.allCases) func laterViewsAreStillPainted(use: Use) throws {
    for number in numbers {
      var proof = Proof("test", layout: .fixed(width: 40, height: 40)) {
        Color.clear.background(AnyView(view(use, number))).overlay(Color.pureBlue.frame(width: 4, height: 4))
      }
      proof.onWarning = { _ in }
      let cell = try proof.cells(Matrix(typeSizes: [.large], scale: 1))[0]
      #expect(throws: Never.self, "\(number)") {
        #expect(try Bitmap(png: cell.png())?[20, 20] == [0, 0, 255], "\(number)")
        let svg = String(decoding: try cell.svg(), as: UTF8.self)
        #expect(svg.firstMatch(of: /[ "(,-](?:nan|inf)[ "),]/.ignoresCase())?.output == nil, "\(number)")
      }
    }
  }

  /// The path is small, but its length holds tens of millions of dashes.
  @Test func dashesTooManyToDrawBecomeASolidLine() throws {
    let shuttle = Path { $0.addLines((0..<5_000).map { CGPoint(x: $0 % 2 * 9_000, y: 1) }) }
    #expect(try paint(20, 2) { shuttle.stroke(.black, style: StrokeStyle(lineWidth: 2, dash: [0.5])) }.blackArea == 40)
  }
}
