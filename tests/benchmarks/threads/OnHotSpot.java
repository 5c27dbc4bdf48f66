// The same two workloads as on_minispot.cpp.
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

public class OnHotSpot {
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  static volatile boolean done;

  static long startSleeper() {
    return Thread.ofPlatform().daemon().start(() -> { while (!done) LockSupport.park(); }).threadId();
  }

  static void runSafepoints(int running, int sleeping, int count) throws InterruptedException {
    for (int i = 0; i < running; i++) Thread.ofPlatform().daemon().start(() -> { while (!done) continue; });
    for (int i = 0; i < sleeping; i++) startSleeper();
    Thread.sleep(300);  // Lets the JIT compilers finish.
    for (int i = 0; i < count; i++) {
      Thread.sleep(1);
      THREADS.findMonitorDeadlockedThreads();  // A cheap operation that needs a safepoint.
    }
  }

  static void timeReadings(String label, LongSupplier read) {
    final int batch = 2000;
    for (int round = 0; round < 30; round++) {
      long start = System.nanoTime();
      for (int i = 0; i < batch; i++) {
        if (read.getAsLong() < 0) throw new IllegalStateException("a reading failed");
      }
      long each = (System.nanoTime() - start) / batch;
      System.out.println(label + " " + each);
    }
  }

  public static void main(String[] args) throws InterruptedException {
    if (args[0].equals("safepoints")) {
      runSafepoints(Integer.parseInt(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
    } else {
      long other = startSleeper();
      timeReadings("own", THREADS::getCurrentThreadUserTime);
      timeReadings("other", () -> THREADS.getThreadUserTime(other));
    }
  }
}
