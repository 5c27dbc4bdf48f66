import java.util.*;
import java.util.concurrent.*;

// A virtual thread frees its carrier inside `synchronized`, and while it waits for or in a monitor.
public class Unpinned {
  static final Object lock = new Object();
  static int turn, count;

  interface Body { void run() throws Exception; }

  static Thread start(Thread.Builder builder, Body body) {
    return builder.start(() -> {
      try {
        body.run();
      } catch (Exception e) {
        System.out.println(e + ", holds the lock: " + Thread.holdsLock(lock) + ", interrupted: " + Thread.interrupted());
      }
    });
  }

  static void awaitState(Thread thread, Thread.State state) throws InterruptedException {
    while (thread.getState() != state) Thread.sleep(1);
  }

  static synchronized void countSlowly() {
    int seen = count;
    Thread.yield();
    count = seen + 1;
  }

  public static void main(String[] args) throws Exception {
    System.setProperty("jdk.virtualThreadScheduler.maxPoolSize", "2");
    List<Thread> threads = new ArrayList<>();
    CountDownLatch allInside = new CountDownLatch(50);
    for (int i = 0; i < 50; i++) {
      threads.add(start(Thread.ofVirtual(), () -> {
        synchronized (new Object()) {
          allInside.countDown();
          allInside.await();
        }
      }));
    }

    // Both kinds of thread take turns, the last first.
    turn = 59;
    for (int i = 0; i < 60; i++) {
      int own = i;
      threads.add(start(i % 10 == 0 ? Thread.ofPlatform() : Thread.ofVirtual(), () -> {
        for (int round = 0; round < 20; round++) countSlowly();
        synchronized (lock) {
          synchronized (lock) {
            while (turn != own) lock.wait(own % 3);
          }
          turn--;
          lock.notifyAll();
        }
      }));
    }
    for (Thread thread : threads) thread.join();
    System.out.println(turn + " " + count);

    Body waits = () -> {
      synchronized (lock) {
        lock.wait();
        System.out.println("notified");
      }
    };
    Thread notified = start(Thread.ofVirtual(), waits);
    awaitState(notified, Thread.State.WAITING);
    synchronized (lock) {
      lock.notify();
      awaitState(notified, Thread.State.BLOCKED);
      System.out.println(notified.getStackTrace()[0].getMethodName());
    }
    notified.join();
    Thread interrupted = start(Thread.ofVirtual(), waits);
    awaitState(interrupted, Thread.State.WAITING);
    interrupted.interrupt();
    interrupted.join();
    start(Thread.ofVirtual(), () -> lock.wait()).join();
  }
}
