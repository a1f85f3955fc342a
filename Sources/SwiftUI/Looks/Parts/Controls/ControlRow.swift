struct ControlRowFigures: Sendable {
  /// Between the label and what is beside it.
  var leastGap: CGFloat
  /// For the value of a `LabeledContent`.
  var valueStyle: HierarchicalShapeStyle
  var chevronFont: Font
}

/// A label with a value or a control at the trailing edge. At accessibility sizes, a list puts it below the label.
struct ControlRow<Content: View>: View {
  let label: _StylePart
  /// The name of the control in the source. Only a control that has one is ever stacked.
  var stackingName: String?
  @ViewBuilder var content: Content

  var body: some View {
    chrome { look, environment in
      if environment.hidesControlLabels {
        HStack { content }
      } else if let stackingName, environment.isControlInList {
        if environment.dynamicTypeSize.isAccessibilitySize {
          column(look).stockArrangement(.column, of: stackingName)
        } else {
          row(look).stockArrangement(.row, of: stackingName)
        }
      } else {
        row(look)
      }
    }
  }

  private func row(_ look: Look) -> some View {
    HStack(spacing: 0) {
      label
      Spacer(minLength: look.controls.row.leastGap)
      HStack { content }
    }
  }

  private func column(_ look: Look) -> some View {
    VStack(alignment: .leading, spacing: look.containers.lists.row.stackedSpacing) {
      label
      content
    }
    .frame(maxWidth: .infinity, alignment: .leading)
  }
}

/// The value of a `LabeledContent`, which is fainter than its label.
struct LabeledValue: _PrimitiveView {
  let content: _StylePart

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    content.foregroundStyle(context.environment.look.controls.row.valueStyle)._resolve(in: context, into: &list)
  }
}

/// The arrow at the end of a row.
struct RowChevron: View {
  var name = "chevron.forward"

  var body: some View {
    chrome { look, _ in Image(systemName: name).font(look.controls.row.chevronFont) }
  }
}
