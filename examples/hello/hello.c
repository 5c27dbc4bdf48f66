// A complete embedding in C. Try:  hello_c -Xmx8m -Xlog:gc
#include <minispot/minispot.h>
#include <stdio.h>

static int fail(void) { return fprintf(stderr, "%s\n", minispot_last_error()), 1; }

int main(int argc, const char** argv) {
  if (minispot_boot(argc - 1, argv + 1, NULL) != MINISPOT_OK) return fail();
  minispot_ref list = 0;
  minispot_frame frame;
  minispot_push_roots(&frame, &list, 1);  // Keeps the list alive, and follows it.
  for (int i = 1; i <= 1000000; i++) {
    minispot_ref pair =
        minispot_allocate(minispot_record(1, 2, 0), (minispot_ref[]){minispot_integer(i), list}, 2);
    if (!pair) return fail();
    if (i <= 100) list = pair;  // The rest are garbage.
  }
  long sum = 0;
  for (; list; list = minispot_load(list, 1)) sum += minispot_as_integer(minispot_load(list, 0));
  printf("The sum is %ld.\n", sum);
  minispot_pop_roots(&frame);
  return minispot_shutdown();
}
