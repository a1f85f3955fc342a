import Foundation
import ProofsheetTesting
import Testing

/// A picker whose options are the numbers below `count`.
struct NumberPicker: View {
  var count = 4
  var selection = 1

  var body: some View {
    Picker("Pick", selection: .constant(selection)) {
      ForEach(0..<count, id: \.self) { Text("No. \($0)").tag($0) }
    }
  }
}

/// A time in March 2021. It is made in the machine's time zone, in which it is also shown, so it reads the same anywhere.
func dateInMarch(day: Int) -> Date {
  let components = DateComponents(year: 2_021, month: 3, day: day, hour: 9, minute: 41)
  return Calendar(identifier: .gregorian).date(from: components) ?? .distantPast
}

@MainActor struct PickerGallery {
  private let date = Binding.constant(dateInMarch(day: 17))

  @Test func menusAndSegments() {
    assertGallery(in: Condition.all) {
      Shelf {
        NumberPicker().pickerStyle(DefaultPickerStyle())
        NumberPicker().pickerStyle(MenuPickerStyle()).tint(.green)
        NumberPicker().disabled(true)
      }
      NumberPicker().pickerStyle(SegmentedPickerStyle())
      NumberPicker(count: 2).pickerStyle(SegmentedPickerStyle()).fixedSize()
      NumberPicker().pickerStyle(PalettePickerStyle()).disabled(true)
      NumberPicker().pickerStyle(NavigationLinkPickerStyle())
    }
  }

  @Test func wheels() {
    assertGallery(width: 200) {
      HStack(spacing: 0) {
        NumberPicker(count: 9, selection: 4).pickerStyle(WheelPickerStyle())
        NumberPicker().pickerStyle(InlinePickerStyle()).disabled(true)
      }
    }
  }

  /// A wheel takes less than its own height where it must, and never more.
  @Test func wheelsInOtherHeights() {
    assertGallery(width: 200, in: [.standard]) {
      HStack(alignment: .top, spacing: 0) {
        NumberPicker().pickerStyle(.wheel).frame(height: 60)
        NumberPicker().pickerStyle(.wheel).border(.gray).frame(height: 230)
      }
    }
  }

  @Test func compactDates() {
    assertGallery {
      DatePicker("Due", selection: date)
      DatePicker("Day", selection: date, displayedComponents: .date).datePickerStyle(DefaultDatePickerStyle())
        .labelsHidden()
      DatePicker("Time", selection: date, displayedComponents: .hourAndMinute)
        .datePickerStyle(CompactDatePickerStyle()).disabled(true)
    }
  }

  @Test func calendar() {
    assertGallery {
      DatePicker("Due", selection: date, in: dateInMarch(day: 4)...dateInMarch(day: 25))
        .datePickerStyle(GraphicalDatePickerStyle())
    }
  }

  @Test func calendarOfSeveralDays() {
    let days = Set([2, 20].map { DateComponents(year: 2_021, month: 2, day: $0) })
    assertGallery(in: [.standard]) {
      MultiDatePicker("Days", selection: .constant(days)).fixedSize().tint(.green).disabled(true)
        .environment(\.locale, Locale(identifier: "de_DE"))
    }
  }

  @Test func dateWheels() {
    assertGallery(width: 360, in: [.standard]) {
      Group {
        DatePicker("On", selection: date, displayedComponents: .date)
        DatePicker("Unseen", selection: date).labelsHidden()
        DatePicker("At", selection: date, displayedComponents: .hourAndMinute)
          .environment(\.locale, Locale(identifier: "de_DE"))
      }
      .datePickerStyle(WheelDatePickerStyle())
    }
  }
}
