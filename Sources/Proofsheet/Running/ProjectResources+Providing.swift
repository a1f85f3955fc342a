import ProofsheetResources
import SwiftUI

// Neither module imports the other, since SwiftUI must stay free of C modules.
extension ProjectResources: ResourceProviding {}
