import Foundation
import Testing

/// One file of an app, drawn with what it needs from the rest.
struct ProjectTests {
  private func app(view: String, _ others: [String: String] = [:]) throws -> Workspace {
    try Workspace(project: others.merging(["App/Views/Card.swift": "import SwiftUI\n\(view)\n"]) { $1 })
  }

  private func texts(_ workspace: Workspace, _ options: String = "") async throws -> (texts: [String], outcome: Outcome)
  {
    let outcome = try await workspace.run("layout App/Views/Card.swift --widths 320 --type-sizes large \(options)")
    return (outcome.output.matches(of: /text "(.*)"/).map { String($0.1) }, outcome)
  }

  @Test func onlyWhatIsUsedIsCompiledAndTheNearestWins() async throws {
    let workspace = try app(
      view: "#Preview { Text(Item.sample.name).card() }",
      [
        "App/Item.swift": """
        import Alamofire
        private let word = "near"
        struct Item { var name = word }
        extension Item { static let sample = Item(); func upload() { AF.request() } }
        extension View { func card() -> some View { padding() }; func unused() -> some View { Missing() } }
        @main class Delegate: UIResponder, UIApplicationDelegate {}
        """,
        "Other/Deep/Item.swift": "struct Item { var name = \"far\" }\nstruct Text {}",
      ])
    let (texts, outcome) = try await texts(workspace)
    #expect(texts == ["near"])
    #expect(outcome.errors.isEmpty)
  }

  @Test func conditionsAreThoseOfAnIOSDebugBuild() async throws {
    let view =
      "#Preview { VStack {\n#if os(iOS) && canImport(UIKit) && DEBUG\nText(\"phone\")\n#elseif os(Linux)\nText(nope)\n#endif\n} }"
    #expect(try await texts(app(view: view)).texts == ["phone"])
  }

  @Test func aMethodThatNeedsAMissingFrameworkIsLeftOutWithAWarning() async throws {
    let model =
      "import AVFoundation\nclass Player {\n  var title = \"Song\"\n  func play() { AVPlayer().play() }\n  init() { play() }\n}"
    let (texts, outcome) = try await texts(app(view: "#Preview { Text(Player().title) }", ["App/Player.swift": model]))
    #expect(texts == ["Song"])
    #expect(
      outcome.errors
        == "App/Player.swift:4: warning: 'AVPlayer', which may come from AVFoundation, is not available here, "
        + "so the code is left out.\n")
  }

  @Test func codeThatNoPictureRunsIsNotFollowed() async throws {
    let view = """
      struct Card: View {
        let model = Model()
        var body: some View {
          NavigationLink(destination: Broken()) { Text(model.title) }
          Button("Save") { save() }.sheet(isPresented: .constant(false)) { Broken() }
            .gesture(DragGesture().onEnded { model.send($0) })
        }
        private func save() { model.send(2) }
      }
      #Preview { VStack { Card() } }
      """
    let others =
      "struct Broken: View { var body: Int }\nstruct Model { let title = \"Hi\"; func send(_ x: Any) { AF.post(x) } }"
    let (texts, outcome) = try await texts(app(view: view, ["App/Others.swift": others]))
    #expect(texts == ["Hi", "Save"])
    outcome.expect(status: 0)
  }

  @Test func methodsThatOnlyAProtocolNamesAreKept() async throws {
    let others = """
      protocol Named { func name() -> String }
      extension Named { func name() -> String { "default" }; var title: String { name() } }
      struct Item: Named, Hashable { func name() -> String { "own" }; func callAsFunction() -> String { title } }
      """
    #expect(try await texts(app(view: "#Preview { Text(Item()()) }", ["App/Item.swift": others])).texts == ["own"])
  }

  @Test func theProjectsOverloadsOfImportedNamesAreFound() async throws {
    let others = """
      extension Color { init(_ hex: UInt32) { self = .red } }
      extension View { func cornerRadius(_ radius: CGFloat, corners: Edge.Set) -> some View { overlay(Text("own")) } }
      """
    let view = "#Preview { Color(0xFF0000).cornerRadius(4, corners: .top) }"
    #expect(try await texts(app(view: view, ["App/Extensions.swift": others])).texts == ["own"])
  }

  @Test func aModelSurvivesTheLossOfItsServices() async throws {
    let model = """
      import Firebase
      final class Session {
        let client: Client
        let service: Service
        var user: FirebaseUser?
        var names: [String] = Remote.names
        @Injected var log: Service
        let title: String
        init(service: Service = Container.service(), title: String) {
          self.client = Client(app: FirebaseApp.shared)
          self.service = service
          self.title = title
        }
      }
      struct Client { init(app: Any) {} }
      protocol Service {}
      """
    let view =
      "#Preview { let s = Session(title: \"Hi\"); Text(\"\\(s.title) \\(s.names.count) \\(s.user == nil ? 0 : 1)\") }"
    let (texts, outcome) = try await texts(app(view: view, ["App/Session.swift": model]))
    #expect(texts == ["Hi 0 0"])
    #expect(outcome.errors.hasPrefix("App/Session.swift:"))
  }

  @Test func aViewInAnotherFileLosesOnlyWhatIsMissing() async throws {
    let row = """
      import Kingfisher
      struct Row: View {
        var body: some View {
          HStack {
            KFImage(nil).resizable().frame(width: 40, height: 30).accessibilityIdentifier("picture")
            Text("Title").padding().shimmering(active: true)
          }
        }
      }
      """
    let outcome = try await app(view: "#Preview { Row() }", ["App/Row.swift": row]).run(
      "layout App/Views/Card.swift --json \(oneCell)")
    let cell = try #require(outcome.cells().first)
    #expect(cell.texts == ["Title"])
    #expect(cell.elements.first { $0.id == "picture" }?.width == 40)
    outcome.expect(
      status: 0,
      errors:
        "App/Row.swift:5: warning: 'KFImage', which may come from Kingfisher, is not available here, so the code is left out.",
      "App/Row.swift:6: warning: 'shimmering', which may come from Kingfisher, is not available here, so '.shimmering' is left out."
    )
  }

  @Test func userDefaultsStartEmptyInEveryRun() async throws {
    let view = """
      let runs = UserDefaults.standard.integer(forKey: "runs") + 1
      #Preview {
        UserDefaults.standard.setValue(runs, forKey: "runs")
        UserDefaults.standard.synchronize()
        return Text("\\(UserDefaults.standard.integer(forKey: "runs"))")
      }
      """
    let workspace = try app(view: view)
    for _ in 0..<2 { #expect(try await texts(workspace).texts == ["1"]) }
  }

  @Test func aStringCatalogsOwnKeysHaveSymbols() async throws {
    let catalog =
      #"{"strings": {"push_ups": {"extractionState": "manual", "localizations": {"en": {"stringUnit": {"value": "Push-ups"}}}}}}"#
    let workspace = try app(view: "#Preview { Text(.pushUps) }", ["App/Localizable.xcstrings": catalog])
    #expect(try await texts(workspace).texts == ["Push-ups"])
  }

  @Test func aSyntaxErrorInAnotherFileIsNeverLeftOut() async throws {
    let workspace = try app(
      view: "#Preview { Text(Item().name) }",
      ["App/Item.swift": "import Combine\nstruct Item { let name = \"a\"; what now }"])
    let outcome = try await texts(workspace).outcome
    #expect(outcome.status == 2)
    #expect(outcome.errors.hasPrefix("App/Item.swift:2:"))
  }

  @Test func aMissingNameOutsideAnyProjectPointsToRoot() async throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).resolvingSymlinksInPath()
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data("#Preview { Text(title) }".utf8).write(to: folder.appending(path: "Card.swift"))
    let outcome = try await Workspace().run(["layout", folder.path + "/Card.swift"])
    #expect(
      outcome.errors.hasSuffix(
        "note: No project was found, so only '\(folder.path)' was searched. Give --root the project's folder.\n"))
  }

  @Test func aForgottenModelIsMadeWithAWarning() async throws {
    let view = """
      class Store: ObservableObject { @Published var name = "Default" }
      struct Card: View {
        @EnvironmentObject var store: Store
        var body: some View { Text(store.name).onAppear { store.name = "Changed" } }
      }
      #Preview { Card() }
      """
    let (texts, outcome) = try await texts(app(view: view))
    #expect(texts == ["Changed"])
    outcome.expect(
      status: 0,
      errors: "warning: There is no Store in the environment, so a default one is used. On iOS this crashes. "
        + "Add '.environmentObject(...)' with one to the preview.")
  }

  @Test func coreDataShowsTheObjectsThatThePreviewMakes() async throws {
    let model = """
      <model><entity name="Item" codeGenerationType="class"><attribute name="title" attributeType="String"/>
      <attribute name="rank" attributeType="Integer 16" usesScalarValueType="YES"/></entity></model>
      """
    let view = """
      struct Card: View {
        @FetchRequest(sortDescriptors: []) var items: FetchedResults<Item>
        var body: some View { ForEach(items) { Text("\\($0.title ?? "Untitled") \\(Int($0.rank))") } }
      }
      #Preview {
        let context = NSPersistentContainer(name: "App").viewContext
        Item(context: context).title = "First"
        Item(context: context).rank = 2
        return VStack { Card() }.environment(\\.managedObjectContext, context)
      }
      """
    let workspace = try app(view: view, ["App/App.xcdatamodeld/App.xcdatamodel/contents": model])
    #expect(try await texts(workspace).texts == ["First 0", "Untitled 2"])
  }

  @Test func aMistakeInAnotherFileIsStillAnError() async throws {
    let outcome = try await texts(
      app(view: "#Preview { Text(Item().name) }", ["App/Item.swift": "struct Item { var name: String = 1 }"])
    ).outcome
    #expect(outcome.status == 2)
    #expect(
      outcome.errors.hasPrefix(
        "App/Item.swift:1:34: error: cannot convert value of type 'Int' to specified type 'String'"))
  }

  @Test func aFolderIsDrawnAsFarAsItCanBe() async throws {
    let workspace = try app(
      view: "#Preview { Text(\"fine\") }", ["App/Views/Atlas.swift": "\n#Preview { Atlas() }"])
    let outcome = try await workspace.run("render App --cells --widths 320 --type-sizes large --format svg")
    #expect(outcome.status == 2)
    #expect(outcome.output == "output/Card.w320-large.svg\n")
    #expect(
      outcome.errors.hasSuffix(
        "The previews of 1 file could not be built:\n  App/Views/Atlas.swift  Atlas.swift:2: cannot find 'Atlas' in scope\n"
      ))
  }

  @Test func translationsComeFromUTF16StringsAndFromPlurals() async throws {
    let forms = ["one", "few", "many"].map { "\"\($0)\": {\"stringUnit\": {\"value\": \"%lld \($0)\"}}" }.joined(
      separator: ",")
    let workspace = try app(
      view:
        "#Preview { VStack { Text(\"Hello\"); Text(\"\\(21) files\"); Text(\"\\(3) files\"); Text(\"\\(12) files\") } }",
      [
        "App/Localizable.xcstrings":
          "{\"strings\": {\"%lld files\": {\"localizations\": {\"ru\": {\"variations\": {\"plural\": {\(forms)}}}}}}}"
      ])
    try workspace.write(
      #require("/* Greeting */\r\n\"Hello\" = \"Привет\";\r\n".data(using: .utf16)),
      to: "App/ru.lproj/Localizable.strings")
    // The categories are CLDR's for Russian.
    #expect(try await texts(workspace, "--locales ru-RU").texts == ["Привет", "21 one", "3 few", "12 many"])
  }

  @Test func aMalformedResourceIsNamedWithItsFile() async throws {
    let workspace = try app(
      view: "#Preview { VStack { Image(.logo); Text(\"Hi\") } }",
      ["App/A.xcassets/Logo.imageset/Contents.json": "{", "App/en.lproj/Localizable.strings": "\"Hi\" = "])
    let (texts, outcome) = try await texts(workspace)
    #expect(texts == ["Hi"])
    #expect(
      outcome.errors.contains(
        "The image 'Logo' cannot be read from 'App/A.xcassets/Logo.imageset/Contents.json', so a placeholder is drawn: it is malformed."
      ))
    #expect(
      outcome.errors.contains(
        "The translations in 'App/en.lproj/Localizable.strings' are malformed, so the keys are drawn."))
  }

  @Test func aColourSetHasItsDarkVariant() async throws {
    func item(_ red: String, _ extra: String) -> String {
      "{\(extra)\"color\": {\"components\": {\"red\": \"\(red)\", \"green\": \"0\", \"blue\": \"0\", \"alpha\": \"1\"}}}"
    }
    let colors = "{\"colors\": [\(item("0xFF", "")), \(item("0.200", "\"appearances\": [{\"value\": \"dark\"}], "))]}"
    let workspace = try app(
      view: "#Preview { Color.brand.frame(height: 9) }", ["App/A.xcassets/BrandColor.colorset/Contents.json": colors])
    _ = try await workspace.run(
      "render App --cells --widths 9 --type-sizes large --appearances light,dark --format svg")
    for (name, color) in [("Card.w9-large.svg", "rgb(100%,0%,0%)"), ("Card.w9-large-dark.svg", "rgb(20%,0%,0%)")] {
      #expect(
        String(decoding: try workspace.read("output/" + name), as: UTF8.self).replacing(" ", with: "").contains(color))
    }
  }
}
