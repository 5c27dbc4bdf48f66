// The C header, from C. Its arguments are the VM's.
#include <minispot/minispot.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(bool holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s (last error: %s)\n", line, text, minispot_last_error());
  _Exit(1);
}
#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == MINISPOT_OK)

static minispot_ref shared[2];

static minispot_ref boxed(int64_t n) {
  return minispot_allocate(minispot_record(1, 1, 0), (minispot_ref[]){minispot_integer(n)}, 1);
}
static int64_t unboxed(minispot_ref box) { return minispot_as_integer(minispot_load(box, 0)); }
static void count_call(void* counter) { ++*(int*)counter; }
static void count_object(minispot_ref object, void* counter) { *(int*)counter += minispot_is_object(object); }

static bool command_prints(const char* line, const char* part) {
  char* text = minispot_run_diagnostic_command(line);
  const bool found = text != NULL && strstr(text, part) != NULL;
  free(text);
  return found;
}

static void errors_are_values(void) {
  CHECK(minispot_allocate(minispot_byte_array(1, 500 << 20), NULL, 0) == 0);
  CHECK(minispot_last_status() == MINISPOT_OUT_OF_MEMORY && strstr(minispot_last_error(), "heap space"));
  CHECK(minispot_allocate(minispot_array(1, SIZE_MAX), NULL, 0) == 0);
  CHECK(minispot_allocate(minispot_record(1, 1 << 15, 0), NULL, 0) == 0);
  CHECK(minispot_allocate(minispot_array(1, 1), (minispot_ref[]){1, 1}, 2) == 0);
  CHECK(minispot_monitor_exit(boxed(1)) == MINISPOT_NOT_OWNER);
  CHECK(minispot_fill_slots(boxed(1), 1, 1, 0) == MINISPOT_INVALID_ARGUMENT);
  CHECK(minispot_class_new("Wrong", "rx", MINISPOT_STRONG, 0, NULL) == NULL);
  CHECK(minispot_run_diagnostic_command(NULL) == NULL);
  minispot_scope blocking;
  OK(minispot_begin_blocking(&blocking));
  CHECK(boxed(1) == 0 && minispot_last_status() == MINISPOT_MISUSE);
  minispot_end(&blocking);
}

static void types_agree_with_the_library(void) {
  size_t bytes = 0;
  const minispot_ref record = minispot_allocate(minispot_record(200, 3, 9), NULL, 0);
  CHECK(minispot_bytes(record, &bytes) == minispot_field_address(record, 24) && bytes == 9);
  CHECK(minispot_tag(record) == 200 && minispot_slot_count(record) == 3 && minispot_load(record, 2) == 0);
  CHECK(minispot_slot_count(minispot_allocate(minispot_array(1, 70000), NULL, 0)) == 70000);
  minispot_bytes(minispot_allocate(minispot_byte_array(1, 70001), NULL, 0), &bytes);
  CHECK(bytes == 70001);
  CHECK(minispot_as_integer(minispot_integer(-5)) == -5 && minispot_is_integer(minispot_integer(0)));
  CHECK(minispot_as_constant(minispot_constant(5)) == 5 && minispot_is_constant(minispot_constant(0)));
}

static void the_barrier_keeps_what_an_old_object_holds(void) {
  shared[0] = minispot_allocate(minispot_array(1, 4), NULL, 0);
  OK(minispot_collect(true));
  minispot_ref young = boxed(7);
  minispot_store(shared[0], 0, young);
  young = boxed(8);
  CHECK(minispot_compare_and_store(shared[0], 1, 0, young));
  OK(minispot_copy_slots(shared[0], 0, shared[0], 2, 2));
  for (int i = 0; i < 3; i++) {
    OK(minispot_collect(false));
    boxed(0);
  }
  shared[0] = minispot_clone(shared[0]);
  CHECK(unboxed(minispot_load(shared[0], 0)) == 7 && unboxed(minispot_load_acquire(shared[0], 3)) == 8);
}

static void visit_nan_box(minispot_visitor* visitor, void* word) {
  minispot_visit_masked(visitor, word, (1ULL << 48) - 1);
}

static void roots_of_each_kind_follow_their_objects(void) {
  static jmp_buf target;
  static minispot_ref outer_slot;
  minispot_frame outer;
  minispot_frame inner;
  minispot_ref inner_slot = boxed(2);
  minispot_push_roots(&outer, &outer_slot, 1);
  if (setjmp(target) == 0) {
    minispot_push_roots(&inner, &inner_slot, 1);
    outer_slot = boxed(1);
    uint64_t nan_box = 0xfff9ULL << 48 | boxed(3);
    minispot_roots* source = minispot_add_root_source(visit_nan_box, &nan_box);
    minispot_freeze_roots(source, true);
    OK(minispot_collect(true));
    CHECK(unboxed(outer_slot) == 1 && unboxed(inner_slot) == 2);
    CHECK(nan_box >> 48 == 0xfff9 && unboxed(nan_box << 16 >> 16) == 3);
    minispot_remove_roots(source);
    longjmp(target, 1);
  }
  int deaths = 0;
  minispot_weak* weak = minispot_weak_new(outer_slot, count_call, &deaths);
  char* path = minispot_path_from_root(outer_slot);
  CHECK(strstr(path, "minispot_frame") && minispot_weak_get(weak) == outer_slot);
  free(path);
  minispot_pop_roots(&outer);
  OK(minispot_add_finalizer(boxed(4), count_object, &deaths));
  OK(minispot_collect(true));
  CHECK(deaths == 2 && minispot_weak_get(weak) == 0);
  minispot_weak_free(weak);
}

static void classes_pinning_and_the_heap(void) {
  int mine = 0;
  minispot_class* node = minispot_class_new("Node", "-r", MINISPOT_STRONG, 0, &mine);
  minispot_class* entry = minispot_class_new("Entry", "", MINISPOT_EPHEMERON, 0, NULL);
  shared[0] = minispot_allocate_pinned(minispot_instance(node));
  const minispot_ref address = shared[0];
  *(uint64_t*)minispot_field_address(address, 0) = 8;
  minispot_store(address, 1, minispot_allocate_array_of(node, 3));
  shared[1] = minispot_allocate(minispot_instance(entry), (minispot_ref[]){boxed(1)}, 1);
  OK(minispot_adjust_external_memory(100));
  OK(minispot_collect(true));
  CHECK(shared[0] == address && minispot_is_pinned(address) && minispot_load(address, 0) == 8);
  CHECK(minispot_class_data(minispot_load(address, 1)) == &mine && minispot_load(shared[1], 0) == 0);
  CHECK(command_prints("GC.class_histogram", "Node"));
  OK(minispot_for_each_object(count_object, &mine));
  CHECK(mine == 3);
  minispot_statistics heap;
  double largest = 0;
  OK(minispot_heap_statistics(&heap));
  OK(minispot_flag("MaxHeapSize", &largest));
  CHECK(heap.full_collections > 0 && (double)heap.max_capacity == largest);
  minispot_class_free(node);
  minispot_class_free(entry);
}

static minispot_status recurse(volatile int* depth) {
  const minispot_status status = minispot_check_stack();
  if (status != MINISPOT_OK || ++*depth < 0) return status;
  const minispot_status deeper = recurse(depth);
  return --*depth, deeper;
}

static void print_frame(minispot_output* output, void* text) { minispot_print_line(output, text); }

static void await_interrupt(void* unused) {
  (void)unused;
  volatile int depth = 0;
  CHECK(recurse(&depth) == MINISPOT_STACK_OVERFLOW);
  minispot_scope trace;
  OK(minispot_begin_stack_trace(&trace, print_frame, "waiter.c:1"));
  OK(minispot_monitor_enter(shared[0]));
  OK(minispot_monitor_notify(shared[0], true));
  CHECK(minispot_monitor_wait(shared[0], -1) == MINISPOT_INTERRUPTED && minispot_holds_monitor(shared[0]));
  OK(minispot_monitor_exit(shared[0]));
  minispot_end(&trace);
}

static void* visit_from_outside(void* unused) {
  minispot_scope attached;
  OK(minispot_begin_attached(&attached, "visitor", false));
  minispot_poll();
  CHECK(minispot_monitor_try_enter(shared[0]) == MINISPOT_TIMED_OUT);
  CHECK(minispot_shutdown() == MINISPOT_MISUSE);
  minispot_end(&attached);
  return unused;
}

static void echo(minispot_output* output, int count, const char* const* arguments, void* unused) {
  (void)unused;
  for (int i = 0; i < count; i++) minispot_print_line(output, arguments[i]);
}

static void threads_monitors_and_commands(void) {
  shared[0] = boxed(0);
  OK(minispot_monitor_enter(shared[0]));
  CHECK(minispot_monitor_wait(shared[0], 1000) == MINISPOT_TIMED_OUT);
  minispot_thread* waiter = minispot_thread_start(await_interrupt, NULL, "waiter", false, 256 << 10);
  OK(minispot_monitor_wait(shared[0], -1));
  CHECK(command_prints("Thread.print", "\tat waiter.c:1\n\t- waiting on"));
  minispot_scope blocking;
  pthread_t visitor;
  OK(minispot_begin_blocking(&blocking));
  CHECK(pthread_create(&visitor, NULL, visit_from_outside, NULL) == 0 && pthread_join(visitor, NULL) == 0);
  minispot_end(&blocking);
  OK(minispot_monitor_exit(shared[0]));
  OK(minispot_interrupt(minispot_thread_id(waiter)));
  OK(minispot_thread_join(waiter));
  CHECK(minispot_cpu_time_of(minispot_thread_id(NULL)) > 0 && minispot_cpu_time_of(0) == -1);
  OK(minispot_add_diagnostic_command("C.echo", "Echoes.", echo, NULL));
  CHECK(command_prints("C.echo a 'b c'", "a\nb c\n"));
}

int main(int argc, const char** argv) {
  CHECK(minispot_boot(1, (const char*[]){"-XX:+Nothing"}, NULL) == MINISPOT_BOOT_ERROR);
  CHECK(strstr(minispot_last_error(), "Nothing") && minispot_shutdown() == MINISPOT_MISUSE);
  const char* const releases[] = {NULL, "8"};
  for (int boot = 0; boot < 2; boot++) {
    int calls = 0;
    OK(minispot_boot(argc - 1, argv + 1, releases[boot]));
    minispot_roots* roots = minispot_add_roots(shared, 2);
    errors_are_values();
    types_agree_with_the_library();
    the_barrier_keeps_what_an_old_object_holds();
    roots_of_each_kind_follow_their_objects();
    classes_pinning_and_the_heap();
    threads_monitors_and_commands();
    OK(minispot_run_at_safepoint("Count", count_call, &calls));
    OK(minispot_add_shutdown_hook(count_call, &calls));
    OK(minispot_shutdown());
    CHECK(calls == 2 && shared[0] == 0);
    minispot_remove_roots(roots);
  }
  return 0;
}
