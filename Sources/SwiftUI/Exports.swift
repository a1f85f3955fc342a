// Apple's SwiftUI brings Foundation and Observation along. The engine's modules declare the geometry and layout names.
@_exported import Foundation
@_exported import Observation
@_exported import ProofsheetCombine
@_exported import ProofsheetDrawing
@_exported import ProofsheetLayout
@_exported import ProofsheetSupport
