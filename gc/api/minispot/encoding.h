// The encoding: which of the words in slots and roots are references. This header is for C and C++ alike.
//
// To use an encoding of your own, define MINISPOT_ENCODING as three numbers before you include any header of
// minispot, in every source file of the program:
//
//   tag_mask, tag   A word is a reference if (word & tag_mask) == tag, and its address is not zero.
//   address_mask    The address of its object is word & address_mask.
//
// Every other word is yours, and is never followed or changed, whatever it looks like. The bits of a
// reference that are in neither mask are yours too, and stay as they are when its object moves. In every
// encoding the word 0 is null: it is what a new slot holds, and what a weak reference turns into.
#pragma once

#include <stdint.h>

// The default. A reference is a plain address, and a word with either of its two low bits set is none.
#define MINISPOT_LOW_TAGS 3, 0, UINT64_MAX

// A double is itself, and a reference is a NaN with the sign and the two top bits of the fraction set.
#define MINISPOT_NAN_BOXES 0xfffc000000000000, 0xfffc000000000000, 0x0000ffffffffffff

// A double is its bits plus 2^49, and a reference is a plain address, so it may be a C pointer. The words
// below 2^49 with either low bit set are left for constants.
#define MINISPOT_OFFSET_NAN_BOXES 0xfffe000000000003, 0, UINT64_MAX

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// What the macro does as the program loads. A language that cannot read this header calls it before the boot.
// A process has one encoding, so a second that differs makes each later boot fail, as does an unusable one.
void minispot_declare_encoding(uint64_t tag_mask, uint64_t tag, uint64_t address_mask);

// ---- What the inline functions need. It may change in any version. ----

struct minispot_encoding_ {
  uint64_t tag_mask, tag, address_mask;
};
extern struct minispot_encoding_ minispot_declared_;

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

// In your code the three are constants, so a part that an encoding does not use costs nothing. The library is
// built once for all encodings, and reads them from memory.
// Both versions of a function give the same results.
#ifdef MINISPOT_ANY_ENCODING_
#define MINISPOT_TAG_MASK_ minispot_declared_.tag_mask
#define MINISPOT_TAG_ minispot_declared_.tag
#define MINISPOT_ADDRESS_MASK_ minispot_declared_.address_mask
#else
#ifdef MINISPOT_ENCODING
__attribute__((constructor(101))) static void minispot_declare_(void) {
  minispot_declare_encoding(MINISPOT_ENCODING);
}
#define MINISPOT_THREE_ MINISPOT_ENCODING
#else
#define MINISPOT_THREE_ MINISPOT_LOW_TAGS
#endif
#define MINISPOT_APPLY_(macro, ...) macro(__VA_ARGS__)
#define MINISPOT_FIRST_(a, b, c) ((uint64_t)(a))
#define MINISPOT_SECOND_(a, b, c) ((uint64_t)(b))
#define MINISPOT_THIRD_(a, b, c) ((uint64_t)(c))
#define MINISPOT_TAG_MASK_ MINISPOT_APPLY_(MINISPOT_FIRST_, MINISPOT_THREE_)
#define MINISPOT_TAG_ MINISPOT_APPLY_(MINISPOT_SECOND_, MINISPOT_THREE_)
#define MINISPOT_ADDRESS_MASK_ MINISPOT_APPLY_(MINISPOT_THIRD_, MINISPOT_THREE_)
#endif
