// The C kit, built once for each kind of encoding. It runs with collections of each kind at every allocation.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <minispot/minispot.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

static void fail(int line, const char* condition) {
  fprintf(stderr, "line %d: %s (last error: %s)\n", line, condition, minispot_last_error());
  _exit(1);
}

enum { TEXT = 1, NODE, LIST };
typedef struct {
  minispot_header header;
  minispot_ref first, second;
  int line;
} Node;

// Garbage comes first, so the string has somewhere to move to.
static minispot_ref text(const char* chars) {
  minispot_string(TEXT, "garbage", 7);
  return minispot_string(TEXT, chars, strlen(chars));
}
static bool says(minispot_ref string, const char* chars) {
  return minispot_length(string) == strlen(chars) && strcmp(minispot_chars(string), chars) == 0;
}

// A word that holds the object's address, but whose tag says that it is no reference.
static minispot_ref look_alike(minispot_ref object) {
  const uint64_t lowest_tag_bit = MINISPOT_TAG_MASK_ & -MINISPOT_TAG_MASK_;
  return MINISPOT_TAG_ != 0 ? (uintptr_t)minispot_address(object) : object ^ lowest_tag_bit;
}

static void words_that_are_no_references_stay(void) {
  minispot_ref stack[2], *top = stack, target = text("target"), word = 0;
  Node* node = NULL;
  MINISPOT_ROOTS(target, word, node);
  minispot_roots* const roots = minispot_add_stack(stack, &top);
  node = MINISPOT_NEW(Node, NODE, 2);
  minispot_collect(true);
  target = text("young");

  // The second slot is remembered for a reference, and then gets a word that is none.
  const minispot_ref fake = look_alike(target);
  MINISPOT_STORE(node, first, target);
  MINISPOT_STORE(node, second, target);
  MINISPOT_STORE(node, second, fake);
  *top++ = word = fake;
  *top++ = target;
  minispot_collect(false);
  minispot_collect(true);
  CHECK(says(target, "young") && node->first == target && stack[1] == target && look_alike(target) != fake);
  CHECK(node->second == fake && stack[0] == fake && word == fake);

  minispot_weak* const weak = minispot_weak_new(target, NULL, NULL);
  *--top = 0, word = look_alike(target);
  MINISPOT_STORE(node, first, word);
  target = 0;
  minispot_collect(true);
  CHECK(minispot_weak_get(weak) == 0);
  minispot_weak_free(weak);
  minispot_remove_roots(roots);
}

static void own_bits_of_a_reference_stay(void) {
  const uint64_t own_bits = ~(MINISPOT_TAG_MASK_ | MINISPOT_ADDRESS_MASK_);
  minispot_ref plain = text("marked"), marked = plain | own_bits, holder = 0;
  MINISPOT_ROOTS(plain, marked, holder);
  holder = minispot_allocate(minispot_array(LIST, 1), &marked, 1);
  const uint32_t hash = minispot_identity_hash(marked);
  minispot_collect(true);
  minispot_pin(plain);
  CHECK(says(marked, "marked") && marked == (plain | own_bits) && minispot_load(holder, 0) == marked);
  CHECK(minispot_identity_hash(plain) == hash);
  CHECK(minispot_monitor_enter(marked) == MINISPOT_OK && minispot_monitor_exit(plain) == MINISPOT_OK);
}

static minispot_jmp_buf escape;

static void leave(int depth, bool by_jump) {  // NOLINT(misc-no-recursion)
  minispot_ref inner = text("inner");
  MINISPOT_ROOTS(inner);
  MINISPOT_ROOTS(inner);
  if (depth > 0) leave(depth - 1, by_jump);
  if (by_jump) minispot_longjmp(escape, 1);
  if (depth % 2 == 0) return;
  minispot_collect(true);
  CHECK(says(inner, "inner"));
}

static void frames_end_with_their_blocks(void) {
  minispot_ref outer = text("outer");
  MINISPOT_ROOTS(outer);
  const minispot_frame* const before = minispot_frames_;
  leave(4, false);
  if (minispot_setjmp(escape) == 0) leave(4, true);
  CHECK(minispot_frames_ == before);
  minispot_collect(true);
  CHECK(says(outer, "outer"));
}

static void strings_and_interning(void) {
  minispot_interner* const interner = minispot_interner_new(TEXT);
  minispot_ref whole = text("hello world"), part = 0, known = 0;
  MINISPOT_ROOTS(whole, part, known);
  part = minispot_string(TEXT, minispot_chars(whole) + 6, 5);
  whole = minispot_concat(TEXT, part, whole);
  CHECK(says(whole, "worldhello world") && says(minispot_string(TEXT, NULL, 0), ""));
  CHECK(minispot_string(TEXT, "", SIZE_MAX) == 0 && minispot_last_status() == MINISPOT_OUT_OF_MEMORY);

  known = minispot_intern(interner, "worldworld", 10);
  for (int i = 0; i < 200; i++) minispot_intern(interner, (const char*)&i, sizeof i);
  whole = minispot_intern_concat(interner, part, part);
  CHECK(whole == known);
  part = minispot_intern(interner, minispot_chars(known), 10);
  CHECK(part == known);

  minispot_weak* const weak = minispot_weak_new(known, NULL, NULL);
  whole = part = known = 0;
  minispot_collect(true);
  CHECK(minispot_weak_get(weak) == 0 && says(minispot_intern(interner, "worldworld", 10), "worldworld"));
  minispot_weak_free(weak);
  minispot_interner_free(interner);
}

static void lists_grow(void) {
  minispot_ref list = minispot_list(LIST);
  MINISPOT_ROOTS(list);
  for (int i = 0; i < 70; i++) {
    const minispot_ref item = text(i % 2 == 0 ? "even" : "odd");
    CHECK(minispot_list_push(list, item));
  }
  minispot_list_set(list, 0, minispot_list_pop(list));
  minispot_collect(false);
  CHECK(minispot_list_count(list) == 69 && says(minispot_list_get(list, 0), "odd"));
  for (size_t i = 1; i < 69; i++) CHECK(says(minispot_list_get(list, i), i % 2 == 0 ? "even" : "odd"));

  list = minispot_resize(minispot_resize(minispot_load(list, 0), LIST, 2), LIST, 3);
  CHECK(says(minispot_load(list, 1), "odd") && minispot_load(list, 2) == 0);
  CHECK(minispot_slot_count(minispot_resize(0, LIST, 5)) == 5);
}

static void a_scope_spares_roots_until_it_ends_or_is_left(void) {
  minispot_interner* const interner = minispot_interner_new(TEXT);
  static minispot_jmp_buf target;
  if (minispot_setjmp(target) == 0) {
    MINISPOT_COLLECT_ONLY_AT_POLLS();
    const minispot_ref bare = minispot_intern(interner, "bare", 4), list = minispot_list(LIST);
    for (int i = 0; i < 20; i++) minispot_list_push(list, minispot_intern(interner, "bare", 4));
    CHECK(minispot_list_get(list, 19) == bare && says(minispot_concat(TEXT, bare, bare), "barebare"));
    CHECK(minispot_interned_hash(bare) != 0 && minispot_interned_hash(bare) == minispot_identity_hash(bare));
    minispot_longjmp(target, 1);
  }
  CHECK(!minispot_collect_only_at_polls(false));
  minispot_interner_free(interner);
}

// Neither a static object nor a barrier on a root is a mistake.
static void slots_and_objects_outside_the_heap_are_left_alone(void) {
  static Node outside = {.header = UINT32_MAX};
  minispot_roots* const roots = minispot_add_roots(&outside.first, 1);
  MINISPOT_STORE(&outside, first, minispot_allocate(minispot_array(NODE, 2), NULL, 0));
  minispot_store(outside.first, 0, minispot_ref_to(&outside));
  const minispot_ref name = text("name");
  minispot_store(outside.first, 1, name);
  minispot_collect(false);
  CHECK(minispot_address(minispot_load(outside.first, 0)) == &outside &&
        says(minispot_load(outside.first, 1), "name"));
  free(minispot_path_from_root(text("reached after a search through the static object")));
  minispot_remove_roots(roots);
  outside.first = 0;
}

static ucontext_t caller, callee;

static void generate(void) {
  minispot_ref kept = text("inside");
  MINISPOT_ROOTS(kept);
  CHECK(minispot_check_stack() == MINISPOT_OK);
  swapcontext(&callee, &caller);
  CHECK(says(kept, "inside"));
}

static void a_coroutine_keeps_its_frames(void) {
  static char stack[256 << 10];
  minispot_coroutine* const coroutine = minispot_coroutine_new(stack, sizeof stack);
  getcontext(&callee);
  callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
  callee.uc_link = &caller;
  makecontext(&callee, generate, 0);
  for (volatile int turn = 0; turn < 2; turn++) {
    minispot_ref kept = text("outside");
    MINISPOT_ROOTS(kept);
    minispot_coroutine* outer = coroutine;
    CHECK(minispot_switch_to(coroutine, &outer) == MINISPOT_OK && outer == NULL);
    swapcontext(&caller, &callee);
    minispot_switch_to(outer, NULL);
    minispot_collect(true);
    CHECK(says(kept, "outside"));
  }
  minispot_coroutine_free(coroutine);
}

static const char* const options[] = {"-Xmx4m",
                                      "-XX:-UsePerfData",
                                      "-XX:+UnlockDiagnosticVMOptions",
                                      "-XX:+VerifyBeforeGC",
                                      "-XX:+CollectAtEveryAllocation",
                                      "-XX:+PoisonOldCopies"};

// ---- Mistakes ----

static void skip_the_barrier(void) {
  Node* node = MINISPOT_NEW(Node, NODE, 2);
  MINISPOT_ROOTS(node);
  const minispot_ref young = text("young");
  node->first = young;
  minispot_collect(false);
}

// Both objects are old, and no collection follows.
static void skip_the_last_barrier(void) {
  Node* node = MINISPOT_NEW(Node, NODE, 2);
  MINISPOT_ROOTS(node);
  MINISPOT_STORE(node, first, text("old"));
  minispot_collect(true);
  node->first = minispot_ref_to(node);
  minispot_shutdown();
}

static void declare_too_few_slots(void) {
  Node* node = MINISPOT_NEW(Node, NODE, 0);
  MINISPOT_STORE(node, first, minispot_ref_to(node));
  minispot_collect(false);
}

static void store_into_a_dead_pinned_object(void) {
  const minispot_ref pinned = minispot_allocate_pinned(minispot_array(NODE, 1));
  minispot_allocate_pinned(minispot_array(NODE, 1));
  minispot_store(pinned, 0, text("late"));
}

// This is what gcc makes of a computed goto out of a block: the frame is not popped, and is pushed again.
static void push_a_frame_twice(void) {
  minispot_ref slot = 0;
  minispot_frame first, second;
  for (int i = 0; i < 3; i++) minispot_push_roots(i == 1 ? &second : &first, &slot, 1);
  minispot_collect(false);
}

static void hold_a_pointer(void) {
  volatile Node* const node = MINISPOT_NEW(Node, NODE, 2);
  text("moves it");
  node->line = 1;
}

__attribute__((noinline)) static void jump_out_of_a_frame(jmp_buf target) {
  minispot_ref slots[64] = {0};
  minispot_frame frame;
  minispot_push_roots(&frame, slots, 64);
  longjmp(target, 1);
}
static void use_plain_longjmp(void) {
  static jmp_buf target;
  if (setjmp(target) == 0) jump_out_of_a_frame(target);
  minispot_collect(true);
}

static void is_named(void (*mistake)(void), const char* words) {
  FILE* const report = tmpfile();
  if (fork() == 0) {
    dup2(fileno(report), STDERR_FILENO);
    minispot_boot(6, options, NULL);
    mistake();
    _exit(0);
  }
  wait(NULL);
  char said[2000] = "";
  CHECK(pread(fileno(report), said, sizeof said - 1, 0) >= 0);
  if (strstr(said, words) == NULL) fail(0, words);
  fclose(report);
}

int main(void) {
  is_named(skip_the_barrier, "without the store barrier");
  is_named(skip_the_last_barrier, "without the store barrier");
  is_named(declare_too_few_slots, "has 0 slots");
  is_named(store_into_a_dead_pinned_object, "pinned, but had no root");
  is_named(push_a_frame_twice, "computed goto");
  is_named(hold_a_pointer, "stale reference");
  is_named(use_plain_longjmp, "was not popped");

  for (int count = 4; count <= 6; count++) {
    CHECK(minispot_boot(count, options, NULL) == MINISPOT_OK);
    if (count != 5)
      words_that_are_no_references_stay();  // With five, the garbage is gone before anything can move.
    own_bits_of_a_reference_stay();
    frames_end_with_their_blocks();
    strings_and_interning();
    lists_grow();
    a_scope_spares_roots_until_it_ends_or_is_left();
    slots_and_objects_outside_the_heap_are_left_alone();
    a_coroutine_keeps_its_frames();
    minispot_shutdown();
  }

  minispot_declare_encoding(7, 5, ~(uint64_t)7);
  CHECK(minispot_boot(0, NULL, NULL) == MINISPOT_BOOT_ERROR &&
        strstr(minispot_last_error(), "a different one"));
}
