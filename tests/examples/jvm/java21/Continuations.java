import java.lang.ref.WeakReference;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.LockSupport;

// Virtual threads leave their carriers with their frames, and come back with them.
public class Continuations {
  static String descend(int depth, long number, double fraction, String text) {
    int[] own = {depth};
    if (depth % 7 == 0) Thread.yield();
    String below = depth == 0 ? "" : descend(depth - 1, number * 31, fraction / 2, text + depth % 10);
    return Integer.toHexString((below + own[0] + number + fraction + text).hashCode());
  }

  static void awaitState(Thread thread, Thread.State state) throws InterruptedException {
    while (thread.getState() != state) Thread.sleep(1);
  }

  static List<String> ownFrames(StackTraceElement[] trace) {
    return Arrays.stream(trace).filter(e -> !e.getClassName().startsWith("java.lang.") && !e.getClassName().startsWith("jdk."))
        .map(StackTraceElement::getMethodName).toList();
  }

  static class Slow {
    static final String VALUE;

    static {
      LockSupport.parkNanos(1_000_000);  // The initializer pins the thread.
      VALUE = "parked in an initializer";
    }
  }

  static int overflow(int depth) {
    if (depth == 2000) Thread.yield();
    return overflow(depth + 1) + 1;
  }

  public static void main(String[] args) throws Exception {
    try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Future<String>> results = new ArrayList<>();
      for (int i = 0; i < 8; i++) {
        int depth = 10 * i;
        results.add(pool.submit(() -> descend(depth, depth, depth, "t")));
      }
      results.add(pool.submit(() -> Slow.VALUE));
      results.add(pool.submit(() -> ownFrames(new Throwable().getStackTrace()).toString()));
      results.add(pool.submit(() -> {
        try {
          return "" + overflow(0);
        } catch (StackOverflowError e) {
          return "overflow";
        }
      }));
      results.add(pool.submit(() -> {
        synchronized (results) {
          Thread.sleep(2);
          return "holds its lock after a sleep: " + Thread.holdsLock(results);
        }
      }));
      for (Future<String> result : results) System.out.println(result.get());
    }

    CountDownLatch go = new CountDownLatch(1);
    AtomicInteger passed = new AtomicInteger();
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      threads.add(Thread.startVirtualThread(() -> {
        try {
          go.await();
          passed.incrementAndGet();
        } catch (InterruptedException e) {
          passed.addAndGet(1000_000);
        }
      }));
    }
    awaitState(threads.get(5), Thread.State.WAITING);
    System.out.println(ownFrames(threads.get(5).getStackTrace()));
    System.out.println("few threads of the system: " + (Thread.getAllStackTraces().size() < 300));
    threads.get(5).interrupt();
    threads.get(5).join();
    System.gc();
    go.countDown();
    for (Thread thread : threads) thread.join();
    System.out.println(passed);

    AtomicReference<WeakReference<Object>> dropped = new AtomicReference<>();
    Thread keeper = Thread.startVirtualThread(() -> {
      holdAcrossYield(dropped);
      LockSupport.park();
    });
    awaitState(keeper, Thread.State.WAITING);
    System.gc();
    System.out.println("a frame that has returned keeps nothing: " + dropped.get().refersTo(null));
  }

  static void holdAcrossYield(AtomicReference<WeakReference<Object>> dropped) {
    Object held = new Object();
    dropped.set(new WeakReference<>(held));
    Thread.yield();
    held.hashCode();
  }
}
