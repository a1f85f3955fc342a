/// The figures that any view may meet.
struct BasicFigures: Sendable {}
