struct WheelFigures: Sendable {
  /// The panel behind the chosen row.
  struct Band: Sendable {
    var height: CGFloat
    /// From each side of the wheel.
    var inset: CGFloat
    var cornerRadius: CGFloat
    var color: Color
  }

  var height: CGFloat
  /// The drum's.
  var radius: CGFloat
  /// The angle from one row to the next, in radians.
  var rowAngle: CGFloat
  /// How many rows show above the chosen one, and how many below.
  var rowsEachSide: Int
  /// Of the rows that are not chosen, before they fade with their angle.
  var otherRowOpacity: Double
  /// For a picker's options.
  var font: Font
  var band: Band
}

/// A picker's options on a drum.
struct WheelPicker: View {
  let options: PickerOptions

  var body: some View {
    chrome { look, _ in
      let wheel = look.controls.wheel
      options.arranged { views, selected in
        Wheel(figures: wheel) { distance in
          let index = (selected ?? 0) + distance
          return views.indices.contains(index) ? views[index] : nil
        }
      }
      .controlText(wheel.font)
      .wheelBand(wheel.band)
    }
  }
}

/// Rows on a drum, seen from the front.
struct Wheel<Row: View>: View {
  let figures: WheelFigures
  /// The row that is so many below the chosen one, if there is one.
  let row: (Int) -> Row?

  var body: some View {
    Color.clear
      .frame(idealHeight: figures.height, maxHeight: figures.height)
      .overlay {
        ForEach(-figures.rowsEachSide...figures.rowsEachSide, id: \.self) { distance in
          let angle = CGFloat(distance) * figures.rowAngle
          let foreshortening = cos(angle)
          row(distance)
            .scaleEffect(y: foreshortening)
            .offset(y: figures.radius * sin(angle))
            .opacity(distance == 0 ? 1 : figures.otherRowOpacity * foreshortening)
        }
      }
      .clipped()
  }
}

extension View {
  /// Puts one band behind the chosen rows of these wheels, and dims them together.
  func wheelBand(_ band: WheelFigures.Band) -> some View {
    background {
      RoundedRectangle(cornerRadius: band.cornerRadius)
        .fill(band.color)
        .frame(height: band.height)
        .padding(.horizontal, band.inset)
    }
    .dimmedWhenDisabled()
  }
}
