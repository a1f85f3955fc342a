/// A row's views and their badge, which moves below them at accessibility sizes.
struct BadgedRow: View {
  let content: [Node]
  let badge: Text?

  var body: some View {
    if let badge {
      chrome { look, environment in
        let label = badge.foregroundStyle(look.containers.lists.row.badgeColor).usersContent()
        if environment.dynamicTypeSize.isAccessibilitySize {
          VStack(alignment: .leading, spacing: 0) {
            views
            label
          }
        } else {
          HStack {
            views.frame(maxWidth: .infinity, alignment: .leading)
            label.layoutPriority(1)
          }
        }
      }
    } else {
      views
    }
  }

  private var views: some View { HStack { Resolver(content) } }
}
