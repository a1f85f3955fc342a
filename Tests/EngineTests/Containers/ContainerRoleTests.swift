import Testing

@testable import Proofsheet

/// What the user hands to a list or a bar is content, and all that the look puts around it is chrome.
@MainActor struct ContainerRoleTests {
  private struct Item: Identifiable {
    let id: String
    var children: [Item]?
  }

  /// The string of each text and the kind of each other element, by role.
  private struct Roles {
    let content: [String]
    let chrome: [String]

    @MainActor init(@ViewBuilder of view: @escaping @MainActor () -> some View) throws {
      func name(of element: Element) -> String { element.text?.string ?? element.kind.rawValue }
      let elements = try layOut(700, 500, content: view).elements
      content = elements.filter { !$0.isChrome }.map(name).sorted()
      chrome = elements.filter(\.isChrome).map(name)
    }
  }

  @Test func rowsAreContentAndTheirSurroundingsAreChrome() throws {
    let roles = try Roles {
      List {
        Section(header: Text("HEAD"), footer: Text("Foot")) {
          Text("Row").badge(3).listRowBackground(Color.yellow)
          NavigationLink("Link", value: 1)
          Label("Label", systemImage: "star")
        }
      }
    }
    #expect(roles.content == ["3", "Foot", "HEAD", "Label", "Link", "Row", "color", "control", "image"])
    #expect(Set(roles.chrome).isSuperset(of: ["divider", "background", "color", "image", "scrollView"]))
  }

  @Test func marksOfEditingAreChrome() throws {
    let roles = try Roles {
      List { ForEach(0..<1) { _ in Text("Row") }.onDelete { _ in }.onMove { _, _ in } }
        .environment(\.editMode, .constant(.active))
    }
    #expect(roles.content == ["Row"])
    #expect(roles.chrome.count { $0 == "image" } == 2)
  }

  @Test func cellsOfTablesAndOutlinesAreContent() throws {
    let items = [Item(id: "Branch", children: [])]
    let table = try Roles {
      Table(items) { TableColumn("Name", value: \.id) }.environment(\.horizontalSizeClass, .regular)
    }
    #expect(table.content == ["Branch", "Name"])
    #expect(try Roles { List(items, children: \.children) { Text($0.id) } }.content == ["Branch"])
  }

  @Test(arguments: [NavigationBarItem.TitleDisplayMode.large, .inline])
  func titlesAndToolbarItemsAreContent(mode: NavigationBarItem.TitleDisplayMode) throws {
    let roles = try Roles {
      NavigationStack {
        Text("Page").navigationTitle("Title").navigationBarTitleDisplayMode(mode).toolbar {
          ToolbarItem { Button("Add") {} }
          ToolbarItem(placement: .bottomBar) { Text("Foot") }
          ToolbarItem(placement: .secondaryAction) { Text("Unseen") }
        }
      }
    }
    #expect(roles.content == ["Add", "Foot", "Page", "Title", "control"])
    #expect(Set(roles.chrome).isSuperset(of: ["shape", "image"]))
  }

  @Test func onlyTheUsersOwnPromptIsContent() throws {
    let standard = try Roles { NavigationStack { Text("Page").searchable(text: .constant("")) } }
    #expect(standard.content == ["Page"])
    #expect(standard.chrome.contains("Search"))
    let own = try Roles { NavigationStack { Text("Page").searchable(text: .constant(""), prompt: "Find") } }
    #expect(own.content == ["Find", "Page"])
  }

  @Test func columnsAreContent() throws {
    let roles = try Roles {
      NavigationSplitView(sidebar: { Text("Sidebar") }, detail: { Text("Detail") })
        .environment(\.horizontalSizeClass, .regular)
    }
    #expect(roles.content == ["Detail", "Sidebar"])
    #expect(roles.chrome.contains("divider"))
  }

  @Test func tabsAreContentAndTheMoreItemIsChrome() throws {
    let roles = try Roles {
      TabView { ForEach(0..<6) { index in Text("Page").tabItem { Text("Tab \(index)") }.badge(index == 1 ? 9 : 0) } }
        .environment(\.horizontalSizeClass, .compact)
    }
    #expect(roles.content == ["9", "Page", "Tab 0", "Tab 1", "Tab 2", "Tab 3"])
    #expect(roles.chrome.contains("More"))
  }

  @Test func pageDotsAreChrome() throws {
    let roles = try Roles { TabView { ForEach(0..<2) { Text("Page \($0)") } }.tabViewStyle(.page) }
    #expect(roles.content == ["Page 0"])
    #expect(roles.chrome.contains("shape"))
  }
}
