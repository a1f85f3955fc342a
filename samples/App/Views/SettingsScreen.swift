import SwiftUI

struct SettingsScreen: View {
  @EnvironmentObject private var settings: Settings

  var body: some View {
    NavigationStack {
      Form {
        Section { ProfileRow(name: settings.name, routeCount: 12) }
        Section("Training") {
          Picker("Units", selection: $settings.units) {
            ForEach(Units.allCases) { Text(LocalizedStringKey($0.rawValue)) }
          }
          Stepper("Runs a week: \(settings.weeklyGoal)", value: $settings.weeklyGoal, in: 1...7)
          Toggle("Reminders", isOn: $settings.sendsReminders)
        }
        Section {
          NavigationLink(value: "maps") { Label("Offline maps", systemImage: "map") }
          Button("Sign out", role: .destructive) {}
        }
      }
      .navigationTitle("Settings")
      .toolbar { Button("Done") {} }
    }
    .tint(Color(.moss))
  }
}

#Preview { SettingsScreen().environmentObject(Settings()) }
