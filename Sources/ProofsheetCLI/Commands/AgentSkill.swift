/// The instructions that `init --skill` gives a coding agent.
enum AgentSkill {
  static let path = "proofsheet/SKILL.md"

  static let text = """
    ---
    name: proofsheet
    description: Draws and checks SwiftUI previews on Linux, with no Mac. Use it after you write or change a SwiftUI view.
    ---

    # See the SwiftUI that you write

    A view needs a `#Preview`. Drawing a file runs its code, so add `--sandbox` for code that you do not trust.

    1. Find the previews: `proofsheet list .`
    2. Draw one, and open the PNG whose path is printed:
       `proofsheet render Card.swift --format png --max-size 1500`
       For one screen, add `--cells --devices iphone-17 --type-sizes large`.
    3. Read sizes, fonts, colours and source lines from text, not from pixels:
       `proofsheet layout Card.swift --outline --widths 320 --type-sizes accessibility3`
    4. Reach another state with steps, in any command: `--do 'tap Add' --do 'set Name=Ada'`
    5. Before you finish: `proofsheet check Card.swift --strict`
       Mend each finding at the line that it names. Waive one only if the design means it.

    Status 1 means findings or gaps, 2 an error in the code or the options, and 3 a crash or a timeout.
    `proofsheet COMMAND --help` has the options.

    ## What a picture here does not prove

    - That Xcode builds the code. Strict concurrency is off, and code that no preview reaches is not compiled.
    - Anything at a gap. A gap is something that is left out or drawn as a placeholder, and it is printed as a warning.
      Do not change working code to remove one; say that it was not seen.
    - That text fits to the last point. Inter stands in for San Francisco and Phosphor for SF Symbols, so leave room.
    - How UIKit views, maps, web views, the keyboard or the network behave. Requests fail, and the clock is fixed.

    """
}
