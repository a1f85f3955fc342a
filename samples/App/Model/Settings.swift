import Combine
import Foundation

enum Units: String, CaseIterable, Identifiable {
  case metric = "Metric"
  case imperial = "Imperial"

  var id: Self { self }
}

final class Settings: ObservableObject {
  @Published var name = "Trail runner"
  @Published var units = Units.metric
  @Published var sendsReminders = true
  @Published var weeklyGoal = 3
}
