struct ListRowContext: EnvironmentGroup { var isInList = false }
