// One thread makes short-lived objects with a trivial finalize(). The heap may fill, but all must be finalized in the end.
public class FinalizerFlood {
  static volatile int finalized;  // Only the finalizer thread writes it.

  @Override @SuppressWarnings("removal") protected void finalize() { finalized++; }

  public static void main(String[] args) throws Exception {
    System.out.println("start");
    System.gc();
    Thread.sleep(1);  // All is linked now, so nothing below needs the heap.
    int made = 0;
    try {
      for (; made < 1_000_000; made++) new FinalizerFlood();
    } catch (OutOfMemoryError e) {
      // java may run out too.
    }
    for (int round = 0; round < 600 && finalized < made; round++) {
      try {
        System.gc();
        Thread.sleep(50);
      } catch (OutOfMemoryError e) {
        // Try again.
      }
    }
    System.out.write(finalized >= made ? 'y' : 'n');
    System.out.write('\n');
  }
}
