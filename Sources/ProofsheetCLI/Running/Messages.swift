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
  var isDraft = false
  /// Which round of a watch it is in. The pool fills this in.
  var round = 0
  /// Whether there will be no other build, so that code which this one lacks is a gap.
  var isLastBuild = false
  /// Whether tasks, blocks and timers are kept from running.
  var holdsWork = false
  var holdsActions = false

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
  struct Work: Codable {
    /// The user's line that started it, if that is known.
    var origin: SourceLine?
  }

  case progress
  /// A task, a block or a timer begins, or none is running any more.
  case working(Work?)
  /// The run has reached code that its build lacks.
  case wants(key: String)
  /// Stops the cell's clock, or starts it afresh.
  case timing(Bool)
  case warning(String)
  case gap(Warning)
  case failure(String)
  /// The next line holds the output.
  case done
}
