import SwiftUI

// The fixed height is wrong on purpose: it shows what `proofsheet check` finds.
#Preview {
  Label("Your parcel arrives between 9 and 11", systemImage: "shippingbox.fill")
    .font(.subheadline.weight(.medium))
    .frame(maxWidth: .infinity)
    .frame(height: 52)
    .background(.yellow.opacity(0.25), in: .rect(cornerRadius: 12))
    .padding(12)
}
