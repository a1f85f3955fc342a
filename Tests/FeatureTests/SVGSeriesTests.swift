import Foundation
import ProofsheetRender
import Testing

@testable import Proofsheet

@MainActor struct SVGSeriesTests {
  private func drawing(of view: some View, width: CGFloat = 160) throws -> Drawing {
    try Proof("View") { view.padding(12) }.cells(Matrix(widths: [width], typeSizes: [.large]))[0].drawing()
  }

  @Test func aLayoutAtAnotherWidthDefinesOnlyWhatChanged() throws {
    let label = Label("Water the basil", systemImage: "drop.fill").padding().background(.yellow, in: Capsule())
    let series = SVGSeries()
    _ = try series.add(drawing(of: label, width: 320))
    let count = series.definitions.count
    _ = try series.add(drawing(of: label, width: 400))
    // The backdrop alone has a new shape.
    #expect(series.definitions.count == count + 1)
  }

  private var samples: [(name: String, view: any View)] {
    let tile = RoundedRectangle(cornerRadius: 12).fill(.orange).frame(width: 90, height: 50)
    let title = Text("Ag fi").font(.system(size: 44, weight: .bold))
    let colors: [Color] = [.red, .blue]
    let dashes = StrokeStyle(lineWidth: 8, lineCap: .round, dash: [10, 14], dashPhase: 5)
    return [
      ("text", title.italic()), ("symbol", Image(systemName: "exclamationmark.circle.fill").font(.system(size: 60))),
      ("emoji", Text("🌱").font(.system(size: 50))),
      ("linear text", title.foregroundStyle(LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing))),
      ("radial", Ellipse().fill(EllipticalGradient(colors: [.red, .clear])).frame(height: 60)),
      ("angular", Circle().fill(AngularGradient(colors: colors, center: .center)).frame(height: 60)),
      ("dashes", Rectangle().stroke(.blue, style: dashes).frame(height: 60)),
      ("shadow", tile.shadow(color: .black.opacity(0.8), radius: 4, x: 5, y: 5)),
      ("shadows", tile.shadow(radius: 1).shadow(radius: 2).shadow(radius: 3).shadow(color: .blue, radius: 4)),
      ("blur", tile.blur(radius: 5)), ("colors", tile.hueRotation(.degrees(120)).brightness(0.2)),
      ("mask", tile.mask(title)), ("clip", tile.clipShape(Circle()).rotationEffect(.degrees(30)).opacity(0.6)),
      ("blend", tile.overlay(title.foregroundStyle(.cyan).blendMode(.multiply))),
      ("cut out", tile.overlay(title.blendMode(.destinationOut)).compositingGroup()),
      ("material", title.overlay(Capsule().fill(.ultraThinMaterial).frame(height: 30))),
    ]
  }

  /// Cairo's pixels are the reference. Edges are smoothed differently, so a few may differ.
  @Test(.enabled(if: Browser.isWanted), .timeLimit(.minutes(5)))
  func aBrowserPaintsItAsCairoDoes() async throws {
    let pairs = try samples.map { name, view in
      let drawing = try drawing(of: AnyView(view))
      let files = [try drawing.png(scale: 2), try SVGSeries.document(of: drawing, title: name)]
      return JSON.array(([name] + files.map { $0.base64EncodedString() }).map { JSON.string($0) })
    }
    let script = """
      async function pixels(type, base64, size) {
        const image = Object.assign(new Image(), { src: `data:image/${type};base64,${base64}` });
        await image.decode();
        const { width, height } = size ?? image, context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height);
      }
      for (const [name, png, svg] of \(JSON.array(pairs))) {
        const wanted = await pixels("png", png), painted = await pixels("svg+xml", svg, wanted);
        const inked = wanted.data.filter(value => value < 230).length;
        const unlike = wanted.data.filter((value, index) => Math.abs(value - painted.data[index]) > 24).length;
        see(name, unlike < inked / 25 ? "agrees" : `differs in ${unlike} of ${inked}`);
      }
      """
    let folder = try Scratch()
    try folder.write("<!doctype html><meta charset='utf-8'>", to: "blank.html")
    let seen = try await Browser.run(script, in: "blank.html", of: folder)
    #expect(seen == samples.map { "\($0.name) agrees" })
  }
}
