/// Equal segments. As on iOS, they do not grow with the type size.
struct SegmentedPicker: View {
  let options: PickerOptions

  var body: some View {
    options.arranged { views, selected in
      HStack(spacing: 0) {
        ForEach(views.indices, id: \.self) { index in
          views[index].padding(.horizontal, 6).frame(minWidth: 0, maxWidth: .infinity).frame(height: 32)
            .background { if index == selected { thumb } }
            .overlay(alignment: .leading) {
              if index > 0, index != selected, index - 1 != selected {
                SystemColor.quaternaryLabel.frame(width: 1, height: 16)
              }
            }
        }
      }
    }
    .controlText(size: 13, weight: .medium).labelStyle(.titleOnly).foregroundStyle(SystemColor.label)
    .background(SystemColor.tertiaryFill, in: .rect(cornerRadius: 9)).dimmedWhenDisabled()
  }

  private var thumb: some View {
    RoundedRectangle(cornerRadius: 7).fill(Color(light: 0xFFFFFF, dark: 0x636366))
      .background { RoundedRectangle(cornerRadius: 7.5).fill(.black.opacity(0.06)).padding(-0.5).offset(y: 0.5) }
      .padding(2)
  }
}

/// A row for each option, with a tick at the chosen one.
struct InlinePicker: View {
  let label: _StylePart
  let options: PickerOptions

  var body: some View {
    readingEnvironment { if !$0[ControlSettings.self].hidesLabels { label } }
    options.arranged { views, selected in
      ForEach(views.indices, id: \.self) { index in
        HStack {
          views[index]
          Spacer(minLength: 0)
          if index == selected { Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint) }
        }
      }
    }
  }
}

struct WheelPicker: View {
  let options: PickerOptions

  var body: some View {
    options.arranged { views, selected in
      Wheel { views.indices.contains((selected ?? 0) + $0) ? views[(selected ?? 0) + $0] : nil }
    }
    .wheelBand(fontSize: 21)
  }
}

/// Rows on a drum, seen from the front.
struct Wheel<Row: View>: View {
  /// The row at a distance from the chosen one.
  let row: (Int) -> Row?

  var body: some View {
    Color.clear.frame(idealHeight: 216, maxHeight: 216)
      .overlay {
        ForEach(-3..<4) { distance in
          let angle = CGFloat(distance) * 0.36
          row(distance).scaleEffect(y: cos(angle)).offset(y: 89 * sin(angle))
            .opacity(distance == 0 ? 1 : 0.45 * cos(angle))
        }
      }
      .clipped()
  }
}

extension View {
  func wheelBand(fontSize: CGFloat) -> some View {
    controlText(size: fontSize)
      .background {
        RoundedRectangle(cornerRadius: 8).fill(SystemColor.quaternaryFill).frame(height: 34).padding(.horizontal, 9)
      }
      .dimmedWhenDisabled()
  }
}
