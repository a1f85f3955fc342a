import Charts
import SwiftUI

struct Rainfall: View {
  private let millimetres: KeyValuePairs<String, (rain: Int, snow: Int)> = [
    "Nov": (62, 8), "Dec": (41, 36), "Jan": (28, 55), "Feb": (33, 31), "Mar": (52, 9),
  ]

  var body: some View {
    Chart {
      ForEach(millimetres, id: \.key) { month, fall in
        BarMark(x: .value("Month", month), y: .value("Fall", fall.rain)).foregroundStyle(by: .value("Kind", "Rain"))
        BarMark(x: .value("Month", month), y: .value("Fall", fall.snow)).foregroundStyle(by: .value("Kind", "Snow"))
      }
    }
    .chartYAxisLabel("mm")
    .frame(height: 220)
    .padding()
  }
}

#Preview { Rainfall() }
