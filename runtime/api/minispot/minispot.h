// minispot for C11, and for any language that can call C. The C++ headers beside this one say more about each
// function, under the same name, and the three rules in minispot.hpp hold here too. An interpreter should
// start from kit.h, which this header includes.
//
// No exception comes out, and your callbacks must not longjmp out of a call. A function that can fail returns
// a minispot_status, or else null. The library also exports the inline functions.
#pragma once

#include <minispot/encoding.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef MINISPOT_INLINE
#define MINISPOT_INLINE static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// ---- Errors ----

typedef enum minispot_status {
  MINISPOT_OK,
  MINISPOT_BOOT_ERROR,
  MINISPOT_OUT_OF_MEMORY,
  MINISPOT_STACK_OVERFLOW,
  MINISPOT_INTERRUPTED,
  MINISPOT_TIMED_OUT,
  MINISPOT_NOT_OWNER,
  MINISPOT_INVALID_ARGUMENT,
  MINISPOT_MISUSE,  // From the wrong thread, or at the wrong time.
  MINISPOT_FAILED,
} minispot_status;

// The calling thread's latest failure. The text lasts until its next.
minispot_status minispot_last_status(void);
const char* minispot_last_error(void);

// ---- The VM ----

// The arguments are java's: "-Xmx64m". Those in the environment variable MINISPOT_OPTIONS follow them.
// `release` is as in VMOptions, and null stands for the newest.
minispot_status minispot_boot(int count, const char* const* arguments, const char* release);
minispot_status minispot_shutdown(void);
minispot_status minispot_add_shutdown_hook(void (*hook)(void* data), void* data);
__attribute__((noreturn)) void minispot_exit(int status);
minispot_status minispot_flag(const char* name, double* value);  // A number, or a bool as 0 or 1.
int JVM_handle_linux_signal(int signal, void* siginfo, void* ucontext, int abort_if_unrecognized);

// ---- References and types ----

// Null (0), an object, a 63-bit integer, or a 62-bit constant of your own. Under an encoding of your own
// (see encoding.h) it is null, an object, or any other word, and the integers and constants here have no use.
typedef uintptr_t minispot_ref;

MINISPOT_INLINE minispot_ref minispot_integer(int64_t n) { return (uintptr_t)n << 1 | 1; }
MINISPOT_INLINE minispot_ref minispot_constant(uint64_t n) { return n << 2 | 2; }
MINISPOT_INLINE bool minispot_is_integer(minispot_ref ref) { return (ref & 1) != 0; }
MINISPOT_INLINE bool minispot_is_constant(minispot_ref ref) { return (ref & 3) == 2; }
MINISPOT_INLINE bool minispot_is_object(minispot_ref ref) {
  return (ref & MINISPOT_TAG_MASK_) == MINISPOT_TAG_ && (ref & MINISPOT_ADDRESS_MASK_) != 0;
}
MINISPOT_INLINE int64_t minispot_as_integer(minispot_ref ref) { return (int64_t)ref >> 1; }
MINISPOT_INLINE uint64_t minispot_as_constant(minispot_ref ref) { return ref >> 2; }

// From a reference to a pointer to its object's header, and back. Null stays null.
MINISPOT_INLINE void* minispot_address(minispot_ref object) {
  return (void*)(object & MINISPOT_ADDRESS_MASK_);
}
MINISPOT_INLINE minispot_ref minispot_ref_to(const void* object) {
  return object ? (uintptr_t)object | MINISPOT_TAG_ : 0;
}

// Slots, which the collector traces, and then raw bytes. Allocating a type that is too large fails.
typedef struct minispot_type {
  uintptr_t header;
  size_t words;
} minispot_type;

MINISPOT_INLINE minispot_type minispot_record(uint8_t tag, size_t slots, size_t bytes) {
  const minispot_type type = {(uintptr_t)tag << 32 | bytes << 17 | slots << 2 | 1,
                              (slots | bytes) >> 15 == 0 ? 1 + slots + (bytes + 7) / 8 : SIZE_MAX};
  return type;
}
MINISPOT_INLINE minispot_type minispot_array(uint8_t tag, size_t slots) {
  const minispot_type type = {(uintptr_t)tag << 32 | slots << 2 | 2, slots >> 30 == 0 ? 1 + slots : SIZE_MAX};
  return type;
}
MINISPOT_INLINE minispot_type minispot_byte_array(uint8_t tag, size_t bytes) {
  const minispot_type type = {(uintptr_t)tag << 32 | bytes << 2 | 3,
                              bytes >> 30 == 0 ? 1 + (bytes + 7) / 8 : SIZE_MAX};
  return type;
}

// ---- What the inline functions need. It may change in any version. ----

typedef struct minispot_frame {
  struct minispot_frame* outer;
  minispot_ref* slots;
  size_t count;  // With MINISPOT_FRAME_MARK_, by which a frame that was written over is noticed.
} minispot_frame;
#define MINISPOT_FRAME_MARK_ ((size_t)0x5a3c << 48)

struct minispot_mutator_ {
  uintptr_t* top;
  uintptr_t* end;
  void* locals;
  const uintptr_t* poll_word;
  uintptr_t stack_limit;
  void** remembered_top;
  void** remembered_end;
  uintptr_t* buffer_end;
  void* settled_locals;
  bool collects_only_at_polls;
};
struct minispot_range_ {
  uintptr_t start, size;
};
extern __thread struct minispot_mutator_ minispot_mutator_ __asm__("_ZN8minispot6detail7mutatorE")
    __attribute__((tls_model("initial-exec")));
extern __thread minispot_frame* minispot_frames_ __attribute__((tls_model("initial-exec")));
extern struct minispot_range_ minispot_young_ __asm__("_ZN8minispot6detail5youngE");
extern struct minispot_range_ minispot_old_ __asm__("_ZN8minispot6detail3oldE");

minispot_ref minispot_allocate_slowly_(minispot_type type, minispot_ref* first_slots, size_t count);
void minispot_remember_(minispot_ref* slot);
__attribute__((cold)) uint32_t minispot_identity_hash_slowly_(minispot_ref ref);
__attribute__((cold)) void minispot_register_frames_(void);
__attribute__((cold)) void minispot_poll_slowly_(void);
__attribute__((cold)) minispot_status minispot_check_stack_slowly_(void);

MINISPOT_INLINE uintptr_t minispot_header_(minispot_ref object) {
  return __atomic_load_n((uintptr_t*)minispot_address(object), __ATOMIC_RELAXED);
}

// ---- Objects ----

// A new object whose first `count` slots hold the given values, or null. The rest of it is zero.
// A collection point, which keeps `first_slots` right.
MINISPOT_INLINE minispot_ref minispot_allocate(minispot_type type, minispot_ref* first_slots, size_t count) {
  uintptr_t* const start = minispot_mutator_.top;
  const size_t room = ((uintptr_t)minispot_mutator_.end - (uintptr_t)start) / 8;
  if (__builtin_expect(room < type.words || count >= type.words, 0)) {
    return minispot_allocate_slowly_(type, first_slots, count);
  }
  minispot_mutator_.top = start + type.words;
  __builtin_prefetch(start + 384, 1);
  start[0] = type.header;
  for (size_t i = 0; i < count; i++) start[1 + i] = first_slots[i];
  if ((__builtin_constant_p(type.words) && type.words <= 9) || type.words > 128 || room < type.words + 8) {
    for (size_t i = 1 + count; i < type.words; i++) start[i] = 0;
  } else {
    // Clearing a few words too many is quicker than a call of memset.
    for (size_t i = 1 + count; i < type.words; i += 8) {
      __builtin_memset(start + i, 0, 64);
      __builtin_prefetch(start + i + 8 + 384, 1);
    }
  }
  return (uintptr_t)start | MINISPOT_TAG_;
}

// Indexes are not checked. An address is good until the next collection point, unless the object is pinned.
MINISPOT_INLINE void* minispot_field_address(minispot_ref object, size_t offset) {
  return (char*)minispot_address(object) + 8 + offset;
}
MINISPOT_INLINE minispot_ref minispot_load(minispot_ref object, size_t index) {
  return ((minispot_ref*)minispot_address(object))[1 + index];
}

// The store barrier, for a slot of the object that you have just written yourself. It is harmless on a root.
MINISPOT_INLINE void minispot_barrier(const void* object, void* slot, minispot_ref value) {
  if ((value & MINISPOT_TAG_MASK_) != MINISPOT_TAG_ ||
      (uintptr_t)object - minispot_young_.start < minispot_young_.size ||
      (uintptr_t)minispot_address(value) - minispot_old_.start < minispot_old_.size ||
      !minispot_address(value))
    return;
  if (__builtin_expect(minispot_mutator_.remembered_top == minispot_mutator_.remembered_end, 0)) {
    minispot_remember_((minispot_ref*)slot);
  } else {
    *minispot_mutator_.remembered_top++ = slot;
  }
}
MINISPOT_INLINE void minispot_store(minispot_ref object, size_t index, minispot_ref value) {
  minispot_ref* const slot = (minispot_ref*)minispot_address(object) + 1 + index;
  *slot = value;
  minispot_barrier(minispot_address(object), slot, value);
}
MINISPOT_INLINE uint8_t minispot_tag(minispot_ref object) {
  return __atomic_load_n((uint8_t*)minispot_address(object) + 4, __ATOMIC_RELAXED);  // Little-endian.
}
size_t minispot_slot_count(minispot_ref object);
void* minispot_bytes(minispot_ref object, size_t* count);  // `count` may be null.

// It has 24 bits, and stays the same when the object moves. Any value has one. For an interned string,
// minispot_interned_hash gives the same with no branch.
MINISPOT_INLINE uint32_t minispot_identity_hash(minispot_ref ref) {
  if (!minispot_is_object(ref)) return (uint32_t)((ref ^ ref >> 32) * 0x9e3779b97f4a7c15 >> 40);
  const uint32_t hash = (uint32_t)(minispot_header_(ref) >> 40);
  return hash != 0 ? hash : minispot_identity_hash_slowly_(ref);
}

// For a slot that threads race on.
minispot_ref minispot_load_acquire(minispot_ref object, size_t index);
void minispot_store_release(minispot_ref object, size_t index, minispot_ref value);
bool minispot_compare_and_store(minispot_ref object, size_t index, minispot_ref expected, minispot_ref value);

minispot_status minispot_copy_slots(minispot_ref from, size_t from_index, minispot_ref to, size_t to_index,
                                    size_t count);
minispot_status minispot_fill_slots(minispot_ref object, size_t index, size_t count, minispot_ref value);

// These three are collection points.
minispot_ref minispot_clone(minispot_ref object);
minispot_ref minispot_allocate_pinned(minispot_type type);
minispot_ref minispot_pin(minispot_ref object);
bool minispot_is_pinned(minispot_ref object);

// ---- Classes ----

// An ephemeron or a soft reference has its key in slot 0 and its value in slot 1.
typedef enum minispot_strength { MINISPOT_STRONG, MINISPOT_EPHEMERON, MINISPOT_SOFT } minispot_strength;
typedef struct minispot_class minispot_class;

// `words` has a letter for each word of an instance, after any key and value: 'r' for a reference, and '-'
// for raw data. `data` is yours.
minispot_class* minispot_class_new(const char* name, const char* words, minispot_strength strength,
                                   uint8_t tag, void* data);
void minispot_class_free(minispot_class* klass);
void minispot_class_claim_tag(minispot_class* klass, uint8_t tag);
minispot_type minispot_instance(const minispot_class* klass);
minispot_ref minispot_allocate_array_of(const minispot_class* klass, size_t slots);  // A collection point.
void* minispot_class_data(minispot_ref object);  // Null for an object with no class. Not for one from C++.

// ---- Roots ----

// Makes roots of the calling thread's own variables, in a few stores. Popping a frame also pops those that
// were pushed after it, so it is all that a longjmp needs. A slot may be in several frames.
#pragma GCC diagnostic push
#if __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Wdangling-pointer"  // It cannot see that each frame is popped.
#endif
MINISPOT_INLINE void minispot_push_roots(minispot_frame* frame, minispot_ref* slots, size_t count) {
  if (__builtin_expect(!minispot_frames_, 0)) minispot_register_frames_();
  frame->outer = minispot_frames_;
  frame->slots = slots;
  frame->count = count | MINISPOT_FRAME_MARK_;
  minispot_frames_ = frame;
}
#pragma GCC diagnostic pop
MINISPOT_INLINE void minispot_pop_roots(minispot_frame* frame) { minispot_frames_ = frame->outer; }

// Roots that last, and that threads may share: an array, or whatever a function shows to minispot_visit.
typedef struct minispot_roots minispot_roots;
typedef struct minispot_visitor minispot_visitor;
minispot_roots* minispot_add_roots(minispot_ref* slots, size_t count);
minispot_roots* minispot_add_root_source(void (*roots_do)(minispot_visitor*, void* data), void* data);
void minispot_remove_roots(minispot_roots* roots);
void minispot_freeze_roots(minispot_roots* roots, bool frozen);
void minispot_visit(minispot_visitor* visitor, minispot_ref* slot);
void minispot_visit_masked(minispot_visitor* visitor, uint64_t* word, uint64_t mask);

// `cleanup` may be null. Freeing the handle cancels it, and detaching frees the handle alone.
typedef struct minispot_weak minispot_weak;
minispot_weak* minispot_weak_new(minispot_ref object, void (*cleanup)(void* data), void* data);
minispot_ref minispot_weak_get(const minispot_weak* weak);
void minispot_weak_free(minispot_weak* weak);
void minispot_weak_detach(minispot_weak* weak);
minispot_status minispot_add_finalizer(minispot_ref object, void (*finalizer)(minispot_ref, void* data),
                                       void* data);

// ---- The heap ----

typedef struct minispot_statistics {
  size_t used, capacity, max_capacity;
  uint64_t collections, full_collections;
  int64_t total_pause_nanos, longest_pause_nanos;
} minispot_statistics;

minispot_status minispot_heap_statistics(minispot_statistics* statistics);

// Turns on or off what a CollectOnlyAtPollsScope does, and returns the earlier setting. kit.h has a scope.
bool minispot_collect_only_at_polls(bool is_on);

// These are collection points.
minispot_status minispot_collect(bool whole_heap);
minispot_status minispot_adjust_external_memory(ptrdiff_t bytes);
minispot_status minispot_for_each_object(void (*visit)(minispot_ref, void* data), void* data);
char* minispot_path_from_root(minispot_ref object);  // As text. free() it.

// ---- Threads ----

// A collection point, for loops that may run long.
MINISPOT_INLINE void minispot_poll(void) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if ((__atomic_load_n(minispot_mutator_.poll_word, __ATOMIC_RELAXED) & 1) != 0) minispot_poll_slowly_();
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}
MINISPOT_INLINE minispot_status minispot_check_stack(void) {
  return (uintptr_t)__builtin_frame_address(0) < minispot_mutator_.stack_limit
             ? minispot_check_stack_slowly_()
             : MINISPOT_OK;
}

// Each scope that begins with MINISPOT_OK must end, on the same thread and innermost first.
typedef struct minispot_scope {
  void* state[8];
} minispot_scope;
minispot_status minispot_begin_blocking(minispot_scope* scope);
minispot_status minispot_begin_attached(minispot_scope* scope, const char* name, bool daemon);
void minispot_end(minispot_scope* scope);

// `name` may be null, and a `stack_size` of 0 stands for -Xss. Joining and detaching each free the handle.
typedef struct minispot_thread minispot_thread;
minispot_thread* minispot_thread_start(void (*body)(void* data), void* data, const char* name, bool daemon,
                                       size_t stack_size);
int64_t minispot_thread_id(const minispot_thread* thread);  // Null stands for the caller.
minispot_status minispot_thread_join(minispot_thread* thread);
void minispot_thread_detach(minispot_thread* thread);
int64_t minispot_cpu_time_of(int64_t thread_id);  // Nanoseconds, or -1.
minispot_status minispot_run_at_safepoint(const char* name, void (*operation)(void* data), void* data);

// ---- Coroutines on stacks of their own ----

// Call minispot_switch_to just before each switch of stacks. Null stands for the thread's own stack.
// `previous` gets the coroutine that was running, and may be null. Free a coroutine before its stack.
typedef struct minispot_coroutine minispot_coroutine;
minispot_coroutine* minispot_coroutine_new(void* stack, size_t bytes);
void minispot_coroutine_free(minispot_coroutine* coroutine);
minispot_status minispot_switch_to(minispot_coroutine* next, minispot_coroutine** previous);

// ---- Monitors. A negative timeout is none. ----

minispot_status minispot_monitor_enter(minispot_ref object);
minispot_status minispot_monitor_try_enter(minispot_ref object);  // MINISPOT_TIMED_OUT if it is taken.
minispot_status minispot_monitor_exit(minispot_ref object);
minispot_status minispot_monitor_wait(minispot_ref object, int64_t timeout_nanos);
minispot_status minispot_monitor_notify(minispot_ref object, bool all);
bool minispot_holds_monitor(minispot_ref object);
minispot_status minispot_sleep(int64_t nanos);
minispot_status minispot_interrupt(int64_t thread_id);
bool minispot_is_interrupted(int64_t thread_id);
bool minispot_clear_interrupt(void);

// ---- Diagnostics ----

// Where a callback puts its lines. Each is copied.
typedef struct minispot_output minispot_output;
void minispot_print_line(minispot_output* output, const char* line);

// Until the scope ends, a thread dump lists the lines from `frames` as the calling thread's frames.
minispot_status minispot_begin_stack_trace(minispot_scope* scope,
                                           void (*frames)(minispot_output*, void* data), void* data);

minispot_status minispot_add_diagnostic_command(const char* name, const char* description,
                                                void (*run)(minispot_output*, int count,
                                                            const char* const* arguments, void* data),
                                                void* data);

// The output of a line such as "GC.class_histogram" or "Thread.print". free() it.
char* minispot_run_diagnostic_command(const char* line);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#include "kit.h"
