struct TableFigures: Sendable {
  var columnSpacing: CGFloat
  var titleFont: Font
}

/// One line of a table, with a cell for each column.
struct TableLine<Value>: View {
  enum Subject {
    case titles
    case row(Value)
  }

  let subject: Subject
  let columns: [TableColumn<Value>]

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.lists.table
      HStack(spacing: figures.columnSpacing) {
        ForEach(columns.indices, id: \.self) { index in
          let column = columns[index]
          HStack { cell(of: column, figures).usersContent() }
            .frame(minWidth: column.minimumWidth ?? 0, maxWidth: column.maximumWidth ?? .infinity, alignment: .leading)
        }
      }
    }
  }

  private func cell(of column: TableColumn<Value>, _ figures: TableFigures) -> AnyView {
    switch subject {
    case .titles: AnyView(column.title.font(figures.titleFont))
    case .row(let value): column.cell(value)
    }
  }
}
