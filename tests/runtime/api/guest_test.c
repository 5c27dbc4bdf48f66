// A C host that ends its threads and itself in each way that POSIX has, and that keeps its own process state.
// Each case runs in a process of its own, and must end with a given status,
// having run the hook so many times.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <minispot/minispot.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

static void fail(int line, const char* condition) {
  fprintf(stderr, "line %d: %s\n", line, condition);
  _exit(99);
}

static atomic_int* hook_runs;  // Shared with the parent.
static atomic_int progress;

static minispot_ref box(int n) {
  minispot_ref value = minispot_integer(n);
  return minispot_allocate(minispot_record(1, 1, 0), &value, 1);
}

// The object slides down over a dead one, so a slot that is forwarded twice or not at all goes wrong.
static void use_the_heap(void) {
  minispot_ref kept[2] = {0};
  minispot_frame outer, inner;
  minispot_push_roots(&outer, kept, 2);
  minispot_push_roots(&inner, kept + 1, 1);
  box(0), kept[0] = box(76), kept[1] = box(77);
  CHECK(minispot_collect(true) == MINISPOT_OK);
  for (int i = 0; i < 10; i++) box(0);
  CHECK(minispot_load(kept[1], 0) == minispot_integer(77));
  minispot_pop_roots(&outer);
}

static void hook(void* data) { (void)data, use_the_heap(), ++*hook_runs; }

static void boot_with(const char* option) {
  const char* arguments[] = {"-Xmx16m", option};
  CHECK(minispot_boot(option != NULL ? 2 : 1, arguments, NULL) == MINISPOT_OK);
}

static void boot(void) {
  boot_with(NULL);
  minispot_add_shutdown_hook(hook, NULL);
}

static void join(minispot_thread* thread) { CHECK(minispot_thread_join(thread) == MINISPOT_OK); }
static void on_vm_thread(void (*body)(void*)) { join(minispot_thread_start(body, NULL, NULL, false, 0)); }

static void on_own_thread(void* (*body)(void*)) {
  minispot_scope blocking;
  pthread_t thread;
  minispot_begin_blocking(&blocking);
  pthread_create(&thread, NULL, body, NULL);
  pthread_join(thread, NULL);
  minispot_end(&blocking);
}

// ---- The process ends ----

static void call_exit(void* data) { (void)data, exit(3); }
static void call_minispot_exit(void* data) { (void)data, minispot_exit(3); }
static void* exit_from_own_thread(void* data) { return call_exit(data), NULL; }
static void exit_at_an_object(minispot_ref object, void* data) { (void)object, call_minispot_exit(data); }
static void exit_in_an_operation(void* data) { minispot_run_at_safepoint("Exit", call_minispot_exit, data); }

static void exits(void) { boot(), exit(3); }
static void exits_quickly(void) { boot(), quick_exit(3); }
static void exits_on_a_vm_thread(void) { boot(), on_vm_thread(call_exit); }
static void exits_on_its_own_thread(void) { boot(), on_own_thread(exit_from_own_thread); }
static void exits_in_an_operation(void) { boot(), exit_in_an_operation(NULL); }
static void calls_exit_in_an_operation(void) { boot(), minispot_run_at_safepoint("Exit", call_exit, NULL); }

static void exits_in_a_heap_walk(void) {
  static minispot_ref kept;
  boot();
  minispot_add_roots(&kept, 1);
  kept = box(1);
  minispot_for_each_object(exit_at_an_object, NULL);
}

static void exits_in_an_operation_of_a_hook(void) {
  boot_with(NULL);
  minispot_add_shutdown_hook(exit_in_an_operation, NULL);
  minispot_add_shutdown_hook(hook, NULL);
  minispot_shutdown();
}

static void close_vm(void) {
  use_the_heap();
  CHECK(minispot_pin(0) == 0 && strstr(minispot_last_error(), "only an object") != NULL);
  CHECK(minispot_shutdown() == MINISPOT_OK);
}
static void shuts_down_at_exit(void) { boot(), atexit(close_vm), use_the_heap(), minispot_pin(0), exit(0); }

static void is_terminated(void) { boot(), raise(SIGTERM), minispot_sleep(-1); }
static void is_terminated_with_no_hook(void) { boot_with(NULL), raise(SIGTERM); }

// ---- Threads end ----

static void sleep_for_ever(void* data) { (void)data, minispot_sleep(-1); }

static void* attach_late(void* data) {
  minispot_scope attached;
  usleep(50000);
  CHECK(minispot_begin_attached(&attached, NULL, false) == MINISPOT_OK && *hook_runs == 0);
  use_the_heap();
  progress = 1;
  return data;
}
static void check_progress(void) { CHECK(progress == 1); }

static void main_thread_ends_first(void) {
  pthread_t thread;
  boot();
  atexit(check_progress);
  minispot_thread_detach(minispot_thread_start(sleep_for_ever, NULL, NULL, true, 0));
  pthread_create(&thread, NULL, attach_late, NULL);
  pthread_detach(thread);
  pthread_exit(NULL);
}

static pthread_key_t key;
static void use_the_heap_at_the_end(void* data) {
  minispot_scope attached;
  CHECK(data != NULL && minispot_begin_attached(&attached, NULL, false) == MINISPOT_OK);
  use_the_heap();
  minispot_end(&attached);
  progress++;
}

static void exit_inside_a_frame(void* data) {
  minispot_ref kept[1] = {box(1)};
  minispot_frame frame;
  minispot_push_roots(&frame, kept, 1);
  pthread_setspecific(key, &key);
  pthread_exit(data);
}
static void* attach_and_exit(void* data) {
  static minispot_scope attached;
  minispot_begin_attached(&attached, NULL, false);
  return exit_inside_a_frame(data), NULL;
}

static void threads_exit(void) {
  pthread_key_create(&key, use_the_heap_at_the_end);
  boot();
  for (int i = 0; i < 3; i++) on_vm_thread(exit_inside_a_frame), on_own_thread(attach_and_exit);
  while (progress < 6) minispot_sleep(1000000);
  minispot_shutdown(), exit(0);
}

static _Atomic pthread_t victim;
static void wait_to_be_cancelled(void* how) {
  minispot_ref kept[1] = {box(1)};
  minispot_frame frame;
  minispot_scope blocking;
  minispot_push_roots(&frame, kept, 1);
  victim = pthread_self();
  if (*(char*)how == 's') minispot_sleep(-1);
  if (*(char*)how == 'w') minispot_monitor_enter(kept[0]), minispot_monitor_wait(kept[0], -1);
  if (*(char*)how == 'b') minispot_begin_blocking(&blocking), pause();
  for (;;) minispot_collect(true), pthread_testcancel();
}

static void threads_are_cancelled(void) {
  boot();
  for (char* how = "swbc"; *how != 0; how++) {
    victim = 0;
    minispot_thread* const thread = minispot_thread_start(wait_to_be_cancelled, how, NULL, false, 0);
    while (victim == 0) minispot_sleep(1000000);
    pthread_cancel(victim);
    for (int i = 0; i < 20; i++) use_the_heap();
    join(thread);
  }
  minispot_shutdown(), exit(0);
}

// ---- The host's own state ----

static void count_signal(int signal) { (void)signal, progress++; }

static void keeps_its_handlers_and_limits(void) {
  static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR2, SIGPIPE, SIGXFSZ, SIGSEGV, SIGFPE};
  struct sigaction action = {.sa_handler = count_signal};
  struct rlimit files;
  stack_t before, after;
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = 100;
  setrlimit(RLIMIT_NOFILE, &files);
  sigaltstack(NULL, &before);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
  boot();
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    CHECK(sigaction(signals[i], NULL, &action) == 0 && action.sa_handler == count_signal);
  CHECK(getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur == 100);
  CHECK(sigaltstack(NULL, &after) == 0 && after.ss_sp == before.ss_sp);
  minispot_shutdown(), exit(0);
}

// If any thread of the VM took the signal, the process would die of it.
static void waits_for_a_signal(void) {
  sigset_t signals, mask;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  boot_with("-XX:+StartAttachListener");
  pthread_sigmask(SIG_BLOCK, &signals, NULL);
  kill(getpid(), SIGTERM);
  minispot_sleep(20000000);
  CHECK(sigwaitinfo(&signals, NULL) == SIGTERM);
  minispot_shutdown();
  CHECK(pthread_sigmask(SIG_SETMASK, NULL, &mask) == 0 && sigismember(&mask, SIGTERM));
  exit(0);
}

static size_t stack_that_can_be_used(const char* start) {  // NOLINT(misc-no-recursion)
  const char* const frame = __builtin_frame_address(0);
  if (minispot_check_stack() != MINISPOT_OK) return (size_t)(start - frame);
  const volatile size_t used = stack_that_can_be_used(start);
  return used;
}

static void keeps_its_stack(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = 3 << 20;
  setrlimit(RLIMIT_STACK, &limit);
  boot_with(NULL);
  CHECK(stack_that_can_be_used(__builtin_frame_address(0)) > 2 << 20);
  minispot_shutdown();
  boot_with("-XX:+OwnsProcess");
  CHECK(stack_that_can_be_used(__builtin_frame_address(0)) < 2 << 20);
  minispot_shutdown(), exit(0);
}

static void survives_a_limit_on_file_size(void) {
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
  boot(), minispot_shutdown(), exit(0);
}

static int failures;

static void run(const char* name, void (*body)(void), int status, int hooks) {
  *hook_runs = 0;
  const pid_t child = fork();
  if (child == 0) alarm(60), body(), _exit(98);
  int ending = 0;
  waitpid(child, &ending, 0);
  const int got = WIFEXITED(ending) ? WEXITSTATUS(ending) : -WTERMSIG(ending);
  if (got == status && *hook_runs == hooks) return;
  fprintf(stderr, "%s: status %d, and the hook ran %d times\n", name, got, *hook_runs);
  failures++;
}
#define RUN(body, status, hooks) run(#body, body, status, hooks)

int main(void) {
  hook_runs = mmap(NULL, sizeof *hook_runs, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  RUN(exits, 3, 1);
  RUN(exits_quickly, 3, 1);
  RUN(exits_on_a_vm_thread, 3, 1);
  RUN(exits_on_its_own_thread, 3, 1);
  RUN(exits_in_an_operation, 3, 1);
  RUN(calls_exit_in_an_operation, 3, 1);
  RUN(exits_in_a_heap_walk, 3, 1);
  RUN(exits_in_an_operation_of_a_hook, 3, 1);
  RUN(shuts_down_at_exit, 0, 1);
  RUN(is_terminated, 143, 1);
  RUN(is_terminated_with_no_hook, -SIGTERM, 0);
  // The sanitizers lose track of a stack that glibc unwinds,
  // and ThreadSanitizer has a thread that never ends.
#if !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
  const bool can_unwind = true;
#else
  const bool can_unwind = false;
#endif
  if (can_unwind) RUN(main_thread_ends_first, 0, 1);
  if (can_unwind) RUN(threads_exit, 0, 1);
  if (can_unwind) RUN(threads_are_cancelled, 0, 1);
  RUN(keeps_its_handlers_and_limits, 0, 1);
  RUN(waits_for_a_signal, 0, 0);
  RUN(keeps_its_stack, 0, 0);
  RUN(survives_a_limit_on_file_size, 0, 1);
  return failures != 0;
}
