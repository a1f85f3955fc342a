/// Lets controls take the form that they have in a list's row.
struct ListRowContext: EnvironmentGroup {
  var isInList = false
}
