@_exported import SwiftUI

/// A number, a date or a category.
public struct _Datum: Hashable, Sendable {
  enum Kind {
    case number, date, category
  }

  let kind: Kind
  /// A date's is in seconds since 2001.
  private(set) var number = 0.0
  private(set) var name = ""

  init(_ number: Double, kind: Kind = .number) {
    self.kind = kind
    self.number = number
  }

  init(_ date: Date) { self.init(date.timeIntervalSinceReferenceDate, kind: .date) }

  init(category: String) {
    kind = .category
    name = category
  }

  var date: Date { Date(timeIntervalSinceReferenceDate: number) }
}

typealias Datum = _Datum

/// A type that a chart can place.
/// - Support: exact
public protocol Plottable {
  associatedtype PrimitivePlottable: PrimitivePlottableProtocol

  var primitivePlottable: PrimitivePlottable { get }
  init?(primitivePlottable: PrimitivePlottable)
}

/// - Support: exact
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
  var _datum: _Datum { get }
  init?(_datum: _Datum)
}

extension Plottable {
  var datum: Datum { primitivePlottable._datum }

  init?(datum: Datum) {
    guard let primitive = PrimitivePlottable(_datum: datum) else { return nil }
    self.init(primitivePlottable: primitive)
  }
}

extension PrimitivePlottableProtocol {
  public var primitivePlottable: Self { self }
  public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol, PrimitivePlottable == RawValue {
  public var primitivePlottable: RawValue { rawValue }
  public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
  public var _datum: _Datum { Datum(Double(self)) }

  public init?(_datum datum: _Datum) {
    guard datum.kind == .number else { return nil }
    self.init(exactly: datum.number.rounded(.towardZero))
  }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
  public var _datum: _Datum { Datum(Double(self)) }

  public init?(_datum datum: _Datum) {
    guard datum.kind == .number else { return nil }
    self.init(datum.number)
  }
}

extension Int: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Double: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Float: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension CGFloat: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }

extension String: PrimitivePlottableProtocol {
  public typealias PrimitivePlottable = Self
  public var _datum: _Datum { Datum(category: self) }

  public init?(_datum datum: _Datum) {
    guard datum.kind == .category else { return nil }
    self = datum.name
  }
}

extension Date: PrimitivePlottableProtocol {
  public typealias PrimitivePlottable = Self
  public var _datum: _Datum { Datum(self) }

  public init?(_datum datum: _Datum) {
    guard datum.kind == .date else { return nil }
    self = datum.date
  }
}

extension Decimal: Plottable {
  public var primitivePlottable: Double { NSDecimalNumber(decimal: self).doubleValue }
  public init?(primitivePlottable: Double) { self.init(primitivePlottable) }
}
