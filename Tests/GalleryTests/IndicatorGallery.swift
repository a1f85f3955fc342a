import ProofsheetTesting
import Testing

@MainActor struct IndicatorGallery {
  @Test func progress() {
    let labelled = ProgressView(value: 0.6, label: { Text("Copy") }, currentValueLabel: { Text("60%") })
    assertGallery {
      HStack {
        ForEach(ControlSize.allCases, id: \.self) { ProgressView().controlSize($0) }
      }
      HStack {
        labelled.progressViewStyle(DefaultProgressViewStyle())
        labelled.progressViewStyle(CircularProgressViewStyle(tint: .green))
        ProgressView().progressViewStyle(DefaultProgressViewStyle()).tint(.purple)
      }
      HStack {
        ProgressView(value: 0.0)
        ProgressView(value: 0.001)
        ProgressView(value: 1.0).tint(.purple)
        ProgressView(value: 0.5).progressViewStyle(LinearProgressViewStyle(tint: .green))
      }
    }
  }

  /// A gauge with every label, and a tinted one with only its title.
  private var gaugePair: some View {
    HStack {
      Gauge(
        value: 0.3, label: { Text("pH") }, currentValueLabel: { Text("3") }, minimumValueLabel: { Text("0") },
        maximumValueLabel: { Text("9") })
      Gauge(value: 0.8) { Text("pH") }.tint(.green)
    }
  }

  @Test func gauges() {
    let crowded = Gauge(value: 1.0, label: { Text("pH") }, currentValueLabel: { Text("1234567890") })
    assertGallery(in: Condition.all) {
      gaugePair.gaugeStyle(LinearCapacityGaugeStyle())
      HStack {
        Gauge(value: 0.5) {}
        Gauge(value: 0.5) {}.gaugeStyle(DefaultGaugeStyle())
      }
      gaugePair.gaugeStyle(AccessoryLinearCapacityGaugeStyle())
      gaugePair.gaugeStyle(AccessoryLinearGaugeStyle())
      HStack {
        gaugePair
        crowded
      }
      .gaugeStyle(AccessoryCircularGaugeStyle())
      HStack {
        gaugePair
        crowded
      }
      .gaugeStyle(AccessoryCircularCapacityGaugeStyle())
    }
  }
}
