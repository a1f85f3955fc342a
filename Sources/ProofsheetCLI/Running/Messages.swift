import Proofsheet
import ProofsheetSource

/// What a worker is asked to do. Without a preview, it lists the site's previews by name.
struct Job: Codable {
  struct Preview: Codable {
    /// Its place among the site's previews.
    var index: Int
    var name: String
    var fileStem: String
  }

  var build: ProjectBuilder.Build
  var site: PreviewSite
  /// The values of the options that hold for its file.
  var options: Arguments.Values
  var preview: Preview?
  /// Which of the preview's jobs this is.
  var part = 0

  /// Jobs with one key fail together.
  var key: String { preview.map { "\(site.symbol) \($0.index)" } ?? site.symbol }
  /// The look of a preview for which none is asked.
  var defaultOS: OSVersion { build.deploymentTarget ?? 0 >= OSVersion.iOS26.major ? .iOS26 : .iOS18 }
  var title: String { preview?.name ?? site.name }

  func parts(_ count: Int) -> [Job] {
    (0..<count).map { part in
      var job = self
      job.part = part
      return job
    }
  }
}

/// What a worker sends back. Each job ends with `failure` or `done`.
enum Reply: Codable {
  case progress
  /// Stops the cell's clock, or starts it afresh.
  case timing(Bool)
  case warning(String)
  case gap(Warning)
  case failure(String)
  /// The next line holds the output.
  case done
}
