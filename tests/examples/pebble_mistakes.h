// Included before each file of pebble, this takes its roots and its barriers away.
//
//   -DWITHOUT_ROOTS, -DWITHOUT_BARRIERS   remove all of one kind, for the lower rungs of docs/porting.md.
//   -DWITH_ONE_MISTAKE                    removes the one that the environment variable MISTAKE names. With
//                                         MISTAKE=list it prints each that holds a reference in this run.
#include "../../examples/pebble/pebble.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef WITHOUT_ROOTS
#undef MINISPOT_ROOTS
#define MINISPOT_ROOTS(...) (void)0
#endif

#ifdef WITHOUT_BARRIERS
#define minispot_barrier(object, slot, value) (void)0
#define minispot_store(object, index, value) (((Value*)minispot_address(object))[1 + (index)] = (value))
#endif

#ifdef WITH_ONE_MISTAKE
static inline bool is_left_out(const char* kind, const char* file, int line, const char* what) {
  const char* const mistake = getenv("MISTAKE");
  char name[200];
  snprintf(name, sizeof name, "%s:%s:%d:%s", kind, strrchr(file, '/') + 1, line, what);
  if (strcmp(mistake, "list") == 0) fprintf(stderr, "%s\n", name);
  return strcmp(mistake, name) == 0;
}

static inline void barrier_at(const char* file, int line, const void* object, void* slot, Value value) {
  if (minispot_is_object(value) && !is_left_out("barrier", file, line, ""))
    minispot_barrier(object, slot, value);
}
static inline void store_at(const char* file, int line, Value object, size_t index, Value value) {
  Value* const slot = (Value*)minispot_address(object) + 1 + index;
  *slot = value;
  barrier_at(file, line, minispot_address(object), slot, value);
}
#define minispot_barrier(...) barrier_at(__FILE__, __LINE__, __VA_ARGS__)
#define minispot_store(...) store_at(__FILE__, __LINE__, __VA_ARGS__)

// A root that is left out is replaced by one that holds null.
static inline uintptr_t root_at(const char* file, int line, const char* variable, uintptr_t place) {
  static Value nothing;
  return is_left_out("root", file, line, variable) ? (uintptr_t)&nothing : place;
}
#undef MINISPOT_PLACE_
#define MINISPOT_PLACE_(variable) \
  root_at(__FILE__, __LINE__, #variable, (uintptr_t)&(variable) + MINISPOT_IS_POINTER_(variable))
#define minispot_add_roots(slots, count) \
  minispot_add_roots((Value*)root_at(__FILE__, __LINE__, #slots, (uintptr_t)(slots)), count)
#define minispot_add_stack(base, top)                                             \
  (is_left_out("root", __FILE__, __LINE__, #base) ? (minispot_add_roots)(NULL, 0) \
                                                  : minispot_add_stack(base, top))
#endif
