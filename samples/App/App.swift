import SwiftUI

@main struct TrailApp: App {
  var body: some Scene {
    WindowGroup { SettingsScreen().environmentObject(Settings()) }
  }
}
