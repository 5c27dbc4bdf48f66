// What every interpreter in C needs on top of the heap: roots in one line, objects as structs, strings,
// interning and growable arrays. minispot.h includes it, and docs/porting.md shows it in use.
//
// A function here that is a collection point keeps its own arguments safe, but not the variables that they
// came from. Each returns null or false if the heap is full.
#pragma once

#include <setjmp.h>

#include "minispot.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// ---- Roots ----

// Makes roots of up to eight variables until the block ends. Each is a minispot_ref or a pointer to an
// object, and must already hold a value or null. Only `goto *` and a plain longjmp must not leave the block.
//
//   MINISPOT_ROOTS(table, key);
#define MINISPOT_ROOTS(...) MINISPOT_FRAME_(__COUNTER__, __VA_ARGS__)

// Until the block ends, no allocation of this thread moves or frees anything, so its variables need no roots.
// A collection that falls due waits for the next poll or blocking call, or for an allocation after the block.
#define MINISPOT_COLLECT_ONLY_AT_POLLS() MINISPOT_APPLY_TO_NUMBER_(MINISPOT_ONLY_AT_POLLS_, __COUNTER__)

// Use these in place of jmp_buf, setjmp and longjmp. The jump ends both kinds of block above in the functions
// that it leaves.
typedef struct minispot_jmp_buf {
  jmp_buf registers;
  minispot_frame* frames;
  bool collects_only_at_polls;
} minispot_jmp_buf;
#define minispot_setjmp(buffer) setjmp(minispot_note_frames_(&(buffer))->registers)
#define minispot_longjmp(buffer, value) longjmp(minispot_restore_frames_(&(buffer))->registers, value)

// Makes roots of a value stack: the slots from `base` up to wherever `*top` points at the time.
// minispot_remove_roots ends that.
minispot_roots* minispot_add_stack(minispot_ref* base, minispot_ref* const* top);

// ---- Objects as structs ----

// Such a struct starts with a minispot_header, then has its `slots` values, and then anything else. Where the
// encoding keeps references as plain addresses, a pointer to an object is a value too.
//
//   typedef struct { minispot_header header; minispot_ref first, rest; int line; } Pair;
//   Pair* pair = MINISPOT_NEW(Pair, /*tag=*/1, /*slots=*/2);    // All zero, or null. A collection point.
//   MINISPOT_STORE(pair, rest, list);                             // The store, with its barrier.
typedef uintptr_t minispot_header;

#define MINISPOT_NEW(type, tag, slots) \
  ((type*)minispot_address(            \
      minispot_allocate(minispot_record(tag, slots, sizeof(type) - 8 - 8 * (size_t)(slots)), NULL, 0)))

// The value is worked out before `object` is read, so it may allocate if `object` is a root.
#define MINISPOT_STORE(object, field, value)                                                              \
  do {                                                                                                    \
    MINISPOT_ASSERT_(MINISPOT_TAG_ == 0 || !MINISPOT_IS_POINTER_((object)->field),                        \
                     "in this encoding a plain pointer is no reference: store minispot_ref_to(pointer)"); \
    __typeof__((object)->field) const minispot_value_ = (value);                                          \
    __typeof__(object) const minispot_object_ = (object);                                                 \
    minispot_object_->field = minispot_value_;                                                            \
    minispot_barrier(minispot_object_, &minispot_object_->field, (minispot_ref)minispot_value_);          \
  } while (0)

// realloc for an array of values: a new one of so many slots, which starts with those of `array`. That may be
// null. The slots beyond are null. A collection point.
minispot_ref minispot_resize(minispot_ref array, uint8_t tag, size_t slots);

// ---- Strings ----

// A string is a byte array that ends in a zero, which its length leaves out. These two are collection points.
// `chars` may point into another string.
minispot_ref minispot_string(uint8_t tag, const char* chars, size_t length);
minispot_ref minispot_concat(uint8_t tag, minispot_ref first, minispot_ref second);

// Good until the next collection point.
MINISPOT_INLINE const char* minispot_chars(minispot_ref string) {
  return (const char*)minispot_field_address(string, 0);
}
MINISPOT_INLINE size_t minispot_length(minispot_ref string) {
  return ((uint32_t)minispot_header_(string) >> 2) - 1;
}

// An interner gives equal texts the same string, so that == compares them and minispot_interned_hash hashes
// them. It does not keep its strings alive. Threads may share it. Interning is a collection point.
typedef struct minispot_interner minispot_interner;
minispot_interner* minispot_interner_new(uint8_t tag);
void minispot_interner_free(minispot_interner* interner);
minispot_ref minispot_intern(minispot_interner* interner, const char* chars, size_t length);
minispot_ref minispot_intern_concat(minispot_interner* interner, minispot_ref first, minispot_ref second);

// The identity hash of an interned string, which has it from birth.
// It has 24 bits, and depends only on the text.
MINISPOT_INLINE uint32_t minispot_interned_hash(minispot_ref string) {
  return (uint32_t)(minispot_header_(string) >> 40);
}

// ---- Lists: arrays of values that grow ----

struct minispot_list_ {
  minispot_header header;
  minispot_ref items;
  size_t count, capacity;
};
bool minispot_list_push_slowly_(minispot_ref list, minispot_ref value);

// A collection point.
MINISPOT_INLINE minispot_ref minispot_list(uint8_t tag) {
  return minispot_allocate(minispot_record(tag, 1, 2 * sizeof(size_t)), NULL, 0);
}

// Indexes are not checked.
MINISPOT_INLINE size_t minispot_list_count(minispot_ref list) {
  return ((struct minispot_list_*)minispot_address(list))->count;
}
MINISPOT_INLINE minispot_ref minispot_list_get(minispot_ref list, size_t index) {
  return minispot_load(minispot_load(list, 0), index);
}
MINISPOT_INLINE void minispot_list_set(minispot_ref list, size_t index, minispot_ref value) {
  minispot_store(minispot_load(list, 0), index, value);
}

// A collection point.
MINISPOT_INLINE bool minispot_list_push(minispot_ref list, minispot_ref value) {
  struct minispot_list_* const self = (struct minispot_list_*)minispot_address(list);
  if (self->count == self->capacity) return minispot_list_push_slowly_(list, value);
  minispot_store(self->items, self->count++, value);
  return true;
}

// The list must not be empty.
MINISPOT_INLINE minispot_ref minispot_list_pop(minispot_ref list) {
  struct minispot_list_* const self = (struct minispot_list_*)minispot_address(list);
  const minispot_ref last = minispot_load(self->items, --self->count);
  minispot_store(self->items, self->count, 0);
  return last;
}

// ---- What the macros need. It may change in any version. ----

MINISPOT_INLINE minispot_jmp_buf* minispot_note_frames_(minispot_jmp_buf* buffer) {
  if (!minispot_frames_) minispot_register_frames_();
  buffer->frames = minispot_frames_;
  buffer->collects_only_at_polls = minispot_mutator_.collects_only_at_polls;
  return buffer;
}
MINISPOT_INLINE minispot_jmp_buf* minispot_restore_frames_(minispot_jmp_buf* buffer) {
  minispot_frames_ = buffer->frames;
  minispot_collect_only_at_polls(buffer->collects_only_at_polls);
  return buffer;
}
MINISPOT_INLINE void minispot_end_only_at_polls_(const bool* was_on) {
  minispot_collect_only_at_polls(*was_on);
}

#ifdef __cplusplus
#define MINISPOT_ASSERT_ static_assert
#else
#define MINISPOT_ASSERT_ _Static_assert
#endif
#define MINISPOT_IS_POINTER_(variable) (__builtin_classify_type(variable) == 5)

// Such a frame holds the addresses of its variables, plus one for a pointer, and has the top bit of its count
// set. A variable that is not of one word gives an array of negative size.
#define MINISPOT_PLACE_(variable)                            \
  ((uintptr_t)&(variable) + MINISPOT_IS_POINTER_(variable) + \
   0 * sizeof(char[sizeof(__typeof__(variable)) == 8 ? 1 : -1]))
#define MINISPOT_PLACES_1_(a) MINISPOT_PLACE_(a)
#define MINISPOT_PLACES_2_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_1_(__VA_ARGS__)
#define MINISPOT_PLACES_3_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_2_(__VA_ARGS__)
#define MINISPOT_PLACES_4_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_3_(__VA_ARGS__)
#define MINISPOT_PLACES_5_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_4_(__VA_ARGS__)
#define MINISPOT_PLACES_6_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_5_(__VA_ARGS__)
#define MINISPOT_PLACES_7_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_6_(__VA_ARGS__)
#define MINISPOT_PLACES_8_(a, ...) MINISPOT_PLACE_(a), MINISPOT_PLACES_7_(__VA_ARGS__)
#define MINISPOT_NINTH_(a, b, c, d, e, f, g, h, n, ...) MINISPOT_PLACES_##n##_
#define MINISPOT_APPLY_TO_NUMBER_(macro, number) macro(number)
#define MINISPOT_ONLY_AT_POLLS_(number)                                                               \
  __attribute__((cleanup(minispot_end_only_at_polls_), unused)) const bool minispot_was_on_##number = \
      minispot_collect_only_at_polls(true)
#define MINISPOT_FRAME_(number, ...) MINISPOT_NAMED_FRAME_(number, __VA_ARGS__)
#define MINISPOT_NAMED_FRAME_(number, ...)                                             \
  uintptr_t minispot_places_##number[] = {                                             \
      MINISPOT_NINTH_(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__)};           \
  __attribute__((cleanup(minispot_pop_roots))) minispot_frame minispot_frame_##number; \
  minispot_push_roots(&minispot_frame_##number, minispot_places_##number,              \
                      sizeof minispot_places_##number / sizeof(uintptr_t) | (size_t)1 << 63)

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
