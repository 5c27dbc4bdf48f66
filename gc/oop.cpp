// What a program has declared about its objects: its classes and its encoding.
#include "gc/oop.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "flags/diagnostics.hpp"
#include "flags/support/text.hpp"

minispot_encoding_ minispot_declared_{MINISPOT_LOW_TAGS};

namespace minispot {

detail::ClassEntry detail::classes[detail::max_classes];
HeapWord* Anchors::table[detail::max_classes];

static bool is_encoding_declared = false;
static bool are_encodings_at_odds = false;

static const char* encoding_problem(const minispot_encoding_& encoding) {
  // The stack lies above every other mapping, so no address needs more bits than one there.
  const auto stack_bits = std::bit_width(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)));
  const std::uint64_t address_bits = low_bits(std::max<std::size_t>(stack_bits, 47)) & ~(HeapWordSize - 1);
  if (are_encodings_at_odds) return "Another part of the program has declared a different one.";
  if (encoding.tag_mask == 0) return "With no tag_mask, every word would be a reference.";
  if ((encoding.tag & ~encoding.tag_mask) != 0) return "The tag has a bit that is not in tag_mask.";
  if ((encoding.tag & encoding.address_mask) != 0) return "The tag has a bit that is in address_mask.";
  if ((address_bits & ~encoding.address_mask) != 0 || (address_bits & encoding.tag_mask) != 0)
    return "The bits from 3 to the top of an address must all be in address_mask, and none in tag_mask.";
  return nullptr;
}

void check_declared_encoding() {
  const minispot_encoding_& encoding = minispot_declared_;
  if (const char* const problem = encoding_problem(encoding)) {
    vm_exit_during_initialization(format("The encoding {:#x}, {:#x}, {:#x} cannot be used", encoding.tag_mask,
                                         encoding.tag, encoding.address_mask),
                                  problem);
  }
}

}  // namespace minispot

// Objects may exist in the encoding that is in force, so it never changes while there is a heap.
void minispot_declare_encoding(uint64_t tag_mask, uint64_t tag, uint64_t address_mask) {
  using namespace minispot;
  const minispot_encoding_& now = minispot_declared_;
  const bool differs = tag_mask != now.tag_mask || tag != now.tag || address_mask != now.address_mask;
  if (differs && detail::young.start != 0) {
    std::fputs("fatal error: an encoding was declared while a VM runs with another\n", stderr);
    std::abort();
  }
  if (std::exchange(is_encoding_declared, true)) {
    are_encodings_at_odds |= differs;
  } else {
    minispot_declared_ = {tag_mask, tag, address_mask};
  }
}
