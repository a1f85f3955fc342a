/// Lets controls take the form that they have in a list's row.
struct ListRowContext: EnvironmentGroup {
  var isInList = false
  /// Whether that list is a form.
  var isInForm = false
  /// Whether that list has a selection.
  var isSelectable = false
  /// That selection. Only what the look puts around the rows sees it.
  var selection: ListSelection?
}
