// The sizes of G1's own tables.
#include <algorithm>
#include <bit>

#include "gc/sizing/g1_arguments.hpp"

namespace minispot {

// A region's remembered set lists the cards elsewhere that point into it. A few cards fit in one word,
// more go in an array, and yet more in several arrays, the "buckets".
void G1Arguments::size_remembered_sets() {
  const std::size_t cards = G1HeapRegionSize / GCCardSizeInBytes;
  const std::size_t in_one_word = 59 / static_cast<std::size_t>(std::countr_zero(cards));
  FLAG_SET_ERGO_IF_DEFAULT(G1RemSetArrayOfCardsEntries,
                           std::max(8 * G1HeapRegionSize / M, align_up(2 * in_one_word, card_array_unit())),
                           "8 for each MiB of G1HeapRegionSize, and at least twice the {} that fit in a word",
                           in_one_word);

  const std::size_t array_bytes =
      std::max<std::size_t>(2 * std::size_t{_flags.G1RemSetArrayOfCardsEntries}, 1);
  const std::size_t arrays =
      std::min<std::size_t>(cards / 8 / 2 / array_bytes, _flags.G1RemSetHowlMaxNumBuckets);
  FLAG_SET_ERGO_IF_DEFAULT(G1RemSetHowlNumBuckets, std::bit_floor(std::max<std::size_t>(arrays, 1)),
                           "as many arrays of G1RemSetArrayOfCardsEntries as take half of a region's bitmap, "
                           "within G1RemSetHowlMaxNumBuckets");
  FLAG_SET_ERGO_IF_DEFAULT(G1RemSetHowlMaxNumBuckets,
                           std::max(_flags.G1RemSetHowlMaxNumBuckets, _flags.G1RemSetHowlNumBuckets),
                           "its default, and at least G1RemSetHowlNumBuckets");
  FLAG_SET_ERGO_IF_DEFAULT(G1EagerReclaimRemSetThreshold, _flags.G1RemSetArrayOfCardsEntries,
                           "the same as G1RemSetArrayOfCardsEntries");
}

// The stack grows by doubling, in chunks of 1024 entries.
void G1Arguments::size_mark_stack() {
  size_mark_stack_for_threads();
  const std::size_t unit = std::max(page_size() / 8, K);
  const std::size_t initial = std::bit_ceil(align_up(_flags.MarkStackSize, unit));
  const std::size_t most = std::max(align_up(_flags.MarkStackSizeMax, unit), initial);
  FLAG_SET_ERGO(MarkStackSize, std::min<std::size_t>(initial, INT32_MAX - 1), "rounded up to a power of two");
  FLAG_SET_ERGO(MarkStackSizeMax, std::min<std::size_t>(most, INT32_MAX - 1),
                "whole chunks, and at least MarkStackSize");
}

void G1Arguments::size_mark_stack_for_threads() {
  FLAG_SET_ERGO_IF_DEFAULT(
      MarkStackSize,
      std::min(std::max(_flags.MarkStackSize, ConcGCThreads * (128 * K)), _flags.MarkStackSizeMax),
      "its default, or 131072 for each of ConcGCThreads if that is more, within MarkStackSizeMax");
}

}  // namespace minispot
